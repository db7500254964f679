//! Where a falling piece comes to rest.
//!
//! A [`Shape`] falls straight down from above the board as one rigid body, until a cell would hit
//! a full cell or the floor. Full cells may float. This is contest problem CCF CSP 201604-2.
//!
//! ```
//! use gridfall::Grid;
//! use gridfall::drop::{Shape, place};
//!
//! let grid = |rows: &[&str]| Grid::from_rows(rows.iter().map(|row| row.chars().map(|c| c == '#')));
//! let mut board = grid(&[
//!     "....",
//!     "....",
//!     ".#..",
//!     "....",
//! ])?;
//! let hook = Shape::new(grid(&[
//!     "###",
//!     "..#",
//! ])?)?;
//! place(&mut board, &hook, 1)?;
//! assert_eq!(board, grid(&[
//!     "....",
//!     ".###",
//!     ".#.#",
//!     "....",
//! ])?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod engine;
mod explain;
mod format;
mod json;
mod problem;
#[cfg(test)]
mod tests;

pub use engine::{DropError, Landing, Shape, clear_lines, land, place, remove_full_rows};
pub use problem::{CONTEST_SIZE, Problem, Solution};
