//! Writing SVG. It is public only for the charts of gridfall's own front ends, and may change in
//! any release.

use std::fmt::{Arguments, Write};

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::text::printable;

/// The color of text.
pub const INK: &str = "#1f2530";
/// The color of rulers and other minor text.
pub const FAINT_INK: &str = "#687182";
/// The color of the background.
pub const PAPER: &str = "#ffffff";

/// The width of an average character, as a share of the font's size, with room to spare.
pub(super) const CHARACTER_WIDTH: f64 = 0.58;

const MARGIN: f64 = 16.0;
const TITLE_SIZE: f64 = 17.0;
const NOTE_SIZE: f64 = 13.0;
const LINE_HEIGHT: f64 = 1.45;
/// The least width that notes are wrapped to.
const NOTE_WIDTH: f64 = 440.0;

/// The width past which a sheet starts a new row.
const SHEET_WIDTH: f64 = 1500.0;

/// Makes a user's text safe inside an HTML or SVG element or a quoted attribute.
///
/// ```
/// assert_eq!(gridfall::draw::escape("<b a='1'>"), "&lt;b a=&#39;1&#39;&gt;");
/// ```
pub fn escape(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for c in printable(text).chars() {
        match c {
            '&' => out += "&amp;",
            '<' => out += "&lt;",
            '>' => out += "&gt;",
            '"' => out += "&quot;",
            '\'' => out += "&#39;",
            _ => out.push(c),
        }
    }
    out
}

/// Which part of a text stands at its x.
#[derive(Clone, Copy)]
pub enum Anchor {
    /// Its left end.
    Start,
    /// Its center.
    Middle,
    /// Its right end.
    End,
}

/// How a text is set.
#[derive(Clone, Copy)]
pub struct Font<'a> {
    /// The height in pixels.
    pub size: f64,
    /// A color as CSS writes it.
    pub color: &'a str,
    /// Which part of the text stands at its x.
    pub anchor: Anchor,
}

/// A drawing of a known size, in pixels.
pub struct Svg {
    width: f64,
    height: f64,
    body: String,
}

impl Svg {
    /// An empty drawing.
    pub fn new(width: f64, height: f64) -> Self {
        let body = String::new();
        Self {
            width,
            height,
            body,
        }
    }

    /// Appends markup, which must hold no user's text.
    pub(super) fn push(&mut self, markup: Arguments<'_>) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.body, "{markup}");
    }

