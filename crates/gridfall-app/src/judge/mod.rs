//! Judging a person's answers to the contest problems.

pub mod comparison;
pub mod excerpt;
pub mod verdict;
