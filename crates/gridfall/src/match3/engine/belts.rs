//! Belts, which shift what stands on them after each move.

use fearless_simd::Simd;

use super::bits::Bits;
use super::board::Board;
use super::log::Log;
use super::mask::{Jump, Mask};
use super::mechanics::Extras;
use super::setup::{Flaw, Setup};
use super::walls::Walls;
use crate::Cell;
use crate::match3::design::Design;
use crate::match3::{Event, Place, Side};

#[derive(Clone, Debug, Default)]
pub(super) struct Belts {
    /// Each cell of a belt, with the cell that it feeds.
    pub(super) links: Vec<Jump>,
    cells: Bits,
    /// The cells that feed their neighbor on each [`Side`].
    toward: [Bits; 4],
    /// The last cell of each belt that is not a ring, with its first.
    wraps: Vec<Jump>,
}

/// What is wrong with a belt at some cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BeltFault {
    /// The belt has no other cell.
    Lone,
    /// Two cells feed this one.
    Merges,
    /// This cell and the next point at each other.
    HeadOn,
}

impl Belts {
    pub(super) fn new(design: &Design, walls: &Walls) -> Result<Self, Flaw> {
        let next = |cell: Cell| {
            let side = design.cells.get(cell)?.belt?;
            let next = side.of(cell).filter(|_| !walls.has(cell, side))?;
            design.cells.get(next)?.belt.map(|_| next)
        };
        let (mut belts, mut fed) = (Self::default(), Bits::default());
        for (from, mark) in design.cells.iter() {
            belts.cells.set(from, mark.belt.is_some());
            let (Some(side), Some(to)) = (mark.belt, next(from)) else {
                continue;
            };
            if next(to) == Some(from) {
                return Err(Flaw::BrokenBelt(from, BeltFault::HeadOn));
            } else if fed.contains(to) {
                return Err(Flaw::BrokenBelt(to, BeltFault::Merges));
            }
            fed.set(to, true);
            belts.toward[side as usize].set(from, true);
            belts.links.push(Jump::new(from, to));
        }
        // No cell is fed twice, so the way on from a cell that nothing feeds never enters a ring.
        for first in belts.cells.cells().filter(|&cell| !fed.contains(cell)) {
            let last = std::iter::successors(next(first), |&cell| next(cell)).last();
            let from = last.ok_or(Flaw::BrokenBelt(first, BeltFault::Lone))?;
            belts.wraps.push(Jump::new(from, first));
        }
        belts.links.extend(&belts.wraps);
        Ok(belts)
    }

    /// Where those of `cells` go that feed their neighbor on `side`.
    #[inline(always)]
    fn step<S: Simd>(&self, cells: Mask<S>, side: Side) -> Mask<S> {
        (cells & self.toward[side as usize]).moved(side.offset())
    }

    #[inline(always)]
    fn shift<S: Simd>(&self, simd: S, plane: &mut Bits) {
        let on_belts = plane.load(simd) & self.cells;
        if on_belts.is_empty() {
            return;
        }
        let mut shifted = (plane.load(simd) - on_belts)
            | self.step(on_belts, Side::Above)
            | self.step(on_belts, Side::Below)
            | self.step(on_belts, Side::Left)
            | self.step(on_belts, Side::Right);
        for wrap in &self.wraps {
            shifted = shifted | wrap.carry(on_belts);
        }
        *plane = shifted.bits();
    }
}

impl Board<Extras> {
    /// Shifts the tiles, fillings and covers of every belt by one cell. What lies under them stays.
    #[inline(always)]
    pub(super) fn run_belts<S: Simd>(&mut self, simd: S, setup: &Setup, log: &mut Log) {
        let belts = &setup.belts;
        log.with(|events| {
            events.push(Event::Belts);
            events.extend(
                belts
                    .links
                    .iter()
                    .map(|&Jump { from, to, .. }| Event::Carried {
                        from,
                        to,
                        tile: self.tile(setup, from),
                        filling: self.blocker(setup, from, Place::Cell),
                        cover: self.blocker(setup, from, Place::Over),
                    }),
            );
        });
        self.each_tile_plane(
            setup,
            #[inline(always)]
            |plane| belts.shift(simd, plane),
        );
        if self.blocked(simd).meets(belts.cells.load(simd)) {
            for kind in &setup.kinds.standing {
                belts.shift(simd, &mut self.more.kinds[kind.index()]);
            }
            for place in [Place::Cell, Place::Over] {
                for plane in &mut self.layers[place as usize].0 {
                    belts.shift(simd, plane);
                }
            }
        }
    }
}
