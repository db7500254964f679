//! A person's game of match-3.
//!
//! A front end turns its keys and pointer into [`Action`]s for a [`Session`], draws what the
//! session shows, and keeps the time between the frames of an animation.

mod action;
mod animation;
mod session;
#[cfg(test)]
mod tests;

pub use action::Action;
pub use animation::Frame;
pub use session::{Highlight, Session};
