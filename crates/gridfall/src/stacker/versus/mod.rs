//! Two players against each other: garbage, a game in turns, and the Tetris Bot Protocol.
//!
//! ```
//! use gridfall::stacker::versus::{Duel, Side};
//! use gridfall::stacker::{BuiltinBot, Player, Rules, bot_random};
//!
//! let mut duel = Duel::new(Rules::GUIDELINE, 7, 0)?;
//! let mut bots = ["dt20", "random"].map(|name| BuiltinBot::named(name).unwrap());
//! let mut random = bot_random(7, 0);
//! while let Some(view) = duel.view() {
//!     let placement = bots[duel.to_move() as usize].pick(&view, &mut random).unwrap();
//!     duel.place(placement)?;
//! }
//! assert_eq!(duel.winner(), Some(Side::First));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod protocol;

mod duel;
mod exchange;
pub(crate) mod garbage;
mod rating;

pub use duel::Duel;
pub use exchange::{Exchange, Side, Turn};
pub use rating::Results;
