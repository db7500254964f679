//! The stacker: a person's game.

pub mod play;
