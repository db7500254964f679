//! Inputs and outputs, cut to fit a screen and made safe for it.

use gridfall::text::printable;

/// The most lines that are shown whole: the largest board of clear, with its size.
pub(super) const WHOLE: usize = 31;
/// The lines that are shown of a longer text.
pub(super) const PART: usize = 12;
/// The most characters that are shown of a line.
const WIDTH: usize = 160;

/// `text`, or its first lines.
pub fn start(text: &str) -> String {
    match text.lines().count() {
        0..=WHOLE => indented(text.lines()),
        count => indented(text.lines().take(PART)) + &format!("  ... {count} lines in all\n"),
    }
}

/// `text`, or its last lines.
pub fn end(text: &str) -> String {
    let lines = || text.trim_end().lines();
    match lines().count().saturating_sub(PART) {
        0 => indented(lines()),
        skipped => format!("  ...\n{}", indented(lines().skip(skipped))),
    }
}

fn indented<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.map(|text| format!("  {}\n", line(text))).collect()
}

/// One line, cut to a screen's width, with its control characters made visible.
pub(super) fn line(text: &str) -> String {
    let line = printable(text.trim_ascii_end());
    match line.char_indices().nth(WIDTH) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.into_owned(),
    }
}
