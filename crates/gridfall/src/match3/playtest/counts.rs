//! The sums that a tally holds, and how a game adds to them.

use std::mem;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use super::activity::Activity;
use super::record::Played;
use super::scores::Scores;
use crate::Cell;
use crate::match3::design::SIDE;
use crate::match3::{Level, Position, Status};
use crate::word::Word;

/// Every way that a game can stand when a playtest leaves it.
pub(super) const STATUSES: [Status; 7] = [
    Status::Won,
    Status::OutOfMoves,
    Status::NoLegalSwap,
    Status::CountdownExpired,
    Status::Unsettled,
    Status::Undealt,
    Status::Playing,
];

/// Sums over games. All but `wins_by_move` are taken at the level's move limit.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Counts {
    /// The games won on each move, from the first to the last that is played.
    pub(super) wins_by_move: Vec<u64>,
    pub(super) games: u64,
    /// The games that ended in each of the [`STATUSES`].
    pub(super) endings: [Games; STATUSES.len()],
    pub(super) moves: u64,
    pub(super) activity: Activity,
    pub(super) score: Sum,
    pub(super) won_scores: Scores,
    pub(super) other_scores: Scores,
    /// The games that were given stars, by their number of stars.
    pub(super) stars: [u64; 4],
    pub(super) shuffles: u64,
    /// The games that met a board with no legal swap.
    pub(super) dead: u64,
    pub(super) goals: Vec<GoalCounts>,
    /// The layers left of each of the level's kinds of blocker.
    pub(super) blockers: Vec<u64>,
    /// The layers of all blockers left in each cell, row by row.
    pub(super) leftover: Vec<u64>,
}

/// Some of a playtest's games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Games {
    pub(super) count: u64,
    /// The lowest of their numbers.
    pub(super) first: Option<Word>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct GoalCounts {
    /// The games that missed the goal, however they ended.
    pub(super) failed: u64,
    /// Those of them that ran out of moves.
    pub(super) out_of_moves: u64,
    /// How much of it was done.
    pub(super) done: Sum,
    /// For each cell, row by row, the games that missed the goal and left work on it
    /// there. It is empty for a goal that names no kind.
    pub(super) cells: Vec<u64>,
}

/// A sum of scores or goals. It can outgrow the numbers that JavaScript holds exactly, so it is
/// serialized as text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct Sum(pub(super) u128);

impl Counts {
    pub(super) fn new(level: &Level, max_moves: u32) -> Self {
        let cells = vec![0; level.size().area()];
        let goals = level.goals().iter().map(|goal| GoalCounts {
            cells: goal.kind().map(|_| cells.clone()).unwrap_or_default(),
            ..GoalCounts::default()
        });
        Self {
            wins_by_move: vec![0; max_moves as usize],
            goals: goals.collect(),
            blockers: vec![0; level.kinds().len()],
            leftover: cells,
            ..Self::default()
        }
    }

    pub(super) fn add_game(&mut self, game: &Played) {
        let (end, status) = (&game.end, game.end.status());
        if let Some(moves) = game.moves_to_win {
            self.wins_by_move[moves as usize - 1] += 1;
        }
        self.games += 1;
        self.endings[ending_index(status)] += Games {
            count: 1,
            first: Some(Word(game.number)),
        };
        self.moves += u64::from(end.moves_played());
        self.activity += game.activity;
        self.score += Sum(end.score().into());
        match status {
            Status::Won => self.won_scores.count(end.score()),
            _ => self.other_scores.count(end.score()),
        }
        if let Some(stars) = game.stars() {
            self.stars[stars as usize] += 1;
        }
        self.shuffles += u64::from(end.shuffles());
        self.dead += u64::from(end.counts().dead_boards > 0);
        self.add_what_is_left(end);
    }

    fn add_what_is_left(&mut self, end: &Position) {
        let level = end.level();
        let index = |cell: Cell| cell.row() * level.size().columns() + cell.column();
        for (counts, (goal, done)) in self.goals.iter_mut().zip(end.progress()) {
            counts.done += Sum(done.into());
            if done < goal.target() {
                counts.failed += 1;
                counts.out_of_moves += u64::from(end.status() == Status::OutOfMoves);
                // A cell with several layers is listed more than once.
                let mut is_counted = [false; SIDE * SIDE];
                for (cell, _) in end.layers_left(Some(goal)) {
                    let is_new = !mem::replace(&mut is_counted[index(cell)], true);
                    counts.cells[index(cell)] += u64::from(is_new);
                }
            }
        }
        for (left, rules) in self.blockers.iter_mut().zip(level.kinds()) {
            *left += u64::from(end.blockers(rules.kind()));
        }
        for (cell, layers) in end.layers_left(None) {
            self.leftover[index(cell)] += layers;
        }
    }

    /// Adds counts of the same [`shape`](Self::shape).
    pub(super) fn add(&mut self, other: &Self) {
        add_each(&mut self.wins_by_move, &other.wins_by_move);
        self.games += other.games;
        add_each(&mut self.endings, &other.endings);
        self.moves += other.moves;
        self.activity += other.activity;
        self.score += other.score;
        self.won_scores.add(&other.won_scores);
        self.other_scores.add(&other.other_scores);
        add_each(&mut self.stars, &other.stars);
        self.shuffles += other.shuffles;
        self.dead += other.dead;
        for (goal, more) in self.goals.iter_mut().zip(&other.goals) {
            goal.failed += more.failed;
            goal.out_of_moves += more.out_of_moves;
            goal.done += more.done;
            add_each(&mut goal.cells, &more.cells);
        }
        add_each(&mut self.blockers, &other.blockers);
        add_each(&mut self.leftover, &other.leftover);
    }

    /// The lengths of the lists.
    pub(super) fn shape(&self) -> Vec<usize> {
        let lists = [&self.wins_by_move, &self.blockers, &self.leftover].into_iter();
        let cells = self.goals.iter().map(|goal| &goal.cells);
        lists.chain(cells).map(Vec::len).collect()
    }

    /// The games that ended in `status`.
    pub(super) fn ending(&self, status: Status) -> Games {
        self.endings[ending_index(status)]
    }
}

fn ending_index(status: Status) -> usize {
    let index = STATUSES.iter().position(|&listed| listed == status);
    index.expect("every status is listed")
}

fn add_each<T: AddAssign + Copy>(sums: &mut [T], more: &[T]) {
    for (sum, &more) in sums.iter_mut().zip(more) {
        *sum += more;
    }
}

impl AddAssign for Games {
    fn add_assign(&mut self, other: Self) {
        self.count += other.count;
        let firsts = self.first.into_iter().chain(other.first);
        self.first = firsts.min_by_key(|&Word(number)| number);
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
