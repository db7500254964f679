//! The fonts of an image: the built-in one, and installed ones for the characters that it lacks.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use fontdb::{Database, FaceInfo, Style, Weight};
use resvg::usvg::{Font, FontData, FontKey, FontResolver};
use skrifa::{FontRef, MetadataProvider};

/// The installed fonts. They are looked for only once a character needs them.
static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
    let mut installed = Database::new();
    installed.load_system_fonts();
    installed
});

/// The fonts that one text needs. A font's key is its index.
pub(super) struct Fonts {
    /// Each is a file, and the index of a face in it.
    faces: Vec<(FontData, u32)>,
    /// The characters of the text that no font can draw.
    pub(super) missing: BTreeSet<char>,
}

impl Fonts {
    /// The built-in font alone, with what it lacks of `text`.
    pub(super) fn built_in(text: &str) -> Self {
        let mut fonts = Self {
            faces: Vec::new(),
            missing: text.chars().filter(|c| !c.is_ascii()).collect(),
        };
        fonts.cover(dejavu::sans::regular(), 0);
        fonts
            .faces
            .push((FontData::new(dejavu::sans::regular(), 0), 0));
        fonts
    }

    /// The built-in font, and each installed one that draws more of `text`.
    pub(super) fn for_text(text: &str) -> Self {
        let mut fonts = Self::built_in(text);
        if fonts.missing.is_empty() {
            return fonts;
        }
        // macOS's font of last resort has a box for every character.
        let is_real = |face: &&FaceInfo| !face.post_script_name.contains("LastResort");
        let mut faces: Vec<&FaceInfo> = INSTALLED.faces().filter(is_real).collect();
        faces.sort_by_key(|face| rank(face));
        for face in faces {
            INSTALLED.with_face_data(face.id, |file, index| {
                if fonts.cover(file, index) {
                    fonts
                        .faces
                        .push((FontData::new(file.to_vec(), index), index));
                }
            });
            if fonts.missing.is_empty() {
                break;
            }
        }
        fonts
    }

    /// Strikes off the missing characters that a face draws, and returns whether there were any.
    fn cover(&mut self, file: &[u8], index: u32) -> bool {
        let before = self.missing.len();
        self.missing.retain(|&c| !draws(file, index, c));
        self.missing.len() < before
    }
}

/// Whether a face has an outline for `c`. A font of bitmaps would leave a blank.
fn draws(file: &[u8], index: u32, c: char) -> bool {
    FontRef::from_index(file, index).is_ok_and(|font| {
        let glyph = font.charmap().map(c);
        glyph.is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some())
    })
}

/// Orders faces from the most fitting: upright, of normal weight, with the Simplified forms of
/// Chinese characters, and without serifs.
fn rank(face: &FaceInfo) -> impl Ord {
    let name = &face.post_script_name;
    let is_any = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    (
        face.style != Style::Normal || face.weight != Weight::NORMAL,
        !is_any(&["SC", "CJKsc", "YaHei", "WenQuanYi"]),
        is_any(&["Serif", "Song", "Mono"]),
        name,
    )
}

impl FontResolver for Fonts {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, c: char, _: &Font, used: &[FontKey]) -> Option<FontKey> {
        let mut faces = (0..).map(FontKey).zip(&self.faces);
        let found = faces
            .find(|(key, (file, index))| !used.contains(key) && draws(file.as_bytes(), *index, c));
        found.map(|(key, _)| key)
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        self.faces.get(key.0 as usize).map(|(file, _)| file.clone())
    }
}
