//! Match-3: a person's game, replays, and the reports of playtests.

pub mod play;
pub mod playtest;
pub mod replay;
