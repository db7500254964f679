//! Runs of three or more vanish.
//!
//! Every cell in a horizontal or vertical run of one color becomes 0, all at once. A 0 is an
//! empty cell, and never makes a run. This is contest problem CCF CSP 201512-2.
//!
//! ```
//! use gridfall::Grid;
//! use gridfall::clear::{MinRun, clear, runs};
//!
//! let mut board = Grid::from_rows([
//!     [1u8, 5, 2],
//!     [5, 5, 5],
//!     [3, 5, 4],
//! ])?;
//! assert_eq!(runs(&board, MinRun::THREE).count(), 2);
//! assert_eq!(clear(&mut board, MinRun::THREE), 5);
//! assert_eq!(board, Grid::from_rows([
//!     [1, 0, 2],
//!     [0, 0, 0],
//!     [3, 0, 4],
//! ])?);
//! # Ok::<(), gridfall::GridError>(())
//! ```

mod bits;
mod board;
mod cascade;
mod color;
mod explain;
mod finder;
mod format;
mod run;
mod solution;
#[cfg(test)]
mod tests;

pub use board::Board;
pub use cascade::{Cascade, Wave, cascade, try_cascade};
pub use color::Color;
pub use finder::{clear, runs, try_clear};
pub use run::{Direction, MinRun, Run};
pub use solution::Solution;
