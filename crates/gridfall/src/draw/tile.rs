//! How one cell of a board looks.

use super::edge::Badge;
use super::{Corner, EdgeMark, Paint};
use crate::text::printable;

/// The outline of what stands on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each figure is what its name says")]
pub enum Figure {
    Square,
    Circle,
    Diamond,
    Triangle,
    Wedge,
    /// A small square with sharp corners.
    Chip,
    Heart,
    Star,
    Cross,
    Hexagon,
}

/// A line around a cell, to draw the eye.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Frame {
    /// One solid line.
    Solid,
    /// A dashed line, for where something was or would be.
    Dashed,
    /// Two solid lines.
    Double,
}

/// How one cell looks.
///
/// A terminal shows its text, which must tell the cell apart without color. A picture shows,
/// from the back: its backdrop, its figure, its frame and its label.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    pub(super) text: String,
    pub(super) on_board: bool,
    pub(super) backdrop: Option<Paint>,
    pub(super) figure: Option<(Figure, Paint)>,
    pub(super) frame: Option<(Frame, Paint)>,
    pub(super) label: String,
    pub(super) badges: Vec<Badge>,
    pub(super) marks: Vec<EdgeMark>,
}

impl Tile {
    /// An empty cell that a terminal shows as `text`, right-aligned to the board's widest.
    pub fn new(text: &str) -> Self {
        Self {
            text: printable(text).into_owned(),
            on_board: true,
            backdrop: None,
            figure: None,
            frame: None,
            label: String::new(),
            badges: Vec::new(),
            marks: Vec::new(),
        }
    }

    /// A place that is no part of the board, and is left blank.
    pub fn gap() -> Self {
        Self {
            on_board: false,
            ..Self::new("")
        }
    }

    /// Fills the cell with a square.
    #[must_use]
    pub fn filled(self, paint: Paint) -> Self {
        self.figure(Figure::Square, paint)
    }

    /// Puts a figure on the cell.
    #[must_use]
    pub fn figure(mut self, figure: Figure, paint: Paint) -> Self {
        self.figure = Some((figure, paint));
        self
    }

    /// Tints the cell behind its figure.
    #[must_use]
    pub fn backdrop(mut self, paint: Paint) -> Self {
        self.backdrop = Some(paint);
        self
    }

    /// Draws a line around the cell.
    #[must_use]
    pub fn frame(mut self, frame: Frame, paint: Paint) -> Self {
        self.frame = Some((frame, paint));
        self
    }

    /// Writes a few characters on the cell, in pictures.
    #[must_use]
    pub fn label(mut self, label: &str) -> Self {
        self.label = label.to_owned();
        self
    }

    /// Writes a few characters in a corner, in pictures. An empty `text` adds nothing.
    #[must_use]
    pub(crate) fn badge(mut self, corner: Corner, text: String, paint: Paint) -> Self {
        let badge = Badge {
            corner,
            text,
            paint,
        };
        self.badges
            .extend((!badge.text.is_empty()).then_some(badge));
        self
    }

    /// Marks the cell's sides, in text and in pictures.
    #[must_use]
    pub(crate) fn marks(mut self, marks: impl IntoIterator<Item = EdgeMark>) -> Self {
        self.marks.extend(marks);
        self
    }

    /// What a terminal shows.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The color of the text: the figure's, else the backdrop's, else the frame's.
    pub fn paint(&self) -> Option<Paint> {
        let figure = self.figure.map(|(_, paint)| paint);
        figure
            .or(self.backdrop)
            .or(self.frame.map(|(_, paint)| paint))
    }
}
