//! Plays many games of a level to learn how hard it is.

mod activity;
mod counts;
mod figures;
mod record;
mod scores;
mod seat;
mod statistics;
mod summary;
mod tally;

use std::ops::Range;

pub use record::GameRecord;
pub(super) use seat::Seat;
pub(super) use statistics::{paired_interval, standard_error};
pub use summary::{BlockerSummary, Ending, GoalSummary, Summary};
pub use tally::{MergeError, Tally};

use super::{Bot, Level};
use crate::Runner;

/// The games of one level under one seed.
///
/// ```
/// use gridfall::Runner;
/// use gridfall::match3::{BuiltinBot, Level, Playtest};
///
/// let playtest = Playtest::new(&Level::default(), 1);
/// let summary = playtest.run(&BuiltinBot::Greedy, 0..200, &Runner::default()).summary();
/// assert!(summary.win_rate.is_some_and(|rate| rate > 0.1));
/// assert!(summary.moves_for(0.3) <= summary.moves_for(0.6));
/// ```
#[derive(Clone, Debug)]
pub struct Playtest {
    level: Level,
    seed: u64,
    max_moves: u32,
}

impl Playtest {
    /// The most moves for [`with_max_moves`](Self::with_max_moves).
    pub const MAX_MOVES: u32 = 3 * Level::MAX_MOVES;

    /// Games that play on to three times the level's move limit.
    pub fn new(level: &Level, seed: u64) -> Self {
        let playtest = Self {
            level: level.clone(),
            seed,
            max_moves: 0,
        };
        playtest.with_max_moves(3 * level.moves())
    }

    /// Sets how far games play on past the level's limit, for the win curve. It is held between
    /// that limit and [`MAX_MOVES`](Self::MAX_MOVES). Games without goals stop at the limit.
    #[must_use]
    pub fn with_max_moves(self, max_moves: u32) -> Self {
        let max_moves = match self.level.goals() {
            [] => self.level.moves(),
            _ => max_moves.clamp(self.level.moves(), Self::MAX_MOVES),
        };
        Self { max_moves, ..self }
    }

    /// Plays each of `games` with a fresh clone of `bot`. Where `runner` is canceled, the tally holds
    /// the games that were finished.
    pub fn run<B: Bot + Clone + Sync>(&self, bot: &B, games: Range<u64>, runner: &Runner) -> Tally {
        self.play(bot, games, runner, false).0
    }

    /// Does what [`run`](Self::run) does, and also gives a record of each game, in the order of
    /// their numbers. The records take memory for each game, so play a long run in parts.
    pub fn run_with_records<B: Bot + Clone + Sync>(
        &self,
        bot: &B,
        games: Range<u64>,
        runner: &Runner,
    ) -> (Tally, Vec<GameRecord>) {
        self.play(bot, games, runner, true)
    }

    fn play<B: Bot + Clone + Sync>(
        &self,
        bot: &B,
        games: Range<u64>,
        runner: &Runner,
        keep_records: bool,
    ) -> (Tally, Vec<GameRecord>) {
        let (seat, mut records) = runner.fold(
            games,
            || (Seat::new(self), Vec::new()),
            |(seat, records), number| {
                if seat.play(bot, number, runner) {
                    seat.count();
                    records.extend(keep_records.then(|| seat.record()));
                }
            },
            |(seat, records), (other, more)| {
                seat.add(&other);
                records.extend(more);
            },
        );
        records.sort_unstable_by_key(|record| record.game);
        (seat.into_tally(), records)
    }
}
