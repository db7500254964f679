//! Bots against each other: the referee, its statistics, and both ends of the bot protocol.
//!
//! Processes, threads and clocks are the front end's.

mod briefing;
mod contestant;
mod referee;
mod report;
mod responder;
mod standings;
#[cfg(test)]
mod tests;

pub use briefing::{Briefing, rules_message};
pub use contestant::{Builtin, Clock, Contestant, Effort, Fault, Forfeit};
pub(crate) use referee::record;
pub use referee::{Bout, Finish, GameRecord, Referee};
pub use report::{Entry, Report, Timing};
pub use responder::{Reply, Responder};
pub use standings::{Accepted, Sprt, Standings};
