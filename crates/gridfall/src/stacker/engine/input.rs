//! What one input does to a falling piece.

use serde::{Deserialize, Serialize};

use super::kicks::Turn;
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
    /// Turn halfway around, where the [kicks](super::Kicks) have such a turn.
    HalfTurn,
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
        Self::HalfTurn,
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
            Self::HalfTurn => "half_turn",
        }
    }
}

impl Rules {
    /// The piece after a move of one cell or a turn. `None` where it is blocked, and for the
    /// inputs that take the piece out of play. A piece that drops straight stays above the board.
    pub(super) fn step(self, board: &Board, piece: Placement, input: Input) -> Option<Placement> {
        let shift = |offset| {
            let moved = piece.moved(piece.orientation(), offset)?;
            (self.drops_straight() || board.fits(moved)).then_some(moved)
        };
        match input {
            Input::Left => shift((-1, 0)),
            Input::Right => shift((1, 0)),
            Input::Clockwise => self.turn(board, piece, Turn::Clockwise),
            Input::Counterclockwise => self.turn(board, piece, Turn::Counterclockwise),
            Input::HalfTurn if !self.drops_straight() => self.turn(board, piece, Turn::Half),
            Input::SoftDrop if !self.drops_straight() => shift((0, -1)),
            Input::HalfTurn | Input::SoftDrop | Input::HardDrop | Input::Hold => None,
        }
    }

    /// Where a hard drop takes the piece. It keeps its spin only if it doesn't move.
    pub(super) fn ghost(self, board: &Board, mut piece: Placement) -> Placement {
        if self.drops_straight() {
            return board.landing(piece);
        }
        while let Some(lower) = self.step(board, piece, Input::SoftDrop) {
            piece = lower;
        }
        piece
    }

    fn turn(self, board: &Board, piece: Placement, turn: Turn) -> Option<Placement> {
        let (from, to) = (piece.orientation(), turn.apply(piece.orientation()));
        if self.drops_straight() {
            // Only the right wall can be in the way.
            return (0..4).find_map(|back| piece.moved(to, (-back, 0)));
        }
        let kicks = self.kicks().table().kicks(piece.piece(), from, turn);
        kicks.iter().find_map(|kick| {
            let turned = piece.moved(to, (kick.dx, kick.dy))?;
            let spun = || turned.with_spin(self.spins().judge(board, turned, kick.upgrades));
            board.fits(turned).then(spun)
        })
    }
}
