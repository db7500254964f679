//! Exact answers about perfect clears and openers, for every queue of a [`Pattern`].
//!
//! | to find | use |
//! | --- | --- |
//! | the chance of a perfect clear, its solutions, saves and moves | [`Solver::perfect_clear`] |
//! | the fewest solutions to learn | [`Solutions::minimal`] |
//! | which queues can build given placements | [`Solver::cover`] |
//! | the ways to fill a shape | [`Solver::setups`] |
//! | a perfect clear for a game in play | [`Solver::hint`] |
//!
//! ```
//! use gridfall::Runner;
//! use gridfall::stacker::solve::Solver;
//!
//! let opener = "
//!     XXX_____XX
//!     XXX____XXX
//!     XXX___XXXX
//!     XXX____XXX"
//!     .parse()?;
//! let problem = Solver::default().perfect_clear(&opener, 4, &"I,*p4".parse()?)?;
//! let runner = Runner::new(1);
//! let chance = problem.chance(&runner);
//! assert_eq!((chance.success(), chance.total()), (711, 840));
//! let solutions = problem.solutions(&runner)?;
//! assert_eq!(solutions.all().len(), 63);
//! assert_eq!(solutions.minimal(|| false).chosen().len(), 24);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A search that runs to its end gives the same answer on any number of threads. It moves
//! [`Runner::finished`](crate::Runner::finished) on by [`STEPS`]. One that is canceled returns
//! what it has, and says so.

mod bits;
mod boards;
mod build;
mod chance;
mod cover;
mod error;
mod gaps;
mod hash;
mod minimal;
mod moves;
mod orders;
mod pattern;
mod perfect_clear;
mod queues;
mod search;
mod setup;
mod slot;
mod solutions;
mod solver;
mod stock;
#[cfg(test)]
mod tests;
mod tileable;
mod tilings;

pub use build::Build;
pub use chance::Chance;
pub use cover::Cover;
pub use error::SolveError;
pub use minimal::Minimal;
pub use moves::Move;
pub use pattern::Pattern;
pub use perfect_clear::PerfectClear;
pub use setup::{Setup, Setups, Shape};
pub use solutions::{Solution, Solutions};
pub use solver::{DropMode, Solver};

/// The most rows of a perfect clear or a setup.
pub const MAX_LINES: usize = 12;

/// The most queues in a question, once they are cut to the pieces that it needs.
pub const MAX_QUEUES: usize = 100_000_000;

/// The number of parts that each search is split into, for threads and for progress.
pub const STEPS: u64 = 256;

/// The items of `0..count` that part `step` of a search takes.
fn part(step: u64, count: usize) -> std::ops::Range<usize> {
    let start = |step: u64| (step * count as u64 / STEPS) as usize;
    start(step)..start(step + 1)
}
