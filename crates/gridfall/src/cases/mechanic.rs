//! The three contest problems, and the inputs that each has.

use super::case::Case;
use super::catalog::Catalog;
use super::puzzle::{MEDIUM_PILE, Puzzle, SMALL_PILE, SMALL_SIDE};
use super::setup::Setup;
use super::{clear, drop, holes};
use crate::clear::Board;
use crate::drop::{CONTEST_SIZE, Problem};
use crate::text::Input;
use crate::{Phrase, phrase};

/// One of the three contest problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mechanic {
    /// The problem of [`drop`](mod@crate::drop).
    Drop,
    /// The problem of [`clear`](crate::clear).
    Clear,
    /// The problem of [`holes`](crate::holes).
    Holes,
}

impl Mechanic {
    /// All of them.
    pub const ALL: &'static [Self] = &[Self::Drop, Self::Clear, Self::Holes];

    /// The name of its module and its command.
    pub fn name(self) -> &'static str {
        self.catalog().name
    }

    /// The name of each kind of generated input, and what it holds.
    pub fn kinds(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let kinds = self.catalog().kinds.iter();
        kinds.map(|kind| (kind.name, kind.aim))
    }

    /// The contest's samples, and then fixed inputs at the edges of the rules and the limits.
    pub fn edge_cases(self) -> Vec<Case> {
        let cases = (self.catalog().edge_cases)().into_iter();
        cases.map(Case::named).collect()
    }

    /// The small cases, one by one: every pattern over every column, on the floor and on a cell;
    /// runs of every length in every place; or every order of the edges of four blocks, of which
    /// the last seals a hole.
    #[doc(hidden)]
    pub fn sweep(self) -> impl ExactSizeIterator<Item = Case> + Send {
        (self.catalog().sweep)().map(Case::named)
    }

    /// The most inputs in a [`suite`](Self::suite).
    #[doc(hidden)]
    pub const LARGEST_SUITE: usize = 500;

    /// The `count` inputs that between them catch the most mistakes, ordered by subtask. There
    /// are no more than [`LARGEST_SUITE`](Self::LARGEST_SUITE).
    #[doc(hidden)]
    pub fn suite(self, seed: u64, count: usize) -> impl ExactSizeIterator<Item = Case> + Send {
        (self.catalog().suite)(seed, count.min(Self::LARGEST_SUITE)).map(Case::named)
    }

    /// What the inputs of each subtask keep to, beyond the contest's limits.
    #[doc(hidden)]
    pub fn subtasks(self) -> Vec<Phrase> {
        let blocks = |most| phrase!("There are at most {most} blocks.", "积木不超过 {most} 块。");
        let mut subtasks = match self {
            Self::Drop => vec![phrase!(
                "Only the floor stops the piece.",
                "板块只被方格图的底边挡住。"
            )],
            Self::Clear => vec![phrase!(
                "There are at most {SMALL_SIDE} rows and {SMALL_SIDE} columns.",
                "行数和列数都不超过 {SMALL_SIDE}。"
            )],
            Self::Holes => [SMALL_PILE, MEDIUM_PILE].map(blocks).to_vec(),
        };
        subtasks.push(phrase!("There is no further limit.", "没有额外限制。"));
        subtasks
    }

    /// The case that `text` holds, if it is in the contest's plain format and within its limits.
    #[doc(hidden)]
    pub fn case(self, text: &str) -> Option<Case> {
        let input = Input::new(text.as_bytes()).strict(true);
        let puzzle = match self {
            Self::Drop => Puzzle::Drop(Setup::of(&Problem::read(input, CONTEST_SIZE).ok()?)),
            Self::Clear => Puzzle::Clear(Board::read(input, None).ok()?.into()),
            Self::Holes => Puzzle::Holes(crate::holes::read(input).ok()?),
        };
        Some(Case::named(("given", puzzle)))
    }

    pub(super) fn catalog(self) -> &'static Catalog {
        match self {
            Self::Drop => &drop::CATALOG,
            Self::Clear => &clear::CATALOG,
            Self::Holes => &holes::CATALOG,
        }
    }
}
