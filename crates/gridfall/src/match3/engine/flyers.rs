//! Where flyers go. What a seed deals is a stored format, and so is this choice.

use fearless_simd::Simd;

use super::bits::Bits;
use super::blast::{Blast, Launch, landing};
use super::log::Log;
use super::mask::Mask;
use super::mechanics::Extras;
use super::setup::Setup;
use super::state::State;
use crate::match3::{Event, Goal, Place, Special};
use crate::{Cell, Random};

/// One flyer's flight.
pub(super) struct Flight {
    pub(super) from: Cell,
    /// What it hit on landing.
    pub(super) area: Bits,
}

impl State<Extras> {
    /// Flies each flyer that `blast` has set off, and adds what they hit to it. The flyers that
    /// this sets off fly in turn. None goes to a cell that the wave, with its `struck` cells, has
    /// hit already.
    #[inline(always)]
    pub(super) fn fly<S: Simd>(
        &self,
        setup: &Setup,
        struck: Mask<S>,
        blast: &mut Blast<S>,
        random: &mut Random,
        log: &mut Log,
    ) -> Vec<Flight> {
        let (simd, board) = (struck.simd(), &self.board);
        let targets = self.targets(simd, setup);
        let mut waiting = match blast.launch {
            Launch::None => Vec::new(),
            Launch::Carrying(from, special) => vec![(from, Some(special))],
            Launch::Three(from) => vec![(from, None); 3],
        };
        let (mut flights, mut flown) = (Vec::new(), Mask::none(simd));
        loop {
            let flyers = board.specials.among(blast.fired, Special::Flyer);
            waiting.extend((flyers - flown).bits().cells().map(|from| (from, None)));
            flown = flyers;
            if waiting.is_empty() {
                return flights;
            }
            for (from, carried) in waiting.drain(..) {
                let Some(to) = choose(&targets, struck | blast.area, random) else {
                    continue;
                };
                log.with(move |events| events.push(Event::Flew { from, to, carried }));
                let area = landing(Mask::cell(simd, to), carried, setup, board);
                blast.area = blast.area | area;
                let area = area.bits();
                flights.push(Flight { from, area });
            }
            blast.spread(struck, setup, board, log);
        }
    }

    /// Where a flyer would go, best first: to what a goal about blockers needs, to the colors that
    /// goals need, to countdowns and other blockers, and to any tile.
    #[inline(always)]
    fn targets<S: Simd>(&self, simd: S, setup: &Setup) -> [Mask<S>; 4] {
        let board = &self.board;
        let (blockers, tiles) = (board.breakable_blockers(simd, setup), board.clearable(simd));
        let (mut for_kinds, mut for_colors) = (Mask::none(simd), Mask::none(simd));
        for &goal in &setup.goals {
            if self.progress(setup, goal) >= goal.target() {
                continue;
            }
            if let Goal::Collect { color, .. } = goal {
                for_colors = for_colors | tiles & board.of_color(simd, setup, color as u8);
            }
            let Some(kind) = goal.kind() else { continue };
            let (rules, cells) = (setup.kinds.of(kind), board.holding(simd, kind));
            let helpful = if rules.paints {
                tiles - board.covered(simd, Place::Under)
            } else if rules.leaves {
                let below = (cells.bits().cells()).filter_map(|cell| setup.routes.falls_to(cell));
                (blockers | tiles) & below.collect::<Bits>() | blockers & cells
            } else {
                blockers & cells
            };
            for_kinds = for_kinds | helpful;
        }
        let countdowns = tiles & board.more.countdowns.all(simd);
        [for_kinds, for_colors, blockers | countdowns, tiles]
    }
}

/// A random cell of the first of `targets` that has any outside `hit`.
#[inline(always)]
fn choose<S: Simd>(targets: &[Mask<S>], hit: Mask<S>, random: &mut Random) -> Option<Cell> {
    for &cells in targets {
        if let Some(cell) = (cells - hit).pick(random) {
            return Some(cell);
        }
    }
    None
}
