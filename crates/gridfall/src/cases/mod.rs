//! Contest inputs that aim at programs' weaknesses, and the shrinking of one that hits.
//!
//! Every [`Case`], whether generated or shrunk, lies within its contest's limits.
//!
//! ```
//! use gridfall::cases::{Generator, Mechanic};
//!
//! let mut combs = Generator::new(Mechanic::Holes, 7).kind("combs")?.size(40)?.cases(1);
//! let comb = combs.next().unwrap();
//! assert_eq!(comb.input().lines().count(), 1 + 40);
//!
//! // A program that never finds a hole is wrong on three blocks already.
//! let fails = |answer: String| answer.lines().any(|holes| holes != "0");
//! let (smallest, _) = comb.shrink(|mut candidates| candidates.position(|case| fails(case.answer())));
//! assert_eq!(smallest.input(), "3\n0 1 1\n2 3 1\n1 3 1\n");
//! # Ok::<(), gridfall::cases::GeneratorError>(())
//! ```

mod case;
mod catalog;
mod clear;
mod cover;
mod dice;
mod drop;
mod generator;
mod holes;
mod mechanic;
mod puzzle;
mod setup;
mod shrink;
#[cfg(test)]
mod tests;

pub use case::Case;
pub use generator::{Generator, GeneratorError};
pub use mechanic::Mechanic;
