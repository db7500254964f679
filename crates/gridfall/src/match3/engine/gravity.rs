//! Falling, sliding and refilling.
//!
//! In a step, every movable tile with an empty cell somewhere below it moves down one cell, and
//! then the top empty entry of each column gets a new tile. Only when neither happens may tiles
//! slide. Tiles only ever move down, so the board comes to rest.

use fearless_simd::Simd;

use super::bits::{Bits, DOWN, Mask, Offset, times};
use super::board::Board;
use super::log::Log;
use super::setup::Setup;
use crate::match3::{Event, Obstacle};
use crate::{Cell, Random};

/// Runs steps until the board is at rest.
#[inline(always)]
pub(super) fn settle<S: Simd>(
    simd: S,
    setup: &Setup,
    board: &mut Board,
    random: &mut Random,
    log: &mut Log,
) {
    let blocked = board.covered(simd, Obstacle::Crate) | board.covered(simd, Obstacle::Lock);
    let room = !blocked & setup.outline;
    let mut rightward = true;
    loop {
        let empty = room - board.tiles;
        if empty.is_empty() {
            return;
        }
        let falling = above(empty, !blocked) & board.tiles;
        if !(falling | empty & setup.entries).is_empty() {
            log.with(|events| events.push(Event::Step));
            fall(falling, &setup.outline, board, log);
            let entering = ((room & setup.entries) - board.tiles).tops();
            if !entering.is_empty() {
                setup.dice.roll(random, entering, board);
                log.tiles(entering, board, |cell, tile| {
                    Some(Event::Spawned { cell, tile })
                });
            }
        } else if setup.rules.slide {
            // The two directions take turns, so that neither side of an obstacle drains first.
            let movable = room & board.tiles;
            let (right, left) = (movable & empty.at((1, 1)), movable & empty.at((1, -1)));
            if (right | left).is_empty() {
                return;
            }
            log.with(|events| events.push(Event::Step));
            if left.is_empty() || rightward && !right.is_empty() {
                slide(right, (1, 1), board, log);
                rightward = false;
            } else {
                slide(left, (1, -1), board, log);
                rightward = true;
            }
        } else {
            return;
        }
    }
}

/// `cells`, and all that are reached by going up from them through `clear`. Each round doubles
/// the distance covered.
#[inline(always)]
fn above<S: Simd>(mut cells: Mask<S>, mut clear: Mask<S>) -> Mask<S> {
    for distance in [1, 2, 4, 8] {
        cells = cells | clear & cells.at(times(distance, DOWN));
        clear = clear & clear.at(times(distance, DOWN));
    }
    cells
}

/// Moves each of `tiles` to the next cell of the outline below it. Adding the gaps to a shifted
/// plane carries each bit past any gaps that it lands on.
#[inline(always)]
fn fall<S: Simd>(tiles: Mask<S>, outline: &Bits, board: &mut Board, log: &mut Log) {
    log.cells(tiles, |from| {
        let mut to = Cell::new(from.row() + 1, from.column());
        while !outline.contains(to) {
            to = Cell::new(to.row() + 1, to.column());
        }
        Event::Fell { from, to }
    });
    let gaps = !outline.load(tiles.simd());
    for plane in board.planes() {
        let landed = Mask((tiles & *plane).moved(DOWN).0 + gaps.0) - gaps;
        *plane = (!tiles & *plane | landed).bits();
    }
}

#[inline(always)]
fn slide<S: Simd>(tiles: Mask<S>, offset: Offset, board: &mut Board, log: &mut Log) {
    log.cells(tiles, move |from| {
        let column = from.column().wrapping_add_signed(offset.1 as isize);
        let to = Cell::new(from.row() + 1, column);
        Event::Fell { from, to }
    });
    for plane in board.planes() {
        *plane = (!tiles & *plane | (tiles & *plane).moved(offset)).bits();
    }
}
