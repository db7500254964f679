//! Match-3: the reports of playtests.

pub mod play;
pub mod playtest;
pub mod replay;
