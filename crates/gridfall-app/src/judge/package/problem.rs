//! What every package holds: the samples, the limits, and tests in subtasks with their points.

use gridfall::Phrase;
use gridfall::cases::{Case, Mechanic};

use crate::judge::limits::Limits;

/// The paths and texts of an archive's files.
pub(super) type Files = Vec<(String, String)>;

/// A problem with its tests.
pub struct Problem {
    pub(super) mechanic: Mechanic,
    pub(super) limits: Limits,
    pub(super) seed: u64,
    pub(super) samples: Vec<Case>,
    /// The subtasks that have a test.
    pub(super) subtasks: Vec<Subtask>,
}

/// Tests that keep to the same limits. Each earns its points by itself.
pub(super) struct Subtask {
    pub(super) condition: Phrase,
    pub(super) tests: Vec<ScoredTest>,
}

pub(super) struct ScoredTest {
    /// Its number among all tests, from 1.
    pub(super) number: usize,
    pub(super) points: usize,
    pub(super) case: Case,
}

impl Problem {
    /// `mechanic` with its suite of `count` tests, which share 100 points as evenly as they can.
    pub fn new(mechanic: Mechanic, limits: Limits, seed: u64, count: usize) -> Self {
        let subtask = |condition| Subtask {
            condition,
            tests: Vec::new(),
        };
        let mut subtasks: Vec<Subtask> = mechanic.subtasks().into_iter().map(subtask).collect();
        for (number, case) in (1..).zip(mechanic.suite(seed, count)) {
            let points = 100 / count + usize::from(number + 100 % count > count);
            subtasks[case.subtask()].tests.push(ScoredTest {
                number,
                points,
                case,
            });
        }
        subtasks.retain(|subtask| !subtask.tests.is_empty());
        let mut samples = mechanic.edge_cases();
        samples.retain(|case| case.name() == "sample");
        Self {
            mechanic,
            limits,
            seed,
            samples,
            subtasks,
        }
    }
}

impl Subtask {
    pub(super) fn points(&self) -> usize {
        self.tests.iter().map(|test| test.points).sum()
    }
}

/// The input of `case` as `STEM.in`, and its answer with the `ending`.
pub(super) fn pair(stem: &str, ending: &str, case: &Case) -> [(String, String); 2] {
    [
        (format!("{stem}.in"), case.input()),
        (format!("{stem}.{ending}"), case.answer()),
    ]
}
