//! The rules, on bitboards.
//!
//! The rule code is generic over [`Mechanics`](mechanics::Mechanics), and is compiled twice: for
//! levels with only tiles, specials, jelly, crates and locks, and for levels with anything more.
//!
//! The methods of [`State`] choose the vector instructions once a move. All that they call is
//! inlined into them or into a `vectorize`, since only so is it compiled for those instructions.

mod any;
mod belts;
mod bits;
mod blast;
mod board;
mod boosters;
mod countdowns;
mod deal;
mod dice;
mod digits;
mod evaluation;
mod flyers;
mod gravity;
mod growth;
mod items;
mod kinds;
mod log;
mod mask;
mod mechanics;
mod observe;
mod paint;
mod per_cell;
mod phases;
mod portals;
mod prospects;
mod runs;
mod setup;
mod shapes;
mod spawns;
mod specials;
mod state;
mod swaps;
mod walls;
mod wave;
mod wear;

pub(super) use any::{AnyState, with_state};
pub(super) use belts::BeltFault;
#[cfg(test)]
pub(super) use board::Board;
pub(super) use dice::Dice;
pub(super) use log::Log;
#[cfg(test)]
pub(super) use mechanics::Basic;
pub(super) use mechanics::Mechanics;
pub(super) use observe::CHANNELS;
pub(super) use phases::{MAX_WAVES, Report};
pub(super) use setup::{Flaw, Setup};
pub(super) use state::{Counts, State};
