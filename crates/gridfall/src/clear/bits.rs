//! A long row of bits, one for each cell of a board.

use super::color::WORD;

/// The number of words that are shifted together.
const BAND: usize = 32;

/// Bit `i` is bit `i % 64` of word `i / 64`. Bits past the end read as 0.
#[derive(Clone, Debug, Default)]
pub(super) struct Bits(pub(super) Vec<u64>);

impl Bits {
    pub(super) fn get(&self, index: usize) -> bool {
        self.0
            .get(index / WORD)
            .is_some_and(|word| word >> (index % WORD) & 1 == 1)
    }

    pub(super) fn unset(&mut self, index: usize) {
        self.0[index / WORD] &= !(1 << (index % WORD));
    }

    pub(super) fn ones(&self) -> impl Iterator<Item = usize> {
        let words = self.0.iter().enumerate();
        words.flat_map(|(index, &word)| ones(word).map(move |bit| index * WORD + bit))
    }

    /// Keeps the bits that start `count` set bits in a row, each `stride` after the last.
    #[inline(always)]
    pub(super) fn erode(&mut self, count: usize, stride: usize) {
        for shift in doublings(count).map(|shift| (shift * stride) as isize) {
            for start in (0..self.0.len()).step_by(BAND) {
                self.combine(start, shift, |word, other| word & other);
            }
        }
    }

    /// Grows each bit into `count` set bits in a row, each `stride` after the last.
    #[inline(always)]
    pub(super) fn dilate(&mut self, count: usize, stride: usize) {
        for shift in doublings(count).map(|shift| (shift * stride) as isize) {
            for start in (0..self.0.len()).step_by(BAND).rev() {
                self.combine(start, -shift, |word, other| word | other);
            }
        }
    }

    /// Combines each bit of the band of words from `start` with the bit `shift` places after it.
    #[inline(always)]
    fn combine(&mut self, start: usize, shift: isize, with: impl Fn(u64, u64) -> u64) {
        let first = start.wrapping_add_signed(shift.div_euclid(WORD as isize));
        let bits = shift.rem_euclid(WORD as isize);
        // The copy can't overlap the band, so the loop below runs in vectors.
        let others: [u64; BAND + 1] = match self.0.get(first..).and_then(<[u64]>::first_chunk) {
            Some(words) => *words,
            None => std::array::from_fn(|at| *self.0.get(first.wrapping_add(at)).unwrap_or(&0)),
        };
        for (at, word) in self.0[start..].iter_mut().take(BAND).enumerate() {
            *word = with(
                *word,
                others[at] >> bits | others[at + 1] << 1 << (63 - bits),
            );
        }
    }
}

/// The shifts that grow a reach of 1 to `count`, doubling it for as long as they can.
fn doublings(count: usize) -> impl Iterator<Item = usize> {
    let reaches = std::iter::successors(Some(1), |reach| Some(reach * 2));
    (reaches.take_while(move |&reach| reach < count)).map(move |reach| reach.min(count - reach))
}

/// The places of the set bits of `word`, lowest first.
#[inline(always)]
pub(super) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        place
    })
}
