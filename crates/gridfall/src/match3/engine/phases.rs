//! The course of one move, phase by phase.

use fearless_simd::{Simd, dispatch};

use super::gravity;
use super::log::Log;
use super::mechanics::{Extras, Mechanics};
use super::setup::Setup;
use super::state::State;
use super::swaps::Swaps;
use crate::Random;
use crate::match3::{Event, Kind, Status, Swap};

/// The most waves in a move, and the most times that items leave in it. A cascade that is still
/// going then ends the game.
pub(crate) const MAX_WAVES: u32 = 1000;

/// What a move did beyond what a state's counts keep.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Report {
    /// The specials that matches made, by [`SpecialGoal`](crate::match3::SpecialGoal).
    pub(crate) made: [u32; 4],
    /// The cells that blockers spread to or were made in.
    pub(crate) grown: u32,
    /// The items that left.
    pub(crate) items: u32,
    pub(crate) redealt: bool,
}

/// A move in progress.
pub(super) struct Course {
    /// A tap stands for a hammer too, since both hit one cell.
    pub(super) swap: Swap,
    /// The waves so far.
    pub(super) waves: u32,
    /// The times so far that items left.
    departures: u32,
    /// The kinds that have lost a layer, a bit for each.
    kinds_hit: u32,
    pub(super) report: Report,
}

impl Course {
    #[inline(always)]
    pub(super) fn new(swap: Swap) -> Self {
        Self {
            swap,
            waves: 0,
            departures: 0,
            kinds_hit: 0,
            report: Report::default(),
        }
    }

    #[inline(always)]
    pub(super) fn hit(&mut self, kind: Kind) {
        self.kinds_hit |= 1 << kind.index();
    }

    #[inline(always)]
    pub(super) fn has_hit(&self, kind: Kind) -> bool {
        self.kinds_hit >> kind.index() & 1 == 1
    }

    /// Whether the move has reached one of its limits.
    #[inline(always)]
    fn is_endless(&self) -> bool {
        self.waves >= MAX_WAVES || self.departures >= MAX_WAVES
    }
}

/// What sets a cascade off.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Move,
    Hammer,
}

impl<M: Mechanics> State<M> {
    /// Plays the legal `swap`.
    #[inline]
    pub(crate) fn play(
        &mut self,
        setup: &Setup,
        swap: Swap,
        random: &mut Random,
        log: Log,
    ) -> Report {
        self.run(setup, Cause::Move, swap, random, log)
    }

    /// Goes through the phases: the swap, its cascade, belts and their cascade, growth, the
    /// judgment with its countdowns, and a shuffle for a dead board. A hammer has no swap, belts,
    /// growth or countdowns.
    pub(super) fn run(
        &mut self,
        setup: &Setup,
        cause: Cause,
        swap: Swap,
        random: &mut Random,
        mut log: Log,
    ) -> Report {
        let mut course = Course::new(swap);
        dispatch!(setup.simd, simd => {
            let (course, log) = (&mut course, &mut log);
            if cause == Cause::Move {
                self.swap(simd, setup, swap, log);
            }
            self.cascade(simd, setup, course, random, log);
            if let Some(state) = M::full_state(self).filter(|_| cause == Cause::Move) {
                state.run_belts(simd, setup, course, random, log);
                if !course.is_endless() {
                    state.grow(simd, setup, course, random, log);
                }
            }
            self.judge(simd, setup, cause, course, log);
        });
        if self.counts.status == Status::NoLegalSwap {
            course.report.redealt = self.resume(setup, random, log);
        }
        course.report
    }

    #[inline(always)]
    fn swap<S: Simd>(&mut self, simd: S, setup: &Setup, swap: Swap, log: &mut Log) {
        log.with(move |events| {
            events.push(match swap.is_tap() {
                true => Event::Tapped { cell: swap.to() },
                false => Event::Swapped(swap),
            });
        });
        self.board.exchange(simd, setup, swap);
        self.counts.moves += 1;
    }

