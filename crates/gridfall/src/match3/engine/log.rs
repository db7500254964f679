//! Turns sets of cells into events, for a caller that asks for them.

use fearless_simd::Simd;

use super::bits::Bits;
use super::board::Board;
use super::mask::{Jump, Mask};
use super::mechanics::Mechanics;
use super::setup::Setup;
use crate::Cell;
use crate::match3::{Event, Tile};

/// Where events go. Without a list, recording is one branch that is never taken.
pub(crate) struct Log<'a>(pub(crate) Option<&'a mut Vec<Event>>);

impl Log<'_> {
    /// Records whatever `write` adds.
    #[inline(always)]
    pub(super) fn with(&mut self, write: impl FnOnce(&mut Vec<Event>)) {
        if let Some(events) = &mut self.0 {
            out_of_line(events, write);
        }
    }

    /// Records an event for each of `cells`, from the last to the first.
    #[inline(always)]
    pub(super) fn cells<S: Simd>(&mut self, cells: Mask<S>, event: impl Fn(Cell) -> Event) {
        if let Some(events) = &mut self.0 {
            let cells = cells.bits();
            out_of_line(events, move |events| {
                let start = events.len();
                events.extend(cells.cells().map(event));
                events[start..].reverse();
            });
        }
    }

    /// Records that each of `tiles` falls by one cell.
    #[inline(always)]
    pub(super) fn falls<S: Simd>(&mut self, tiles: Mask<S>, setup: &Setup) {
        if let Some(events) = &mut self.0 {
            record_falls(events, tiles.bits(), setup);
        }
    }

    /// Records an event for each tile in `cells`.
    #[inline(always)]
    pub(super) fn tiles<M: Mechanics, S: Simd>(
        &mut self,
        cells: Mask<S>,
        setup: &Setup,
        board: &Board<M>,
        event: fn(Cell, Tile) -> Option<Event>,
    ) {
        if let Some(events) = &mut self.0 {
            record_tiles(events, cells.bits(), setup, *board, event);
        }
    }
}

#[cold]
#[inline(never)]
fn out_of_line(events: &mut Vec<Event>, write: impl FnOnce(&mut Vec<Event>)) {
    write(events);
}

/// A tile is told to fall only after the one that it follows.
#[cold]
#[inline(never)]
fn record_falls(events: &mut Vec<Event>, tiles: Bits, setup: &Setup) {
    let in_order = setup.routes.fall_order.iter();
    let falls = in_order.filter(|fall| tiles.contains(fall.from));
    events.extend(falls.map(|&Jump { from, to, .. }| Event::Fell { from, to }));
}

/// Takes a copy of the board, which leaves the compiler free to keep the original in registers.
#[cold]
#[inline(never)]
fn record_tiles<M: Mechanics>(
    events: &mut Vec<Event>,
    cells: Bits,
    setup: &Setup,
    board: Board<M>,
    event: fn(Cell, Tile) -> Option<Event>,
) {
    events.extend(
        cells
            .cells()
            .filter_map(|cell| event(cell, board.tile(setup, cell)?)),
    );
}
