//! A board with colors.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::stacker::{Board, Ending, Outcome, Piece, Placement};

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fill {
    /// A cell of a piece.
    Piece(Piece),
    /// Garbage, or a cell whose piece is not known.
    Garbage,
}

impl Fill {
    /// The piece's letter, or `X` for garbage.
    pub const fn letter(self) -> char {
        match self {
            Self::Piece(piece) => piece.letter(),
            Self::Garbage => 'X',
        }
    }
}

/// The cells of one row, from the left.
pub(crate) type Row = [Option<Fill>; Board::WIDTH];

pub(crate) const EMPTY_ROW: Row = [None; Board::WIDTH];

/// A board with the color of each cell, for pictures and files. Its rows may be full.
///
/// A [`Game`](crate::stacker::Game) keeps no colors, to stay small. To show them, keep a field beside it
/// and let it [`follow`](Self::follow) each outcome.
///
/// As text, a field is its rows from the top of the stack down, in the letters `_IOTLJSZX`.
///
/// ```
/// use gridfall::stacker::Field;
///
/// let field: Field = "
///     . t . . . . . . . .
///     t t t . # # # # # #"
///     .parse()?;
/// assert_eq!(field.to_string(), "_T________\nTTT_XXXXXX\n");
/// assert_eq!(field.board().heights()[..4], [1, 2, 1, 0]);
/// # Ok::<(), gridfall::text::InputError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Field {
    /// From the floor up.
    pub(crate) rows: [Row; Board::HEIGHT],
}

impl Field {
    /// The field with no full cell.
    pub const EMPTY: Self = Self {
        rows: [EMPTY_ROW; Board::HEIGHT],
    };

    /// What fills the cell, or `None` where it is empty or off the board.
    pub fn get(&self, x: usize, y: usize) -> Option<Fill> {
        *self.rows.get(y)?.get(x)?
    }

    /// The first row above the stack.
    pub fn height(&self) -> usize {
        let top = self.rows.iter().rposition(|row| *row != EMPTY_ROW);
        top.map_or(0, |y| y + 1)
    }

    /// The same cells without colors, once full rows have cleared.
    pub fn board(&self) -> Board {
        Board::from_fn(|x, y| self.rows[y][x].is_some())
    }

    /// Paints the piece's cells over whatever they held, and clears full rows.
    pub fn lock(&mut self, placement: Placement) {
        for (x, y) in placement.cells() {
            if let Some(row) = self.rows.get_mut(y) {
                row[x] = Some(Fill::Piece(placement.piece()));
            }
        }
        self.clear_full_rows();
    }

    /// Does what a game did to its board in the move that gave `outcome`.
    pub fn follow(&mut self, outcome: &Outcome) {
        if outcome.ending != Some(Ending::Overflow) {
            self.lock(outcome.placement);
        }
    }

    /// Pushes `rows` rows of garbage in from below, each full but for column `hole`.
    pub fn add_garbage(&mut self, rows: usize, hole: usize) {
        for _ in 0..rows.min(Board::HEIGHT) {
            self.push_row(std::array::from_fn(|x| {
                (x != hole).then_some(Fill::Garbage)
            }));
        }
    }

    /// Removes the full rows, and gives their number.
    pub fn clear_full_rows(&mut self) -> usize {
        let mut kept = 0;
        for y in 0..Board::HEIGHT {
            if self.rows[y].contains(&None) {
                self.rows[kept] = self.rows[y];
                kept += 1;
            }
        }
        self.rows[kept..].fill(EMPTY_ROW);
        Board::HEIGHT - kept
    }

    /// Pushes `row` in from below. The top row is lost.
    pub(crate) fn push_row(&mut self, row: Row) {
        self.rows.rotate_right(1);
        self.rows[0] = row;
    }
}

impl Default for Field {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// Colors every full cell as garbage.
impl From<Board> for Field {
    fn from(board: Board) -> Self {
        let row = |y| std::array::from_fn(|x| board.is_full(x, y).then_some(Fill::Garbage));
        Self {
            rows: std::array::from_fn(row),
        }
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Field [\n{self}]")
    }
}
