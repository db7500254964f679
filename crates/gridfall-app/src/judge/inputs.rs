//! The inputs of one check, the cheapest first.

use std::iter::Peekable;
use std::ops::Range;
use std::time::Duration;

use gridfall::cases::{Case, Generator, Mechanic};

type Series = Box<dyn ExactSizeIterator<Item = Case> + Send>;

/// The samples and edge cases, the small generated inputs, the small cases one by one, and last the
/// generated inputs that are costly.
pub struct Inputs {
    edge_cases: std::vec::IntoIter<Case>,
    /// These grow, so the costly ones are at the end.
    generated: Peekable<Series>,
    sweep: Series,
    /// The positions that inputs of the sweep were given at.
    swept: Range<usize>,
    total: usize,
    taken: usize,
}

impl Inputs {
    /// The inputs of `problem`, of which `count` are generated from `seed`.
    pub fn new(problem: Mechanic, seed: u64, count: usize) -> Self {
        let (edge_cases, sweep) = (problem.edge_cases(), problem.sweep());
        let generated: Series = Box::new(Generator::new(problem, seed).cases(count));
        Self {
            total: edge_cases.len() + count + sweep.len(),
            edge_cases: edge_cases.into_iter(),
            generated: generated.peekable(),
            sweep: Box::new(sweep),
            swept: 0..0,
            taken: 0,
        }
    }

    /// The number to generate, unless a person asks for another. With the edge cases, that makes
    /// about 200 inputs: a program's start takes most of the time.
    pub fn usual_count(problem: Mechanic) -> usize {
        match problem {
            Mechanic::Drop => 35,
            Mechanic::Clear => 90,
            _ => 140,
        }
    }

    /// The time after which a check begins no more of the small cases, so that it takes about ten
    /// seconds. A compiled program is through all of them by then, but one that starts slowly would
    /// take minutes. For holes, the largest piles are still to come.
    pub fn patience(problem: Mechanic) -> Duration {
        Duration::from_secs(if problem == Mechanic::Holes { 6 } else { 9 })
    }

    /// How many there are, if none is left out.
    pub fn total(&self) -> usize {
        self.total
    }

    /// How many have been given.
    pub fn taken(&self) -> usize {
        self.taken
    }

    /// Whether the input that was given at `position`, from 0, is one that a hurried check leaves out.
    pub fn may_be_left_out(&self, position: usize) -> bool {
        self.swept.contains(&position)
    }

    /// The next input. The small cases are left out unless the check still `has_time`.
    pub fn next(&mut self, has_time: bool) -> Option<Case> {
        let case = (self.edge_cases.next())
            .or_else(|| self.generated.next_if(|case| !case.is_costly()))
            .or_else(|| has_time.then(|| self.next_small_case())?)
            .or_else(|| self.generated.next())?;
        self.taken += 1;
        Some(case)
    }

    fn next_small_case(&mut self) -> Option<Case> {
        let case = self.sweep.next()?;
        self.swept = self.taken - self.swept.len()..self.taken + 1;
        Some(case)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_costly_inputs_come_last_and_are_never_left_out() {
        let mut inputs = Inputs::new(Mechanic::Holes, 0, 8);
        let before_sweep = Mechanic::Holes.edge_cases().len() + 6;
        let next = || inputs.next(inputs.taken() < before_sweep + 3);
        let cases: Vec<Case> = std::iter::from_fn(next).collect();
        let positions = |is_wanted: &dyn Fn(usize) -> bool| -> Vec<usize> {
            let all = (0..cases.len()).filter(|&at| is_wanted(at));
            all.map(|at| at - before_sweep).collect()
        };
        assert_eq!(positions(&|at| inputs.may_be_left_out(at)), [0, 1, 2]);
        assert_eq!(positions(&|at| cases[at].input().len() > 500_000), [3, 4]);
        assert_eq!(inputs.total() - inputs.taken(), 64 - 3);
    }
}
