//! The stack, as one word of bits a column.

use std::fmt;

use fearless_simd::{Level, dispatch, prelude::*, u8x16};
use serde::{Deserialize, Serialize};

use super::{Orientation, Piece, Placement, SetupError};

/// One word for each column. The floor is the *highest* bit, so that a carry, which runs toward
/// high bits, falls as a piece does: one addition drops every piece in a column.
pub(crate) type Columns = [u64; Board::WIDTH];

/// The bit of row `y` in a column.
#[inline]
pub(crate) const fn row_bit(y: usize) -> u64 {
    1 << (63 - y)
}

/// The bits of the lowest `count` rows of a column.
#[inline]
pub(crate) const fn rows_below(count: usize) -> u64 {
    !(u64::MAX >> count)
}

/// The first row above all of a column's bits.
#[inline]
pub(crate) const fn top_of(column: u64) -> usize {
    64 - column.trailing_zeros() as usize
}

/// The columns of each piece and orientation in row 0, with the leftmost at [`Board::WIDTH`].
pub(crate) const STAMPS: &[[[u64; 2 * Board::WIDTH]; 4]; 7] = &{
    let mut stamps = [[[0; 2 * Board::WIDTH]; 4]; 7];
    const_for!(index in 0..28 => {
        let shape = Piece::ALL[index / 4].shape(Orientation::ALL[index % 4]);
        const_for!(cell in 0..4 => {
            let (x, y) = shape.cells[cell];
            stamps[index / 4][index % 4][Board::WIDTH + x as usize] |= row_bit(y as usize);
        });
    });
    stamps
};

/// Which cells are full, on a board 10 wide and 40 high. It never holds a full row.
///
/// `x` counts columns from 0 at the left and `y` rows from 0 at the floor. For colors, and for
/// boards drawn as text, see [`Field`](crate::stacker::Field).
///
/// ```
/// use gridfall::stacker::{Board, Orientation, Piece, Placement, SetupError};
///
/// let mut board = Board::from_rows(&[0b00_0011_1111])?;
/// let flat = Placement::new(Piece::I, Orientation::North, 6, 0).unwrap();
/// assert_eq!(board.lock(flat), Some(1));
/// assert_eq!(board, Board::EMPTY);
/// # Ok::<(), gridfall::stacker::SetupError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<u16>", into = "Vec<u16>")]
pub struct Board {
    columns: Columns,
}

impl Board {
    /// The number of columns.
    pub const WIDTH: usize = 10;
    /// The number of rows.
    pub const HEIGHT: usize = 40;
    /// The board with no full cell.
    pub const EMPTY: Self = Self {
        columns: [0; Self::WIDTH],
    };

    /// A board of `rows`, from the floor up. Bit `x` of a row is its cell in column `x`.
    ///
    /// # Errors
    ///
    /// Where there are over 40 rows, or a row is full or has a bit beyond the tenth.
    pub fn from_rows(rows: &[u16]) -> Result<Self, SetupError> {
        if rows.len() > Self::HEIGHT {
            return Err(SetupError::TooHigh);
        }
        if rows.iter().any(|&row| row >= (1 << Self::WIDTH) - 1) {
            return Err(SetupError::Row);
        }
        let full = |x: usize, y| rows.get(y).is_some_and(|row: &u16| row >> x & 1 == 1);
        Ok(Self::from_fn(full))
    }

    /// The board of the cells that are `full`, once its full rows have cleared.
    pub(crate) fn from_fn(full: impl Fn(usize, usize) -> bool) -> Self {
        let column = |x| (0..Self::HEIGHT).filter(|&y| full(x, y)).map(row_bit).sum();
        let mut board = Self::from_columns(std::array::from_fn(column));
        board.clear();
        board
    }

    /// The board of `columns`, which the caller knows to have no full row or cell above the ceiling.
    #[inline]
    pub(crate) const fn from_columns(columns: Columns) -> Self {
        Self { columns }
    }

