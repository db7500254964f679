//! The results of many games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::stacker::Game;
use crate::word::Word;

/// Exact totals over games, which don't depend on the order in which games are added.
///
/// Serde saves it, so that workers and machines can share a run and [`merge`](Self::merge) their
/// parts. Totals stop at their type's largest value, which only a forged tally reaches.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Saved", into = "Saved")]
pub struct Tally {
    capped: u64,
    pieces: u64,
    score: u128,
    attack: u64,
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
    /// The lines of attack in all games.
    pub attack: u64,
    /// That attack, divided by the pieces.
    pub attack_per_piece: f64,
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
    pub(super) fn add(&mut self, game: &Game, attack: u64, capped: bool) {
        self.attack += attack;
        self.capped += u64::from(capped);
        self.pieces += game.pieces();
        self.score += u128::from(game.score());
        *self.lines.entry(game.lines()).or_default() += 1;
    }

    /// Adds the games of `other`.
    pub fn merge(&mut self, other: &Self) {
        self.capped = self.capped.saturating_add(other.capped);
        self.pieces = self.pieces.saturating_add(other.pieces);
        self.attack = self.attack.saturating_add(other.attack);
        self.score = self.score.saturating_add(other.score);
        for (lines, games) in other.lines() {
            let all = self.lines.entry(lines).or_default();
            *all = all.saturating_add(games);
        }
    }

    /// Each number of lines that some game cleared, from the least, with how many games did.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = (u64, u64)> {
        self.lines.iter().map(|(&lines, &games)| (lines, games))
    }

    /// The totals and statistics.
    pub fn summary(&self) -> Summary {
        let games = self.games();
        if games == 0 {
            return Summary::default();
        }
        let count = games as f64;
        let product = |(lines, games)| u128::from(lines) * u128::from(games);
        let total = self.lines().map(product).fold(0, u128::saturating_add);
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
                median: (self.ranked((games - 1) / 2) as f64 + self.ranked(games / 2) as f64) / 2.0,
                min: self.ranked(0),
                max: self.ranked(games - 1),
            },
            mean_score: self.score as f64 / count,
            attack: self.attack,
            attack_per_piece: self.attack as f64 / self.pieces.max(1) as f64,
        }
    }

    fn games(&self) -> u64 {
        self.lines.values().copied().fold(0, u64::saturating_add)
    }

    /// The lines of the game at index `rank`, with games sorted by lines.
    fn ranked(&self, rank: u64) -> u64 {
        let mut seen = 0_u64;
        let reaches = |&(_, games): &(u64, u64)| {
            seen = seen.saturating_add(games);
            seen > rank
        };
        self.lines().find(reaches).map_or(0, |(lines, _)| lines)
    }
}

const VERSION: u32 = 1;

/// A tally as it is stored. Later releases must read this form.
#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    capped: Word,
    pieces: Word,
    /// The high word, then the low one.
    score: [Word; 2],
    #[serde(default, with = "crate::word")]
    attack: u64,
    /// Each number of lines, with how many games cleared that many.
    lines: Vec<[Word; 2]>,
}

impl From<Tally> for Saved {
    fn from(tally: Tally) -> Self {
        let pair = |(lines, games)| [Word(lines), Word(games)];
        Self {
            version: VERSION,
            capped: Word(tally.capped),
            pieces: Word(tally.pieces),
            score: [(tally.score >> 64) as u64, tally.score as u64].map(Word),
            attack: tally.attack,
            lines: tally.lines().map(pair).collect(),
        }
    }
}

impl TryFrom<Saved> for Tally {
    type Error = &'static str;

    fn try_from(saved: Saved) -> Result<Self, Self::Error> {
        let [high, low] = saved.score.map(|word| u128::from(word.0));
        let counted = saved.lines.iter().filter(|[_, games]| games.0 > 0);
        let tally = Self {
            capped: saved.capped.0,
            pieces: saved.pieces.0,
            score: high << 64 | low,
            attack: saved.attack,
            lines: counted.map(|[lines, games]| (lines.0, games.0)).collect(),
        };
        if saved.version != VERSION {
            Err("the tally is not of version 1")
        } else if tally.lines.len() != saved.lines.len() {
            Err("a number of lines is listed twice, or with no games")
        } else if tally.capped > tally.games() {
            Err("more games are capped than were played")
        } else {
            Ok(tally)
        }
    }
}
