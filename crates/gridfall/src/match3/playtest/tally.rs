//! The integer counts of a playtest.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use crate::match3::Position;
use crate::match3::{Level, Playtest, Status};

/// What a [`Playtest`] counted. Its size doesn't depend on the number of games.
///
/// It serializes with its level, so that workers can send their tallies to be
/// [merged](Self::merge). That form is for one release to exchange, not to store.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Tally {
    pub(super) level: Level,
    pub(super) counts: Counts,
}

/// Sums over games. All but `wins_by_move` are taken at the level's move limit.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Counts {
    /// The games won on each move, from the first to the last that is played.
    pub(super) wins_by_move: Vec<u64>,
    pub(super) games: u64,
    pub(super) moves: u64,
    pub(super) cleared: u64,
    pub(super) waves: u64,
    pub(super) score: Sum,
    pub(super) shuffles: u64,
    /// The games that met a board with no legal swap.
    pub(super) dead: u64,
    pub(super) unsettled: u64,
    pub(super) undealt: u64,
    pub(super) given_up: u64,
    /// For each goal, the games that missed it.
    pub(super) failed: Vec<u64>,
    /// For each goal, how much of it was done.
    pub(super) done: Vec<Sum>,
    /// The layers of all obstacles left in each cell, row by row.
    pub(super) leftover: Vec<u64>,
}

/// A sum of scores or goals. It can outgrow the numbers that JavaScript holds exactly, so it is
/// serialized as text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct Sum(pub(super) u128);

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
        let counts = Counts {
            wins_by_move: vec![0; max_moves as usize],
            failed: vec![0; level.goals().len()],
            done: vec![Sum(0); level.goals().len()],
            leftover: vec![0; level.size().area()],
            ..Counts::default()
        };
        let level = level.clone();
        Self { level, counts }
    }

    /// Counts a game, given as it stood at the level's limit and at its end.
    pub(super) fn add(&mut self, position: &Position, end: &Position) {
        let (state, end) = (position.counts(), end.counts());
        let (setup, counts) = (self.level.setup(), &mut self.counts);
        if end.status == Status::Won {
            counts.wins_by_move[end.moves as usize - 1] += 1;
        }
        counts.games += 1;
        counts.moves += u64::from(state.moves);
        counts.cleared += state.cleared;
        counts.waves += state.waves;
        counts.score += Sum(state.score.into());
        counts.shuffles += u64::from(state.shuffles());
        counts.dead += u64::from(state.dead_boards > 0);
        counts.unsettled += u64::from(state.status == Status::Unsettled);
        counts.undealt += u64::from(state.status == Status::Undealt);
        counts.given_up += u64::from(state.status == Status::Playing);

        for (index, (goal, done)) in position.progress().enumerate() {
            counts.failed[index] += u64::from(done < goal.target());
            counts.done[index] += Sum(done.into());
        }
        if setup.has_obstacles {
            for (cell, layers) in position.layers_left(None) {
                counts.leftover[cell.row() * setup.size.columns() + cell.column()] += layers;
            }
        }
    }

    /// Adds the games of `other`, as if one playtest had played both ranges.
    ///
    /// # Errors
    ///
    /// Where the tallies are of different levels, or played on to different move limits.
    pub fn merge(&mut self, other: &Self) -> Result<(), MergeError> {
        if self.level != other.level || self.counts.shape() != other.counts.shape() {
            return Err(MergeError);
        }
        self.counts.add(&other.counts);
        Ok(())
    }
}

impl Counts {
    pub(super) fn add(&mut self, other: &Self) {
        add_each(&mut self.wins_by_move, &other.wins_by_move);
        self.games += other.games;
        self.moves += other.moves;
        self.cleared += other.cleared;
        self.waves += other.waves;
        self.score += other.score;
        self.shuffles += other.shuffles;
        self.dead += other.dead;
        self.unsettled += other.unsettled;
        self.undealt += other.undealt;
        self.given_up += other.given_up;
        add_each(&mut self.failed, &other.failed);
        add_each(&mut self.done, &other.done);
        add_each(&mut self.leftover, &other.leftover);
    }

    /// The lengths of the lists.
    fn shape(&self) -> [usize; 4] {
        let (wins, goals) = (self.wins_by_move.len(), self.failed.len());
        [wins, goals, self.done.len(), self.leftover.len()]
    }
}

impl TryFrom<Unchecked> for Tally {
    type Error = &'static str;

    fn try_from(Unchecked { level, counts }: Unchecked) -> Result<Self, Self::Error> {
        let max_moves = counts.wins_by_move.len().try_into().unwrap_or(u32::MAX);
        let playtest = Playtest::new(&level, 0).with_max_moves(max_moves);
        let wins: u128 = counts.wins_by_move.iter().copied().map(u128::from).sum();
        if counts.shape() != Self::new(&level, playtest.max_moves).counts.shape() {
            Err("the tally's counts don't fit its level")
        } else if wins > counts.games.into() {
            Err("the tally has more wins than games")
        } else {
            Ok(Self { level, counts })
        }
    }
}

impl AddAssign for Sum {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl From<Sum> for String {
    fn from(sum: Sum) -> Self {
        sum.0.to_string()
    }
}

impl TryFrom<String> for Sum {
    type Error = std::num::ParseIntError;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        digits.parse().map(Self)
    }
}

fn add_each<T: AddAssign + Copy>(sums: &mut [T], more: &[T]) {
    for (sum, &more) in sums.iter_mut().zip(more) {
        *sum += more;
    }
}
