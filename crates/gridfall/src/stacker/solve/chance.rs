//! Which queues of a pattern succeed.

use std::fmt;
use std::sync::Arc;

use super::queues::Queues;
use super::search::{Search, Space};
use super::{STEPS, Solver, bits, part};
use crate::Runner;
use crate::stacker::Piece;

/// Queues that are searched together share the most work, so there are only a few parts for each
/// thread, unless they would be so large that their sets are slow to copy.
const PARTS_A_THREAD: usize = 4;
const LARGEST_PART: usize = 1 << 15;

/// The most bits in the sets of queues that one answer keeps.
const MAX_BITS: u64 = 8 << 30;

/// Which of a pattern's distinct queues succeed. Each queue counts once.
///
/// Queues are listed in the order of [`Piece::ALL`].
#[derive(Clone)]
pub struct Chance {
    pub(super) queues: Arc<Queues>,
    pub(super) won: Vec<u64>,
    success: usize,
    /// The queues that a canceled search didn't decide. It may have no words.
    undecided: Vec<u64>,
}

impl Chance {
    pub(super) fn new(queues: &Arc<Queues>, won: Vec<u64>, undecided: Vec<u64>) -> Self {
        let is_decided = undecided.iter().all(|&word| word == 0);
        Self {
            queues: queues.clone(),
            success: bits::count(&won),
            won,
            undecided: if is_decided { Vec::new() } else { undecided },
        }
    }

    /// How many chances for `queues` one answer may keep.
    pub(super) fn most(queues: &Queues) -> usize {
        usize::try_from(MAX_BITS / queues.count() as u64).unwrap_or(usize::MAX)
    }

    /// Searches from `start` for every queue, in a space that `space` makes for each thread. `saved`
    /// is the piece to leave over, if any.
    pub(super) fn search<S: Space<Node: Send + Sync> + Send>(
        solver: &Solver,
        queues: &Arc<Queues>,
        saved: Option<Piece>,
        start: S::Node,
        space: impl Fn() -> S + Sync,
        runner: &Runner,
    ) -> Self {
        let (total, mut split) = (queues.count(), Queues::clone(queues));
        let most = total / (PARTS_A_THREAD * runner.threads());
        let parts = split.split(most.clamp(1, LARGEST_PART));
        let empty = || {
            let mut search = Search::new(space(), &split, solver.hold, runner);
            search.saved = saved;
            (search, Vec::new())
        };
        let solve = |(search, found): &mut (Search<'_, S>, Vec<_>), step| {
            for &(state, first) in &parts[part(step, parts.len())] {
                if !search.is_halted() {
                    let won = search.winners(start, state);
                    found.push((state, first, won, search.is_halted()));
                }
            }
        };
        let (_, found) = runner.fold(0..STEPS, empty, solve, |all, more| all.1.extend(more.1));
        let (mut won, mut undecided) = (bits::span(0..0, total), bits::span(0..total, total));
        for (state, first, winners, is_halted) in found {
            let runs = bits::runs(first, split.state(state).count);
            for (word, (at, length)) in winners.into_iter().zip(runs) {
                let open = if is_halted { !word } else { 0 };
                bits::write(&mut won, at, length, word);
                bits::write(&mut undecided, at, length, open & bits::lowest(length));
            }
        }
        Self::new(queues, won, undecided)
    }

    /// The queues that succeed in any of `chances`.
    pub(super) fn any<'a>(queues: &Arc<Queues>, chances: impl Iterator<Item = &'a Self>) -> Self {
        let none = bits::span(0..0, queues.count());
        let (mut won, mut undecided) = (none.clone(), none);
        for chance in chances {
            bits::unite(&mut won, &chance.won);
            bits::unite(&mut undecided, &chance.undecided);
        }
        bits::subtract(&mut undecided, &won);
        Self::new(queues, won, undecided)
    }

    /// The queues that succeed in all of `chances`.
    pub(super) fn all(queues: &Arc<Queues>, chances: &[Self]) -> Self {
        let mut won = bits::span(0..queues.count(), queues.count());
        let mut undecided = won.clone();
        for chance in chances {
            bits::intersect(&mut won, &chance.won);
            bits::subtract(&mut undecided, &chance.lost());
        }
        bits::subtract(&mut undecided, &won);
        Self::new(queues, won, undecided)
    }

    /// Makes the queues that don't succeed undecided, unless the search `is_complete`.
    pub(super) fn undecided_unless(self, is_complete: bool) -> Self {
        if is_complete {
            return self;
        }
        let mut undecided = bits::span(0..self.total(), self.total());
        bits::subtract(&mut undecided, &self.won);
        Self { undecided, ..self }
    }

    /// The number of queues that succeed.
    pub fn success(&self) -> usize {
        self.success
    }

    /// The number of queues that are known to fail.
    pub fn failure(&self) -> usize {
        self.total() - self.success - self.undecided()
    }

    /// The number of queues that a canceled search left open. It is 0 for one that ended.
    pub fn undecided(&self) -> usize {
        bits::count(&self.undecided)
    }

    /// The number of queues.
    pub fn total(&self) -> usize {
        self.queues.count()
    }

    /// The queues that succeed.
    pub fn succeeding(&self) -> impl Iterator<Item = Vec<Piece>> {
        bits::members(&self.won).map(|number| self.queues.queue(number))
    }

    /// The queues that are known to fail.
    pub fn failing(&self) -> impl Iterator<Item = Vec<Piece>> {
        let words = self.lost().into_iter().enumerate();
        let numbers = words.flat_map(|(at, word)| bits::ones(word).map(move |bit| 64 * at + bit));
        numbers.map(|number| self.queues.queue(number))
    }

    fn lost(&self) -> Vec<u64> {
        let mut lost = bits::span(0..self.total(), self.total());
        bits::subtract(&mut lost, &self.won);
        bits::subtract(&mut lost, &self.undecided);
        lost
    }
}

impl fmt::Debug for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Chance({} of {})", self.success, self.total())
    }
}
