//! Inputs and outputs, cut to fit a screen and made safe for it.

use gridfall::text::printable;
use gridfall::{Language, phrase};

/// The most lines that are shown whole: the largest board of clear, with its size.
pub(super) const WHOLE: usize = 31;
/// The lines that are shown of a longer text.
pub(super) const PART: usize = 12;
/// The most characters that are shown of a line.
const WIDTH: usize = 160;

/// `text`, or its first lines.
pub fn start(text: &str, language: Language) -> String {
    match text.lines().count() {
        0..=WHOLE => indented(text.lines()),
        count => {
            let rest = phrase!("  ... {count} lines in all\n", "  …… 共 {count} 行\n");
            indented(text.lines().take(PART)) + rest.get(language)
        }
    }
}

/// `text`, or its last lines, of which there are at `most` so many.
pub(super) fn end(text: &str, most: usize) -> String {
    let lines = || text.trim_end().lines();
    match lines().count().saturating_sub(most) {
        0 => indented(lines()),
        skipped => format!("  ...\n{}", indented(lines().skip(skipped))),
    }
}

fn indented<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.map(|text| format!("  {}\n", line(text))).collect()
}

/// One line, cut to a screen's width, with its control characters made visible.
pub(super) fn line(text: &str) -> String {
    cut(text.trim_ascii_end(), WIDTH)
}

/// Up to `width` characters of `text`, with its control characters made visible.
pub(super) fn cut(text: &str, width: usize) -> String {
    let line = printable(text);
    match line.char_indices().nth(width) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.into_owned(),
    }
}
