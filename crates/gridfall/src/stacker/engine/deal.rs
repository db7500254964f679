//! The order in which pieces come.

use serde::{Deserialize, Serialize};

use super::rules::Randomizer;
use super::{Bag, Piece};
use crate::Random;

/// The current piece and five more.
const LOOKAHEAD: usize = 6;

/// The pieces to come. What a seed deals is a stored format: each piece takes one random word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Deal {
    pub(super) queue: [Piece; LOOKAHEAD],
    /// The pieces that a caller set to follow the queue, before any is drawn.
    #[serde(default)]
    waiting: Waiting,
    bag: Bag,
    random: Random,
}

impl Deal {
    pub(super) fn new(randomizer: Randomizer, random: Random) -> Self {
        let mut deal = Self {
            queue: [Piece::I; LOOKAHEAD],
            waiting: Waiting::default(),
            bag: Bag::FULL,
            random,
        };
        deal.set(randomizer, &[], Bag::FULL);
        deal
    }

    /// Starts over with as many of `pieces` as there is room for, then `bag`. Gives how many.
    pub(super) fn set(&mut self, randomizer: Randomizer, pieces: &[Piece], bag: Bag) -> usize {
        (self.waiting, self.bag) = (Waiting::default(), bag);
        let taken = self.extend(pieces);
        for _ in 0..LOOKAHEAD {
            self.advance(randomizer);
        }
        taken + self.extend(&pieces[taken..])
    }

    /// Lets as many of `pieces` wait as there is room for, and gives how many.
    pub(super) fn extend(&mut self, pieces: &[Piece]) -> usize {
        let taken = pieces.iter().take_while(|&&piece| self.waiting.push(piece));
        taken.count()
    }

    /// Drops the current piece, and brings one more into the queue.
    #[inline(always)]
    pub(super) fn advance(&mut self, randomizer: Randomizer) {
        let next = match (self.waiting.pop(), randomizer) {
            (Some(set), _) => set,
            (None, Randomizer::Bag) => self.bag.draw(&mut self.random),
            (None, Randomizer::Uniform) => {
                Piece::ALL[self.random.below(Piece::ALL.len() as u32) as usize]
            }
        };
        let [_, a, b, c, d, e] = self.queue;
        self.queue = [a, b, c, d, e, next];
    }

    /// The bag that the piece after the queue comes from, if it comes from one.
    #[inline]
    pub(super) fn bag(&self, randomizer: Randomizer) -> Option<Bag> {
        (randomizer == Randomizer::Bag && self.waiting.is_empty()).then_some(self.bag)
    }
}

/// Up to 21 pieces, the first in the lowest bits. Each is three bits: its index plus one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Piece>", into = "Vec<Piece>")]
struct Waiting(u64);

impl Waiting {
    const BITS: u32 = 3;

    #[inline]
    fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Adds `piece` at the end, and tells whether there was room.
    fn push(&mut self, piece: Piece) -> bool {
        let used = (u64::BITS - self.0.leading_zeros()).next_multiple_of(Self::BITS);
        let has_room = used + Self::BITS <= u64::BITS;
        if has_room {
            self.0 |= (piece as u64 + 1) << used;
        }
        has_room
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Piece> {
        let index = (self.0 % (1 << Self::BITS)).checked_sub(1)?;
        self.0 >>= Self::BITS;
        Some(Piece::ALL[index as usize])
    }
}

impl From<Waiting> for Vec<Piece> {
    fn from(mut waiting: Waiting) -> Self {
        std::iter::from_fn(|| waiting.pop()).collect()
    }
}

impl TryFrom<Vec<Piece>> for Waiting {
    type Error = &'static str;

    fn try_from(pieces: Vec<Piece>) -> Result<Self, Self::Error> {
        let mut waiting = Self::default();
        match pieces.into_iter().all(|piece| waiting.push(piece)) {
            true => Ok(waiting),
            false => Err("too many pieces wait behind the queue"),
        }
    }
}
