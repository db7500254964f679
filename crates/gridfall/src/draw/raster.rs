//! A scene as pixels.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Options, Resolvers};

use super::Scene;
use super::fonts::Fonts;
use crate::Language;

/// The longest side of an image, in pixels.
const LONGEST_SIDE: f32 = 8192.0;

/// A rendered [`Scene`].
#[derive(Clone, Debug)]
pub struct Image {
    pixmap: Pixmap,
    lacks_a_font: bool,
}

impl Image {
    /// The width in pixels.
    pub fn width(&self) -> usize {
        self.pixmap.width() as usize
    }

    /// The height in pixels.
    pub fn height(&self) -> usize {
        self.pixmap.height() as usize
    }

    /// The red, green and blue of each pixel, row by row from the top.
    pub fn to_rgb(&self) -> Vec<u8> {
        let pixels = self.pixmap.data().chunks_exact(4);
        pixels
            .flat_map(|rgba| [rgba[0], rgba[1], rgba[2]])
            .collect()
    }

    /// Whether some text had no font, and was therefore put into English or replaced by `?`.
    pub fn lacks_a_font(&self) -> bool {
        self.lacks_a_font
    }

    /// The image as a PNG file.
    pub fn to_png(&self) -> Vec<u8> {
        self.pixmap.encode_png().expect("a pixmap is never empty")
    }
}

impl Scene {
    /// Renders the scene at `scale` times the size of its SVG, or less where a side would pass
    /// 8192 pixels.
    ///
    /// Text is set in a built-in DejaVu Sans. What that lacks, such as Chinese, is set in an
    /// installed font. If none has it, captions are given in English, and other text as `?`.
    pub fn to_image(&self, scale: f32) -> Image {
        let (svg, fonts, lacks_a_font) = self.lettered(Fonts::for_text);
        let resolvers = Resolvers {
            font: &fonts,
            ..Resolvers::default()
        };
        let tree = usvg::Tree::from_str(&svg, &Options::default(), &resolvers)
            .expect("a scene's SVG is well formed");
        let (width, height) = (tree.size().width(), tree.size().height());
        let scale = scale.max(0.01).min(LONGEST_SIDE / width.max(height));
        let pixels = |length: f32| ((length * scale) as u32).max(1);
        let mut pixmap = Pixmap::new(pixels(width), pixels(height)).expect("the sides are bounded");
        resvg::render(
            &tree,
            Transform::from_scale(scale, scale),
            &mut pixmap.as_mut(),
        );
        Image {
            pixmap,
            lacks_a_font,
        }
    }

    /// The scene as SVG with no character that its fonts lack, those fonts, and whether its text
    /// had to change for that.
    fn lettered(&self, fonts_for: fn(&str) -> Fonts) -> (String, Fonts, bool) {
        let svg = self.to_svg();
        let fonts = fonts_for(&svg);
        if fonts.missing.is_empty() {
            return (svg, fonts, false);
        }
        let english = self.captioned(Language::English).finish();
        let fonts = fonts_for(&english);
        let svg = english.replace(|c| fonts.missing.contains(&c), "?");
        (svg, fonts, true)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Tile;
    use crate::{Grid, phrase};

    #[test]
    fn without_a_font_captions_are_english_and_other_text_is_replaced() {
        let tiles = Grid::from_rows([[Tile::new("")]]).unwrap();
        let scene = Scene::board(phrase!("Result", "结果"), tiles).note("Жé");
        let (svg, _, lacks_a_font) = scene.lettered(Fonts::built_in);
        assert!(svg.contains(">Жé<") && !lacks_a_font);

        let scene = scene.note("第 1 关").in_language(Language::Chinese);
        let (svg, _, lacks_a_font) = scene.lettered(Fonts::built_in);
        assert!(svg.contains(">Result<") && svg.contains(">? 1 ?<") && lacks_a_font);
    }
}
