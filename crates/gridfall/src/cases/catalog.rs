//! What each problem offers to generate.

use super::dice::Dice;
use super::puzzle::Puzzle;
use crate::{Phrase, Size};

/// An input, with the name of its kind or of what it tests.
pub(super) type Named = (&'static str, Puzzle);

/// Inputs that are made when they are asked for.
pub(super) type Series = Box<dyn ExactSizeIterator<Item = Named> + Send>;

/// What can be generated for one mechanic.
pub(super) struct Catalog {
    pub(super) name: &'static str,
    /// The first is `random`, and the last is `largest`.
    pub(super) kinds: &'static [Kind],
    /// What a size counts.
    pub(super) unit: Phrase,
    pub(super) largest: usize,
    /// The size of an input that is generated alone.
    pub(super) usual: usize,
    /// A size for the input that stands this many percent into a growing series.
    pub(super) growing: fn(&mut Dice, usize) -> Size,
    pub(super) edge_cases: fn() -> Vec<Named>,
    /// The small cases, one by one.
    pub(super) sweep: fn() -> Series,
    /// The inputs that catch the most mistakes, for a seed and a count, by subtask.
    pub(super) suite: fn(u64, usize) -> Series,
}

/// A family of inputs that aims at one weakness.
#[derive(Debug)]
pub(super) struct Kind {
    pub(super) name: &'static str,
    pub(super) aim: &'static str,
    /// Makes an input. Where a size is one number, that is the rows.
    pub(super) make: fn(&mut Dice, Size) -> Puzzle,
}
