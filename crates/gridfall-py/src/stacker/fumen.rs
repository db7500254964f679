//! Fumen strings.

use gridfall::stacker::fumen;
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use super::placement::Placement;
use crate::arguments::{invalid, invalid_at};
use crate::scene::Scene;

/// One page of a fumen: a board, with a piece on it and a comment.
///
/// `field` is given as the `board` of a `Game` is. A decoded page also keeps its flags and its
/// garbage row.
#[pyclass(frozen, eq, from_py_object, module = "gridfall.stacker")]
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Page(fumen::Page);

picklable!(Page);
drawable!(Page);
repr!(Page: field, piece, comment);

#[pymethods]
impl Page {
    #[new]
    #[pyo3(signature = (field, piece = None, comment = ""))]
    fn new(field: &Bound<'_, PyAny>, piece: Option<Placement>, comment: &str) -> PyResult<Self> {
        let mut page = fumen::Page::default();
        page.field = super::field("field", field)?;
        page.piece = piece.map(|piece| piece.0);
        page.comment = comment.into();
        // The round trip refuses what a fumen can't hold, and drops the piece's spin.
        Self::try_from(fumen::encode([&page]).map_err(invalid)?)
    }

    /// The board before the piece locks: the stack's rows, top first, in the letters `_IOTLJSZX`.
    #[getter]
    fn field(&self) -> Vec<String> {
        super::rows_of(&self.0.field)
    }

    /// The piece, if there is one.
    #[getter]
    fn piece(&self) -> Option<Placement> {
        self.0.piece.map(Placement)
    }

    /// The comment in force.
    #[getter]
    fn comment(&self) -> &str {
        &self.0.comment
    }

    /// The board with its piece and comment.
    fn scene(&self) -> Scene {
        let board = self.0.field.scene("", self.0.piece);
        Scene(
            self.comment()
                .lines()
                .fold(board, |all, line| all.note(line)),
        )
    }
}

impl TryFrom<String> for Page {
    type Error = PyErr;

    fn try_from(text: String) -> PyResult<Self> {
        Ok(decode_fumen(&text)?.swap_remove(0))
    }
}

/// A page that no fumen holds becomes an empty string, which doesn't load.
impl From<Page> for String {
    fn from(page: Page) -> Self {
        fumen::encode([&page.0]).unwrap_or_default()
    }
}

/// The pages of every fumen in `text`, in order. They may stand in links, lists or prose.
#[pyfunction]
pub(crate) fn decode_fumen(text: &str) -> PyResult<Vec<Page>> {
    let pages = fumen::decode(text).map_err(|error| invalid_at("fumen", error))?;
    Ok(pages.into_iter().map(Page).collect())
}

/// The fumen of `pages`.
#[pyfunction]
pub(crate) fn encode_fumen(pages: Vec<Page>) -> PyResult<String> {
    fumen::encode(pages.iter().map(|page| &page.0)).map_err(invalid)
}
