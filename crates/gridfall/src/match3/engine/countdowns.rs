//! Tiles that lose the game unless they are cleared in time.

use fearless_simd::Simd;

use super::bits::Bits;
use super::digits::Digits;
use super::log::Log;
use super::mask::Mask;
use crate::Cell;
use crate::match3::Event;
use crate::match3::design::MAX_COUNTDOWN;

const PLACES: usize = (MAX_COUNTDOWN + 1).ilog2() as usize + 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Countdowns {
    /// One more than each countdown's moves, which leaves 0 for a cell without one.
    counts: Digits<PLACES>,
    /// Those that entered during this move, which doesn't count against them.
    fresh: Bits,
}

impl Countdowns {
    pub(super) fn get(&self, cell: Cell) -> Option<u8> {
        self.counts.get(cell).checked_sub(1)
    }

    pub(super) fn set(&mut self, cell: Cell, moves: Option<u8>) {
        self.counts.set(cell, moves.map_or(0, |moves| moves + 1));
    }

    /// Starts a countdown on the tile that has just entered at `cell`.
    #[inline(always)]
    pub(super) fn spawn<S: Simd>(&mut self, cell: Mask<S>, moves: u8) {
        self.counts.fill(cell, moves + 1);
        self.fresh = (cell | self.fresh).bits();
    }

    #[inline(always)]
    pub(super) fn all<S: Simd>(&self, simd: S) -> Mask<S> {
        self.counts.nonzero(simd)
    }

    #[inline(always)]
    pub(super) fn remove<S: Simd>(&mut self, cells: Mask<S>) {
        self.counts.fill(cells, 0);
        self.fresh = (!cells & self.fresh).bits();
    }

    /// Calls `change` on each of the bitboards, which all move with a tile.
    #[inline(always)]
    pub(super) fn each_plane(&mut self, mut change: impl FnMut(&mut Bits)) {
        for plane in &mut self.counts.0 {
            change(plane);
        }
        change(&mut self.fresh);
    }

    /// Takes a move off each countdown but the fresh ones, and says whether any reached 0.
    #[inline(always)]
    pub(super) fn tick<S: Simd>(&mut self, simd: S, log: &mut Log) -> bool {
        let ticking = self.all(simd) - self.fresh;
        self.counts.decrement(ticking);
        log.cells(ticking, |cell| Event::Ticked {
            cell,
            moves: self.counts.get(cell) - 1,
        });
        !self.counts.equal(ticking, 1).is_empty()
    }

    /// From now on, every move counts against all of them.
    #[inline(always)]
    pub(super) fn start_all(&mut self) {
        self.fresh = Bits::default();
    }
}
