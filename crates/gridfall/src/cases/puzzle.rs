//! The contents of an input of any of the three problems.

use super::setup::Setup;
use crate::Grid;
use crate::holes::Block;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Puzzle {
    Drop(Setup),
    Clear(Grid<u32>),
    Holes(Vec<Block>),
}

impl Puzzle {
    /// About how long a program takes on it, where its start alone takes 1.
    pub(super) fn effort(&self) -> usize {
        match self {
            Self::Holes(blocks) => 1 + blocks.len() / 2000,
            _ => 1,
        }
    }
}
