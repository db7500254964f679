//! Random numbers that are the same on every platform and in every release.

use serde::{Deserialize, Serialize};

use crate::word::{LARGEST_EXACT, Word};

/// A stream of random numbers: PCG's 128-bit multiplicative generator with XSL-RR output.
///
/// What a seed deals is part of gridfall's stored formats, so the generator, the seeding and
/// the sampling are all fixed. The type is `Copy`, so that game states can be.
///
/// ```
/// use gridfall::Random;
///
/// let (seed, game, stream) = (7, 0, 0);
/// let mut random = Random::new(seed, game, stream);
/// let mut again = random;
/// assert!(random.below(6) < 6);
/// again.below(6);
/// assert_eq!(random, again);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Saved", into = "Saved")]
pub struct Random {
    /// Always odd.
    state: u128,
}

const MULTIPLIER: u128 = 0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645;

/// The stream of each game that belongs to its bot.
const BOT_STREAM: u64 = 1;

impl Random {
    /// The stream numbered `stream` of the game numbered `game` under `seed`.
    ///
    /// Any two triples give unrelated streams, so the deal and a bot can each have their own.
    pub fn new(seed: u64, game: u64, stream: u64) -> Self {
        let absorb = |salt: u64| mix(mix(mix(seed ^ salt) ^ game) ^ stream);
        Self::from([absorb(0), absorb(u64::MAX)])
    }

    /// The stream that a simulation or a playtest gives to the bot of game `game` under `seed`.
    ///
    /// Drawing from it never changes what the game deals.
    pub fn for_bot(seed: u64, game: u64) -> Self {
        Self::new(seed, game, BOT_STREAM)
    }

    /// The next 64 random bits.
    #[inline]
    pub fn word(&mut self) -> u64 {
        self.state = self.state.wrapping_mul(MULTIPLIER);
        let folded = (self.state >> 64) as u64 ^ self.state as u64;
        folded.rotate_right((self.state >> 122) as u32)
    }

    /// A number below `bound`, or 0 where `bound` is 0.
    ///
    /// It takes exactly one word, and no value's chance is off by more than 2^-64.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.word()) * u128::from(bound)) >> 64) as u32
    }

    /// Puts `items` in a uniformly random order.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// Restores a stream from its saved state, high word first.
impl From<[u64; 2]> for Random {
    fn from([high, low]: [u64; 2]) -> Self {
        let state = u128::from(high) << 64 | u128::from(low) | 1;
        Self { state }
    }
}

/// Saves a stream's state, high word first.
impl From<Random> for [u64; 2] {
    fn from(random: Random) -> Self {
        [(random.state >> 64) as u64, random.state as u64]
    }
}

/// The state as it is stored, high word first.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Saved([Word; 2]);

impl From<Random> for Saved {
    fn from(random: Random) -> Self {
        Self(<[u64; 2]>::from(random).map(Word))
    }
}

impl TryFrom<Saved> for Random {
    type Error = &'static str;

    /// A save may hold both words as plain numbers. The low one is written odd, and JavaScript
    /// rounds it to an even one, which would deal another game.
    fn try_from(Saved([Word(high), Word(low)]): Saved) -> Result<Self, Self::Error> {
        if low > LARGEST_EXACT && low % 2 == 0 {
            return Err("the random state was rounded, as JavaScript's JSON.parse does to it");
        }
        Ok(Self::from([high, low]))
    }
}

/// One step of SplitMix64, which spreads every bit of `word` over the result.
fn mix(word: u64) -> u64 {
    let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

#[cfg(test)]
mod tests {
    use rand_core::RngCore;

    use super::*;

    #[test]
    fn words_are_those_of_the_reference_generator() {
        let mut ours = Random::new(1, 2, 3);
        let mut reference = rand_pcg::Pcg64Mcg::new(ours.state);
        for _ in 0..100 {
            assert_eq!(ours.word(), reference.next_u64());
        }
    }

    #[test]
    fn seeding_sampling_and_shuffling_are_pinned() {
        let mut random = Random::new(0, 0, 0);
        let mut items = [0, 1, 2, 3, 4, 5, 6];
        random.shuffle(&mut items);
        let drawn = (items, random.below(1000), Random::new(1, 2, 3).word());
        assert_eq!(drawn, ([6, 0, 3, 2, 1, 5, 4], 378, 8709414487536883483));
    }

    #[test]
    fn a_saved_stream_is_read_in_both_forms_and_refused_once_rounded() {
        let random = Random::from([1 << 60, (1 << 62) + 1]);
        let saved = r#"["1152921504606846976","4611686018427387905"]"#;
        assert_eq!(serde_json::to_string(&random).unwrap(), saved);
        let read = |json: &str| serde_json::from_str::<Random>(json);
        assert_eq!(read(saved).unwrap(), random);
        assert_eq!(read(&saved.replace('"', "")).unwrap(), random);
        let rounded = read("[1152921504606847000,4611686018427388000]");
        assert!(rounded.unwrap_err().to_string().contains("rounded"));
    }

    #[test]
    fn neighboring_triples_start_apart() {
        let triples = (0..4096).map(|n| (n % 16, n / 16 % 16, n / 256));
        let firsts: std::collections::HashSet<_> = triples
            .map(|(seed, game, stream)| Random::new(seed, game, stream).word())
            .collect();
        assert_eq!(firsts.len(), 4096);
    }
}
