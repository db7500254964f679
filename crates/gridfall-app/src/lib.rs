//! What gridfall's front ends share: reports and charts, play sessions, verdicts and the stepping
//! of environments.
//!
//! It holds pure functions and state machines, with no terminal, process, Python or browser code.
//! It is internal to gridfall, so its interface may change in any release.

pub mod csv;
pub mod editorial;
pub mod env;
pub mod judge;
pub mod lesson;
pub mod match3;
mod page;
mod plot;
pub mod solver;
pub mod stacker;
pub mod table;
