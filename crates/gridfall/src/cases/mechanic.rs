//! The three contest problems, and the inputs that each has.

use super::case::Case;
use super::catalog::Catalog;
use super::{clear, drop, holes};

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
        cases.map(|(name, puzzle)| Case { name, puzzle }).collect()
    }

    pub(super) fn catalog(self) -> &'static Catalog {
        match self {
            Self::Drop => &drop::CATALOG,
            Self::Clear => &clear::CATALOG,
            Self::Holes => &holes::CATALOG,
        }
    }
}
