//! Sets of placements, each with the queues that can build it.
//!
//! The cells are tiled first, with no regard to order. Each tiling then gets a search of its own,
//! which is small since a piece has only the places that the tiling gives it.

use std::cmp::Reverse;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::orders::Orders;
use super::queues::Queues;
use super::search::{Hold, Search};
use super::slot::{Slot, Stack};
use super::tilings::{Region, Walk};
use super::{Build, Chance, STEPS, SolveError, Solver, bits, part};
use crate::Runner;
use crate::stacker::Field;

/// So few queues rule out most orders sooner than a look at the board does.
const FEW_QUEUES: usize = 32;

/// A set of placements, with the queues that can build it.
#[derive(Clone, Debug)]
pub struct Solution {
    build: Build,
    chance: Chance,
}

impl Solution {
    /// The placements, in an order that the first of its queues allows.
    pub fn build(&self) -> &Build {
        &self.build
    }

    /// The queues that can build it.
    pub fn chance(&self) -> &Chance {
        &self.chance
    }
}

/// Every solution to a question.
#[derive(Clone, Debug)]
pub struct Solutions {
    pub(super) all: Vec<Solution>,
    chance: Chance,
    is_complete: bool,
}

impl Solutions {
    /// The most solutions that are listed.
    pub const MAX: usize = 500_000;

    /// The solutions, those that serve the most queues first.
    pub fn all(&self) -> &[Solution] {
        &self.all
    }

    /// The queues that some solution serves.
    pub fn chance(&self) -> &Chance {
        &self.chance
    }

    /// Whether the search ran to its end.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The tilings of `region` that some queue can build on `field`.
    pub(super) fn find(
        solver: &Solver,
        field: &Field,
        region: &Region,
        queues: &Arc<Queues>,
        runner: &Runner,
    ) -> Result<Self, SolveError> {
        let (base, total) = (Stack::of(field), queues.count());
        let limit = Chance::most(queues).min(Self::MAX);
        let (field, found) = (Arc::new(field.clone()), AtomicUsize::new(0));
        let beginnings = region.beginnings(runner);
        let solution = |search: &mut Search<'_, Orders<'_>>, slots: &[Slot]| {
            let start = search.space.start(slots);
            if search.space.looks_ahead && !search.space.can_finish(start) {
                return None;
            }
            search.reset();
            let won = search.winners(start, queues.start());
            let (mut left, first) = (start, bits::members(&won).next()?);
            if search.is_halted() {
                return None;
            }
            let steps = search.trace(start, first, Hold::default())?.into_iter();
            let filled = steps.map(|step| std::mem::replace(&mut left, step.after) ^ step.after);
            let slots = filled.map(|bit| slots[bit.trailing_zeros() as usize]);
            Some(Solution {
                build: Build::of(field.clone(), slots.collect()),
                chance: Chance::new(queues, won, Vec::new()),
            })
        };
        let empty = || {
            let mut orders = Orders::new(solver, base);
            orders.looks_ahead = total > FEW_QUEUES;
            let search = Search::new(orders, queues, solver.hold, runner);
            (Walk::new(region, runner), search, Vec::new())
        };
        let (.., mut all) = runner.try_fold(
            0..STEPS,
            empty,
            |(walk, search, all), step, _| {
                for beginning in &beginnings[part(step, beginnings.len())] {
                    walk.complete(beginning, |slots| {
                        if let Some(solution) = solution(search, slots) {
                            all.push(solution);
                            found.fetch_add(1, Relaxed);
                        }
                        found.load(Relaxed) <= limit
                    });
                }
                match found.load(Relaxed) <= limit {
                    true => Ok(()),
                    false => Err(SolveError::TooManySolutions { limit }),
                }
            },
            |all, more| all.2.extend(more.2),
        )?;
        fn rank(solution: &Solution) -> (Reverse<usize>, &[Slot]) {
            (Reverse(solution.chance.success()), &solution.build.slots)
        }
        all.sort_unstable_by(|a, b| rank(a).cmp(&rank(b)));
        let chance = Chance::any(queues, all.iter().map(Solution::chance));
        let is_complete = !runner.is_canceled();
        Ok(Self {
            all,
            chance: chance.undecided_unless(is_complete),
            is_complete,
        })
    }
}
