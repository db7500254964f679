//! The totals of a match, and the test that can end it early.

use std::collections::BTreeMap;
use std::str::FromStr;

use gridfall::stacker::versus::Results;
use serde::Serialize;

use super::{Finish, GameRecord};

/// A sequential probability ratio test between two leads of A in Elo, with 5% errors of both kinds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Sprt {
    /// The lower lead.
    pub elo0: f64,
    /// The higher one.
    pub elo1: f64,
}

/// Which lead a test has accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Accepted {
    /// The lower.
    Elo0,
    /// The higher.
    Elo1,
}

impl Sprt {
    /// How far the log-likelihood ratio must get from zero: ln(0.95 / 0.05).
    pub const BOUND: f64 = 2.944_438_979_166_440_5;

    /// The log-likelihood ratio of `results`, and the lead that it accepts, if it is past a bound.
    pub fn test(&self, results: &Results) -> (f64, Option<Accepted>) {
        let ratio = results.log_likelihood_ratio(self.elo0, self.elo1);
        let side = if ratio > 0.0 {
            Accepted::Elo1
        } else {
            Accepted::Elo0
        };
        (ratio, (ratio.abs() >= Self::BOUND).then_some(side))
    }
}

/// Reads two leads, as in `0,50`.
impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let lead = |text: &str| {
            text.trim()
                .parse()
                .ok()
                .filter(|elo: &f64| elo.abs() <= 2000.0)
        };
        match text
            .split_once(',')
            .map(|(low, high)| (lead(low), lead(high)))
        {
            Some((Some(elo0), Some(elo1))) if elo0 < elo1 => Ok(Self { elo0, elo1 }),
            _ => Err("give two leads in Elo from -2000 to 2000, the lower first, as in 0,50"),
        }
    }
}

/// The games that count so far.
///
/// Games may be added in any order, but count in the order of their numbers. Otherwise short games
/// would count sooner, and a test would stop at a place that depends on the threads.
#[derive(Debug)]
pub struct Standings {
    pub(super) sprt: Option<Sprt>,
    results: Results,
    pub(super) games: Vec<GameRecord>,
    early: BTreeMap<u64, GameRecord>,
    next: u64,
}

impl Standings {
    /// The standings of a match whose first game is numbered `first`.
    pub fn new(first: u64, sprt: Option<Sprt>) -> Self {
        Self {
            sprt,
            results: Results::default(),
            games: Vec::new(),
            early: BTreeMap::new(),
            next: first,
        }
    }

    /// Adds a game.
    pub fn add(&mut self, game: GameRecord) {
        self.early.insert(game.number, game);
        while !self.is_decided()
            && let Some(game) = self.early.remove(&self.next)
        {
            *match game.winner {
                Some(0) => &mut self.results.wins,
                Some(_) => &mut self.results.losses,
                None => &mut self.results.draws,
            } += 1;
            self.games.push(game);
            self.next += 1;
        }
    }

    /// A's results.
    pub fn results(&self) -> Results {
        self.results
    }

    /// Whether the test has ended the match. It looks only after both games of a deal.
    pub fn is_decided(&self) -> bool {
        let has_accepted = |sprt: Sprt| sprt.test(&self.results).1.is_some();
        self.next.is_multiple_of(2) && self.sprt.is_some_and(has_accepted)
    }

    /// The games that `player` lost, and how.
    pub(super) fn losses(&self, player: usize) -> impl Iterator<Item = (u64, &Finish)> {
        let lost = move |game: &&GameRecord| game.winner == Some(1 - player);
        self.games
            .iter()
            .filter(lost)
            .map(|game| (game.number, &game.finish))
    }
}
