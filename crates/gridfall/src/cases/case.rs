//! One contest input.

use std::io;

use super::catalog::Named;
use super::puzzle::Puzzle;
use super::shrink::{self, Pass};
use crate::clear::{Board, MinRun, Solution};
use crate::draw::Scene;
use crate::holes;
use crate::holes::{Drawing, Format};

/// An input within its contest's limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub(super) name: &'static str,
    pub(super) puzzle: Puzzle,
}

impl Case {
    pub(super) fn named((name, puzzle): Named) -> Self {
        Self { name, puzzle }
    }

    /// The first of its mechanic's [subtasks](super::Mechanic::subtasks), from 0, that it fits.
    #[doc(hidden)]
    pub fn subtask(&self) -> usize {
        self.puzzle.subtask()
    }

    /// Whether a program takes longer on it than it takes to start.
    #[doc(hidden)]
    pub fn is_costly(&self) -> bool {
        self.puzzle.effort() > 2
    }

    /// Its problem, if it is an input of drop.
    #[doc(hidden)]
    pub fn as_drop(&self) -> Option<crate::drop::Problem> {
        match &self.puzzle {
            Puzzle::Drop(setup) => Some(setup.problem()),
            _ => None,
        }
    }

    /// The kind that generated it, or what it tests as an edge case, such as `sample`.
    pub fn name(&self) -> &str {
        self.name
    }

    /// The contest's input.
    pub fn input(&self) -> String {
        text(|out| match &self.puzzle {
            Puzzle::Drop(setup) => setup.problem().write(out),
            Puzzle::Clear(grid) => Board::from(grid.clone()).write(out),
            Puzzle::Holes(blocks) => holes::write(blocks, out),
        })
    }

    /// The contest's output.
    pub fn answer(&self) -> String {
        text(|out| match &self.puzzle {
            Puzzle::Drop(setup) => setup.problem().solve().write(out),
            Puzzle::Clear(grid) => {
                let mut board = Board::from(grid.clone());
                board.clear(MinRun::THREE);
                board.write_rows(out)
            }
            Puzzle::Holes(blocks) => {
                holes::answer(blocks, out, Format::Counts).map_err(io::Error::other)
            }
        })
    }

    /// A picture of why the answer is right. A pile is drawn as it is at the answer's `line`,
    /// from 0.
    pub fn scene(&self, line: usize) -> Scene {
        match &self.puzzle {
            Puzzle::Drop(setup) => setup.problem().solve().scene(),
            Puzzle::Clear(grid) => Solution::new(grid.clone(), MinRun::THREE).scene(),
            Puzzle::Holes(blocks) => Drawing::new(blocks)
                .expect("the contest's piles are low enough")
                .scene_at(line),
        }
    }

    /// Shrinks a case on which something fails, until no row, column, cell or block can go.
    ///
    /// `first_failing` gets smaller candidates, and returns the position of the first that still
    /// fails. It may test several at once: what it reads past that position changes nothing.
    ///
    /// Returns the last candidate that failed, and whether that is minimal. It is not where the
    /// effort ran out, after 2,500 small candidates or about 50 of the largest size.
    pub fn shrink(
        self,
        mut first_failing: impl FnMut(Box<dyn Iterator<Item = Self> + Send + '_>) -> Option<usize>,
    ) -> (Self, bool) {
        let Self { name, puzzle } = self;
        let (puzzle, minimal) = shrink::shrink(puzzle, passes, |candidates| {
            first_failing(Box::new(candidates.map(|puzzle| Self { name, puzzle })))
        });
        (Self { name, puzzle }, minimal)
    }
}

/// The ways to make `puzzle` simpler, the boldest first.
fn passes(puzzle: &Puzzle) -> Vec<Pass<'_>> {
    match puzzle {
        Puzzle::Drop(setup) => super::drop::passes(setup),
        Puzzle::Clear(grid) => super::clear::passes(grid),
        Puzzle::Holes(blocks) => super::holes::passes(blocks),
    }
}

fn text(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("a case is valid, and memory takes every write");
    String::from_utf8(bytes).expect("the contest's formats are ASCII")
}