    /// Waves and falls take turns until the board is still.
    #[inline(always)]
    fn cascade<S: Simd>(
        &mut self,
        simd: S,
        setup: &Setup,
        course: &mut Course,
        random: &mut Random,
        log: &mut Log,
    ) {
        while !course.is_endless() && self.wave(simd, setup, course, random, log) {
            match M::full_state(self) {
                Some(state) => state.fall(simd, setup, course, random, log),
                None => gravity::settle(simd, setup, &mut self.board, random, log),
            }
        }
    }

    /// Ends the game, or lists its legal swaps.
    #[inline(always)]
    fn judge<S: Simd>(
        &mut self,
        simd: S,
        setup: &Setup,
        cause: Cause,
        course: &Course,
        log: &mut Log,
    ) {
        self.swaps = Swaps::default();
        self.credit(course);
        self.counts.status = if self.meets_goals(setup) {
            let moves_left = self.counts.moves_left(setup);
            self.counts.score += u64::from(setup.rules.move_bonus) * u64::from(moves_left);
            Status::Won
        } else if course.is_endless() {
            Status::Unsettled
        } else if cause == Cause::Move && self.tick(simd, setup, log) {
            Status::CountdownExpired
        } else if self.counts.moves_left(setup) == 0 {
            Status::OutOfMoves
        } else {
            self.swaps = Swaps::find(simd, setup, &self.board);
            match self.swaps.allow_a_move(simd, setup, &self.board) {
                true => Status::Playing,
                false => Status::NoLegalSwap,
            }
        };
        if let Some(extras) = self.board.more.extras_mut() {
            extras.countdowns.start_all();
        }
    }

    /// Counts the specials that `course` made toward the goals.
    #[inline(always)]
    fn credit(&mut self, course: &Course) {
        if let Some(extras) = self.board.more.extras_mut() {
            for (total, made) in extras.made.iter_mut().zip(course.report.made) {
                *total += u64::from(made);
            }
        }
    }

    /// Takes a move off the countdowns, and says whether one ran out.
    #[inline(always)]
    fn tick<S: Simd>(&mut self, simd: S, setup: &Setup, log: &mut Log) -> bool {
        match self.board.more.extras_mut() {
            Some(extras) if setup.has_countdowns => extras.countdowns.tick(simd, log),
            _ => false,
        }
    }

    /// Plays only as much of the legal `swap` as a player can foresee: its first wave, the fall of
    /// items, growth and countdowns. The luck that those take is made up, and always the same. The
    /// result is only fit to be evaluated.
    pub(super) fn preview(&mut self, setup: &Setup, swap: Swap) {
        let (course, log) = (&mut Course::new(swap), &mut Log(None));
        let random = &mut Random::from([0x243f_6a88_85a3_08d3, 0x1319_8a2e_0370_7345]);
        dispatch!(setup.simd, simd => {
            self.swap(simd, setup, swap, log);
            self.wave(simd, setup, course, random, log);
            if let Some(state) = M::full_state(self) {
                if !setup.kinds.leaving.is_empty() {
                    state.fall(simd, setup, course, random, log);
                }
                state.grow(simd, setup, course, random, log);
                state.credit(course);
                if state.tick(simd, setup, log) {
                    state.counts.status = Status::CountdownExpired;
                }
            }
        });
    }
}

impl State<Extras> {
    /// Tiles fall, and fall again each time that items leave.
    fn fall<S: Simd>(
        &mut self,
        simd: S,
        setup: &Setup,
        course: &mut Course,
        random: &mut Random,
        log: &mut Log,
    ) {
        simd.vectorize(
            #[inline(always)]
            || {
                while course.departures < MAX_WAVES {
                    gravity::settle(simd, setup, &mut self.board, random, log);
                    let items = self.board.collect_items(simd, setup, log);
                    if items == 0 {
                        return;
                    }
                    course.report.items += items;
                    course.departures += 1;
                }
            },
        );
    }

    /// The belts move, and what that sets off plays out.
    #[inline(always)]
    fn run_belts<S: Simd>(
        &mut self,
        simd: S,
        setup: &Setup,
        course: &mut Course,
        random: &mut Random,
        log: &mut Log,
    ) {
        if !setup.belts.links.is_empty() && !course.is_endless() {
            self.board.run_belts(simd, setup, log);
            self.fall(simd, setup, course, random, log);
            self.cascade(simd, setup, course, random, log);
        }
    }
}
