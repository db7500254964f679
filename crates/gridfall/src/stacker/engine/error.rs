//! Why a game can't be set up, and why a move is refused.

/// Why a board, rules or a game can't be set up as asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A row has bits beyond the tenth column, or is full.
    #[error("a row has 10 columns, and at least one of them must be empty")]
    Row,
    /// The stack is higher than the board.
    #[error("the stack is higher than the board")]
    TooHigh,
    /// The height of a research board is out of range.
    #[error("research rules need a height from 4 to 40")]
    Height,
    /// More pieces are given than a game looks ahead.
    #[error("at most 6 pieces can be set")]
    TooManyPieces,
    /// A starting level is out of range.
    #[error("a game starts at a level from 1 to 30")]
    Level,
    /// Kicks or a spin rule are given for rules under which pieces drop straight.
    #[error("research rules drop pieces straight, so they have no kicks or spins")]
    NoTurns,
    /// A piece is in a bag twice.
    #[error("a bag holds each piece at most once")]
    Bag,
    /// A position has a held piece, a combo or back-to-back under rules that have none.
    #[error("research rules have no hold, combo or back-to-back")]
    Position,
    /// Two players are to meet under rules that have no attack.
    #[error("research rules have no attack, so they can't be played against an opponent")]
    NoAttack,
}

/// Why a move was refused. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The piece is neither the current one nor one that a hold would bring.
    #[error("that piece is not in play")]
    WrongPiece,
    /// The piece can't get there, or wouldn't rest there.
    #[error("the piece can't come to rest there")]
    Unreachable,
    /// The piece can't move or turn that way.
    #[error("the piece is blocked")]
    Blocked,
    /// The rules have no hold, or it was used since the last lock.
    #[error("hold is not available")]
    NoHold,
    /// Garbage has too many rows, or its hole is off the board.
    #[error("garbage has at most 40 rows, and its hole in one of the 10 columns")]
    BadGarbage,
    /// The piece can rest there, but no path gives it the spin that was named.
    #[error("no path gives the piece that spin there")]
    NoSuchSpin,
}
