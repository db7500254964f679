//! The two sets of mechanics that the rule code is compiled for.

use std::fmt::Debug;

use super::bits::Bits;
use super::board::Board;
use super::countdowns::Countdowns;
use super::digits::Digits;
use super::state::State;
use crate::match3::Kind;

/// What a board holds beyond tiles, specials and layers.
///
/// Rule code asks for the [`Extras`], and skips a mechanic where there are none. The answer is
/// known at compile time, so the code for [`Basic`] has no trace of the other mechanics.
pub(crate) trait Mechanics: Copy + Debug + Default + Eq {
    /// Whether these are [`Extras`].
    const ALL: bool;

    /// As much of `extras` as this type holds.
    fn keeping(extras: &Extras) -> Self;

    fn extras(&self) -> Option<&Extras>;

    fn extras_mut(&mut self) -> Option<&mut Extras>;

    /// `board`, if it has all mechanics.
    fn full_board(board: &mut Board<Self>) -> Option<&mut Board<Extras>>;

    /// `state`, if it has all mechanics.
    fn full_state(state: &mut State<Self>) -> Option<&mut State<Extras>>;
}

/// Tiles, four specials, jelly, crates and locks. It takes no room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Basic;

/// The planes and counts that all other mechanics need.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Extras {
    /// The cells that hold each kind.
    pub(super) kinds: [Bits; Kind::MAX],
    /// The layers of the loose blockers.
    pub(super) loose: Digits,
    pub(super) countdowns: Countdowns,
    /// The layers removed of each kind, plus its items that left.
    pub(crate) removed: [u64; Kind::MAX],
    /// The specials that matches made, by [`SpecialGoal`](crate::match3::SpecialGoal).
    pub(crate) made: [u64; 4],
}

impl Mechanics for Basic {
    const ALL: bool = false;

    #[inline(always)]
    fn keeping(_: &Extras) -> Self {
        Self
    }

    #[inline(always)]
    fn extras(&self) -> Option<&Extras> {
        None
    }

    #[inline(always)]
    fn extras_mut(&mut self) -> Option<&mut Extras> {
        None
    }

    #[inline(always)]
    fn full_board(_: &mut Board<Self>) -> Option<&mut Board<Extras>> {
        None
    }

    #[inline(always)]
    fn full_state(_: &mut State<Self>) -> Option<&mut State<Extras>> {
        None
    }
}

impl Mechanics for Extras {
    const ALL: bool = true;

    #[inline(always)]
    fn keeping(extras: &Extras) -> Self {
        *extras
    }

    #[inline(always)]
    fn extras(&self) -> Option<&Extras> {
        Some(self)
    }

    #[inline(always)]
    fn extras_mut(&mut self) -> Option<&mut Extras> {
        Some(self)
    }

    #[inline(always)]
    fn full_board(board: &mut Board<Self>) -> Option<&mut Board<Extras>> {
        Some(board)
    }

    #[inline(always)]
    fn full_state(state: &mut State<Self>) -> Option<&mut State<Extras>> {
        Some(state)
    }
}
