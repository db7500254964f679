//! Match-3: swaps, cascades, specials, obstacles, levels, bots and playtests.
//!
//! A [`Level`] is read from TOML or JSON. A [`Game`] of it is dealt from a seed and played a [`Swap`] at a
//! time, and can tell each move's [`Event`]s. A [`Bot`] sees only its [`Position`]. A
//! [`Playtest`] has a bot play many games, and a [`Replay`] keeps one.
//!
//! ```
//! use gridfall::Cell;
//! use gridfall::match3::{Game, Level, Status, Swap};
//!
//! let level: Level = r#"
//!     colors = 6
//!     moves = 5
//!     layout = """
//!     ....
//!     .gr.
//!     rrb1
//!     """
//!     goals = { red = 3 }
//! "#.parse()?;
//! let mut game = Game::new(&level, 7, 0);
//! game.play(Swap::new(Cell::new(1, 2), Cell::new(2, 2)).ok_or("not neighbors")?)?;
//! assert_eq!(game.position().status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod balance;
mod booster;
mod bots;
mod design;
mod engine;
mod event;
mod game;
mod goal;
mod kind;
mod level;
mod playtest;
mod position;
mod replay;
mod saved;
mod scene;
mod skill;
mod square;
mod status;
mod swap;
#[cfg(test)]
mod tests;
mod tile;

pub use booster::{Action, ActionError, BoostError, Booster};
pub use bots::{Bot, BuiltinBot};
pub use event::Event;
pub use game::{Game, Outcome};
pub use goal::{Goal, SpecialGoal};
pub use kind::{Blocker, HitBy, Kind, KindRules, Place};
pub use level::{Edit, Level};
pub use playtest::{
    BlockerSummary, Ending, GameRecord, GoalSummary, MergeError, Playtest, Summary, Tally,
};
pub use position::Position;
pub use replay::Replay;
pub use skill::Skill;
pub use square::{Side, Square};
pub use status::Status;
pub use swap::{MoveError, Swap};
pub use tile::{Color, Obstacle, Special, Tile};
