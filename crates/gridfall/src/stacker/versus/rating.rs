//! What the results of a match say of its players' strength.

use serde::Serialize;

use crate::interval::wilson;

/// One player's results against another.
///
/// ```
/// use gridfall::stacker::versus::Results;
///
/// let results = Results::new(75, 25, 0);
/// assert_eq!(Results::elo(results.score()).round(), 191.0);
/// assert!(results.interval()[0] > 0.65);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Results {
    /// The games won.
    pub wins: u64,
    /// The games lost.
    pub losses: u64,
    /// The games drawn.
    pub draws: u64,
}

impl Results {
    /// The results with those counts.
    pub const fn new(wins: u64, losses: u64, draws: u64) -> Self {
        Self {
            wins,
            losses,
            draws,
        }
    }

    /// The number of games.
    pub const fn games(&self) -> u64 {
        self.wins
            .saturating_add(self.losses)
            .saturating_add(self.draws)
    }

    /// The share of the points, where a draw is half a win. With no games it is a half.
    pub fn score(&self) -> f64 {
        match self.points() {
            (0.0, 0.0) => 0.5,
            (won, lost) => won / (won + lost),
        }
    }

    /// The score's 95% Wilson interval. Draws vary less than wins and losses do, so where there are
    /// many, it is wider than it need be.
    pub fn interval(&self) -> [f64; 2] {
        match self.points() {
            (0.0, 0.0) => [0.0, 1.0],
            (won, lost) => wilson(won, won + lost),
        }
    }

    /// The lead in Elo at which a player expects `score`. It is infinite at 0 and 1.
    pub fn elo(score: f64) -> f64 {
        400.0 * (score / (1.0 - score)).log10()
    }

    /// The logarithm of how much likelier these results are with a lead of `high` Elo than with one
    /// of `low`: the statistic of a sequential probability ratio test.
    pub fn log_likelihood_ratio(&self, low: f64, high: f64) -> f64 {
        let surprise = |elo: f64| 10_f64.powf(-elo / 400.0).ln_1p();
        let (won, lost) = self.points();
        won * (surprise(low) - surprise(high)) + lost * (surprise(-low) - surprise(-high))
    }

    /// The points won and lost.
    fn points(&self) -> (f64, f64) {
        let half = self.draws as f64 / 2.0;
        (self.wins as f64 + half, self.losses as f64 + half)
    }
}
