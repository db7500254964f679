//! Which turns count as spins.

use serde::{Deserialize, Serialize};

use super::{Board, Piece, Placement};

/// The kind of spin that brought a piece to its place, by the game's [`SpinRule`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Spin {
    /// No spin.
    None,
    /// A lesser spin, such as a T turned into three full corners with a front corner empty.
    Mini,
    /// A whole spin, such as a T turned into three full corners with both front corners full.
    Full,
}

impl Spin {
    /// Every spin, from the least to the best.
    pub const ALL: &[Self] = &[Self::None, Self::Mini, Self::Full];

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        ["none", "mini", "full"][self as usize]
    }
}

/// Which turns are spins. A spin is judged at a turn, and any later shift or fall cancels it.
///
/// Under every rule, a T with three of its four corners full has spun. The spin is full where both
/// front corners are, or where the kick table says so of the kick, and else a mini. The rules differ
/// in what they make of a piece that is *immobile*: it can move in none of the four directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SpinRule {
    /// Only a T spins, by its corners. This is the guideline's rule.
    T,
    /// Any other piece that is immobile makes a mini.
    AllMini,
    /// Any piece that is immobile makes at least a mini, the T too. This is TETR.IO's default.
    #[serde(rename = "all-mini+")]
    AllMiniPlus,
    /// Any other piece that is immobile makes a full spin.
    All,
    /// As [`All`](Self::All), and a T that is immobile makes at least a mini.
    #[serde(rename = "all+")]
    AllPlus,
}

impl SpinRule {
    /// Every rule. Later releases add to the end.
    pub const ALL: &[Self] = &[
        Self::T,
        Self::AllMini,
        Self::AllMiniPlus,
        Self::All,
        Self::AllPlus,
    ];

    /// `t`, `all-mini`, `all-mini+`, `all` or `all+`.
    pub const fn name(self) -> &'static str {
        ["t", "all-mini", "all-mini+", "all", "all+"][self as usize]
    }

    /// The rule with that [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.name() == name)
    }

    /// The spin that `piece` makes by being immobile.
    #[inline(always)]
    pub(super) const fn when_immobile(self, piece: Piece) -> Spin {
        match (self, piece) {
            (Self::T, _) | (Self::AllMini | Self::All, Piece::T) => Spin::None,
            (Self::AllMini | Self::AllMiniPlus, _) | (Self::AllPlus, Piece::T) => Spin::Mini,
            (Self::All | Self::AllPlus, _) => Spin::Full,
        }
    }

    /// The spin of a piece that has just turned into `piece`, by a kick that `upgrades` or not.
    #[inline(always)]
    pub(super) fn judge(self, board: &Board, piece: Placement, upgrades: bool) -> Spin {
        let by_corners = corner_spin(board, piece, upgrades);
        let immobile = self.when_immobile(piece.piece());
        if immobile > by_corners && is_immobile(board, piece) {
            immobile
        } else {
            by_corners
        }
    }
}

/// The spin that the corners around `piece` give it.
#[inline]
pub(super) fn corner_spin(board: &Board, piece: Placement, upgrades: bool) -> Spin {
    if piece.piece() != Piece::T {
        return Spin::None;
    }
    let (left, bottom) = piece.shape().inset;
    // Clockwise from the upper left. A coordinate that wraps lies outside, and so is full.
    let corners = [(0, 2), (2, 2), (2, 0), (0, 0)].map(|(dx, dy)| {
        let x = (piece.x() + dx).wrapping_sub(left.into());
        board.is_full(x, (piece.y() + dy).wrapping_sub(bottom.into()))
    });
    let front = piece.orientation() as usize;
    if corners.iter().filter(|&&full| full).count() < 3 {
        Spin::None
    } else if upgrades || corners[front] && corners[(front + 1) % 4] {
        Spin::Full
    } else {
        Spin::Mini
    }
}

fn is_immobile(board: &Board, piece: Placement) -> bool {
    let neighbors = [(0, 1), (-1, 0), (1, 0), (0, -1)].into_iter();
    let mut moved = neighbors.filter_map(|offset| piece.moved(piece.orientation(), offset));
    !moved.any(|moved| board.fits(moved))
}
