//! Fumen, the string in which players share boards and sequences of moves.
//!
//! A fumen is a list of [`Page`]s. Each stores how it differs from what the page before leaves.
//! Versions 115 and 110 are read, and 115 is written.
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
pub(super) use read::decode_all;
pub use read::{decode, is_fumen};
pub use recording::Recording;
pub use write::{EncodeError, encode};

use crate::stacker::{Board, Fill, Piece};

/// The most pages in a fumen.
pub const MAX_PAGES: usize = 100_000;

/// The number of rows in a page's field.
pub const ROWS: usize = 23;

/// A version of the format. They differ only in the height of a page.
#[derive(Clone, Copy)]
enum Version {
    V110,
    V115,
}

impl Version {
    const fn rows(self) -> usize {
        match self {
            Self::V110 => 21,
            Self::V115 => ROWS,
        }
    }

    /// The cells of a page, the garbage row included.
    const fn cells(self) -> usize {
        (self.rows() + 1) * Board::WIDTH
    }

    /// The run of changes that says that no cell changed. A count of further such pages follows it.
    const fn same_field(self) -> usize {
        UNCHANGED * self.cells() + self.cells() - 1
    }
}

/// The version that is written.
const WRITTEN: Version = Version::V115;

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

fn number_of(cell: Option<Fill>) -> usize {
    FILLS.iter().take_while(|&&fill| fill != cell).count()
}
