//! A person's game of the stacker, or one that they watch.
//!
//! A front end turns its keys into calls on a [`Session`], ticks it 60 times a second, and draws
//! what it shows.

mod session;

pub use session::Session;
