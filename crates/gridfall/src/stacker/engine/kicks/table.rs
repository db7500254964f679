//! The kicks of every piece and turn, in the form that the engine reads.

use crate::stacker::{Orientation, Piece};

/// A turn. `turn as usize` is its index in [`Turn::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Clockwise,
    Counterclockwise,
    Half,
}

impl Turn {
    pub(crate) const ALL: [Self; 3] = [Self::Clockwise, Self::Counterclockwise, Self::Half];

    /// The orientation that this turn ends in when it starts in `from`.
    #[inline(always)]
    pub(crate) const fn apply(self, from: Orientation) -> Orientation {
        Orientation::ALL[(from as usize + self.quarters()) % 4]
    }

    /// The orientation that this turn starts in when it ends in `to`.
    #[inline(always)]
    pub(crate) const fn undo(self, to: Orientation) -> Orientation {
        Orientation::ALL[(to as usize + 4 - self.quarters()) % 4]
    }

    #[inline(always)]
    const fn quarters(self) -> usize {
        match self {
            Self::Clockwise => 1,
            Self::Half => 2,
            Self::Counterclockwise => 3,
        }
    }
}

/// One attempt of a turn: how far it moves the corner of the piece's bounding box, to the right
/// and up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Kick {
    pub(crate) dx: i8,
    pub(crate) dy: i8,
    /// Whether it makes a full T-spin of what would be a mini.
    pub(crate) upgrades: bool,
}

impl Kick {
    /// The kick that moves the square in which `piece` turns by `(dx, dy)`. Published tables are
    /// in those terms.
    pub(crate) const fn of_square(
        piece: Piece,
        from: Orientation,
        turn: Turn,
        (dx, dy): (i8, i8),
    ) -> Self {
        let (before, after) = (piece.shape(from).inset, piece.shape(turn.apply(from)).inset);
        Self {
            dx: dx + after.0 as i8 - before.0 as i8,
            dy: dy + after.1 as i8 - before.1 as i8,
            upgrades: false,
        }
    }
}

/// The kicks of one turn, of which the first `count` are in use.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Attempts {
    kicks: [Kick; Table::MAX_KICKS],
    count: u8,
}

/// A rotation system. A turn with no kick can't be made.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Table {
    /// By piece, then the orientation before the turn, then the turn.
    attempts: [[[Attempts; Turn::ALL.len()]; 4]; Piece::ALL.len()],
    /// What [`sky::low_stack`](super::sky::low_stack) gives for the table.
    pub(super) low_stack: Option<u8>,
}

impl Table {
    /// The most kicks that a turn can have.
    pub(crate) const MAX_KICKS: usize = 32;
    /// The farthest that a kick can move a bounding box along either axis.
    pub(crate) const MAX_OFFSET: u8 = 12;

    /// The table in which no piece can turn.
    pub(crate) const EMPTY: Self = {
        let unused = Kick {
            dx: 0,
            dy: 0,
            upgrades: false,
        };
        let none = Attempts {
            kicks: [unused; Self::MAX_KICKS],
            count: 0,
        };
        Self {
            attempts: [[[none; Turn::ALL.len()]; 4]; Piece::ALL.len()],
            low_stack: None,
        }
    };

    /// Every piece, with every orientation to start in and every turn.
    pub(crate) fn turns() -> impl Iterator<Item = (Piece, Orientation, Turn)> {
        let of_piece = |piece| {
            let starts = Orientation::ALL.into_iter();
            starts.flat_map(move |from| Turn::ALL.map(|turn| (piece, from, turn)))
        };
        Piece::ALL.into_iter().flat_map(of_piece)
    }

    /// Gives a turn one more kick, and tells whether that is within the table's limits.
    #[must_use]
    pub(crate) const fn push(
        &mut self,
        piece: Piece,
        from: Orientation,
        turn: Turn,
        kick: Kick,
    ) -> bool {
        let attempts = &mut self.attempts[piece as usize][from as usize][turn as usize];
        let allowed = (attempts.count as usize) < Self::MAX_KICKS
            && kick.dx.unsigned_abs() <= Self::MAX_OFFSET
            && kick.dy.unsigned_abs() <= Self::MAX_OFFSET;
        if allowed {
            attempts.kicks[attempts.count as usize] = kick;
            attempts.count += 1;
        }
        allowed
    }

    /// The kicks that a turn tries, in order.
    #[inline(always)]
    pub(crate) const fn kicks(&self, piece: Piece, from: Orientation, turn: Turn) -> &[Kick] {
        let attempts = &self.attempts[piece as usize][from as usize][turn as usize];
        attempts.kicks.split_at(attempts.count as usize).0
    }

    pub(crate) const fn has_half_turns(&self) -> bool {
        !self
            .kicks(Piece::T, Orientation::North, Turn::Half)
            .is_empty()
    }

    /// Whether the piece is an O that every turn leaves where it is.
    #[inline(always)]
    pub(crate) fn is_unmoved_by_turns(&self, piece: Piece) -> bool {
        piece == Piece::O && self.low_stack.is_some()
    }

    /// The highest stack that can be searched in its lowest 16 rows, starting from the sky. `None`
    /// where a search must start from the piece itself, on any stack.
    #[inline(always)]
    pub(crate) fn low_stack(&self) -> Option<usize> {
        self.low_stack.map(usize::from)
    }
}
