//! The results of many games.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::stacker::Game;

/// Exact totals over games, which don't depend on the order in which games are added.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    capped: u64,
    pieces: u64,
    score: u128,
    /// How many games cleared each number of lines.
    lines: BTreeMap<u64, u64>,
}

/// What a [`Tally`] comes to. With no games, every figure is zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The number of games.
    pub games: u64,
    /// How many were stopped before their end. If any were, the means are lower bounds.
    pub capped: u64,
    /// The pieces locked in all games.
    pub pieces: u64,
    /// The lines cleared in a game.
    pub lines: Statistics,
    /// The mean score of a game.
    pub mean_score: f64,
}

/// The distribution of a count over games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Statistics {
    /// The mean.
    pub mean: f64,
    /// The standard error of the mean, or 0 for a single game.
    pub se: f64,
    /// The middle value, or the mean of the middle two.
    pub median: f64,
    /// The least.
    pub min: u64,
    /// The greatest.
    pub max: u64,
}

impl Tally {
    pub(super) fn add(&mut self, game: &Game, capped: bool) {
        self.capped += u64::from(capped);
        self.pieces += game.pieces();
        self.score += u128::from(game.score());
        *self.lines.entry(game.lines()).or_default() += 1;
    }

    /// Adds the games of `other`.
    pub fn merge(&mut self, other: &Self) {
        self.capped += other.capped;
        self.pieces += other.pieces;
        self.score += other.score;
        for (lines, games) in other.lines() {
            *self.lines.entry(lines).or_default() += games;
        }
    }

    /// Each number of lines that some game cleared, from the least, with how many games did.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = (u64, u64)> {
        self.lines.iter().map(|(&lines, &games)| (lines, games))
    }

    /// The totals and statistics.
    pub fn summary(&self) -> Summary {
        let games: u64 = self.lines.values().sum();
        if games == 0 {
            return Summary::default();
        }
        let count = games as f64;
        let total: u64 = self.lines().map(|(lines, games)| lines * games).sum();
        let mean = total as f64 / count;
        let square = |(lines, games)| (lines as f64 - mean) * (lines as f64 - mean) * games as f64;
        let variance = self.lines().map(square).sum::<f64>() / (count - 1.0).max(1.0);
        Summary {
            games,
            capped: self.capped,
            pieces: self.pieces,
            lines: Statistics {
                mean,
                se: (variance / count).sqrt(),
                median: (self.ranked((games - 1) / 2) + self.ranked(games / 2)) as f64 / 2.0,
                min: self.ranked(0),
                max: self.ranked(games - 1),
            },
            mean_score: self.score as f64 / count,
        }
    }

    /// The lines of the game at index `rank`, with games sorted by lines.
    fn ranked(&self, rank: u64) -> u64 {
        let mut seen = 0;
        let reaches = |&(_, games): &(u64, u64)| {
            seen += games;
            seen > rank
        };
        self.lines().find(reaches).map_or(0, |(lines, _)| lines)
    }
}
