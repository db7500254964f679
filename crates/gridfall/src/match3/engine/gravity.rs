//! Falling, sliding and refilling.
//!
//! In a step, every movable tile with an empty cell somewhere on its way down moves on by one
//! cell, and then the top empty entry of each column gets a new tile. Only when neither happens may
//! tiles slide. Tiles only ever move to deeper cells, so the board comes to rest.

use fearless_simd::Simd;

use super::board::Board;
use super::log::Log;
use super::mask::{DOWN, Mask, Offset, times};
use super::mechanics::Mechanics;
use super::portals::PortalSet;
use super::setup::Setup;
use crate::match3::Event;
use crate::{Cell, Random};

/// Runs steps until the board is at rest.
#[inline(always)]
pub(super) fn settle<M: Mechanics, S: Simd>(
    simd: S,
    setup: &Setup,
    board: &mut Board<M>,
    random: &mut Random,
    log: &mut Log,
) {
    let unblocked = !board.blocked(simd);
    let room = unblocked & setup.outline;
    let mut rightward = true;
    loop {
        let empty = room - board.tiles;
        if empty.is_empty() {
            return;
        }
        let (draining, portals) = upstream::<M, S>(setup, empty, unblocked);
        let falling = draining & board.tiles;
        if !(falling | empty & setup.entries).is_empty() {
            log.with(|events| events.push(Event::Step));
            fall(falling, portals, setup, board, log);
            let entering = ((room & setup.entries) - board.tiles).tops();
            if !entering.is_empty() {
                setup.dice.roll(random, entering, board);
                if let Some(board) = M::full_board(board) {
                    board.spawn(setup, entering, random);
                }
                log.tiles(entering, setup, board, |cell, tile| {
                    Some(Event::Spawned { cell, tile })
                });
            }
        } else if setup.rules.slide {
            // The two directions take turns, so that neither side of an obstacle drains first.
            let movable = room & board.tiles;
            let (mut right, mut left) = (movable & empty.at((1, 1)), movable & empty.at((1, -1)));
            if M::ALL {
                (right, left) = (
                    right & setup.routes.slides_right,
                    left & setup.routes.slides_left,
                );
            }
            if (right | left).is_empty() {
                return;
            }
            log.with(|events| events.push(Event::Step));
            if left.is_empty() || rightward && !right.is_empty() {
                slide(right, (1, 1), setup, board, log);
                rightward = false;
            } else {
                slide(left, (1, -1), setup, board, log);
                rightward = true;
            }
        } else {
            return;
        }
    }
}

/// `cells` and all that can fall toward them through `unblocked` cells, with the portals on the way.
#[inline(always)]
pub(super) fn upstream<M: Mechanics, S: Simd>(
    setup: &Setup,
    cells: Mask<S>,
    unblocked: Mask<S>,
) -> (Mask<S>, PortalSet) {
    let mut portals = PortalSet::default();
    if !M::ALL {
        return (above(cells, unblocked), portals);
    }
    let clear = unblocked - setup.routes.cut;
    let mut reached = above(cells, clear);
    let mut newly = reached;
    while newly.meets(setup.routes.portal_ends.load(cells.simd())) {
        let feeding = setup.routes.feeding(unblocked, newly, &mut portals);
        newly = above(feeding, clear) - reached;
        reached = reached | newly;
    }
    (reached, portals)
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

/// Moves each of `tiles` through one of `portals`, or else to the next cell of the outline below
/// it. Adding the gaps to a shifted plane carries each bit past any gaps that it lands on.
#[inline(always)]
fn fall<M: Mechanics, S: Simd>(
    tiles: Mask<S>,
    portals: PortalSet,
    setup: &Setup,
    board: &mut Board<M>,
    log: &mut Log,
) {
    let (simd, routes) = (tiles.simd(), &setup.routes);
    log.falls(tiles, setup);
    let gaps = !setup.outline.load(simd);
    let straight = if M::ALL { tiles - routes.cut } else { tiles };
    board.each_tile_plane(
        setup,
        #[inline(always)]
        |plane| {
            let mut landed = Mask((straight & *plane).moved(DOWN).0 + gaps.0) - gaps;
            if M::ALL {
                landed = landed | routes.carry(simd, portals, plane);
            }
            *plane = (!tiles & *plane | landed).bits();
        },
    );
}

#[inline(always)]
fn slide<M: Mechanics, S: Simd>(
    tiles: Mask<S>,
    offset: Offset,
    setup: &Setup,
    board: &mut Board<M>,
    log: &mut Log,
) {
    log.cells(tiles, move |from| {
        let column = from.column().wrapping_add_signed(offset.1 as isize);
        let to = Cell::new(from.row() + 1, column);
        Event::Fell { from, to }
    });
    board.each_tile_plane(
        setup,
        #[inline(always)]
        |plane| *plane = (!tiles & *plane | (tiles & *plane).moved(offset)).bits(),
    );
}