    /// Whether the cell is full. Cells beyond the right wall or the ceiling are.
    #[inline]
    pub fn is_full(&self, x: usize, y: usize) -> bool {
        x >= Self::WIDTH || y >= Self::HEIGHT || self.columns[x] & row_bit(y) != 0
    }

    /// The first row above the stack.
    #[inline]
    pub fn height(&self) -> usize {
        top_of(self.columns.iter().fold(0, |all, column| all | column))
    }

    /// For each column, the first row above its full cells.
    #[inline]
    pub fn heights(&self) -> [usize; Self::WIDTH] {
        self.columns.map(top_of)
    }

    /// Writes the lowest `rows.len()` rows, top first, with 1 for a full cell and 0 for an empty
    /// one.
    #[inline]
    pub fn write_rows(&self, rows: &mut [[u8; Self::WIDTH]]) {
        self.write_rows_at(crate::simd::level(), rows);
    }

    #[inline]
    fn write_rows_at(&self, level: Level, rows: &mut [[u8; Self::WIDTH]]) {
        dispatch!(level, simd => {
            let ((top, bands), mut columns) = (rows.as_rchunks_mut(), self.columns);
            for band in bands.iter_mut().rev() {
                write_band(simd, &columns, band);
                columns = columns.map(|column| column << 8);
            }
            if !top.is_empty() {
                let mut band = [[0; Self::WIDTH]; 8];
                write_band(simd, &columns, &mut band);
                top.copy_from_slice(&band[8 - top.len()..]);
            }
        });
    }

    /// Whether all of the piece's cells are empty and below the ceiling.
    #[inline(always)]
    pub fn fits(&self, placement: Placement) -> bool {
        (placement.top() <= Self::HEIGHT) & (self.overlaps(placement) & row_bit(placement.y()) == 0)
    }

    /// Fills the piece's cells, clears full rows and gives their number. Where the piece doesn't
    /// [fit](Self::fits), it gives `None` and changes nothing.
    #[inline]
    pub fn lock(&mut self, placement: Placement) -> Option<usize> {
        let fits = self.fits(placement);
        fits.then(|| self.put(placement))
    }

    #[inline]
    pub(crate) fn columns(&self) -> &Columns {
        &self.columns
    }

    /// Locks a piece that is known to fit, and gives the number of rows that cleared.
    #[inline(always)]
    pub(crate) fn put(&mut self, placement: Placement) -> usize {
        // Every column is written, since a load that spans several recent stores has to wait.
        let stamp = &STAMPS[placement.piece() as usize][placement.orientation() as usize];
        let cells = &stamp[Self::WIDTH - placement.x()..][..Self::WIDTH];
        for (column, cells) in self.columns.iter_mut().zip(cells) {
            *column |= cells >> placement.y();
        }
        self.clear()
    }

    /// Where the piece comes to rest when it is dropped from above the stack, whatever its row.
    #[inline(always)]
    pub fn landing(&self, placement: Placement) -> Placement {
        placement.in_row(top_of(self.overlaps(placement)))
    }

    /// How many rows a piece that fits can fall.
    #[inline(always)]
    pub(crate) fn gap_under(&self, placement: Placement) -> usize {
        placement.y() - top_of(self.overlaps(placement) & rows_below(placement.y()))
    }

    /// The rows in which the piece, moved up or down to them, would overlap the stack.
    #[inline(always)]
    fn overlaps(&self, placement: Placement) -> u64 {
        let under =
            |all, &(dx, dy): &(u8, u8)| all | self.columns[placement.x() + usize::from(dx)] << dy;
        placement.shape().cells.iter().fold(0, under)
    }

    /// Pushes `rows` rows in from below, each full but for column `hole`. Tells whether every
    /// cell stayed under the ceiling; those that didn't are lost.
    pub(crate) fn raise(&mut self, rows: usize, hole: usize) -> bool {
        let stayed = self.height() + rows <= Self::HEIGHT;
        for (x, column) in self.columns.iter_mut().enumerate() {
            let garbage = if x == hole { 0 } else { rows_below(rows) };
            *column = (*column >> rows | garbage) & rows_below(Self::HEIGHT);
        }
        stayed
    }

