//! Boards, games and weights as text and as pictures.

pub mod fumen;

mod drawn;
pub(crate) mod field;
mod scene;
mod weights;

pub use field::{Field, Fill};
