//! A person's game of the stacker, or one that they watch.
//!
//! A front end turns its keys into [`Action`]s by the [`Bindings`], tells a [`Session`] when each
//! goes down and up, ticks it 60 times a second, and draws what it shows.

mod action;
mod bindings;
mod hint;
mod opponent;
mod repeat;
mod session;
mod setup;
#[cfg(test)]
mod tests;
mod watched;

pub use action::Action;
pub use bindings::{Bindings, Key};
pub use hint::Hint;
pub use opponent::Opponent;
pub use repeat::Handling;
pub use session::Session;
pub use setup::Setup;
