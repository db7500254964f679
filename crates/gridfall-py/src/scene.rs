//! Pictures.

use gridfall::Language;
use gridfall::draw::{self, Image};
use numpy::{IntoPyArray, PyArray3, PyArrayMethods};
use pyo3::prelude::*;

use crate::arguments::invalid;

/// A picture with its title and notes. Jupyter shows it, and `print` draws it as text.
#[pyclass(frozen, module = "gridfall")]
pub(crate) struct Scene(pub(crate) draw::Scene);

#[pymethods]
impl Scene {
    /// The same scene with its captions in `lang`, which is `en` or `zh`.
    ///
    /// The scenes of the contest problems are translated, and those of the games are not.
    fn in_language(&self, lang: &str) -> PyResult<Self> {
        Ok(Self(self.0.clone().in_language(language(lang)?)))
    }

    /// The scene as plain text.
    ///
    /// `ascii` replaces box lines and shapes. By default, the variable `GRIDFALL_ASCII` decides.
    #[pyo3(signature = (*, ascii = None))]
    fn to_text(&self, ascii: Option<bool>) -> String {
        self.lettered(ascii).to_text()
    }

    /// The scene as text with a terminal's color codes. `ascii` is as in `to_text`.
    #[pyo3(signature = (*, ascii = None))]
    fn to_ansi(&self, ascii: Option<bool>) -> String {
        self.lettered(ascii).to_ansi()
    }

    /// The scene as an SVG document.
    fn to_svg(&self) -> String {
        self.0.to_svg()
    }

    /// The scene as a PNG file, at `scale` times the size of its SVG.
    #[pyo3(signature = (scale = 1.0))]
    fn to_png(&self, py: Python<'_>, scale: f32) -> PyResult<Vec<u8>> {
        py.detach(|| Ok(self.image(scale)?.to_png()))
    }

    /// The scene as an array of shape `(height, width, 3)`, at `scale` times the size of its SVG.
    #[pyo3(signature = (scale = 1.0))]
    fn to_rgb<'py>(&self, py: Python<'py>, scale: f32) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let image = py.detach(|| self.image(scale))?;
        let pixels = image.to_rgb().into_pyarray(py);
        pixels.reshape([image.height(), image.width(), 3])
    }

    fn _repr_svg_(&self) -> String {
        self.0.to_svg()
    }

    fn __repr__(&self) -> String {
        self.to_text(None).trim_end().to_owned()
    }
}

/// The language that the argument `lang` names.
pub(crate) fn language(lang: &str) -> PyResult<Language> {
    Language::from_tag(lang).ok_or_else(|| invalid("lang must be 'en' or 'zh'"))
}

impl Scene {
    fn lettered(&self, ascii: Option<bool>) -> draw::Scene {
        match ascii.unwrap_or_else(draw::is_ascii_wanted) {
            true => self.0.clone().ascii(),
            false => self.0.clone(),
        }
    }

    fn image(&self, scale: f32) -> PyResult<Image> {
        let image = (scale > 0.0).then(|| self.0.to_image(scale));
        image.ok_or_else(|| invalid("scale must be above 0"))
    }
}
