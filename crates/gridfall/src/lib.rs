//! An exact, fast engine for tile puzzles: three mechanics, and the two games made of them.
//!
//! | Module | Answers |
//! | --- | --- |
//! | [`mod@drop`] | Where does a falling piece come to rest? |
//! | [`clear`] | Which cells lie in runs of one color? |
//! | [`holes`] | Which spaces does a falling rectangle seal? |
//! | [`stacker`] | The falling-tetromino game, with a move generator, bots and fumen. |
//! | [`match3`] | Match-3, with specials, levels, bots and playtests. |
//! | [`cases`] | Contest inputs that aim at weaknesses, and their shrinking. |
//! | [`text`], [`draw`] | Input as people save it, and pictures. |
//!
//! Indices start at 0. Nothing panics on a caller's data. A game depends on its seed and number
//! alone, on every platform and in every release.
//!
//! # Features
//!
//! None is on by default.
//!
//! - `parallel`: a [`Runner`] plays games on several threads.
//! - `raster`: a [`Scene`](draw::Scene) renders as pixels and PNG.
//! - `scalar`: turns every vector path off.

pub mod cases;
pub mod clear;
pub mod draw;
pub mod drop;
pub mod holes;
pub mod match3;
pub mod stacker;
pub mod text;

mod grid;
mod interval;
mod language;
mod memory;
mod random;
mod runner;
mod simd;
mod word;

pub use grid::{Cell, Grid, GridError, Size};
pub use language::{Language, Phrase, Quotable};
pub use random::Random;
pub use runner::Runner;
pub use simd::instruction_set;

/// Settings for a property test of `cases` cases that are the same in every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..proptest::test_runner::Config::with_cases(cases)
    }
}
