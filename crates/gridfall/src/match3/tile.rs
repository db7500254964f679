//! What a cell can hold.

use std::fmt;

use serde::{Deserialize, Serialize};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
}

impl Special {
    pub(super) const ALL: [Self; 6] = [
        Self::RowStripe,
        Self::ColumnStripe,
        Self::Bomb,
        Self::ColorBomb,
        Self::LitBomb,
        Self::LitPair,
    ];

    pub(super) const fn has_color(self) -> bool {
        matches!(self, Self::RowStripe | Self::ColumnStripe | Self::Bomb)
    }
}

/// A tile: a color, a special, or both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Tile {
    color: Option<Color>,
    special: Option<Special>,
}

impl Tile {
    /// A tile of `color`, unless `special` has none.
    pub(super) fn new(color: Color, special: Option<Special>) -> Self {
        let color = special.is_none_or(Special::has_color).then_some(color);
        Self { color, special }
    }

    /// The color. Color bombs and lit bombs have none, and lie in no run.
    pub const fn color(self) -> Option<Color> {
        self.color
    }

    /// The power, or `None` for a plain tile.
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

/// All that one cell of a board holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Square {
    pub(super) gap: bool,
    pub(super) entry: bool,
    pub(super) tile: Option<Tile>,
    pub(super) layers: [u8; 3],
}

impl Square {
    /// Whether the cell is outside the board's outline. Tiles fall through it.
    pub const fn is_gap(self) -> bool {
        self.gap
    }

    /// Whether new tiles enter here.
    pub const fn is_entry(self) -> bool {
        self.entry
    }

    /// The tile, if there is one.
    pub const fn tile(self) -> Option<Tile> {
        self.tile
    }

    /// The layers of `obstacle`, from 0 to 7.
    pub const fn layers(self, obstacle: Obstacle) -> u8 {
        self.layers[obstacle as usize]
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
