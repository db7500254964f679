//! The result of a playtest, in a form that merges and serializes.

use serde::{Deserialize, Serialize};

use super::counts::Counts;
use crate::match3::{Level, Playtest};

/// What a [`Playtest`] counted. Its size has a bound that doesn't depend on the number of games.
///
/// It serializes with its level, so that workers can send their tallies to be
/// [merged](Self::merge). That form is for one release to exchange, not to store.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Tally {
    pub(super) level: Level,
    pub(super) counts: Counts,
}

/// A tally as it was read, before its counts are checked against its level.
#[derive(Deserialize)]
struct Unchecked {
    level: Level,
    counts: Counts,
}

/// Tallies of different levels, or that played on to different move limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("only tallies of the same level and the same most moves can be merged")]
#[non_exhaustive]
pub struct MergeError;

impl Tally {
    pub(super) fn new(level: &Level, max_moves: u32) -> Self {
        let (level, counts) = (level.clone(), Counts::new(level, max_moves));
        Self { level, counts }
    }

    /// The level that was played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Adds the games of `other`, as if one playtest had played both ranges.
    ///
    /// # Errors
    ///
    /// Fails where the tallies are of different levels, or played on to different move limits.
    pub fn merge(&mut self, other: &Self) -> Result<(), MergeError> {
        if self.level != other.level || self.counts.shape() != other.counts.shape() {
            return Err(MergeError);
        }
        self.counts.add(&other.counts);
        Ok(())
    }

    /// The lowest score that at least `share` of the won games stay at or below, rounded down to
    /// three significant digits. It is `None` where no game was won.
    pub(crate) fn winning_score(&self, share: f64) -> Option<u64> {
        self.counts.won_scores.percentile(share)
    }
}

impl TryFrom<Unchecked> for Tally {
    type Error = &'static str;

    fn try_from(Unchecked { level, counts }: Unchecked) -> Result<Self, Self::Error> {
        let max_moves = counts.wins_by_move.len().try_into().unwrap_or(u32::MAX);
        let playtest = Playtest::new(&level, 0).with_max_moves(max_moves);
        let wins: u128 = counts.wins_by_move.iter().copied().map(u128::from).sum();
        if counts.shape() != Counts::new(&level, playtest.max_moves).shape() {
            Err("the tally's counts don't fit its level")
        } else if wins > counts.games.into() {
            Err("the tally has more wins than games")
        } else {
            Ok(Self { level, counts })
        }
    }
}
