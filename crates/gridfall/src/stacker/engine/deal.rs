//! The order in which pieces come.

use serde::{Deserialize, Serialize};

use super::{Piece, Rules};
use crate::Random;

/// The current piece and five more.
pub(super) const LOOKAHEAD: usize = 6;

const FULL_BAG: u8 = (1 << Piece::ALL.len()) - 1;

/// The pieces to come. What a seed deals is a stored format: each piece takes one random word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Deal {
    pub(super) queue: [Piece; LOOKAHEAD],
    /// A bit for each piece left in the bag.
    bag: u8,
    random: Random,
}

impl Deal {
    pub(super) fn new(rules: Rules, random: Random) -> Self {
        let mut deal = Self {
            queue: [Piece::I; LOOKAHEAD],
            bag: FULL_BAG,
            random,
        };
        for _ in 0..LOOKAHEAD {
            deal.advance(rules);
        }
        deal
    }

    /// Drops the current piece, and draws one more.
    #[inline(always)]
    pub(super) fn advance(&mut self, rules: Rules) {
        let index = if rules.is_research() {
            self.random.below(Piece::ALL.len() as u32)
        } else {
            let skipped = self.random.below(self.bag.count_ones());
            let left = (0..skipped).fold(self.bag, |bag, _| bag & (bag - 1));
            let index = left.trailing_zeros();
            self.bag ^= 1 << index;
            if self.bag == 0 {
                self.bag = FULL_BAG;
            }
            index
        };
        let [_, a, b, c, d, e] = self.queue;
        self.queue = [a, b, c, d, e, Piece::ALL[index as usize]];
    }

    pub(super) fn is_valid(&self) -> bool {
        (1..=FULL_BAG).contains(&self.bag)
    }
}
