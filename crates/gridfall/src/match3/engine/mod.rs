//! The rules, on bitboards.
//!
//! The methods of [`State`] choose the vector instructions once a move. All that they call is
//! inlined into them, since only so is it compiled for those instructions.

mod bits;
mod blast;
mod board;
mod deal;
mod dice;
mod digits;
mod evaluation;
mod gravity;
mod log;
mod observe;
mod runs;
mod setup;
mod shapes;
mod specials;
mod state;
mod wave;

pub(super) use bits::Bits;
#[cfg(test)]
pub(super) use board::Board;
pub(super) use dice::Dice;
pub(super) use log::Log;
pub(super) use observe::CHANNELS;
pub(super) use setup::{Flaw, Setup};
pub(super) use state::{MAX_WAVES, State};
