//! Inputs of drop.

mod edge_cases;
mod kinds;
mod passes;
mod suite;
mod sweep;

pub(super) use passes::passes;

use super::catalog::Catalog;
use super::setup::STACK;
use crate::{Phrase, Size};

pub(super) static CATALOG: Catalog = Catalog {
    name: "drop",
    kinds: kinds::KINDS,
    unit: Phrase::fixed(
        "the number of rows that may hold full cells",
        "可以放方块的行数",
    ),
    largest: STACK,
    usual: 8,
    growing: |_, percent| Size::of(3 + percent * (STACK - 2) / 100, 1),
    edge_cases: edge_cases::all,
    sweep: sweep::all,
    suite: suite::suite,
};
