//! Items, which leave by exits, and how far each cell is from one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fearless_simd::Simd;

use super::bits::Bits;
use super::board::Board;
use super::log::Log;
use super::mechanics::Extras;
use super::per_cell::PerCell;
use super::setup::{Flaw, Setup};
use crate::Cell;
use crate::match3::design::{Design, Spawn};
use crate::match3::{Blocker, Event, Place, Side};

// How hard each way of moving an item by one cell is, for a player.
const FALL: u16 = 1;
const BELT: u16 = 1;
const SLIDE: u16 = 3;
const SWAP: u16 = 5;

impl Board<Extras> {
    /// Takes away the items that rest in exits, and counts them.
    #[inline(always)]
    pub(super) fn collect_items<S: Simd>(&mut self, simd: S, setup: &Setup, log: &mut Log) -> u32 {
        let mut collected = 0;
        for &kind in &setup.kinds.leaving {
            let leaving = self.exposed(simd, kind) & setup.exits;
            if !leaving.is_empty() {
                log.cells(leaving, move |cell| Event::Left { cell, kind });
                self.tiles = (!leaving & self.tiles).bits();
                self.more.loose.fill(leaving, 0);
                self.more.kinds[kind.index()] = (self.holding(simd, kind) - leaving).bits();
                self.more.removed[kind.index()] += u64::from(leaving.count());
                collected += leaving.count();
            }
        }
        collected
    }
}

/// For each cell from which an item can get to an exit, how hard the easiest way is.
pub(super) fn exit_distances(design: &Design, setup: &Setup) -> PerCell<Option<u16>> {
    // Only a belt takes away a filling or a cover that never breaks.
    let lasts = |blocker: Blocker| !setup.kinds.of(blocker.kind).breaks();
    let passable: Bits = (design.cells.iter())
        .filter(|(_, mark)| {
            let blockers = [Place::Cell, Place::Over].map(|place| mark.blocker(place));
            !mark.gap && (mark.belt.is_some() || !blockers.into_iter().flatten().any(lasts))
        })
        .map(|(cell, _)| cell)
        .collect();
    let mut ways_into = PerCell(design.cells.map(|_| Vec::new()));
    for from in passable.cells() {
        for (to, cost) in ways_from(setup, from) {
            if let Some(ways) = ways_into.0.get_mut(to) {
                ways.push((from, cost));
            }
        }
    }
    let mut distances = PerCell(design.cells.map(|_| None));
    let exits = setup.exits.cells().filter(|&cell| passable.contains(cell));
    let mut nearest: BinaryHeap<_> = exits.map(|cell| Reverse((0, cell))).collect();
    while let Some(Reverse((distance, cell))) = nearest.pop() {
        if distances[cell].is_none() {
            distances[cell] = Some(distance);
            let ways = ways_into[cell].iter();
            nearest.extend(ways.map(|&(from, cost)| Reverse((distance + cost, from))));
        }
    }
    distances
}

/// The cells that an item might go to next, some of them off the board, each with its cost.
fn ways_from(setup: &Setup, from: Cell) -> Vec<(Cell, u16)> {
    let routes = &setup.routes;
    let mut ways = Vec::from_iter(routes.falls_to(from).map(|to| (to, FALL)));
    let belts = setup.belts.links.iter().filter(|link| link.from == from);
    ways.extend(belts.map(|link| (link.to, BELT)));
    for (side, may_slide) in [
        (Side::Left, routes.slides_left),
        (Side::Right, routes.slides_right),
    ] {
        if setup.rules.slide && may_slide.contains(from) {
            let to = Side::Below.of(from).and_then(|below| side.of(below));
            ways.extend(to.map(|to| (to, SLIDE)));
        }
    }
    let open = (Side::ALL.into_iter()).filter(|&side| !setup.walls.has(from, side));
    ways.extend(open.filter_map(|side| Some((side.of(from)?, SWAP))));
    ways
}

/// Refuses a design in which an item starts or enters where it can reach no exit.
pub(super) fn check_ways_out(design: &Design, setup: &Setup) -> Result<(), Flaw> {
    let drawn = (design.cells.iter())
        .filter_map(|(cell, mark)| Some((cell, Spawn::Kind(mark.blocker(Place::Loose)?.kind))));
    for (cell, thing) in drawn.chain(design.spawns()) {
        if let Spawn::Kind(kind) = thing
            && setup.kinds.of(kind).leaves
            && setup.exit_distances[cell].is_none()
        {
            return Err(Flaw::NoWayOut(cell, kind));
        }
    }
    Ok(())
}
