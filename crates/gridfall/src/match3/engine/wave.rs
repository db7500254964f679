//! One wave of a move: runs and blasts clear, blockers wear, and specials are made.

use fearless_simd::Simd;

use super::blast::{Blast, Launch};
use super::flyers::Flight;
use super::log::Log;
use super::mask::{Mask, apart};
use super::mechanics::{Extras, Mechanics};
use super::paint::Strokes;
use super::phases::Course;
use super::runs::Runs;
use super::setup::Setup;
use super::shapes::Maker;
use super::state::State;
use super::wear::Hits;
use crate::Random;
use crate::match3::{Event, Special};

impl<M: Mechanics> State<M> {
    /// Clears all that there is to clear as the next wave of `course`, whose swap has been made.
    /// Says whether there was anything. Only flyers draw on `random`.
    pub(super) fn wave<S: Simd>(
        &mut self,
        simd: S,
        setup: &Setup,
        course: &mut Course,
        random: &mut Random,
        log: &mut Log,
    ) -> bool {
        simd.vectorize(
            #[inline(always)]
            || self.wave_with(simd, setup, course, random, log),
        )
    }

    #[inline(always)]
    fn wave_with<S: Simd>(
        &mut self,
        simd: S,
        setup: &Setup,
        course: &mut Course,
        random: &mut Random,
        log: &mut Log,
    ) -> bool {
        let (swap, number) = (course.swap, course.waves + 1);
        let runs = Runs::find(simd, setup, &self.board);
        let struck = runs.cells() | self.board.specials.lit(simd);
        let (mut swapped, mut blast) = (Mask::none(simd), Blast::none(simd));
        if number == 1 {
            swapped = Mask::cell(simd, swap.from()) | Mask::cell(simd, swap.to());
            blast.area = swapped.when(swap.is_tap());
        } else if struck.is_empty() {
            return false;
        }
        course.waves = number;
        log.with(move |events| events.push(Event::Wave(number)));

        let specials = self.board.specials.all(simd);
        if (struck | swapped).meets(specials) {
            if number == 1 && !swap.is_tap() {
                blast.area = (swapped & specials).when(M::ALL && setup.rules.tap);
                blast.combine(swap, setup, &mut self.board, log);
            }
            blast.spread(struck, setup, &self.board, log);
        }
        let mut flights = Vec::new();
        if let Some(state) = M::full_state(self) {
            let flyers = state.board.specials.among(blast.fired, Special::Flyer);
            if blast.launch != Launch::None || !flyers.is_empty() {
                flights = apart(
                    simd,
                    #[inline(always)]
                    || state.fly(setup, struck, &mut blast, random, log),
                );
            }
        }

        let cleared = (struck | blast.area) & self.board.clearable(simd);
        log.tiles(cleared, setup, &self.board, |cell, tile| {
            Some(Event::Cleared { cell, tile })
        });
        self.count(setup, cleared, blast.converted, number);
        if let Some(state) = M::full_state(self).filter(|_| !setup.kinds.painting.is_empty()) {
            apart(
                simd,
                #[inline(always)]
                || state.wear_and_paint(setup, &runs, &blast, &flights, course, log),
            );
        } else if setup.has_obstacles {
            let hits = Hits::new::<M>(setup, runs.cells(), blast.area);
            self.board.wear(setup, hits, course, log);
        }

        let board = &mut self.board;
        let bombs = board.specials.among(blast.fired, Special::Bomb);
        board.specials.remove(cleared);
        if let Some(extras) = board.more.extras_mut().filter(|_| setup.has_countdowns) {
            extras.countdowns.remove(cleared);
        }
        let mut made = Mask::none(simd);
        if setup.rules.bombs_fire_twice {
            board.specials.fill(bombs, Special::LitBomb);
            board.specials.fill(blast.two_bombs, Special::LitPair);
            made = bombs | blast.two_bombs;
        }
        if setup.rules.specials {
            let maker = Maker {
                swapped,
                free: cleared - made,
                stripes: setup.rules.stripes,
                vertical_swipe: swap.is_vertical(),
            };
            made = made | maker.make(&runs, board, &mut course.report);
        }
        board.tiles = (!cleared & board.tiles | made).bits();
        board.colors.fill(!board.colored(simd, setup), 0);
        log.tiles(made, setup, board, |cell, tile| {
            Some(Event::Made { cell, tile })
        });
        true
    }

    /// Counts and scores the tiles `cleared` in wave `number`. Those that were `converted` count
    /// as the color that they had.
    #[inline(always)]
    fn count<S: Simd>(&mut self, setup: &Setup, cleared: Mask<S>, converted: Mask<S>, number: u32) {
        let (counts, board) = (&mut self.counts, &self.board);
        let tiles = u64::from(cleared.count());
        let multiplier = match setup.rules.wave_multiplier {
            true => number,
            false => 1,
        };
        counts.cleared += tiles;
        counts.waves += 1;
        counts.score += tiles * u64::from(setup.rules.tile_score * multiplier);
        for color in setup.goals.iter().filter_map(|goal| goal.color()) {
            let colored = cleared & (board.colored(cleared.simd(), setup) | converted.when(M::ALL));
            let tiles = board.colors.equal(colored, color as u8);
            counts.collected[color.index()] += u64::from(tiles.count());
        }
    }
}

impl State<Extras> {
    #[inline(always)]
    fn wear_and_paint<S: Simd>(
        &mut self,
        setup: &Setup,
        runs: &Runs<S>,
        blast: &Blast<S>,
        flights: &[Flight],
        course: &mut Course,
        log: &mut Log,
    ) {
        let strokes = Strokes::new(setup, &self.board, runs, blast, flights);
        let hits = Hits::new::<Extras>(setup, runs.cells(), blast.area);
        self.board.wear(setup, hits, course, log);
        strokes.lay(setup, &mut self.board, log);
    }
}
