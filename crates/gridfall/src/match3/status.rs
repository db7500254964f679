//! How a game stands.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Whether a game goes on, or why it ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// There is a move left, and a legal swap.
    #[default]
    Playing,
    /// All goals are met.
    Won,
    /// All moves are played. A level without goals ends so.
    OutOfMoves,
    /// There is no legal swap, and shuffling is off or found none.
    NoLegalSwap,
    /// A move's cascade reached 1,000 waves.
    Unsettled,
    /// No start board was found for this seed.
    Undealt,
    /// A countdown reached 0.
    CountdownExpired,
}

/// Says it for a person, as in `out of moves`.
impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::OutOfMoves => "out of moves",
            Self::NoLegalSwap => "no legal swap",
            Self::Unsettled => "the board never settled",
            Self::Undealt => "the board could not be dealt",
            Self::CountdownExpired => "a countdown ran out",
        })
    }
}
