//! A level as plain data: what a file format reads, and what the engine is set up from.

use super::{Color, Goal, Obstacle, Special};
use crate::Grid;

/// The most rows, and the most columns.
pub(super) const SIDE: usize = 16;

/// The most layers of an obstacle in one cell.
pub(super) const MAX_LAYERS: u8 = 7;

/// A board with its rules and goals. Whoever builds one has checked each value and each cell.
#[derive(Clone, Debug)]
pub(super) struct Design {
    pub(super) cells: Grid<Mark>,
    /// The weight of each color in play. Their sum is positive.
    pub(super) weights: Vec<f64>,
    pub(super) moves: u32,
    pub(super) goals: Vec<Goal>,
    pub(super) rules: Rules,
}

/// How one cell starts.
#[derive(Clone, Debug, Default)]
pub(super) struct Mark {
    pub(super) gap: bool,
    pub(super) entry: bool,
    /// The tile's color, where it is not left to the deal.
    pub(super) color: Option<Color>,
    pub(super) special: Option<Special>,
    /// The layers of each [`Obstacle`].
    pub(super) layers: [u8; 3],
}

/// The options of play.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rules {
    pub(super) specials: bool,
    pub(super) shuffle: bool,
    pub(super) slide: bool,
    pub(super) bombs_fire_twice: bool,
    pub(super) stripes: Stripes,
    pub(super) tile_score: u32,
    pub(super) wave_multiplier: bool,
}

/// Which way a new stripe clears, given its run and the swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stripes {
    Across,
    Along,
    Swipe,
}

impl Design {
    /// The layers of `obstacle` on the whole board at the start.
    pub(super) fn layers(&self, obstacle: Obstacle) -> u64 {
        let layers = self.cells.iter().map(|(_, mark)| mark.layers(obstacle));
        layers.map(u64::from).sum()
    }
}

impl Mark {
    pub(super) fn layers(&self, obstacle: Obstacle) -> u8 {
        self.layers[obstacle as usize]
    }
}
