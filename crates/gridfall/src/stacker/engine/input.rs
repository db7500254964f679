//! What one input does to a falling piece.

use serde::{Deserialize, Serialize};

use super::kicks::Turn;
use super::{Board, Orientation, Placement, Rules};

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
    #[inline(always)]
    pub(super) fn step(self, board: &Board, piece: Placement, input: Input) -> Option<Placement> {
        match input {
            Input::Left => self.shift(board, piece, (-1, 0)),
            Input::Right => self.shift(board, piece, (1, 0)),
            Input::Clockwise => self.turn(board, piece, Turn::Clockwise),
            Input::Counterclockwise => self.turn(board, piece, Turn::Counterclockwise),
            Input::HalfTurn if !self.drops_straight() => self.turn(board, piece, Turn::Half),
            Input::SoftDrop if !self.drops_straight() => self.shift(board, piece, (0, -1)),
            Input::HalfTurn | Input::SoftDrop | Input::HardDrop | Input::Hold => None,
        }
    }

    /// A new `piece` after it has turned to face as `target` does, and shifted to its column. `None`
    /// where it is blocked on the way.
    #[inline(always)]
    pub(super) fn steer(
        self,
        board: &Board,
        mut piece: Placement,
        target: Placement,
    ) -> Option<Placement> {
        let turn = match target.orientation() {
            Orientation::West => Turn::Counterclockwise,
            _ => Turn::Clockwise,
        };
        while piece.orientation() != target.orientation() {
            piece = self.kick(board, piece, turn)?.0;
        }
        let step = if target.x() < piece.x() { -1 } else { 1 };
        while piece.x() != target.x() {
            piece = self.shift(board, piece, (step, 0))?;
        }
        Some(piece)
    }

    /// Whether the piece is so far from the stack, the walls and the ceiling that it can shift, fall
    /// and make a quarter turn in place. A turn moves its bounding box by two cells at most.
    #[inline(always)]
    pub(super) fn is_in_the_open(self, board: &Board, piece: Placement) -> bool {
        let turns_in_place = !self.drops_straight() && self.kicks().table().low_stack().is_some();
        turns_in_place
            & (board.height() + 2..Board::HEIGHT - 6).contains(&piece.y())
            & (2..Board::WIDTH - 4).contains(&piece.x())
    }

    /// Where a hard drop takes the piece. It keeps its spin only if it doesn't move.
    #[inline]
    pub(super) fn ghost(self, board: &Board, piece: Placement) -> Placement {
        match self.drops_straight() {
            true => board.landing(piece),
            false => piece.lowered(board.gap_under(piece)),
        }
    }

    #[inline(always)]
    fn shift(self, board: &Board, piece: Placement, offset: (i8, i8)) -> Option<Placement> {
        let moved = piece.moved(piece.orientation(), offset)?;
        (self.drops_straight() || board.fits(moved)).then_some(moved)
    }

    /// The turned piece with no spin, and whether its kick upgrades one.
    #[inline(always)]
    fn kick(self, board: &Board, piece: Placement, turn: Turn) -> Option<(Placement, bool)> {
        let (from, to) = (piece.orientation(), turn.apply(piece.orientation()));
        for kick in self.kicks().table().kicks(piece.piece(), from, turn) {
            if let Some(turned) = piece.moved(to, (kick.dx, kick.dy))
                && board.fits(turned)
            {
                return Some((turned, kick.upgrades));
            }
        }
        None
    }

    #[inline(always)]
    fn turn(self, board: &Board, piece: Placement, turn: Turn) -> Option<Placement> {
        if self.drops_straight() {
            // Only the right wall can be in the way.
            let to = turn.apply(piece.orientation());
            return (0..4).find_map(|back| piece.moved(to, (-back, 0)));
        }
        let (turned, upgrades) = self.kick(board, piece, turn)?;
        Some(turned.with_spin(self.spins().judge(board, turned, upgrades)))
    }
}
