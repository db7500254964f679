//! Inputs of holes.

mod edge_cases;
mod kinds;
mod lines;
mod passes;

pub(super) use passes::passes;

use self::lines::BLOCKS;
use super::catalog::Catalog;
use crate::Size;

pub(super) const CATALOG: Catalog = Catalog {
    name: "holes",
    kinds: kinds::KINDS,
    unit: "the number of blocks",
    largest: BLOCKS,
    usual: 20,
    // The size doubles eight times, to about 2,000. Even a slow program gets through those.
    growing: |dice, percent| {
        let least = 8 << (percent * 8 / 100);
        Size::of(dice.roll(least..=2 * least), 1)
    },
    edge_cases: edge_cases::all,
};
