//! Which queues of a pattern succeed.

use std::fmt;
use std::sync::Arc;

use super::queues::Queues;
use super::search::{Search, Space};
use super::{STEPS, bits, part};
use crate::Runner;
use crate::stacker::Piece;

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
        Self {
            queues: queues.clone(),
            success: bits::count(&won),
            won,
            undecided,
        }
    }

    /// Searches from `start` for every queue, with a search that `new` makes for each thread.
    pub(super) fn search<'a, S: Space<Node: Send + Sync> + Send>(
        queues: &Arc<Queues>,
        runner: &Runner,
        start: S::Node,
        new: impl Fn() -> Search<'a, S> + Sync,
    ) -> Self {
        let total = queues.count();
        let solve = |(search, parts): &mut (Search<'a, S>, Vec<_>), step| {
            let words = part(step, bits::words(total));
            if !words.is_empty() {
                let asked = bits::span(64 * words.start..total.min(64 * words.end), total);
                let won = search.winners(start, asked);
                parts.extend(won.map(|won| (words.clone(), won[words].to_vec())));
            }
        };
        let empty = || (new(), Vec::new());
        let (_, parts) = runner.fold(0..STEPS, empty, solve, |all, more| all.1.extend(more.1));
        let (mut won, mut undecided) = (bits::span(0..0, total), bits::span(0..total, total));
        for (words, part) in parts {
            won[words.clone()].copy_from_slice(&part);
            undecided[words].fill(0);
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
