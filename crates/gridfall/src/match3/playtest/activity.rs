//! What the moves of a game did.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use crate::match3::{Outcome, SpecialGoal, Swap};

/// Sums over moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Activity {
    pub(super) cleared: u64,
    pub(super) waves: u64,
    /// The stripes, bombs, color bombs and flyers made.
    pub(super) specials: [u64; 4],
    pub(super) taps: u64,
    /// The items that left by an exit.
    pub(super) items: u64,
    /// The cells that a blocker spread to or was made in.
    pub(super) grown: u64,
    pub(super) redeals: u64,
}

impl Activity {
    #[inline]
    pub(super) fn of_move(swap: Swap, outcome: Outcome) -> Self {
        Self {
            cleared: outcome.cleared(),
            waves: outcome.waves(),
            specials: SpecialGoal::ALL.map(|special| outcome.made(special).into()),
            taps: swap.is_tap().into(),
            items: outcome.items().into(),
            grown: outcome.grown().into(),
            redeals: outcome.redealt().into(),
        }
    }
}

impl AddAssign for Activity {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.cleared += other.cleared;
        self.waves += other.waves;
        for (made, more) in self.specials.iter_mut().zip(other.specials) {
            *made += more;
        }
        self.taps += other.taps;
        self.items += other.items;
        self.grown += other.grown;
        self.redeals += other.redeals;
    }
}
