//! A game in play.

use serde::{Deserialize, Serialize};

use super::engine::{Log, State};
use super::saved::Saved;
use super::{Event, Level, Position, Status, Swap};
use crate::Random;

/// The stream of a game's [`Random`] numbers that deals its tiles.
const DEAL_STREAM: u64 = 0;

/// A [`Position`] and the hidden stream of tiles to come.
///
/// It is serialized whole, level included, and checked when it is read back.
///
/// ```
/// use gridfall::match3::{Game, Level, Status};
///
/// let (seed, number) = (7, 0);
/// let mut game = Game::new(&Level::default(), seed, number);
/// while let Some(swap) = game.position().legal_swaps().next() {
///     assert!(game.play(swap)?.cleared() > 0);
/// }
/// assert_ne!(game.position().status(), Status::Playing);
/// # Ok::<(), gridfall::match3::MoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Saved", into = "Saved")]
pub struct Game {
    pub(super) position: Position,
    pub(super) random: Random,
}

/// What one move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Outcome {
    cleared: u64,
    waves: u64,
    #[serde(with = "crate::word")]
    score: u64,
}

/// A swap that can't be played. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// One of the cells is off the board, empty, a crate or locked.
    #[error("only two tiles without locks can be swapped")]
    Immovable,
    /// The swap would clear nothing.
    #[error("the swap makes no run")]
    NoRun,
}

impl Game {
    /// Deals the game numbered `number` under `seed`. It is the same on every platform and in
    /// every release.
    pub fn new(level: &Level, seed: u64, number: u64) -> Self {
        let mut random = Random::new(seed, number, DEAL_STREAM);
        let (level, state) = (level.clone(), State::deal(level.setup(), &mut random));
        let position = Position { level, state };
        Self { position, random }
    }

    /// Deals another game of the same level in place of this one.
    pub fn restart(&mut self, seed: u64, number: u64) {
        self.random = Random::new(seed, number, DEAL_STREAM);
        self.position.state = State::deal(self.position.level.setup(), &mut self.random);
    }

    /// The board, the legal swaps and the progress so far.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Plays `swap` and its whole cascade, and shuffles where that leaves no legal swap.
    ///
    /// # Errors
    ///
    /// Fails where the game is over or the swap is illegal.
    #[inline]
    pub fn play(&mut self, swap: Swap) -> Result<Outcome, MoveError> {
        self.play_into(swap, Log(None))
    }

    /// Does what [`play`](Self::play) does, and appends all that happens to `events`.
    ///
    /// # Errors
    ///
    /// Fails as `play` does, and then appends nothing.
    pub fn play_with_events(
        &mut self,
        swap: Swap,
        events: &mut Vec<Event>,
    ) -> Result<Outcome, MoveError> {
        self.play_into(swap, Log(Some(events)))
    }

    #[inline]
    fn play_into(&mut self, swap: Swap, log: Log) -> Result<Outcome, MoveError> {
        if !self.position.is_legal(swap) {
            return Err(self.refusal(swap));
        }
        let Position { level, state } = &mut self.position;
        let (cleared, waves, score) = (state.cleared, state.waves, state.score);
        state.play(level.setup(), swap, &mut self.random, log);
        Ok(Outcome {
            cleared: state.cleared - cleared,
            waves: state.waves - waves,
            score: state.score - score,
        })
    }

    #[cold]
    fn refusal(&self, swap: Swap) -> MoveError {
        let State { board, status, .. } = &self.position.state;
        if *status != Status::Playing {
            MoveError::GameOver
        } else if board.is_movable(swap.from()) && board.is_movable(swap.to()) {
            MoveError::NoRun
        } else {
            MoveError::Immovable
        }
    }

    /// Grants a game that is out of moves one more.
    pub(super) fn play_on(&mut self) {
        let Position { level, state } = &mut self.position;
        state.play_on(level.setup(), &mut self.random);
    }
}

impl Outcome {
    /// The tiles cleared.
    pub const fn cleared(self) -> u64 {
        self.cleared
    }

    /// The waves, the first included.
    pub const fn waves(self) -> u64 {
        self.waves
    }

    /// The points scored.
    pub const fn score(self) -> u64 {
        self.score
    }
}
