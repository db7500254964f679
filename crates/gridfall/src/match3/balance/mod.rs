//! Balancing levels: fit the bot to players, tune levels to their targets, and compare drafts.
//!
//! ```
//! use gridfall::Runner;
//! use gridfall::match3::balance::{Comparison, Tuner};
//! use gridfall::match3::{BuiltinBot, Level, Playtest};
//!
//! let (level, bot, runner) = (Level::default(), BuiltinBot::Greedy, Runner::default());
//! let tuner = Tuner::new(0).with_games(500);
//! let tuning = tuner.tune(&level, 0.5, &bot, &runner).ok_or("canceled")?;
//! assert!(tuning.level.moves() < level.moves());
//!
//! let drafts = [&level, &tuning.level].map(|draft| Playtest::new(draft, 7));
//! let comparison = Comparison::run(&drafts, &bot, 0..300, &runner);
//! assert!(comparison.difference.is_some_and(|change| change.is_significant));
//! # Ok::<(), &str>(())
//! ```

mod calibrate;
mod compare;
mod dials;
mod search;
#[doc(hidden)]
pub mod sheet;
mod tune;

pub use calibrate::{Calibration, Calibrator, LevelFit, Observed};
pub use compare::{Comparison, Difference};
pub use tune::{Miss, Tuner, Tuning, Vary};