    /// Writes `text` with its middle height at `y`.
    pub fn text(&mut self, [x, y]: [f64; 2], font: Font<'_>, text: &str) {
        let Font { size, color, .. } = font;
        let anchor = match font.anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        if !text.is_empty() {
            let (baseline, text) = (y + size * 0.36, escape(text));
            self.push(format_args!(
                r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size:.1}" fill="{color}" text-anchor="{anchor}">{text}</text>"#
            ));
        }
    }

    /// Draws a line through `points`. `style` holds its attributes, and no user's text.
    pub fn line(&mut self, points: impl IntoIterator<Item = [f64; 2]>, style: &str) {
        let points = points.into_iter().map(|[x, y]| format!("{x:.1},{y:.1}"));
        let points = points.collect::<Vec<_>>().join(" ");
        self.push(format_args!(
            r#"<polyline points="{points}" fill="none" {style}/>"#
        ));
    }

    /// Draws a rectangle from its top left corner to its bottom right one, which shows `tooltip`
    /// under the pointer. `style` holds its attributes, and no user's text.
    pub fn rectangle(&mut self, corners: [[f64; 2]; 2], style: &str, tooltip: &str) {
        let [[x, y], [right, bottom]] = corners;
        let (width, height, tooltip) = (right - x, bottom - y, escape(tooltip));
        self.push(format_args!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" {style}><title>{tooltip}</title></rect>"#
        ));
    }

    /// Puts `other` with its top left corner at `left` and `top`.
    fn insert(&mut self, other: &Self, left: f64, top: f64) {
        let body = &other.body;
        self.push(format_args!(
            "<g transform=\"translate({left} {top})\">\n{body}</g>"
        ));
    }

    /// `panels` from left to right, in as many rows as they need.
    pub(super) fn sheet(panels: impl Iterator<Item = Self>) -> Self {
        let mut sheet = Self::new(0.0, 0.0);
        let (mut left, mut top) = (0.0, 0.0);
        for panel in panels {
            if left + panel.width > SHEET_WIDTH {
                (left, top) = (0.0, sheet.height);
            }
            sheet.insert(&panel, left, top);
            left += panel.width.ceil();
            sheet.width = sheet.width.max(left);
            sheet.height = sheet.height.max(top + panel.height);
        }
        sheet
    }

    /// This drawing, scaled up by as much as two if it then still fits a square as wide as notes.
    pub(super) fn enlarged(self) -> Self {
        let scale = (NOTE_WIDTH / self.width.max(self.height)).clamp(1.0, 2.0);
        let mut larger = Self::new((self.width * scale).round(), (self.height * scale).round());
        let body = self.body;
        larger.push(format_args!(
            "<g transform=\"scale({scale:.3})\">\n{body}</g>"
        ));
        larger
    }

    /// This drawing inside a margin, with `title` above it and `notes` below.
    pub(super) fn captioned(self, title: &str, notes: &[&str]) -> Self {
        let title_width = title.width() as f64 * TITLE_SIZE * CHARACTER_WIDTH;
        let note_width = notes.iter().map(|note| note.width()).max().unwrap_or(0);
        let note_width = (note_width + 1) as f64 * NOTE_SIZE * CHARACTER_WIDTH;
        let width = self.width.max(title_width.max(note_width).min(NOTE_WIDTH));
        let mut all = Self::new(width + 2.0 * MARGIN, MARGIN);
        all.paragraph(title, TITLE_SIZE, width);
        all.insert(&self, MARGIN, all.height);
        all.height += self.height + if notes.is_empty() { 0.0 } else { MARGIN / 2.0 };
        for note in notes {
            all.paragraph(note, NOTE_SIZE, width);
        }
        all.height += MARGIN;
        all
    }

    /// Adds `text` at the bottom, wrapped to `width`.
    fn paragraph(&mut self, text: &str, size: f64, width: f64) {
        let font = Font {
            size,
            color: INK,
            anchor: Anchor::Start,
        };
        let lines = wrap(text, (width / (size * CHARACTER_WIDTH)).ceil() as usize);
        for line in &lines {
            self.text([MARGIN, self.height + size * LINE_HEIGHT / 2.0], font, line);
            self.height += (size * LINE_HEIGHT).round();
        }
        if !lines.is_empty() {
            self.height += 4.0;
        }
    }

    /// The whole `<svg>` element.
    pub fn finish(self) -> String {
        let (width, height, body) = (self.width.ceil(), self.height.ceil(), self.body);
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="DejaVu Sans, Verdana, sans-serif">
<rect width="{width}" height="{height}" fill="{PAPER}"/>
{body}</svg>
"#
        )
    }
}

/// Breaks `text` into lines of about `columns`: at spaces, between wide characters, or within a
/// longer word. Chinese punctuation never starts a line, and may stand past the end of one.
fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for word in text.split_whitespace() {
        let narrow = word.split(|c: char| c.width() == Some(2)).next();
        if !line.is_empty() && line.width() + narrow.unwrap_or("").width() > columns {
            lines.push(std::mem::take(&mut line));
        }
        let mut width = line.width();
        for c in word.chars() {
            let more = c.width().unwrap_or(0);
            if width + more > columns && !"，。、；：）".contains(c) {
                lines.push(std::mem::take(&mut line));
                width = 0;
            }
            line.push(c);
            width += more;
        }
        line.push(' ');
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
        .iter()
        .map(|line| line.trim_end().to_owned())
        .collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn lines_break_at_spaces_and_inside_long_words() {
        let lines = super::wrap("a bb ccc 一二三四", 4);
        assert_eq!(lines, ["a bb", "ccc", "一二", "三四"]);
        assert_eq!(super::wrap("a 一，二三", 4), ["a 一，", "二三"]);
    }
}
