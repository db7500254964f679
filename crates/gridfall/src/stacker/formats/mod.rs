//! Boards, games and weights as text and as pictures.

pub mod fumen;

mod diagram;
mod drawn;
pub(crate) mod field;
mod kicks;
mod scene;
mod weights;

pub use diagram::Diagram;
pub use field::{Field, Fill};

use crate::text::InputError;

/// An error about `part`, which is a slice of `text`.
fn error_at(text: &str, part: &str, message: impl AsRef<str>) -> InputError {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    InputError::at(text, start..start + part.len(), message)
}
