//! Sets of cells as bitboards.
//!
//! Every board uses the same 256 bits: a 16-bit lane for each column, whose lowest bit is the top
//! row. That is one AVX2 register or two NEON ones. [`Bits`] is a set at rest, and a
//! [`Mask`](super::mask::Mask) the same set in registers.

use crate::match3::design::SIDE;
use crate::{Cell, Random};

/// A set of cells in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(crate) struct Bits(pub(super) [u16; SIDE]);

impl Bits {
    pub(super) const NONE: Self = Self([0; SIDE]);

    #[inline(always)]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.0[cell.column()] >> cell.row() & 1 == 1
    }

    pub(crate) fn set(&mut self, cell: Cell, member: bool) {
        let column = &mut self.0[cell.column()];
        *column = *column & !(1 << cell.row()) | u16::from(member) << cell.row();
    }

    #[inline(always)]
    pub(super) fn within(mut self, other: &Self) -> Self {
        for (lane, other) in self.0.iter_mut().zip(other.0) {
            *lane &= other;
        }
        self
    }

    #[inline(always)]
    pub(super) fn with(mut self, other: &Self) -> Self {
        for (lane, other) in self.0.iter_mut().zip(other.0) {
            *lane |= other;
        }
        self
    }

    #[inline(always)]
    pub(super) fn without(self, other: &Self) -> Self {
        self.within(&Self(other.0.map(|lane| !lane)))
    }

    /// Four columns to a word, the first in its low bits.
    #[inline(always)]
    pub(super) fn words(&self) -> [u64; 4] {
        let mut words = [0; 4];
        for (column, &lane) in self.0.iter().enumerate() {
            words[column / 4] |= u64::from(lane) << (column % 4 * SIDE);
        }
        words
    }

    #[inline(always)]
    pub(crate) fn count(&self) -> u32 {
        let [a, b, c, d] = self.words();
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    /// The members, column by column, each from the top.
    #[inline(always)]
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        let mut words = self.words();
        let mut word = 0;
        std::iter::from_fn(
            #[inline(always)]
            move || {
                while *words.get(word)? == 0 {
                    word += 1;
                }
                let bit = words[word].trailing_zeros() as usize;
                words[word] &= words[word] - 1;
                Some(cell_at(64 * word + bit))
            },
        )
    }
}

impl FromIterator<Cell> for Bits {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut bits = Self::default();
        cells.into_iter().for_each(|cell| bits.set(cell, true));
        bits
    }
}

/// The cell of the bit numbered `index`.
#[inline(always)]
pub(super) fn cell_at(index: usize) -> Cell {
    Cell::new(index % SIDE, index / SIDE % SIDE)
}

/// The number of a uniformly random set bit of `words`, if there is any. It takes one random word
/// then, and has no branch that depends on it, since none could be predicted.
#[inline(always)]
pub(super) fn pick<const N: usize>(words: [u64; N], random: &mut Random) -> Option<usize> {
    let (mut before, mut total) = ([0; N], 0);
    for (before, word) in before.iter_mut().zip(words) {
        *before = total;
        total += word.count_ones();
    }
    if total == 0 {
        return None;
    }
    let rank = random.below(total);
    let mut word = 0;
    for &count in &before[1..] {
        word += usize::from(count <= rank);
    }
    Some(64 * word + nth_bit(words[word], rank - before[word]))
}

/// The place of the set bit of `word` that has `rank` others below it, by binary search.
#[inline(always)]
fn nth_bit(word: u64, rank: u32) -> usize {
    let mut place = 0;
    for width in [32, 16, 8, 4, 2, 1] {
        let below = word & ((1 << (place + width)) - 1);
        place += width * usize::from(below.count_ones() <= rank);
    }
    place
}
