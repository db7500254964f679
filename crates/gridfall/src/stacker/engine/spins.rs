//! Which turns count as spins.

use serde::{Deserialize, Serialize};

use super::{Board, Piece, Placement};

/// Whether a placement is a T-spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Spin {
    /// No spin.
    None,
    /// A T turned into three full corners, with a front corner empty.
    Mini,
    /// A T turned into three full corners, with both front corners full or by the last kick.
    Full,
}

impl Spin {
    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        ["none", "mini", "full"][self as usize]
    }
}

impl Board {
    /// The spin of a piece that has just turned into `piece`.
    #[inline]
    pub(crate) fn spin(&self, piece: Placement, by_last_kick: bool) -> Spin {
        if piece.piece() != Piece::T {
            return Spin::None;
        }
        let (left, bottom) = piece.shape().inset;
        // Clockwise from the upper left. A coordinate that wraps lies outside, and so is full.
        let corners = [(0, 2), (2, 2), (2, 0), (0, 0)].map(|(dx, dy)| {
            let x = (piece.x() + dx).wrapping_sub(left.into());
            self.is_full(x, (piece.y() + dy).wrapping_sub(bottom.into()))
        });
        let front = piece.orientation() as usize;
        if corners.iter().filter(|&&full| full).count() < 3 {
            Spin::None
        } else if by_last_kick || corners[front] && corners[(front + 1) % 4] {
            Spin::Full
        } else {
            Spin::Mini
        }
    }
}
