//! A move.

use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::design::SIDE;
use crate::{Cell, Size};

/// A move: a tile dragged onto its neighbor or, in a level where specials are tapped, a special
/// [tapped](Self::tap) where it lies.
///
/// The direction matters in one case: two specials go off together at [`to`](Self::to).
///
/// ```
/// use gridfall::{Cell, match3::Swap};
///
/// assert!(Swap::new(Cell::new(2, 3), Cell::new(2, 4)).is_some());
/// assert!(Swap::new(Cell::new(2, 3), Cell::new(3, 4)).is_none());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Swap {
    from: [u8; 2],
    to: [u8; 2],
}

/// A move that can't be played. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// One of the cells is off the board, empty, filled by a blocker or covered.
    #[error("only two tiles without locks can be swapped")]
    Immovable,
    /// The swap would clear nothing.
    #[error("the swap makes no run")]
    NoRun,
    /// There is a wall between the cells.
    #[error("tiles can't be swapped across a wall")]
    Wall,
    /// The level's specials aren't tapped, or the cell holds none that is free.
    #[error("only a special without a lock can be tapped, in a level with `rules.tap`")]
    NothingToTap,
}

impl Swap {
    /// The swap of two cells, if they are neighbors on a 16x16 board.
    pub fn new(from: Cell, to: Cell) -> Option<Self> {
        let largest = Size::of(SIDE, SIDE);
        let neighbors = largest.contains(from)
            && largest.contains(to)
            && from.row().abs_diff(to.row()) + from.column().abs_diff(to.column()) == 1;
        let [from, to] = [from, to].map(|cell| [cell.row() as u8, cell.column() as u8]);
        neighbors.then_some(Self { from, to })
    }

    /// The tap of `cell`, if that is on a 16x16 board. It goes from that cell to the same.
    pub fn tap(cell: Cell) -> Option<Self> {
        let inside = Size::of(SIDE, SIDE).contains(cell);
        inside.then(|| Self::in_place(cell))
    }

    /// The tap of `cell`, which is on the board.
    #[inline]
    pub(super) fn in_place(cell: Cell) -> Self {
        let from = [cell.row() as u8, cell.column() as u8];
        Self { from, to: from }
    }

    /// Whether it is a tap.
    #[inline]
    pub fn is_tap(self) -> bool {
        self.from == self.to
    }

    /// The swap of `from` with the cell below it, or else the one to its right.
    #[inline]
    pub(super) fn onward(from: Cell, down: bool) -> Self {
        let [row, column] = [from.row() as u8, from.column() as u8];
        Self {
            from: [row, column],
            to: [row + u8::from(down), column + u8::from(!down)],
        }
    }

    /// The swap at `index` in a [mask of legal swaps](super::Position::write_legal_mask), or
    /// `None` where that would leave a board of `size`.
    pub fn from_index(size: Size, index: usize) -> Option<Self> {
        let (down, cell) = (index / size.area(), index % size.area());
        let from = Cell::new(cell / size.columns(), cell % size.columns());
        let right = 1_usize.checked_sub(down)?;
        let to = Cell::new(from.row() + down, from.column() + right);
        Self::new(from, to).filter(|_| size.contains(to))
    }

    /// The swap's place in a [mask of legal swaps](super::Position::write_legal_mask), whichever
    /// way it is dragged, or `None` for a tap or where it leaves a board of `size`.
    pub fn index(self, size: Size) -> Option<usize> {
        self.move_index(size).filter(|_| !self.is_tap())
    }

    /// The swap or tap at `index` in a [mask of legal moves](super::Position::write_move_mask), or
    /// `None` where that would leave a board of `size`.
    pub fn from_move_index(size: Size, index: usize) -> Option<Self> {
        match index.checked_sub(2 * size.area()) {
            None => Self::from_index(size, index),
            Some(cell) => {
                let cell = Cell::new(cell / size.columns(), cell % size.columns());
                Self::tap(cell).filter(|_| size.contains(cell))
            }
        }
    }

    /// The move's place in a [mask of legal moves](super::Position::write_move_mask), or `None`
    /// where it leaves a board of `size`.
    pub fn move_index(self, size: Size) -> Option<usize> {
        let (first, last) = (self.from().min(self.to()), self.from().max(self.to()));
        let plane =
            (usize::from(self.is_vertical()) + 2 * usize::from(self.is_tap())) * size.area();
        let inside = size.contains(last);
        inside.then(|| plane + first.row() * size.columns() + first.column())
    }

    /// Where the dragged tile starts.
    #[inline]
    pub fn from(self) -> Cell {
        unpack(self.from)
    }

    /// Where the dragged tile lands.
    #[inline]
    pub fn to(self) -> Cell {
        unpack(self.to)
    }

    #[inline]
    pub(super) fn is_vertical(self) -> bool {
        self.from[0] != self.to[0]
    }
}

/// The remainders change nothing, but spare the engine its bounds checks.
#[inline]
fn unpack([row, column]: [u8; 2]) -> Cell {
    Cell::new(usize::from(row) % SIDE, usize::from(column) % SIDE)
}

/// Writes the cells `from` and `to`.
impl Serialize for Swap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut swap = serializer.serialize_struct("Swap", 2)?;
        swap.serialize_field("from", &Swap::from(*self))?;
        swap.serialize_field("to", &self.to())?;
        swap.end()
    }
}

/// Names the move for a person, as in `row 1, column 2 down` or `row 1, column 2 tapped`.
impl fmt::Display for Swap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let direction = match (self.is_vertical(), self.from < self.to) {
            _ if self.is_tap() => "tapped",
            (true, true) => "down",
            (true, false) => "up",
            (false, true) => "right",
            (false, false) => "left",
        };
        write!(f, "{} {direction}", Swap::from(*self))
    }
}
