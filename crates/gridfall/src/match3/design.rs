//! A level as plain data: what a file format reads, and what the engine is set up from.

use super::{Blocker, Color, Goal, Kind, KindRules, Place, Side, Special, Tile};
use crate::{Cell, Grid};

/// The most rows, and the most columns.
pub(super) const SIDE: usize = 16;

/// The most layers of a blocker.
pub(super) const MAX_LAYERS: u8 = 7;

/// The most kinds that a level defines.
pub(super) const MAX_OWN_KINDS: usize = Kind::MAX - Kind::BUILT_IN.len();

/// The most moves on a countdown.
pub(super) const MAX_COUNTDOWN: u8 = 99;

/// The most portals in a level.
pub(super) const MAX_PORTALS: usize = 64;

/// A board with its rules and goals. Whoever builds one has checked each value and each cell, and
/// the engine checks how the cells fit together.
#[derive(Clone, Debug)]
pub(super) struct Design {
    pub(super) cells: Grid<Mark>,
    /// The weight of each color in play. Their sum is positive.
    pub(super) weights: Vec<f64>,
    pub(super) moves: u32,
    pub(super) goals: Vec<Goal>,
    pub(super) rules: Rules,
    /// The built-in kinds, then the level's own. Their order is part of what a seed deals.
    pub(super) kinds: Vec<KindRules>,
}

/// How one cell starts.
#[derive(Clone, Debug, Default)]
pub(super) struct Mark {
    pub(super) gap: bool,
    pub(super) entry: bool,
    pub(super) exit: bool,
    /// Whether the cell starts without a tile.
    pub(super) empty: bool,
    /// The tile's color, where it is not left to the deal.
    pub(super) color: Option<Color>,
    pub(super) special: Option<Special>,
    pub(super) countdown: Option<u8>,
    /// The blocker at each [`Place`].
    pub(super) blockers: [Option<Blocker>; 4],
    /// What an entry drops in place of a plain tile, and with what chance. The chances add up to 1
    /// at most, and their order is part of what a seed deals.
    pub(super) spawns: Vec<(Spawn, f64)>,
    /// Where a portal takes what falls out of this cell. No two portals lead to one cell.
    pub(super) portal_to: Option<Cell>,
    /// Whether each [`Side`] has a wall. One of a wall's two cells is enough to mark it.
    pub(super) walls: [bool; 4],
    pub(super) belt: Option<Side>,
}

/// What an entry can drop in place of a plain tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Spawn {
    /// One layer of a loose kind.
    Kind(Kind),
    Special(Special),
    /// A tile with a countdown of so many moves.
    Countdown(u8),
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
    pub(super) squares: bool,
    pub(super) tap: bool,
    pub(super) redeal: bool,
    pub(super) move_bonus: u32,
}

/// Which way a new stripe clears, given its run and the swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stripes {
    Across,
    Along,
    Swipe,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            specials: true,
            shuffle: true,
            slide: false,
            bombs_fire_twice: false,
            stripes: Stripes::Across,
            tile_score: 10,
            wave_multiplier: true,
            squares: false,
            tap: false,
            redeal: false,
            move_bonus: 0,
        }
    }
}

impl Rules {
    /// A tile of `color`, unless `special` has no color under these rules.
    pub(super) fn tile(&self, color: Color, special: Option<Special>) -> Tile {
        let tile = Tile::new(color, special);
        Tile {
            color: tile.color.filter(|_| !(self.tap && special.is_some())),
            ..tile
        }
    }
}

impl Design {
    /// Each thing that some entry drops, once for each such entry.
    pub(super) fn spawns(&self) -> impl Iterator<Item = (Cell, Spawn)> {
        (self.cells.iter())
            .flat_map(|(cell, mark)| mark.spawns.iter().map(move |&(spawn, _)| (cell, spawn)))
    }
}

impl Mark {
    pub(super) fn blocker(&self, place: Place) -> Option<Blocker> {
        self.blockers[place as usize]
    }

    /// Puts so many `layers` of `kind` in its place. With 0 layers, that place is left empty.
    pub(super) fn put(&mut self, kind: Kind, layers: u8) {
        self.blockers[kind.place() as usize] = Blocker::new(kind, layers);
    }
}
