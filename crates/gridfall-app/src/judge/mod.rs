//! Judging a person's programs for the contest problems, and packing the problems for other judges.

pub mod class;
mod class_page;
pub mod comparison;
pub mod excerpt;
pub mod finding;
pub mod inputs;
mod java;
mod landing;
pub mod limits;
pub mod package;
pub mod run;
mod sanitizer;
pub mod source;
pub mod test;
pub mod verdict;

pub use class_page::class_page;
