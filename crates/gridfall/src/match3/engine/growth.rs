//! Kinds that spread, and kinds that make others.

use fearless_simd::Simd;

use super::board::Board;
use super::log::Log;
use super::mask::Mask;
use super::mechanics::Extras;
use super::phases::Course;
use super::setup::Setup;
use super::state::State;
use crate::Random;
use crate::match3::{Event, Kind, Place};

impl State<Extras> {
    /// Each kind in turn spreads, unless the move hit it, and then makes what it is due to make.
    /// Only blockers that nothing is on top of do either.
    #[inline(always)]
    pub(super) fn grow<S: Simd>(
        &mut self,
        simd: S,
        setup: &Setup,
        course: &mut Course,
        random: &mut Random,
        log: &mut Log,
    ) {
        let board = &mut self.board;
        for &kind in &setup.kinds.growing {
            let (rules, sources) = (setup.kinds.of(kind), board.exposed(simd, kind));
            if rules.spreads && !course.has_hit(kind) {
                course.report.grown += u32::from(board.sprout(setup, sources, kind, random, log));
            }
            if let Some((made, every)) = rules.makes
                && self.counts.moves.is_multiple_of(every)
            {
                for cell in sources.bits().cells() {
                    let maker = Mask::cell(simd, cell);
                    course.report.grown += u32::from(board.sprout(setup, maker, made, random, log));
                }
            }
        }
    }
}

impl Board<Extras> {
    /// Puts `kind` on a random plain tile beside any of `sources`, and says whether it could.
    fn sprout<S: Simd>(
        &mut self,
        setup: &Setup,
        sources: Mask<S>,
        kind: Kind,
        random: &mut Random,
        log: &mut Log,
    ) -> bool {
        let simd = sources.simd();
        simd.vectorize(
            #[inline(always)]
            || {
                let beside = setup.walls.neighbors::<Extras, S>(sources) & self.plain(simd, setup);
                let taken = self
                    .covered(simd, Place::Under)
                    .when(kind.place() == Place::Under);
                let free = (beside - taken).when(self.has_room_for(simd, setup, kind));
                let Some(cell) = free.pick(random) else {
                    return false;
                };
                self.place(Mask::cell(simd, cell), kind);
                log.with(move |events| events.push(Event::Placed { cell, kind }));
                true
            },
        )
    }

    /// Whether there are fewer of `kind` than the most that it allows.
    #[inline(always)]
    pub(super) fn has_room_for<S: Simd>(&self, simd: S, setup: &Setup, kind: Kind) -> bool {
        let most = setup.kinds.of(kind).most.unwrap_or(u32::MAX);
        self.holding(simd, kind).count() < most
    }

    /// Puts one layer of `kind` in `cells`, which have nothing at its place. One that fills its
    /// cell or is loose takes the place of a plain tile.
    #[inline(always)]
    pub(super) fn place<S: Simd>(&mut self, cells: Mask<S>, kind: Kind) {
        self.more.kinds[kind.index()] = (cells | self.more.kinds[kind.index()]).bits();
        self.layers_mut(kind.place()).fill(cells, 1);
        if matches!(kind.place(), Place::Cell | Place::Loose) {
            self.colors.fill(cells, 0);
        }
        if kind.place() == Place::Cell {
            self.tiles = (!cells & self.tiles).bits();
        }
    }
}
