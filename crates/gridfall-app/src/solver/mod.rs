//! Answers about perfect clears, covers and setups, as JSON, as text and as a web page.
//!
//! Each answer serializes as its JSON, and gives a [`Sheet`] for people to read.

mod cover;
mod figures;
mod html;
mod perfect_clear;
mod setup;
mod sheet;

pub use cover::CoverAnswer;
pub use perfect_clear::{PerfectClearAnswer, Wanted};
pub use setup::{SetupAnswer, color};
pub use sheet::Sheet;

/// What the three answers have in common.
pub trait Answer: serde::Serialize {
    /// The answer laid out for people.
    fn sheet(&self) -> Sheet<'_>;
}
