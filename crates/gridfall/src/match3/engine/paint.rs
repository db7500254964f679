//! Kinds that runs and blasts lay on the cells that they clear.

use fearless_simd::Simd;

use super::blast::Blast;
use super::board::Board;
use super::flyers::Flight;
use super::log::Log;
use super::mask::Mask;
use super::mechanics::Extras;
use super::runs::Runs;
use super::setup::Setup;
use super::shapes::shape_of;
use crate::match3::{Event, Kind, Place};

/// The cells that a wave carries each painting kind to. It is worked out before anything breaks.
pub(super) struct Strokes<S: Simd> {
    /// By the kind's index.
    reached: [Mask<S>; Kind::MAX],
}

impl<S: Simd> Strokes<S> {
    /// A kind reaches all of a shape that touches it, and all that a blast from it hits. A special
    /// in a cell that it reaches carries it on.
    #[inline(always)]
    pub(super) fn new(
        setup: &Setup,
        board: &Board<Extras>,
        runs: &Runs<S>,
        blast: &Blast<S>,
        flights: &[Flight],
    ) -> Self {
        let simd = blast.area.simd();
        let mut strokes = [Mask::none(simd); Kind::MAX];
        for &kind in &setup.kinds.painting {
            let paint = board.holding(simd, kind);
            let mut reached = shape_of::<Extras, S>(paint & runs.cells(), runs);
            while !blast.area.is_empty() {
                let starts = paint | reached;
                let mut more = blast.area_from(starts, setup, board);
                for flight in flights {
                    more = more
                        | flight
                            .area
                            .load(simd)
                            .when(starts.bits().contains(flight.from));
                }
                if (more - reached).is_empty() {
                    break;
                }
                reached = reached | more;
            }
            let bare = !board.shields(simd).of(Place::Under) & setup.outline;
            strokes[kind.index()] = reached & bare;
        }
        Self { reached: strokes }
    }

    /// Lays each kind where it reached and nothing lies under the tile.
    #[inline(always)]
    pub(super) fn lay(&self, setup: &Setup, board: &mut Board<Extras>, log: &mut Log) {
        for &kind in &setup.kinds.painting {
            let reached = self.reached[kind.index()];
            let painted = reached - board.covered(reached.simd(), Place::Under);
            board.place(painted, kind);
            log.cells(painted, move |cell| Event::Placed { cell, kind });
        }
    }
}
