//! Which blockers a wave takes a layer from.

use fearless_simd::Simd;

use super::board::Board;
use super::log::Log;
use super::mask::Mask;
use super::mechanics::Mechanics;
use super::phases::Course;
use super::setup::Setup;
use crate::match3::{Event, HitBy, Kind, Place};

/// The cells that a wave reaches, in each of the ways that can break a blocker.
#[derive(Clone, Copy)]
pub(super) struct Hits<S: Simd> {
    run: Mask<S>,
    beside: Mask<S>,
    blast: Mask<S>,
}

impl<S: Simd> Hits<S> {
    #[inline(always)]
    pub(super) fn new<M: Mechanics>(setup: &Setup, run: Mask<S>, blast: Mask<S>) -> Self {
        let beside = setup.walls.neighbors::<M, S>(run) - run;
        Self { run, beside, blast }
    }

    #[inline(always)]
    fn by(&self, hit_by: HitBy) -> Mask<S> {
        self.run.when(hit_by.run) | self.beside.when(hit_by.beside) | self.blast.when(hit_by.blast)
    }
}

impl<M: Mechanics> Board<M> {
    /// Takes a layer from the top blocker of each cell where `hits` has a way to break it.
    #[inline(always)]
    pub(super) fn wear<S: Simd>(
        &mut self,
        setup: &Setup,
        hits: Hits<S>,
        course: &mut Course,
        log: &mut Log,
    ) {
        let simd = hits.run.simd();
        // What is on top is judged before anything breaks, so that a cell loses one layer at most.
        let shields = self.shields(simd);
        if !M::ALL {
            for kind in Kind::BUILT_IN {
                let reached = hits.by(HitBy::usual(kind.place(), false)) - shields.of(kind.place());
                self.take_layer(reached & self.holding(simd, kind), kind, log);
            }
            return;
        }
        let colored = self.colored(simd, setup);
        for &kind in &setup.kinds.breakable {
            let rules = setup.kinds.of(kind);
            let hits = match rules.color {
                None => hits,
                Some(color) => {
                    let run = self.colors.equal(hits.run & colored, color as u8);
                    Hits::new::<M>(setup, run, hits.blast)
                }
            };
            let worn =
                (hits.by(rules.hit_by) - shields.of(kind.place())) & self.holding(simd, kind);
            if !worn.is_empty() {
                self.take_layer(worn, kind, log);
                course.hit(kind);
            }
        }
    }

    /// Takes a layer from each of `cells`, which hold `kind`.
    #[inline(always)]
    fn take_layer<S: Simd>(&mut self, cells: Mask<S>, kind: Kind, log: &mut Log) {
        self.layers_mut(kind.place()).decrement(cells);
        log.cells(cells, move |cell| match kind.obstacle() {
            Some(obstacle) => Event::Damaged { cell, obstacle },
            None => Event::Worn { cell, kind },
        });
        let gone = cells - self.covered(cells.simd(), kind.place());
        if let Some(extras) = self.more.extras_mut() {
            extras.kinds[kind.index()] = (!gone & extras.kinds[kind.index()]).bits();
            extras.removed[kind.index()] += u64::from(cells.count());
            if kind.place() == Place::Loose {
                self.tiles = (!gone & self.tiles).bits();
            }
        }
    }

    /// The cells where a blast would clear a tile or take a layer.
    #[inline(always)]
    pub(super) fn breakable<S: Simd>(&self, simd: S, setup: &Setup) -> Mask<S> {
        self.clearable(simd) | self.breakable_blockers(simd, setup)
    }

    /// The cells where a blast would take a layer.
    #[inline(always)]
    pub(super) fn breakable_blockers<S: Simd>(&self, simd: S, setup: &Setup) -> Mask<S> {
        let mut cells = Mask::none(simd);
        for &kind in &setup.kinds.breakable {
            cells = cells
                | self
                    .exposed(simd, kind)
                    .when(setup.kinds.of(kind).hit_by.blast);
        }
        cells
    }
}
