//! What one input does to a falling piece.

use serde::{Deserialize, Serialize};

use super::kicks::{KICKS, SRS, Turn};
use super::{Board, Placement, Rules};

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Input {
    /// Move one column left.
    Left,
    /// Move one column right.
    Right,
    /// Turn a quarter clockwise.
    Clockwise,
    /// Turn a quarter counterclockwise.
    Counterclockwise,
    /// Move one row down.
    SoftDrop,
    /// Fall as far as possible, and lock.
    HardDrop,
    /// Swap with the held piece.
    Hold,
}

impl Input {
    /// Every input. Later releases add to the end.
    pub const ALL: &[Self] = &[
        Self::Left,
        Self::Right,
        Self::Clockwise,
        Self::Counterclockwise,
        Self::SoftDrop,
        Self::HardDrop,
        Self::Hold,
    ];

    /// The name in snake case, such as `hard_drop`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Clockwise => "clockwise",
            Self::Counterclockwise => "counterclockwise",
            Self::SoftDrop => "soft_drop",
            Self::HardDrop => "hard_drop",
            Self::Hold => "hold",
        }
    }
}

impl Rules {
    /// The piece after a move of one cell or a turn. `None` where it is blocked, and for the
    /// inputs that take the piece out of play. A research piece stays above the board.
    pub(crate) fn step(self, board: &Board, piece: Placement, input: Input) -> Option<Placement> {
        let shift = |offset| {
            let moved = piece.moved(piece.orientation(), offset)?;
            (self.is_research() || board.fits(moved)).then_some(moved)
        };
        let turn = |turn: Turn| {
            if self.is_research() {
                let facing = turn.apply(piece.orientation());
                (0..4).find_map(|back| piece.moved(facing, (-back, 0)))
            } else {
                board.turn(piece, turn)
            }
        };
        match input {
            Input::Left => shift((-1, 0)),
            Input::Right => shift((1, 0)),
            Input::Clockwise => turn(Turn::Clockwise),
            Input::Counterclockwise => turn(Turn::Counterclockwise),
            Input::SoftDrop if !self.is_research() => shift((0, -1)),
            Input::SoftDrop | Input::HardDrop | Input::Hold => None,
        }
    }

    /// Where a hard drop takes the piece. It keeps its spin only if it doesn't move.
    pub(crate) fn ghost(self, board: &Board, mut piece: Placement) -> Placement {
        if self.is_research() {
            return board.landing(piece);
        }
        while let Some(lower) = self.step(board, piece, Input::SoftDrop) {
            piece = lower;
        }
        piece
    }
}

impl Board {
    fn turn(&self, piece: Placement, turn: Turn) -> Option<Placement> {
        let from = piece.orientation();
        (0..KICKS).find_map(|attempt| {
            let kick = SRS.kick(piece.piece(), from, turn, attempt);
            let turned = piece.moved(turn.apply(from), kick)?;
            let spun = || turned.with_spin(self.spin(turned, attempt == KICKS - 1));
            self.fits(turned).then(spun)
        })
    }
}
