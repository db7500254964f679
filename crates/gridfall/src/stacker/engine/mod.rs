//! The rules and the state of a game. Nothing here knows a bot, a format or a picture.

pub(crate) mod board;
mod deal;
mod game;
mod input;
pub(crate) mod kicks;
mod live;
pub(crate) mod moves;
pub(crate) mod piece;
mod placement;
mod rules;
mod score;
mod spins;

pub use board::{Board, SetupError};
pub use game::{Ending, Game, MoveError};
pub use input::Input;
pub use live::LiveGame;
pub use moves::{Perft, Placements};
pub use piece::{Orientation, Piece};
pub use placement::Placement;
pub use rules::Rules;
pub use score::Outcome;
pub use spins::Spin;
