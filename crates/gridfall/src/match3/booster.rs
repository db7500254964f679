//! Help that a player can call on, which takes no move.

use std::fmt;

use serde::Serialize;

use super::{MoveError, Special, Swap};
use crate::Cell;
use crate::text::counted;

/// Help that takes no move: belts stand still, nothing spreads, and no countdown ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Booster {
    /// Raises the move limit by so many. A game that is out of moves goes on.
    Moves(u32),
    /// Hits one cell as a blast does, and plays the cascade.
    Hammer(Cell),
    /// Shuffles the board.
    Shuffle,
    /// Turns a random plain tile into this special, before the first move.
    Special(Special),
}

impl Booster {
    /// The most boosters in a game.
    pub const MAX_USES: u32 = 1000;

    /// The most moves that boosters add to a game in all.
    pub const MAX_MOVES: u32 = 100_000;
}

/// Names it for a person, as in `a hammer on row 1, column 2`.
impl fmt::Display for Booster {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Moves(moves) => f.write_str(&counted(moves, "more move")),
            Self::Hammer(cell) => write!(f, "a hammer on {cell}"),
            Self::Shuffle => f.write_str("a shuffle"),
            Self::Special(special) => write!(f, "a {special} at the start"),
        }
    }
}

/// A booster that can't be used. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoostError {
    /// The game has ended. Only more moves help one that is out of moves.
    #[error("the game is over")]
    GameOver,
    /// The game has had [`Booster::MAX_USES`].
    #[error("a game takes at most {} boosters", Booster::MAX_USES)]
    TooMany,
    /// The moves are none, or take those added past [`Booster::MAX_MOVES`].
    #[error("boosters add from 1 to {} moves in all", Booster::MAX_MOVES)]
    MovesOutOfRange,
    /// The cell is off the board, empty, or topped by something that blasts don't break.
    #[error("a hammer would break nothing there")]
    NothingToBreak,
    /// No arrangement with a legal move and no run was found.
    #[error("no shuffle was found that leaves a legal move")]
    NoShuffle,
    /// A move has been played.
    #[error("specials are placed before the first move")]
    TooLate,
    /// The special is a lit bomb, or a flyer in a level that has none.
    #[error("this level has no such special to place")]
    NoSuchSpecial,
    /// No plain tile is free to become the special.
    #[error("there is no plain tile to turn into a special")]
    NoPlainTile,
}

/// One thing that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Plays a swap or a tap.
    Move(Swap),
    /// Uses a booster.
    Boost(Booster),
}

impl From<Swap> for Action {
    fn from(swap: Swap) -> Self {
        Self::Move(swap)
    }
}

impl From<Booster> for Action {
    fn from(booster: Booster) -> Self {
        Self::Boost(booster)
    }
}

/// Names the move or the booster for a person.
impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(swap) => swap.fmt(f),
            Self::Boost(booster) => booster.fmt(f),
        }
    }
}

/// An action that can't be taken. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError {
    /// The move is illegal.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// The booster can't be used.
    #[error(transparent)]
    Boost(#[from] BoostError),
}
