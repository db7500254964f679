//! What a level asks for.

use std::fmt;

use super::{Color, Kind, Obstacle, Special};

/// One condition of winning. A level is won when all of its goals are met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Goal {
    /// Clear so many `tiles` of a `color`.
    #[non_exhaustive]
    Collect { color: Color, tiles: u64 },
    /// Remove so many `layers` of an `obstacle`.
    #[non_exhaustive]
    Remove { obstacle: Obstacle, layers: u64 },
    /// Score so many `points`.
    #[non_exhaustive]
    Score { points: u64 },
    /// Reach a `count` of a `kind`: of layers removed and items that left or, where the kind
    /// paints, of cells covered.
    #[non_exhaustive]
    Count { kind: Kind, count: u64 },
    /// Leave none of a `kind` on the board. Its progress is how far the layers there are below
    /// the `layers` at the start, so it can go back.
    #[non_exhaustive]
    Eliminate { kind: Kind, layers: u64 },
    /// Make a `count` of a `special` by matching tiles.
    #[non_exhaustive]
    Make { special: SpecialGoal, count: u64 },
}

/// The specials that matches make, as goals and figures count them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum SpecialGoal {
    Stripes,
    Bombs,
    ColorBombs,
    Flyers,
}

impl SpecialGoal {
    pub(super) const ALL: [Self; 4] = [Self::Stripes, Self::Bombs, Self::ColorBombs, Self::Flyers];

    /// Its key in a level file.
    pub const fn name(self) -> &'static str {
        ["stripes", "bombs", "color_bombs", "flyers"][self as usize]
    }

    /// What `special` counts as.
    #[inline]
    pub(super) const fn of(special: Special) -> Self {
        match special {
            Special::RowStripe | Special::ColumnStripe => Self::Stripes,
            Special::Bomb | Special::LitBomb | Special::LitPair => Self::Bombs,
            Special::ColorBomb => Self::ColorBombs,
            Special::Flyer => Self::Flyers,
        }
    }
}

/// Stands for the name of each kind where its level is not at hand.
const KIND_NAMES: [&str; Kind::MAX] = [
    "jelly", "crates", "locks", "kind_1", "kind_2", "kind_3", "kind_4", "kind_5", "kind_6",
    "kind_7", "kind_8", "kind_9", "kind_10", "kind_11", "kind_12", "kind_13", "kind_14", "kind_15",
    "kind_16",
];

impl Goal {
    /// The tiles, layers, points or other things asked for. It is at least 1.
    #[inline]
    pub const fn target(self) -> u64 {
        match self {
            Self::Collect { tiles: target, .. }
            | Self::Remove { layers: target, .. }
            | Self::Score { points: target }
            | Self::Count { count: target, .. }
            | Self::Eliminate { layers: target, .. }
            | Self::Make { count: target, .. } => target,
        }
    }

    /// Its key in a level file: a color's name, `jelly`, `score`, `stripes` and so on.
    ///
    /// A goal doesn't know the names of its level's own kinds, and calls them `kind_1`, `kind_2`
    /// and so on. [`Level::goal_name`](super::Level::goal_name) has their names.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Collect { color, .. } => color.name(),
            Self::Remove { obstacle, .. } => obstacle.goal_name(),
            Self::Score { .. } => "score",
            Self::Count { kind, .. } | Self::Eliminate { kind, .. } => KIND_NAMES[kind.index()],
            Self::Make { special, .. } => special.name(),
        }
    }

    /// The kind of blocker that it is about, if any.
    #[inline]
    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Remove { obstacle, .. } => Some(obstacle.into()),
            Self::Count { kind, .. } | Self::Eliminate { kind, .. } => Some(kind),
            Self::Collect { .. } | Self::Score { .. } | Self::Make { .. } => None,
        }
    }

    #[inline]
    pub(super) const fn color(self) -> Option<Color> {
        match self {
            Self::Collect { color, .. } => Some(color),
            _ => None,
        }
    }
}

/// Writes the name and the target, as in `red 20`.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.name(), self.target())
    }
}
