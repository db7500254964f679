//! The best placement on a low stack, with all of the work in vector lanes.

use fearless_simd::{i64x4, prelude::*, u8x16, u8x32, u64x4};

use super::Feature;
use super::packed::{Halves, LANES, Low};
use crate::stacker::{Board, Orientation, Piece, Placement};

/// Four placements. Each rests on the stack where it drops straight, or else in a row of its own.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Batch {
    /// The piece in row 0.
    cells: [[u64; LANES]; 2],
    /// For a drop, a byte for each cell: its column, and its row in the piece. In other bytes the
    /// row is so high that it never holds the piece up.
    columns: [u64; LANES],
    rows: [u64; LANES],
    /// The row of a placement that is no drop.
    ys: [u64; LANES],
    /// The piece's height. An unused lane is higher than any board.
    heights: [u64; LANES],
    /// Tells the orientation and column, and is the greater the earlier they are listed.
    ranks: [u64; LANES],
}

/// The most straight drops that a piece has.
const MAX_DROPS: usize = 34;

/// For each piece, its straight drops and how many batches they fill.
static DROPS: [([Batch; MAX_DROPS.div_ceil(LANES)], usize); 7] = {
    let mut drops = [([Batch::EMPTY; MAX_DROPS.div_ceil(LANES)], 0); 7];
    const_for!(index in 0..7 => {
        let (piece, mut count) = (Piece::ALL[index], 0);
        const_for!(turns in 0..piece.orientations().len() => {
            let orientation = Orientation::ALL[turns];
            const_for!(x in 0..Board::WIDTH + 1 - piece.shape(orientation).width as usize => {
                let placement = Placement::at(piece, orientation, x, 0);
                drops[index].0[count / LANES].set_drop(count % LANES, placement);
                count += 1;
            });
        });
        drops[index].1 = count.div_ceil(LANES);
    });
    drops
};

impl Batch {
    const EMPTY: Self = Self {
        cells: [[0; LANES]; 2],
        columns: [0; LANES],
        rows: [u64::MAX; LANES],
        ys: [0; LANES],
        heights: [64; LANES],
        ranks: [0; LANES],
    };

    /// The straight drops of `piece`.
    #[inline]
    pub(super) fn drops(piece: Piece) -> &'static [Self] {
        let (batches, count) = &DROPS[piece as usize];
        &batches[..*count]
    }

    /// Takes as many of `placements` as fit, or gives `None` where none is left.
    pub(super) fn take(placements: &mut impl Iterator<Item = Placement>) -> Option<Self> {
        let mut batch = None;
        for (lane, placement) in placements.take(LANES).enumerate() {
            batch.get_or_insert(Self::EMPTY).set(lane, placement);
        }
        batch
    }

    const fn set(&mut self, lane: usize, placement: Placement) {
        Low::stamp(&mut self.cells, lane, placement.in_row(0));
        self.ys[lane] = placement.y() as u64;
        self.heights[lane] = placement.shape().height as u64;
        self.ranks[lane] = u32::from_be_bytes([
            0,
            !(placement.orientation() as u8),
            !(placement.x() as u8),
            0,
        ]) as u64;
    }

    const fn set_drop(&mut self, lane: usize, placement: Placement) {
        self.set(lane, placement);
        const_for!(cell in 0..4 => {
            let (dx, dy) = placement.shape().cells[cell];
            self.columns[lane] = self.columns[lane] << 8 | (placement.x() as u64 + dx as u64);
            self.rows[lane] = self.rows[lane] << 8 | dy as u64;
        });
    }

    /// The row in which each piece rests, given the height of each column.
    #[inline(always)]
    fn ys<S: Simd>(&self, heights: u8x32<S>) -> u64x4<S> {
        let simd = heights.simd;
        let under =
            heights.swizzle_dyn_within_blocks(u64x4::from_slice(simd, &self.columns).to_bytes());
        let mut ys = under.saturating_sub(u64x4::from_slice(simd, &self.rows).to_bytes());
        for bits in [16, 8] {
            ys = ys.max((ys.bitcast::<u64x4<S>>() >> bits).to_bytes());
        }
        ys.bitcast::<u64x4<S>>() & 0xff | u64x4::from_slice(simd, &self.ys)
    }
}

/// A placement and its weighted sum in one number, which is the greater the better the placement.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Choice(i64);

impl Choice {
    /// Whether [`best`](Self::best) can measure every placement that stays on the board.
    #[inline]
    pub(super) fn is_low(board: &Board, board_height: usize) -> bool {
        board_height <= Low::ROWS || board.height() + 4 <= Low::ROWS
    }

    /// The first placement with the highest weighted sum, of those that stay on the board.
    #[inline(always)]
    pub(super) fn best<S: Simd, const EXTENDED: bool>(
        simd: S,
        batches: &[Batch],
        board: &Board,
        board_height: usize,
        weights: &[i32; Feature::COUNT],
    ) -> Option<Self> {
        let stack = Low::stack(simd, board);
        let mut skies = 0;
        for (x, column) in board.columns().iter().enumerate() {
            skies |= u128::from(column.trailing_zeros()) << (8 * x);
        }
        let heights = 64 - u8x32::block_splat(u8x16::from_slice(simd, &skies.to_le_bytes()));
        let mut best = i64x4::splat(simd, i64::MIN);
        for batch in batches {
            let ys = batch.ys(heights);
            let tops = ys + u64x4::from_slice(simd, &batch.heights);
            let [even, odd] = &batch.cells;
            let piece = [
                u64x4::from_slice(simd, even) >> ys,
                u64x4::from_slice(simd, odd) >> ys,
            ];
            let mut values = Low::measure::<S, EXTENDED>(&stack, &piece, board_height);
            values[Feature::LandingHeight as usize] = (ys + tops - 1).bitcast();
            let mut sums = Halves::splat(simd, 0);
            for index in 0..if EXTENDED {
                Feature::COUNT
            } else {
                Feature::BASIC
            } {
                sums += values[index] * weights[index];
            }
            let sums: u64x4<S> = sums.bitcast();
            let ranks = ys | u64x4::from_slice(simd, &batch.ranks);
            let choices = ((sums + (sums >> 32)) << 32 | ranks).cast_signed();
            let stays = tops.cast_signed().simd_le(board_height as i64);
            best = (stays & choices.simd_gt(best)).select(choices, best);
        }
        Some(Self(best.reduce_max())).filter(|best| best.0 > i64::MIN)
    }

    #[inline]
    pub(super) fn sum(self) -> i64 {
        self.0 >> 32
    }

    /// The placement, without its spin.
    #[inline]
    pub(super) fn placement(self, piece: Piece) -> Placement {
        let [.., orientation, x, y] = self.0.to_be_bytes();
        let orientation = Orientation::ALL[usize::from(!orientation) % 4];
        Placement::at(piece, orientation, (!x).into(), y.into())
    }
}
