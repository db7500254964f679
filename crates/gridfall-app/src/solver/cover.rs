//! The answer to which queues can build given fumens.

use gridfall::Runner;
use gridfall::stacker::solve::{Build, Pattern, STEPS, SolveError, Solver};
use serde::Serialize;

use super::Answer;
use super::figures::{Card, Counts, share};
use super::sheet::{Gallery, Sheet};

/// The queues that can build each fumen, any of them and all of them.
#[derive(Serialize)]
pub struct CoverAnswer {
    /// Of the queues that can build any.
    #[serde(flatten)]
    counts: Counts,
    any: usize,
    all: usize,
    complete: bool,
    fumens: Vec<Covered>,
}

#[derive(Serialize)]
struct Covered {
    /// Which of the given fumens it is, counted from 1.
    number: usize,
    mirrored: bool,
    #[serde(flatten)]
    card: Card,
}

impl CoverAnswer {
    /// How far an answer moves [`Runner::finished`].
    pub fn steps(builds: &[Build], mirror: bool) -> u64 {
        (STEPS * builds.len() as u64) << u8::from(mirror)
    }

    /// Covers `builds` and, with `mirror`, their mirror images. It lists at most `failing` queues.
    ///
    /// # Errors
    ///
    /// As [`Solver::cover`].
    pub fn new(
        solver: &Solver,
        builds: &[Build],
        mirror: bool,
        pattern: &Pattern,
        failing: Option<usize>,
        runner: &Runner,
    ) -> Result<Self, SolveError> {
        let sides = 1 + usize::from(mirror);
        let with_mirror = |build: &Build| [build.clone(), build.mirrored()].into_iter().take(sides);
        let builds: Vec<Build> = builds.iter().flat_map(with_mirror).collect();
        let cover = solver.cover(&builds, pattern, runner)?;
        let covered = |index: usize| Covered {
            number: 1 + index / sides,
            mirrored: index % sides == 1,
            card: Card::new(&builds[index], cover.each()[index].success()),
        };
        Ok(Self {
            counts: Counts::new(cover.any(), failing),
            any: cover.any().success(),
            all: cover.all().success(),
            complete: !runner.is_canceled(),
            fumens: (0..builds.len()).map(covered).collect(),
        })
    }
}

impl Answer for CoverAnswer {
    fn sheet(&self) -> Sheet<'_> {
        let (total, several) = (self.counts.total, self.fumens.len() > 1);
        let mut facts = self.counts.facts(if several { "any" } else { "success" });
        if several {
            facts.insert(1, ("all", share(self.all, total)));
        }
        let cards = self.fumens.iter().map(|covered| {
            let side = if covered.mirrored { ", mirrored" } else { "" };
            (format!("{}{side}.", covered.number), &covered.card)
        });
        let (heading, cards) = ("The fumens", cards.collect());
        Sheet {
            title: "Cover",
            board: None,
            facts,
            galleries: vec![Gallery { heading, cards }],
            total,
        }
    }
}
