//! Players that are programs, and their simulation.

mod bot;
mod features;
mod search;
mod sim;
mod tally;

pub use bot::{Bot, BuiltinBot, Player, bot_random};
pub use features::{Feature, Features, Weights, WeightsError};
pub use search::{Budget, Network, NetworkError, Plan, Search, Thinker, Tuner, TunerRound};
pub use sim::{Sim, SimError};
pub use tally::{Statistics, Summary, Tally};
