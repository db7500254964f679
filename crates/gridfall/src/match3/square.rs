//! One cell of a board, with all that it holds.

use serde::ser::{SerializeStruct, Serializer};
use serde::{Deserialize, Serialize};

use super::{Blocker, Obstacle, Place, Tile};
use crate::Cell;

/// One of a cell's four sides, or the direction toward it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Side {
    Above,
    Below,
    Left,
    Right,
}

impl Side {
    /// The four sides.
    pub const ALL: [Self; 4] = [Self::Above, Self::Below, Self::Left, Self::Right];

    /// The neighbor of `cell` on this side, unless that is above or left of any board.
    pub fn of(self, cell: Cell) -> Option<Cell> {
        let (down, right) = self.offset();
        let row = cell.row().checked_add_signed(down as isize)?;
        let column = cell.column().checked_add_signed(right as isize)?;
        Some(Cell::new(row, column))
    }

    /// The step to that neighbor: rows down, then columns to the right.
    #[inline]
    pub(super) const fn offset(self) -> (i32, i32) {
        match self {
            Self::Above => (-1, 0),
            Self::Below => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }

    pub(super) const fn opposite(self) -> Self {
        match self {
            Self::Above => Self::Below,
            Self::Below => Self::Above,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// All that one cell of a board holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Square {
    pub(super) gap: bool,
    pub(super) entry: bool,
    pub(super) exit: bool,
    /// Whether each [`Side`] has a wall.
    pub(super) walls: [bool; 4],
    pub(super) belt: Option<Side>,
    pub(super) portal_to: Option<Cell>,
    pub(super) portal_from: Option<Cell>,
    pub(super) tile: Option<Tile>,
    /// The blocker at each of [`Place::FIXED`].
    pub(super) fixed: [Option<Blocker>; 3],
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

    /// Whether items leave here.
    pub const fn is_exit(self) -> bool {
        self.exit
    }

    /// Whether there is a wall on `side`. The cells on both sides of a wall have it.
    pub const fn has_wall(self, side: Side) -> bool {
        self.walls[side as usize]
    }

    /// The way that the belt here moves, if there is one.
    pub const fn belt(self) -> Option<Side> {
        self.belt
    }

    /// Where a portal takes what falls out of this cell.
    pub const fn portal_to(self) -> Option<Cell> {
        self.portal_to
    }

    /// The cell from which a portal feeds this one.
    pub const fn portal_from(self) -> Option<Cell> {
        self.portal_from
    }

    /// The tile, if there is one. A loose blocker counts as a tile with no color.
    pub const fn tile(self) -> Option<Tile> {
        self.tile
    }

    /// The blocker at `place`, of a built-in kind or the level's own.
    pub const fn blocker(self, place: Place) -> Option<Blocker> {
        match (place, self.tile) {
            (Place::Loose, Some(tile)) => tile.blocker(),
            (Place::Loose, None) => None,
            _ => self.fixed[place as usize],
        }
    }

    /// The layers of `obstacle`, from 0 to 7.
    pub const fn layers(self, obstacle: Obstacle) -> u8 {
        match self.fixed[obstacle as usize] {
            Some(blocker) if blocker.kind.index() == obstacle as usize => blocker.layers,
            _ => 0,
        }
    }

    /// Puts `blocker` at `place`, or nothing. One that fills the cell or is loose displaces the tile.
    pub(super) fn set(&mut self, place: Place, blocker: Option<Blocker>) {
        match place {
            Place::Loose => self.tile = blocker.map(Tile::loose),
            _ => self.fixed[place as usize] = blocker,
        }
        if place == Place::Cell && blocker.is_some() {
            self.tile = None;
        }
    }
}

/// Writes `walls` as a list of sides, and the blockers as `under`, `filling` and `cover`.
impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let walls = Side::ALL.into_iter().filter(|&side| self.has_wall(side));
        let mut square = serializer.serialize_struct("Square", 11)?;
        square.serialize_field("gap", &self.gap)?;
        square.serialize_field("entry", &self.entry)?;
        square.serialize_field("exit", &self.exit)?;
        square.serialize_field("walls", &walls.collect::<Vec<_>>())?;
        square.serialize_field("belt", &self.belt)?;
        square.serialize_field("portal_to", &self.portal_to)?;
        square.serialize_field("portal_from", &self.portal_from)?;
        square.serialize_field("tile", &self.tile)?;
        square.serialize_field("under", &self.blocker(Place::Under))?;
        square.serialize_field("filling", &self.blocker(Place::Cell))?;
        square.serialize_field("cover", &self.blocker(Place::Over))?;
        square.end()
    }
}
