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

/// The pages of the fumens, or a drawn board as one page.
pub(super) fn pages(source: Option<&Path>) -> Result<Vec<Page>, Failure> {
    // An empty input is more likely a mistake than an empty board.
    let diagram = diagram(source, Blank::Refused)?;
    let (fumens, pages) = (diagram.fumens().len(), diagram.pages().len());
    if fumens > 1 {
        note(format_args!(
            "found {fumens} fumens, and took their {pages} pages in order"
        ));
    }
    Ok(diagram.into_pages())
}

/// What an input with nothing in it means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Blank {
    Refused,
    EmptyBoard,
}

/// The fumens or the drawn board that `source` is or holds. The word `empty` is the empty board.
pub(super) fn diagram(source: Option<&Path>, blank: Blank) -> Result<Diagram, Failure> {
    match source.filter(|path| !path.exists()).and_then(Path::to_str) {
        Some(text) if text == "empty" || text.is_empty() && blank == Blank::EmptyBoard => {
            Ok("".parse().expect("a drawing may have no rows"))
        }
        Some(text) if fumen::is_fumen(text) || text.contains("://") => {
            parse(text, true).map_err(|error| Failure::input("the argument", error))
        }
        _ => Input::open(source, "a fumen, or a board of ten cells a row")?
            .parse(MAX_BYTES, |text| {
                parse(text, blank == Blank::Refused && text.trim().is_empty())
            }),
    }
}

fn parse(text: &str, needs_fumen: bool) -> Result<Diagram, InputError> {
    if needs_fumen && !fumen::is_fumen(text) {
        fumen::decode(text)?;
    }
    text.parse()
}

/// The page numbered `number`, from 1.
pub(super) fn page(source: Option<&Path>, number: usize) -> Result<Page, Failure> {
    let mut pages = pages(source)?;
    Ok(pages.swap_remove(page_index(&pages, number)?))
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
