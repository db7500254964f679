//! The commands of versus play, and the players that they share.

pub(super) mod bot;
mod clock;
mod external;
mod lines;
pub(super) mod matches;
mod pipes;
pub(super) mod player;
pub(super) mod tune;
mod watch;