    #[inline(always)]
    fn clear(&mut self) -> usize {
        let mut full = self.columns.iter().fold(!0, |all, column| all & column);
        let mut lines = 0;
        // The first pass runs even with no full row, which costs less than a branch that is taken
        // at random.
        loop {
            let row = full & full.wrapping_neg();
            let above = row.saturating_sub(1);
            for column in &mut self.columns {
                // Adding the cells above the row to themselves moves them down by one.
                *column = *column - row + (*column & above);
            }
            lines += usize::from(row != 0);
            full ^= row;
            if full == 0 {
                return lines;
            }
        }
    }
}

/// Writes the lowest eight rows, top first. A byte of each column holds them, and each cell tests
/// its bit in a copy of its column's byte.
#[inline(always)]
fn write_band<S: Simd>(simd: S, columns: &Columns, rows: &mut [[u8; Board::WIDTH]; 8]) {
    let bytes = u8x16::from_fn(simd, |x| columns.get(x).map_or(0, |it| (it >> 56) as u8));
    for (part, cells) in rows.as_flattened_mut().chunks_exact_mut(16).enumerate() {
        let column = u8x16::from_fn(simd, |at| ((16 * part + at) % Board::WIDTH) as u8);
        let bit = u8x16::from_fn(simd, |at| 1 << ((16 * part + at) / Board::WIDTH));
        (bytes.swizzle_dyn(column) & bit).min(1).store_slice(cells);
    }
}

/// As [`Board::from_rows`].
impl TryFrom<Vec<u16>> for Board {
    type Error = SetupError;

    fn try_from(rows: Vec<u16>) -> Result<Self, SetupError> {
        Self::from_rows(&rows)
    }
}

/// The rows of the stack, as [`Board::from_rows`] takes them.
impl From<Board> for Vec<u16> {
    fn from(board: Board) -> Self {
        let cell = |x, y| u16::from(board.is_full(x, y)) << x;
        let row = |y| (0..Board::WIDTH).map(|x| cell(x, y)).sum();
        (0..board.height()).map(row).collect()
    }
}

/// Draws the stack, top row first.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Board [")?;
        for y in (0..self.height()).rev() {
            let cell = |x| if self.is_full(x, y) { 'X' } else { '_' };
            writeln!(f, "{}", String::from_iter((0..Self::WIDTH).map(cell)))?;
        }
        write!(f, "]")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stacker::testing::boards;

    #[test]
    fn every_level_writes_any_number_of_rows_as_their_cells_are() {
        for (number, board) in boards(300).enumerate() {
            let row = |y| std::array::from_fn(|x| u8::from(board.is_full(x, y)));
            let expected: Vec<_> = (0..number % 41).rev().map(row).collect();
            for (name, level) in crate::simd::levels() {
                let mut rows = vec![[9; Board::WIDTH]; expected.len()];
                board.write_rows_at(level, &mut rows);
                assert_eq!(rows, expected, "{name}");
            }
        }
    }

    #[test]
    fn a_piece_fits_and_falls_as_its_cells_do() {
        for (number, board) in boards(70).enumerate() {
            let is_free = |at: Placement| at.cells().iter().all(|&(x, y)| !board.is_full(x, y));
            for (slot, y) in (0..40).flat_map(|slot| (0..=Board::HEIGHT).map(move |y| (slot, y))) {
                let (piece, orientation) = (Piece::ALL[number % 7], Orientation::ALL[slot / 10]);
                let Some(at) = Placement::new(piece, orientation, slot % 10, y) else {
                    continue;
                };
                assert_eq!(board.fits(at), is_free(at));
                let fall = (0..y).rev().take_while(|&y| is_free(at.in_row(y))).count();
                assert!(!is_free(at) || board.gap_under(at) == fall);
            }
        }
    }
}
