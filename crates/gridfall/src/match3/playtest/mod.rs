//! Plays many games of a level to learn how hard it is.

mod summary;
mod tally;

use std::ops::Range;

pub use summary::{GoalSummary, Summary};
pub use tally::{MergeError, Tally};

use super::{Bot, Game, Level, Status};
use crate::{Random, Runner};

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
        // Each thread deals into one game, so that threads never write to the level's count of
        // references.
        let start = || {
            let game = Game::new(&self.level, self.seed, games.start);
            (Tally::new(&self.level, self.max_moves), game)
        };
        let play = |(tally, game): &mut (Tally, Game), number| {
            game.restart(self.seed, number);
            let (mut bot, mut random) = (bot.clone(), Random::for_bot(self.seed, number));
            let mut play_move = |game: &mut Game| {
                game.position.status() == Status::Playing
                    && !runner.is_canceled()
                    && bot
                        .choose(&game.position, &mut random)
                        .is_some_and(|swap| game.play(swap).is_ok())
            };
            while play_move(game) {}
            let at_limit = game.position.clone();
            while game.position.status() == Status::OutOfMoves
                && game.position.moves_played() < self.max_moves
            {
                game.play_on();
                play_move(game);
            }
            if !runner.is_canceled() {
                tally.add(&at_limit, &game.position);
            }
        };
        let merge =
            |all: &mut (Tally, Game), (tally, _): (Tally, _)| all.0.counts.add(&tally.counts);
        runner.fold(games.clone(), start, play, merge).0
    }
}
