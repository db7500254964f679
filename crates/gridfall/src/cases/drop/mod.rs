//! Inputs of drop.

mod edge_cases;
mod kinds;
mod passes;

pub(super) use passes::passes;

use super::catalog::Catalog;
use super::setup::STACK;
use crate::Size;

pub(super) const CATALOG: Catalog = Catalog {
    name: "drop",
    kinds: kinds::KINDS,
    unit: "the number of rows that may hold full cells",
    largest: STACK,
    usual: 8,
    growing: |_, percent| Size::of(3 + percent * (STACK - 2) / 100, 1),
    edge_cases: edge_cases::all,
};
