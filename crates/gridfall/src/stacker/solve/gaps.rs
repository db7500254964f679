//! The empty cells under a ceiling, in one word.
//!
//! Cell `(x, y)` is bit `x * ROWS + y`. A row with no empty cell has cleared, so the word alone
//! tells where the ceiling is, and a perfect clear is the word 0.

use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use crate::stacker::Board;

/// A word that holds ten columns. Boards of up to six rows take the short one.
pub(super) trait Gaps:
    Copy
    + Ord
    + Hash
    + Send
    + Sync
    + From<u64>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// The bits of a column.
    const ROWS: u32;
    const NONE: Self;
    /// Row 0 of every column.
    const FLOOR: Self;
    /// Every cell of columns 0, 2, 4, 6 and 8.
    const EVEN_COLUMNS: Self;

    /// The lowest 64 bits, which hold five columns or more.
    fn low(self) -> u64;
    /// The place of the lowest bit: the lowest cell of the leftmost column that has one.
    fn first(self) -> u32;
    fn count(self) -> u32;

    #[inline]
    fn bit(place: u32) -> Self {
        Self::from(1) << place
    }

    #[inline]
    fn cell(x: usize, y: usize) -> Self {
        Self::bit(x as u32 * Self::ROWS + y as u32)
    }

    /// The cells of the lowest `rows` rows that pass `test`.
    fn from_fn(rows: usize, test: impl Fn(usize, usize) -> bool) -> Self {
        let cells = (0..Board::WIDTH).flat_map(|x| (0..rows).map(move |y| (x, y)));
        let cells = cells.filter(|&(x, y)| test(x, y));
        cells.fold(Self::NONE, |all, (x, y)| all | Self::cell(x, y))
    }

    /// Every cell of the lowest `rows` rows.
    #[inline]
    fn below(rows: u32) -> Self {
        (Self::FLOOR << rows) - Self::FLOOR
    }

    /// A bit for each cell of column `x`.
    #[inline]
    fn column(self, x: usize) -> u64 {
        (self >> (x as u32 * Self::ROWS)).low() & ((1 << Self::ROWS) - 1)
    }

    /// A bit for each row that has a cell.
    #[inline]
    fn rows(self) -> u64 {
        let half = (self | self >> (5 * Self::ROWS)).low();
        let pair = half | half >> (2 * Self::ROWS) | half >> (4 * Self::ROWS);
        (pair | pair >> Self::ROWS) & ((1 << Self::ROWS) - 1)
    }

    /// The first row above all cells.
    #[inline]
    fn height(self) -> u32 {
        u64::BITS - self.rows().leading_zeros()
    }

    /// The same cells once the rows without one have cleared.
    #[inline]
    fn cleared(mut self) -> Self {
        let mut rows = self.rows();
        while rows & (rows + 1) != 0 {
            let kept = Self::below(rows.trailing_ones());
            self = self & kept | (self & !kept) >> 1;
            rows = rows & !(rows + 1) | (rows & (rows + 1)) >> 1;
        }
        self
    }

    /// The full cells under the ceiling.
    #[inline]
    fn stack(self) -> Self {
        Self::below(self.height()) & !self
    }

    /// The cells with no full cell above them.
    #[inline]
    fn uncovered(self) -> Self {
        let mut shade = self.stack();
        for step in [1, 2, 4, 8] {
            if step < Self::ROWS {
                shade = shade | shade >> step & Self::below(Self::ROWS - step);
            }
        }
        self & !shade
    }

    /// Whether every wall has a multiple of four cells on its left. Two columns have a wall
    /// between them where no row has a cell in both. No piece crosses it, whatever rows clear.
    #[inline]
    fn splits_evenly(self) -> bool {
        // Subtracting from the top bit of each column tests all columns for a bit at once.
        let tops = Self::FLOOR << (Self::ROWS - 1);
        let nonempty = |cells: Self| (!(tops - (cells & !tops)) | cells) & tops;
        let mut walls = nonempty(self) & !nonempty(self & self >> Self::ROWS);
        loop {
            let lower = walls - Self::from(u64::from(walls != Self::NONE));
            // The last wall has every cell on its left, and needs no test.
            if walls & lower == Self::NONE {
                return true;
            }
            if !(self & (walls ^ lower)).count().is_multiple_of(4) {
                return false;
            }
            walls = walls & lower;
        }
    }
}

macro_rules! gaps {
    ($word:ty, $rows:literal) => {
        impl Gaps for $word {
            const ROWS: u32 = $rows;
            const NONE: Self = 0;
            const FLOOR: Self = ((1 << (Board::WIDTH * $rows)) - 1) / ((1 << $rows) - 1);
            const EVEN_COLUMNS: Self = ((1 << (Board::WIDTH * $rows)) - 1) / ((1 << $rows) + 1);

            #[inline]
            fn low(self) -> u64 {
                self as u64
            }

            #[inline]
            fn first(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline]
            fn count(self) -> u32 {
                self.count_ones()
            }
        }
    };
}

gaps!(u64, 6);
gaps!(u128, 12);
