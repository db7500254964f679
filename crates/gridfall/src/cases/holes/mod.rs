//! Inputs of holes.

mod edge_cases;
mod kinds;
mod lines;
mod passes;
mod suite;
mod sweep;

pub(super) use passes::passes;

use self::lines::BLOCKS;
use super::catalog::Catalog;
use crate::{Phrase, Size};

pub(super) static CATALOG: Catalog = Catalog {
    name: "holes",
    kinds: kinds::KINDS,
    unit: Phrase::fixed("the number of blocks", "积木的块数"),
    largest: BLOCKS,
    usual: 20,
    // The size doubles eight times, to about 2,000. Even a slow program gets through those.
    growing: |dice, percent| {
        let least = 8 << (percent * 8 / 100);
        Size::of(dice.roll(least..=2 * least), 1)
    },
    edge_cases: edge_cases::all,
    sweep: sweep::four,
    suite: suite::suite,
};
