//! Four boards side by side in vector lanes, with several columns to a word.

use fearless_simd::{i32x8, prelude::*, u8x32, u64x4};

use crate::stacker::{Board, Placement};

/// The number of boards in a vector.
pub(super) const LANES: usize = 4;

/// How a board is packed into `WORDS` words: two for a low stack, or ten for any.
///
/// Column `x` is field `x / WORDS` of word `x % WORDS`, so that a column's neighbors are in the
/// same field of the next word. A field's highest bit is its floor, which is kept clear, and its
/// rows run from there toward the low bits.
pub(super) struct Packing<const WORDS: usize>;

/// Five columns of 11 rows to a word.
pub(super) type Low = Packing<2>;

impl<const WORDS: usize> Packing<WORDS> {
    /// The number of fields in a word.
    pub(super) const FIELDS: u32 = (Board::WIDTH / WORDS) as u32;
    /// The number of bits in a field.
    pub(super) const BITS: u32 = 64 / Self::FIELDS;
    /// The number of rows in a field.
    pub(super) const ROWS: usize = Self::BITS as usize - 1;
    /// The lowest bit of each field.
    pub(super) const TOPS: u64 = {
        let mut tops = 0;
        const_for!(field in 0..Self::FIELDS => { tops |= 1 << (field * Self::BITS); });
        tops
    };
    pub(super) const FLOORS: u64 = Self::TOPS << Self::ROWS;

    /// The lowest `count` bits of each field.
    #[inline(always)]
    pub(super) const fn low_bits(count: u32) -> u64 {
        (Self::TOPS << count) - Self::TOPS
    }

    /// The stack of `board`, which must fit, in every lane.
    #[inline(always)]
    pub(super) fn stack<S: Simd>(simd: S, board: &Board) -> [u64x4<S>; WORDS] {
        let mut words = [u64x4::splat(simd, 0); WORDS];
        for (first, word) in words.iter_mut().enumerate() {
            let mut bits = 0;
            for field in 0..Self::FIELDS {
                let column = board.columns()[first + field as usize * WORDS];
                bits |= column >> (64 - Self::ROWS) << (field * Self::BITS);
            }
            *word = u64x4::splat(simd, bits);
        }
        words
    }

    /// Adds the cells of `placement`, which must fit, to lane `lane` of `words`.
    #[inline(always)]
    pub(super) const fn stamp(
        words: &mut [[u64; LANES]; WORDS],
        lane: usize,
        placement: Placement,
    ) {
        const_for!(cell in 0..4 => {
            let (dx, dy) = placement.shape().cells[cell];
            let (x, y) = (placement.x() + dx as usize, placement.y() + dy as usize);
            words[x % WORDS][lane] |= 1 << (x / WORDS * Self::BITS as usize + Self::ROWS - 1 - y);
        });
    }
}

/// A number for each board, as the sum of the two halves of its lane.
pub(super) type Halves<S> = i32x8<S>;

/// Counts bits in each lane, a byte at a time. It holds those of up to 31 words.
#[derive(Clone, Copy)]
pub(super) struct Counter<S: Simd>(u8x32<S>);

impl<S: Simd> Counter<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        Self(u8x32::splat(simd, 0))
    }

    #[inline(always)]
    pub(super) fn add(&mut self, bits: u64x4<S>) {
        self.0 += bits.to_bytes().count_ones();
    }

    #[inline(always)]
    pub(super) fn total(self) -> Halves<S> {
        let pairs = self.0.pairwise_widening_add().cast_signed();
        pairs.pairwise_widening_add()
    }
}
