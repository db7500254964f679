//! Match-3: a person's game, replays, and the reports of playtests and of balancing.

pub mod balance;
pub mod draft;
pub mod levels;
mod page;
pub mod play;
pub mod player;
pub mod playtest;
pub mod replay;
