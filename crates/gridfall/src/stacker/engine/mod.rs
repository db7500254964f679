//! The rules and the state of a game. Nothing here knows a bot, a format or a picture.

pub(crate) mod attack;
mod bag;
pub(crate) mod board;
mod deal;
mod error;
mod game;
mod input;
pub(crate) mod kicks;
mod live;
pub(crate) mod moves;
pub(crate) mod piece;
mod placement;
mod position;
mod rules;
mod score;
mod spins;
mod view;

pub use attack::{AttackRules, SettingError};
pub use bag::Bag;
pub use board::Board;
pub use error::{MoveError, SetupError};
pub use game::Game;
pub use input::Input;
pub use kicks::Kicks;
pub use live::LiveGame;
pub use moves::{Perft, Placements};
pub use piece::{Orientation, Piece};
pub use placement::Placement;
pub use position::Position;
pub use rules::Rules;
pub use score::{Ending, Outcome};
pub use spins::{Spin, SpinRule};
pub use view::View;
