//! The falling-tetromino game: rules, a move generator, bots and the fumen format.
//!
//! | to | use |
//! | --- | --- |
//! | play a placement at a time | [`Game`] |
//! | play by inputs and ticks | [`LiveGame`] |
//! | list where a piece can rest, with spins, inputs and features | [`Placements`] |
//! | search ahead, without the pieces to come | [`Position`], [`View`] |
//! | choose or change the rules | [`Rules`], [`Kicks`], [`SpinRule`] |
//! | write a bot, or measure one | [`Player`], [`Weights`], [`Sim`] |
//! | let a strong bot look ahead | [`Search`], [`Thinker`] |
//! | play two games against each other | [`versus`], [`AttackRules`] |
//! | find perfect clears, covers and setups | [`solve`] |
//! | keep colors, read a drawn board, draw one | [`Field`] |
//! | read and write fumen strings | [`fumen`]; [`Diagram`] reads a drawing too |
//!
//! `x` counts columns from 0 at the left, and `y` counts rows from 0 at the floor.
//!
//! ```
//! use gridfall::stacker::{Bot, Game, Rules, Weights, bot_random};
//!
//! let mut game = Game::new(Rules::GUIDELINE, 7, 0);
//! let (mut bot, mut random) = (Weights::named("bcts").unwrap(), bot_random(7, 0));
//! while game.lines() < 40 {
//!     let placement = bot.choose(&game, &mut random).unwrap();
//!     game.place(placement)?;
//! }
//! assert_eq!(game.level(), 5);
//! # Ok::<(), gridfall::stacker::MoveError>(())
//! ```

#[macro_use]
mod macros;

pub mod solve;
pub mod versus;

mod bots;
mod engine;
mod formats;
#[cfg(test)]
mod testing;

pub use bots::{
    Bot, Budget, BuiltinBot, Feature, Features, Network, NetworkError, Plan, Player, Search, Sim,
    SimError, Statistics, Summary, Tally, Thinker, Tuner, TunerRound, Weights, WeightsError,
    bot_random,
};
pub use engine::{
    AttackRules, Bag, Board, Ending, Game, Input, Kicks, LiveGame, MoveError, Orientation, Outcome,
    Perft, Piece, Placement, Placements, Position, Rules, SettingError, SetupError, Spin, SpinRule,
    View,
};
pub use formats::{Diagram, Field, Fill, fumen};
