//! Points, levels, combos and back-to-back.

use serde::{Deserialize, Serialize};

use super::{Ending, Placement, Spin};

const LINES_PER_LEVEL: u64 = 10;

/// What locking a piece did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Where the piece locked, with the spin that it scored.
    pub placement: Placement,
    /// The number of rows that cleared.
    pub lines: usize,
    /// The points for the lock, drop points aside. Under research rules, a point a line.
    pub score: u64,
    /// How many pieces in a row had cleared lines just before this one, if it cleared any.
    pub combo: u32,
    /// Whether this was a difficult clear, of four lines or by a spin, that followed another.
    pub back_to_back: bool,
    /// Whether the board is now empty.
    pub perfect_clear: bool,
    /// How the game ended, if this move ended it.
    pub ending: Option<Ending>,
}

impl Outcome {
    /// A lock that scores a point a line, and no more.
    #[inline]
    pub(super) fn plain(placement: Placement, lines: usize, perfect_clear: bool) -> Self {
        Self {
            placement,
            lines,
            score: lines as u64,
            combo: 0,
            back_to_back: false,
            perfect_clear,
            ending: None,
        }
    }
}

/// A game's running totals. They saturate, so that no loaded value can overflow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Score {
    pub(super) points: u64,
    pub(super) lines: u64,
    pub(super) pieces: u64,
    pub(super) first_level: u8,
    /// How many of the latest pieces all cleared lines.
    pub(super) streak: u32,
    /// Whether the latest clear was a difficult one.
    pub(super) difficult: bool,
}

impl Score {
    pub(super) const ZERO: Self = Self {
        points: 0,
        lines: 0,
        pieces: 0,
        first_level: 1,
        streak: 0,
        difficult: false,
    };

    #[inline]
    pub(super) fn level(&self) -> u64 {
        u64::from(self.first_level) + self.lines / LINES_PER_LEVEL
    }

    /// Gives a lock its guideline points, at the level before its lines count.
    #[inline]
    pub(super) fn award(&mut self, outcome: &mut Outcome) {
        let (lines, spin) = (outcome.lines, outcome.placement.spin());
        let mut points = match (spin, lines) {
            (Spin::Mini, 0..=2) => [100, 200, 400][lines],
            (Spin::Mini | Spin::Full, 0..=3) => [400, 800, 1200, 1600][lines],
            _ => [0, 100, 300, 500, 800][lines],
        };
        if lines == 0 {
            self.streak = 0;
        } else {
            let difficult = lines == 4 || spin != Spin::None;
            outcome.back_to_back = difficult && self.difficult;
            outcome.combo = self.streak;
            self.difficult = difficult;
            self.streak = self.streak.saturating_add(1);
        }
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
        outcome.score = points.saturating_mul(self.level());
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
