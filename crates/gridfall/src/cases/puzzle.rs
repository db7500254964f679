//! The contents of an input of any of the three problems.

use super::setup::Setup;
use crate::Grid;
use crate::holes::Block;

/// The longest side of a board in the first subtask of clear.
pub(super) const SMALL_SIDE: usize = 8;
/// The most blocks in the first subtask of holes.
pub(super) const SMALL_PILE: usize = 100;
/// The most blocks in the second subtask of holes.
pub(super) const MEDIUM_PILE: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Puzzle {
    Drop(Setup),
    Clear(Grid<u32>),
    Holes(Vec<Block>),
}

impl Puzzle {
    /// The first subtask, from 0, whose limits it keeps to.
    pub(super) fn subtask(&self) -> usize {
        match self {
            Self::Drop(setup) => usize::from(!setup.is_held_by_floor_alone()),
            Self::Clear(grid) => {
                usize::from(grid.size().rows().max(grid.size().columns()) > SMALL_SIDE)
            }
            Self::Holes(blocks) => {
                [SMALL_PILE, MEDIUM_PILE].partition_point(|&most| most < blocks.len())
            }
        }
    }

    /// About how long a program takes on it, where its start alone takes 1.
    pub(super) fn effort(&self) -> usize {
        match self {
            Self::Holes(blocks) => 1 + blocks.len() / 2000,
            _ => 1,
        }
    }
}
