//! A set of places from which members only leave.

use std::collections::TryReserveError;

use crate::clear::bits::ones;
use crate::clear::color::WORD;
use crate::memory;

/// A tree of bits, leaves first. A bit of an upper level says that the word below it is not 0, so
/// the nearest member is a few words away however many have left.
#[derive(Clone, Debug)]
pub(super) struct Live(Vec<Vec<u64>>);

impl Live {
    /// The places from 0 up to `count`, which is at least 1.
    pub(super) fn new(mut count: usize) -> Result<Self, TryReserveError> {
        let mut levels = Vec::new();
        loop {
            let words = count.div_ceil(WORD);
            let mut level = memory::filled(u64::MAX, words)?;
            level[words - 1] >>= words * WORD - count;
            levels.push(level);
            if words == 1 {
                return Ok(Self(levels));
            }
            count = words;
        }
    }

    pub(super) fn remove(&mut self, mut place: usize) {
        for level in &mut self.0 {
            let word = &mut level[place / WORD];
            *word &= !(1 << (place % WORD));
            if *word != 0 {
                break;
            }
            place /= WORD;
        }
    }

    /// The least member above `place`.
    pub(super) fn after(&self, place: usize) -> Option<usize> {
        self.nearest(place, |bit| !1 << bit, u64::trailing_zeros)
    }

    /// The greatest member below `place`.
    pub(super) fn before(&self, place: usize) -> Option<usize> {
        self.nearest(place, |bit| !(!0 << bit), u64::ilog2)
    }

    /// The members from `start` on, without the first `skipped`.
    pub(super) fn members(&self, start: usize, mut skipped: usize) -> impl Iterator<Item = usize> {
        let mut words = self.0[0].iter().enumerate().skip(start / WORD);
        let first = words.find_map(|(index, &word)| {
            let word = word & !0 << start.saturating_sub(index * WORD);
            let count = word.count_ones() as usize;
            if skipped >= count {
                skipped -= count;
                return None;
            }
            ones(word).nth(skipped).map(|bit| index * WORD + bit)
        });
        std::iter::successors(first, |&place| self.after(place))
    }

    /// Climbs until a word has a bit in the mask `beyond` the way up, and then descends by the
    /// `first` bit of each word.
    #[inline(always)]
    fn nearest(
        &self,
        mut place: usize,
        beyond: impl Fn(usize) -> u64,
        first: impl Fn(u64) -> u32,
    ) -> Option<usize> {
        for (height, level) in self.0.iter().enumerate() {
            let word = level[place / WORD] & beyond(place % WORD);
            place /= WORD;
            if word != 0 {
                let descend =
                    |place: usize, level: &Vec<u64>| place * WORD + first(level[place]) as usize;
                let below = self.0[..height].iter().rev();
                return Some(below.fold(place * WORD + first(word) as usize, descend));
            }
        }
        None
    }
}
