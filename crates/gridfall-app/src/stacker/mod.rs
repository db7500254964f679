//! The stacker: a person's game, and bots against each other.

pub mod play;
pub mod versus;
