//! Sets of small numbers, as slices of words.

use std::ops::Range;

/// The number of words that hold `count` bits.
#[inline]
pub(super) fn words(count: usize) -> usize {
    count.div_ceil(64)
}

/// A word of its lowest `count` bits, or of all where `count` is 64 or more.
#[inline]
pub(super) fn lowest(count: usize) -> u64 {
    if count < 64 { (1 << count) - 1 } else { !0 }
}

/// The numbers of `range`, as a set with room for those below `count`.
pub(super) fn span(range: Range<usize>, count: usize) -> Vec<u64> {
    let below = |end: usize, word: usize| lowest(end.saturating_sub(64 * word));
    (0..words(count))
        .map(|word| below(range.end, word) & !below(range.start, word))
        .collect()
}

pub(super) fn count(set: &[u64]) -> usize {
    set.iter().map(|word| word.count_ones() as usize).sum()
}

#[inline]
pub(super) fn insert(set: &mut [u64], number: usize) {
    set[number / 64] |= 1 << (number % 64);
}

pub(super) fn unite(set: &mut [u64], other: &[u64]) {
    set.iter_mut().zip(other).for_each(|(a, b)| *a |= b);
}

pub(super) fn intersect(set: &mut [u64], other: &[u64]) {
    set.iter_mut().zip(other).for_each(|(a, b)| *a &= b);
}

pub(super) fn subtract(set: &mut [u64], other: &[u64]) {
    set.iter_mut().zip(other).for_each(|(a, b)| *a &= !b);
}

pub(super) fn is_subset(set: &[u64], other: &[u64]) -> bool {
    set.iter().zip(other).all(|(a, b)| a & !b == 0)
}

/// The places of the bits of `word`, lowest first.
#[inline]
pub(super) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        place
    })
}

/// The numbers in `set`, smallest first.
pub(super) fn members(set: &[u64]) -> impl Iterator<Item = usize> {
    let of_word = |(index, &word): (usize, &u64)| ones(word).map(move |bit| 64 * index + bit);
    set.iter().enumerate().flat_map(of_word)
}

/// The `count` bits from `start` on, cut into runs of a word or less: each run's start and length.
#[inline]
pub(super) fn runs(start: usize, count: usize) -> impl Iterator<Item = (usize, usize)> + Clone {
    (0..words(count)).map(move |word| (start + 64 * word, 64.min(count - 64 * word)))
}

/// The `count` bits that start at bit `start`. `count` is from 1 to 64.
#[inline]
pub(super) fn read(set: &[u64], start: usize, count: usize) -> u64 {
    let (word, shift) = (start / 64, start % 64);
    let mut bits = set[word] >> shift;
    if shift + count > 64 {
        bits |= set[word + 1] << (64 - shift);
    }
    bits & lowest(count)
}

/// Replaces the bits that [`read`] gives with `bits`.
#[inline]
pub(super) fn write(set: &mut [u64], start: usize, count: usize, bits: u64) {
    let (word, shift) = (start / 64, start % 64);
    let changed = read(set, start, count) ^ bits;
    set[word] ^= changed << shift;
    if shift + count > 64 {
        set[word + 1] ^= changed >> (64 - shift);
    }
}
