//! Boards and fumens, given as an argument, in a file or on standard input.

use std::path::Path;

use gridfall::draw;
use gridfall::stacker::fumen::{self, Page};
use gridfall::stacker::{Board, Diagram};
use gridfall::text::InputError;

use crate::failure::{Failure, note};
use crate::input::Input;
use crate::picture::PictureFile;

const MAX_BYTES: usize = 16 << 20;

/// The most pages that an HTML picture steps through.
const MAX_PICTURED_PAGES: usize = 2000;

/// The pages of a fumen, or a drawn board as one page.
pub(super) fn pages(source: Option<&Path>) -> Result<Vec<Page>, Failure> {
    let argument = source.filter(|path| !path.exists()).and_then(Path::to_str);
    if let Some(text) = argument.filter(|text| fumen::is_fumen(text) || text.contains("://")) {
        return fumen::decode(text).map_err(|error| Failure::input("the argument", error));
    }
    Input::open(source, "a fumen, or a board of ten cells a row")?.parse(MAX_BYTES, parse)
}

fn parse(text: &str) -> Result<Vec<Page>, InputError> {
    // An empty input is more likely a mistake than an empty board.
    if text.trim().is_empty() {
        return fumen::decode(text);
    }
    text.parse().map(Diagram::into_pages)
}

/// The index of the page numbered `number`, from 1.
pub(super) fn page_index(pages: &[Page], number: usize) -> Result<usize, Failure> {
    let index = number.checked_sub(1).filter(|&index| index < pages.len());
    let message = || {
        format!(
            "there is no page {number}: the pages are 1 to {}",
            pages.len()
        )
    };
    index.ok_or_else(|| Failure::message(message()))
}

/// The board of `page`. Its full rows are cleared from the page too.
pub(super) fn board(page: &mut Page) -> Board {
    if page.field.clear_full_rows() > 0 {
        note("the board's full rows were cleared first");
    }
    page.field.board()
}

/// Writes the page at `index` as a still picture, or every page as HTML.
pub(super) fn picture(file: &PictureFile, pages: &[Page], index: usize) -> Result<(), Failure> {
    let still = || fumen::scenes(pages).nth(index).expect("the page exists");
    file.write(still, || {
        if pages.len() - index > MAX_PICTURED_PAGES {
            note(format_args!("the picture holds {MAX_PICTURED_PAGES} pages"));
        }
        draw::page(
            "Stacker",
            fumen::scenes(pages).skip(index).take(MAX_PICTURED_PAGES),
        )
    })
}
