//! The lower part of a board in one vector, as the evaluation reads it.

use fearless_simd::{prelude::*, u32x16};

use crate::stacker::engine::board::STAMPS;
use crate::stacker::{Board, Placement};

/// The rows that the evaluation sees. A game with anything above them is all but lost.
pub(super) const ROWS: usize = 24;

/// The bit of a full row that stands for the floor. Row `y` is `y + 1` bits below it.
pub(super) const FLOOR: u32 = 1 << 31;

/// The bits of the [`ROWS`].
const SEEN: u32 = !FLOOR & !(u32::MAX >> (ROWS + 1));

/// [`STAMPS`], in the bits of a [`Stack`].
static PIECES: [[[u32; Board::WIDTH + 16]; 4]; 7] = {
    let mut pieces = [[[0; Board::WIDTH + 16]; 4]; 7];
    const_for!(index in 0..28 => {
        const_for!(x in 0..2 * Board::WIDTH => {
            pieces[index / 4][index % 4][x] = (STAMPS[index / 4][index % 4][x] >> 33) as u32;
        });
    });
    pieces
};

/// A lane for each column. The six spare lanes are full, and so stand for both walls.
#[derive(Clone, Copy)]
pub(super) struct Stack<S: Simd> {
    pub(super) columns: u32x16<S>,
}

/// The rows that lack so many cells, and others of note, each as the bits of a column.
pub(super) struct Rows {
    /// The rows that lack none, one, two, three and four cells.
    pub(super) lacking: [u32; 5],
    /// The rows with an empty cell under a full one.
    pub(super) covered: u32,
    /// The rows with a full cell, and the floor.
    pub(super) used: u32,
}

impl<S: Simd> Stack<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, board: &Board) -> Self {
        let mut lanes = [u32::MAX; 16];
        for (lane, column) in lanes.iter_mut().zip(board.columns()) {
            *lane = (column >> 33) as u32 & SEEN | FLOOR;
        }
        let columns = lanes.simd_into(simd);
        Self { columns }
    }

    /// The stack with the cells of `placement`, if they lie within the [`ROWS`]. No row clears.
    #[inline(always)]
    pub(super) fn with(self, placement: Placement) -> Self {
        let piece = &PIECES[placement.piece() as usize][placement.orientation() as usize];
        let cells = &piece[Board::WIDTH - placement.x()..][..16];
        let cells = u32x16::from_slice(self.columns.simd, cells) >> placement.y().min(ROWS) as u32;
        let columns = self.columns | cells;
        Self { columns }
    }

    /// Counts the empty cells of all rows at once, with a tree of adders over the columns' bits.
    #[inline(always)]
    pub(super) fn rows(self) -> Rows {
        let add = |a: u32, b: u32, c: u32| (a ^ b ^ c, a & b | c & (a ^ b));
        let c = self.columns.to_array();
        let (first, carry_1) = add(!c[0], !c[1], !c[2]);
        let (second, carry_2) = add(!c[3], !c[4], !c[5]);
        let (third, carry_3) = add(!c[6], !c[7], !c[8]);
        let (nine, carry_4) = add(first, second, third);
        let (ones, carry_5) = add(nine, !c[9], 0);
        let (pairs, carry_6) = add(carry_1, carry_2, carry_3);
        let (twos, carry_7) = add(pairs, carry_4, carry_5);
        let (few, fours) = (!(carry_6 | carry_7), carry_6 ^ carry_7);
        let (mut covered, mut used) = (0, 0);
        for column in &c[..Board::WIDTH] {
            covered |= !column & column.wrapping_neg();
            used |= column;
        }
        Rows {
            lacking: [
                few & !twos & !ones & !FLOOR,
                few & !twos & ones,
                few & twos & !ones,
                few & twos & ones,
                fours & !twos & !ones,
            ],
            covered,
            used,
        }
    }
}
