//! A state of whichever mechanics its level needs.

use super::mechanics::{Basic, Extras};
use super::setup::Setup;
use super::state::{Counts, State};
use crate::Random;

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(
    clippy::large_enum_variant,
    reason = "bots copy a basic state without allocating"
)]
pub(crate) enum AnyState {
    Basic(State<Basic>),
    /// Boxed, so that a basic position stays small.
    Full(Box<State<Extras>>),
}

/// Evaluates an expression with a reference to the [`State`] in an [`AnyState`].
macro_rules! with_state {
    ($any:expr, $state:ident => $body:expr) => {
        match $any {
            $crate::match3::engine::AnyState::Basic($state) => $body,
            $crate::match3::engine::AnyState::Full($state) => $body,
        }
    };
}
pub(crate) use with_state;

impl AnyState {
    /// A state with nothing on its board, of the mechanics that `setup` needs.
    pub(crate) fn blank(setup: &Setup) -> Self {
        match setup.is_basic {
            true => Self::Basic(State::default()),
            false => Self::Full(Box::default()),
        }
    }

    /// The start of a game.
    pub(crate) fn deal(setup: &Setup, random: &mut Random) -> Self {
        let mut any = Self::blank(setup);
        with_state!(&mut any, state => state.deal(setup, random));
        any
    }

    #[inline]
    pub(crate) fn counts(&self) -> &Counts {
        with_state!(self, state => &state.counts)
    }
}
