//! What a lock did, its points, and a game's totals.

use serde::{Deserialize, Serialize};

use super::{Placement, Spin};

const LINES_PER_LEVEL: u64 = 10;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// A new piece overlapped the stack.
    BlockOut,
    /// A piece locked wholly above the visible rows, under rules that end the game for it.
    LockOut,
    /// Garbage, or a piece under research rules, went above the top of the board.
    Overflow,
}

/// What locking a piece did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// Where the piece locked, with the spin that it scored.
    pub placement: Placement,
    /// The number of rows that cleared.
    pub lines: usize,
    /// The points for the lock, drop points aside. Under research rules, a point a line.
    #[serde(with = "crate::word")]
    pub score: u64,
    /// How many pieces in a row had cleared lines just before this one, if it cleared any.
    pub combo: u32,
    /// Whether this was a difficult clear, of four lines or by a spin, that followed another.
    /// Under TETR.IO's rules, a perfect clear is difficult too.
    pub back_to_back: bool,
    /// Whether the board is now empty.
    pub perfect_clear: bool,
    /// The lines of garbage that the lock sends, before any of them cancel.
    #[serde(default)]
    pub attack: u32,
    /// How the game ended, if this move ended it.
    pub ending: Option<Ending>,
}

/// The guideline's points for a lock at level 1. Its table ends at a mini double and a full triple,
/// which is all that a T can do; the entries past those are for spins of other pieces.
#[inline]
pub(super) fn points(outcome: &Outcome) -> u64 {
    let lines = outcome.lines;
    let mut points = match outcome.placement.spin() {
        Spin::None => [0, 100, 300, 500, 800][lines],
        Spin::Mini => [100, 200, 400, 800, 1600][lines],
        Spin::Full => [400, 800, 1200, 1600, 2600][lines],
    };
    if outcome.back_to_back {
        points += points / 2;
    }
    points += 50 * u64::from(outcome.combo);
    if outcome.perfect_clear {
        points += match lines {
            4 if outcome.back_to_back => 3200,
            _ => [0, 800, 1200, 1800, 2000][lines],
        };
    }
    points
}

/// A game's running totals. They saturate, so that no loaded value can overflow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Score {
    pub(super) points: u64,
    pub(super) lines: u64,
    pub(super) pieces: u64,
    pub(super) first_level: u8,
}

impl Score {
    pub(super) const ZERO: Self = Self {
        points: 0,
        lines: 0,
        pieces: 0,
        first_level: 1,
    };

    #[inline]
    pub(super) fn level(&self) -> u64 {
        u64::from(self.first_level) + self.lines / LINES_PER_LEVEL
    }

    #[inline]
    pub(super) fn count(&mut self, outcome: &Outcome) {
        self.add_points(outcome.score);
        self.lines = self.lines.saturating_add(outcome.lines as u64);
        self.pieces = self.pieces.saturating_add(1);
    }

    #[inline]
    pub(super) fn add_points(&mut self, points: u64) {
        self.points = self.points.saturating_add(points);
    }
}
