//! Tiles, their colors and specials, and the built-in obstacles.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Blocker;

/// A tile's color. A level of `n` colors uses the first `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Color {
    Red,
    Green,
    Blue,
    Yellow,
    Purple,
    Orange,
    Cyan,
    Pink,
}

impl Color {
    pub(super) const ALL: [Self; 8] = [
        Self::Red,
        Self::Green,
        Self::Blue,
        Self::Yellow,
        Self::Purple,
        Self::Orange,
        Self::Cyan,
        Self::Pink,
    ];

    /// The color's place in the list, from 0 for red.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The name that level files use.
    pub const fn name(self) -> &'static str {
        [
            "red", "green", "blue", "yellow", "purple", "orange", "cyan", "pink",
        ][self.index()]
    }
}

/// A tile's power. Its number is its value in an observation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Special {
    /// Clears its row.
    RowStripe = 1,
    /// Clears its column.
    ColumnStripe = 2,
    /// Clears 3x3 cells.
    Bomb = 3,
    /// Has no color, and clears every tile of one.
    ColorBomb = 4,
    /// What a bomb leaves where bombs fire twice. It clears 3x3 cells in the next wave.
    LitBomb = 5,
    /// What two swapped bombs leave where bombs fire twice. It clears 5x5 cells in the next wave.
    LitPair = 6,
    /// Clears its four neighbors, then flies to a cell that helps a goal.
    Flyer = 7,
}

impl Special {
    pub(super) const ALL: [Self; 7] = [
        Self::RowStripe,
        Self::ColumnStripe,
        Self::Bomb,
        Self::ColorBomb,
        Self::LitBomb,
        Self::LitPair,
        Self::Flyer,
    ];

    pub(super) const fn has_color(self) -> bool {
        matches!(
            self,
            Self::RowStripe | Self::ColumnStripe | Self::Bomb | Self::Flyer
        )
    }
}

/// What falls and is swapped: a color, a special or both, or else a loose blocker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Tile {
    pub(super) color: Option<Color>,
    pub(super) special: Option<Special>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) blocker: Option<Blocker>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) countdown: Option<u8>,
}

impl Tile {
    /// A tile of `color`, unless `special` never has one.
    pub(super) fn new(color: Color, special: Option<Special>) -> Self {
        Self {
            color: special.is_none_or(Special::has_color).then_some(color),
            special,
            blocker: None,
            countdown: None,
        }
    }

    pub(super) fn loose(blocker: Blocker) -> Self {
        Self {
            color: None,
            special: None,
            blocker: Some(blocker),
            countdown: None,
        }
    }

    /// The color. Color bombs, lit bombs and loose blockers have none, nor has any special where
    /// specials are tapped. They lie in no run.
    pub const fn color(self) -> Option<Color> {
        self.color
    }

    /// The loose blocker that it is, if it is one.
    pub const fn blocker(self) -> Option<Blocker> {
        self.blocker
    }

    /// The moves in which it must be cleared, if it has a countdown. At 0 it has lost the game.
    pub const fn countdown(self) -> Option<u8> {
        self.countdown
    }

    /// The power, or `None` for a tile without one.
    pub const fn special(self) -> Option<Special> {
        self.special
    }
}

/// Something that stays in its cell and wears away a layer at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Obstacle {
    /// Lies under a tile, and loses a layer when that is cleared.
    Jelly,
    /// Fills its cell, and loses a layer to a run beside it or a blast over it.
    Crate,
    /// Holds a tile in place, and loses a layer when that would be cleared.
    Lock,
}

impl Obstacle {
    pub(super) const ALL: [Self; 3] = [Self::Jelly, Self::Crate, Self::Lock];

    /// The name of the goal of removing it.
    pub(super) const fn goal_name(self) -> &'static str {
        ["jelly", "crates", "locks"][self as usize]
    }
}

/// Names it for a person, as in `row stripe`.
impl fmt::Display for Special {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::RowStripe => "row stripe",
            Self::ColumnStripe => "column stripe",
            Self::Bomb => "bomb",
            Self::ColorBomb => "color bomb",
            Self::LitBomb => "lit bomb",
            Self::LitPair => "lit pair of bombs",
            Self::Flyer => "flyer",
        })
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
