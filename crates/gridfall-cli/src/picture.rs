//! The file behind `--picture`.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use gridfall::draw::Scene;
use gridfall::phrase;

use crate::failure::{Failure, note};
use crate::locale::say;
use crate::output;

/// A PNG has this many pixels for each of the SVG's, to stay sharp on a slide.
const PNG_SCALE: f32 = 2.0;

/// A picture's path, with the format that its ending names.
#[derive(Clone, Debug)]
pub(crate) struct PictureFile {
    path: PathBuf,
    format: Format,
}

#[derive(Clone, Copy, Debug)]
enum Format {
    Svg,
    Png,
    Html,
}

impl PictureFile {
    /// The parser for `#[arg(long, value_name = "FILE", value_parser = PictureFile::parser())]`.
    pub(crate) fn parser() -> impl TypedValueParser<Value = Self> {
        PathBufValueParser::new().try_map(|path| {
            let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
            let format = match ending.to_str() {
                Some("svg") => Format::Svg,
                Some("png") => Format::Png,
                Some("html" | "htm") => Format::Html,
                _ => return Err("the name must end in .svg, .png or .html"),
            };
            Ok(Self { path, format })
        })
    }

    /// Writes `still` as SVG or PNG, or `page` as HTML.
    pub(crate) fn write(
        &self,
        still: impl FnOnce() -> Scene,
        page: impl FnOnce() -> String,
    ) -> Result<(), Failure> {
        let contents = match self.format {
            Format::Svg => still().to_svg().into_bytes(),
            Format::Png => png(&still()),
            Format::Html => page().into_bytes(),
        };
        output::write_file(&self.path, contents)
    }
}

fn png(scene: &Scene) -> Vec<u8> {
    let image = scene.to_image(PNG_SCALE);
    if image.lacks_a_font() {
        note(say(&phrase!(
            "no installed font has some of the picture's characters, so they are drawn as `?`; \
             an .svg or .html picture keeps them",
            "没有找到中文字体，所以图中的说明改用了英文；\
             可以安装中文字体（如 Noto Sans CJK），或改存为 .svg 或 .html"
        )));
    }
    image.to_png()
}
