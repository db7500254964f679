//! One wave of a move: runs and blasts clear, obstacles wear, and specials are made.

use fearless_simd::Simd;

use super::State;
use super::bits::{DOWN, Mask, RIGHT};
use super::blast::Blast;
use super::board::Board;
use super::log::Log;
use super::runs::Runs;
use super::setup::Setup;
use super::shapes::Maker;
use crate::match3::{Event, Obstacle, Special, Swap};

impl State {
    /// Clears all that there is to clear as wave `number` of `swap`, which has been made. Says
    /// whether there was anything.
    pub(super) fn wave<S: Simd>(
        &mut self,
        simd: S,
        setup: &Setup,
        swap: Swap,
        number: u32,
        log: &mut Log,
    ) -> bool {
        simd.vectorize(
            #[inline(always)]
            || self.wave_with(simd, setup, swap, number, log),
        )
    }

    #[inline(always)]
    fn wave_with<S: Simd>(
        &mut self,
        simd: S,
        setup: &Setup,
        swap: Swap,
        number: u32,
        log: &mut Log,
    ) -> bool {
        let board = &mut self.board;
        let runs = Runs::find(simd, board);
        let struck = runs.cells() | board.specials.lit(simd);
        let mut swapped = Mask::none(simd);
        if number == 1 {
            swapped = Mask::cell(simd, swap.from()) | Mask::cell(simd, swap.to());
        } else if struck.is_empty() {
            return false;
        }
        log.with(move |events| events.push(Event::Wave(number)));

        let mut blast = Blast::none(simd);
        if (struck | swapped).meets(board.specials.all(simd)) {
            if number == 1 {
                blast.combine(swap, board, log);
            }
            blast.spread(struck, board, log);
        }
        let hit = struck | blast.area;
        let cleared = hit & board.movable(simd);
        log.tiles(cleared, board, |cell, tile| {
            Some(Event::Cleared { cell, tile })
        });
        if setup.has_obstacles {
            wear(hit, runs.cells(), board, log);
        }

        let count = u64::from(cleared.count());
        let multiplier = if setup.rules.wave_multiplier {
            number
        } else {
            1
        };
        self.cleared += count;
        self.waves += 1;
        self.score += count * u64::from(setup.rules.tile_score * multiplier);
        for color in setup.goals.iter().filter_map(|goal| goal.color()) {
            let tiles = cleared & board.of_color(simd, color as u8);
            self.collected[color.index()] += u64::from(tiles.count());
        }

        board.specials.remove(cleared);
        let mut made = Mask::none(simd);
        if setup.rules.bombs_fire_twice {
            board.specials.fill(blast.bombs, Special::LitBomb);
            board.specials.fill(blast.pair, Special::LitPair);
            made = blast.bombs | blast.pair;
        }
        if setup.rules.specials {
            let maker = Maker {
                swapped,
                free: cleared - made,
                stripes: setup.rules.stripes,
                vertical_swipe: swap.is_vertical(),
            };
            made = made | maker.make(&runs, board);
        }
        board.tiles = (!cleared & board.tiles | made).bits();
        board.colors.fill(!board.colored(simd), 0);
        log.tiles(made, board, |cell, tile| Some(Event::Made { cell, tile }));
        true
    }
}

/// Takes one layer from each cell that was `hit`, and from each crate beside a `matched` cell.
#[inline(always)]
fn wear<S: Simd>(hit: Mask<S>, matched: Mask<S>, board: &mut Board, log: &mut Log) {
    let simd = hit.simd();
    let crates = board.covered(simd, Obstacle::Crate);
    let locks = board.covered(simd, Obstacle::Lock);
    let bare_jelly = board.covered(simd, Obstacle::Jelly) - crates - locks;
    let near = hit | matched.widened(DOWN) | matched.widened(RIGHT);
    for (obstacle, cells) in [
        (Obstacle::Jelly, hit & bare_jelly),
        (Obstacle::Crate, near & crates),
        (Obstacle::Lock, hit & locks),
    ] {
        board.layers[obstacle as usize].decrement(cells);
        log.cells(cells, move |cell| Event::Damaged { cell, obstacle });
    }
}
