//! How many spaces each falling rectangle seals.
//!
//! A [`Block`] falls until its bottom meets the ground or a top edge along a positive length.
//! A hole is a bounded empty region closed in by blocks and the ground; touching at a point seals
//! one. This is the contest problem HNOI 2009 积木游戏.
//!
//! ```
//! use gridfall::holes::{Block, Pile};
//!
//! //   +-----------+
//! //   |     3     |
//! //   +---+---+---+
//! //   | 1 |///| 2 |
//! // --+---+---+---+--
//! let mut pile = Pile::new();
//! pile.place(Block::new(0, 1, 1)?)?;
//! pile.place(Block::new(2, 3, 1)?)?;
//! let lid = pile.place(Block::new(0, 3, 1)?)?;
//! assert_eq!((lid.bottom(), lid.top(), lid.sealed()), (1, 2, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Pile`] counts. A [`Survey`] also tells each hole's [`Kind`] and area.

mod answer;
mod block;
mod contact;
mod dense;
mod drawing;
mod engine;
mod explain;
mod format;
mod header;
mod hole;
mod index;
mod outline;
mod page;
mod pile;
mod slot_set;
mod space;
mod sparse;
#[cfg(test)]
mod tests;
mod wall;

pub use answer::{Format, StreamError, answer, stream};
pub use block::{Block, BlockError};
pub use drawing::Drawing;
pub use format::{read, write};
pub use hole::{Hole, Kind};
pub use pile::{Landing, Pile, Survey, TooTall};
