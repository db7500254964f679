//! The search for a smaller input that still fails.
//!
//! This is delta debugging. Each pass sees the input as a row of parts, and cuts a stretch of
//! them: all, then each half, each quarter, and so on down to single parts. After a cut that
//! still fails, the search goes on from the same place. It ends after a whole round without one.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use super::puzzle::Puzzle;

/// The [`effort`](Puzzle::effort) that one search may spend. It is counted and not timed, so that
/// the result is the same on any machine.
const BUDGET: usize = 2500;

/// One way to simplify an input. No series of cuts may lead back to where it began.
pub(super) struct Pass<'a> {
    parts: usize,
    tail_only: bool,
    cut: Box<dyn Fn(Range<usize>) -> Option<Puzzle> + Sync + 'a>,
}

impl<'a> Pass<'a> {
    /// A pass over `parts` parts. `cut` gives the input without some, where that is valid.
    pub(super) fn new(
        parts: usize,
        cut: impl Fn(Range<usize>) -> Option<Puzzle> + Sync + 'a,
    ) -> Self {
        Self {
            parts,
            tail_only: false,
            cut: Box::new(cut),
        }
    }

    /// A pass with one cut.
    pub(super) fn whole(cut: impl Fn() -> Option<Puzzle> + Sync + 'a) -> Self {
        Self::new(1, move |_| cut())
    }

    /// Cuts from the end alone, which is a binary search for the shortest start that fails.
    pub(super) fn tail_only(mut self) -> Self {
        self.tail_only = true;
        self
    }

    /// Its steps, where it is the pass numbered `pass`.
    fn steps(&self, pass: usize) -> impl Iterator<Item = Step> + Send {
        let powers = (0..=self.parts.next_power_of_two().ilog2()).rev();
        powers.map(|power| 1 << power).flat_map(move |length| {
            let first = match self.tail_only {
                true => self.parts.saturating_sub(length),
                false => 0,
            };
            (first..self.parts).step_by(length).map(move |start| Step {
                pass,
                length: Reverse(length),
                start,
            })
        })
    }
}

/// One cut. Steps are tried in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Step {
    pass: usize,
    length: Reverse<usize>,
    start: usize,
}

impl Step {
    const FIRST: Self = Self {
        pass: 0,
        length: Reverse(usize::MAX),
        start: 0,
    };

    fn apply(self, passes: &[Pass<'_>]) -> Option<Puzzle> {
        let pass = &passes[self.pass];
        (pass.cut)(self.start..pass.parts.min(self.start + self.length.0))
    }
}

/// A candidate that was offered.
struct Offer {
    step: Step,
    fingerprint: u64,
    /// The effort spent, with this candidate's.
    spent: usize,
}

/// Shrinks `best` by the passes that `passes_of` gives, and says whether the result is minimal.
pub(super) fn shrink(
    mut best: Puzzle,
    passes_of: fn(&Puzzle) -> Vec<Pass<'_>>,
    mut first_failing: impl FnMut(Box<dyn Iterator<Item = Puzzle> + Send + '_>) -> Option<usize>,
) -> (Puzzle, bool) {
    let mut tried = HashSet::from([fingerprint(&best)]);
    let (mut resume, mut spent) = (Step::FIRST, 0);
    loop {
        let passes = passes_of(&best);
        let steps = || (passes.iter().enumerate()).flat_map(|(number, pass)| pass.steps(number));
        let round = (steps().skip_while(|step| *step < resume))
            .chain(steps().take_while(|step| *step < resume));
        let mut offers = Vec::new();
        let candidates = round.filter_map(|step| {
            let puzzle = step.apply(&passes)?;
            let fingerprint = fingerprint(&puzzle);
            tried.insert(fingerprint).then(|| {
                spent += puzzle.effort();
                offers.push(Offer {
                    step,
                    fingerprint,
                    spent,
                });
                (spent <= BUDGET).then_some(puzzle)
            })
        });
        let position = first_failing(Box::new(candidates.map_while(|puzzle| puzzle).fuse()));

        let Some(position) = position.filter(|&position| position < offers.len()) else {
            drop(passes);
            return (best, spent <= BUDGET);
        };
        // What was read ahead is forgotten, so that the result doesn't depend on how much was.
        for offer in &offers[position + 1..] {
            tried.remove(&offer.fingerprint);
        }
        (resume, spent) = (offers[position].step, offers[position].spent);
        let puzzle = resume.apply(&passes).expect("the step was offered");
        drop(passes);
        best = puzzle;
    }
}

fn fingerprint(puzzle: &Puzzle) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(puzzle)
}
