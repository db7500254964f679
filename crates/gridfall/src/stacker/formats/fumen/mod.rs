//! Fumen, the string in which players share boards and sequences of moves (version 115).
//!
//! A fumen is a list of [`Page`]s. Each stores how it differs from what the page before leaves.
//!
//! ```
//! use gridfall::stacker::fumen::{self, Page};
//!
//! let mut page = Page::default();
//! page.field = "IIII_XXXXX".parse()?;
//! page.comment = "開幕".into();
//! let link = format!("https://example.com/?{}", fumen::encode([&page])?);
//! assert_eq!(fumen::decode(&link)?, [page]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod comment;
mod digits;
mod page;
mod quiz;
mod read;
mod recording;
mod write;

pub use page::{Page, scenes};
pub use read::{decode, is_fumen};
pub use recording::Recording;
pub use write::{EncodeError, encode};

use crate::stacker::{Board, Fill, Piece};

/// The most pages in a fumen.
pub const MAX_PAGES: usize = 100_000;

/// The number of rows in a page's field.
pub const ROWS: usize = 23;

/// The cells of a page, the garbage row included.
const CELLS: usize = (ROWS + 1) * Board::WIDTH;

/// What a cell can hold, by its number in the format.
const FILLS: [Option<Fill>; 9] = [
    None,
    Some(Fill::Piece(Piece::I)),
    Some(Fill::Piece(Piece::L)),
    Some(Fill::Piece(Piece::O)),
    Some(Fill::Piece(Piece::Z)),
    Some(Fill::Piece(Piece::T)),
    Some(Fill::Piece(Piece::J)),
    Some(Fill::Piece(Piece::S)),
    Some(Fill::Garbage),
];

/// A change to a cell is stored as the difference of its numbers, plus this.
const UNCHANGED: usize = FILLS.len() - 1;

/// The run of changes that says that no cell changed. A count of further such pages follows it.
const SAME_FIELD: usize = UNCHANGED * CELLS + CELLS - 1;

fn number_of(cell: Option<Fill>) -> usize {
    FILLS.iter().take_while(|&&fill| fill != cell).count()
}
