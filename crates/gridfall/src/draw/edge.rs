//! Marks on the sides of a cell, and in its corners.

use super::Paint;

/// One side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

/// What is drawn on one side of a cell. In text it stands between the cells, or in the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EdgeMark {
    /// A thick line along the side.
    Wall(Edge),
    /// An arrow that leaves the cell through the side.
    Arrow(Edge),
    /// A funnel at the top, where things come in.
    Inlet,
    /// A funnel at the bottom, where things go out.
    Outlet,
    /// The end of a numbered passage that leads away, at the bottom.
    PassageFrom(usize),
    /// The end of a numbered passage that leads here, at the top.
    PassageTo(usize),
}

/// A few characters on a patch of color, in a corner of a picture's cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Badge {
    pub(super) corner: Corner,
    pub(super) text: String,
    pub(super) paint: Paint,
}

/// The corners of a cell that can hold a badge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Corner {
    TopRight,
    BottomLeft,
}

impl EdgeMark {
    pub(super) fn edge(self) -> Edge {
        match self {
            Self::Wall(edge) | Self::Arrow(edge) => edge,
            Self::Inlet | Self::PassageTo(_) => Edge::Top,
            Self::Outlet | Self::PassageFrom(_) => Edge::Bottom,
        }
    }

    /// What a terminal shows. A wall's character is repeated along its side.
    pub(crate) fn text(self) -> String {
        match self {
            Self::Wall(Edge::Top | Edge::Bottom) => "═".into(),
            Self::Wall(Edge::Left | Edge::Right) => "║".into(),
            // These are doubled, so that in ASCII the second still differs from an inlet.
            Self::Arrow(Edge::Top) => "↑↑".into(),
            Self::Arrow(Edge::Bottom) => "↓↓".into(),
            Self::Arrow(Edge::Left) => "←".into(),
            Self::Arrow(Edge::Right) => "→".into(),
            Self::Inlet => "v".into(),
            Self::Outlet => "\\/".into(),
            Self::PassageFrom(number) => format!("{{{number}"),
            Self::PassageTo(number) => format!("{number}}}"),
        }
    }
}
