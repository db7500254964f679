//! Text as people save it: decoding, errors that point at a place, and safe display.
//!
//! The three contest formats share one reader, which takes an [`Input`]. Its layers are:
//! `source` (bytes and places), `scanner` (characters into values), `reader` (values into
//! rows), and `plain`, the short cut over text that needs none of their tolerance. The scanner
//! hands rows in brackets to `brackets`, and all text to `strict` if it must tolerate nothing.

mod brackets;
mod encoding;
mod error;
mod input;
mod json;
mod number;
mod plain;
mod reader;
mod sample;
mod scanner;
mod source;
mod strict;
mod table;
mod title;
mod writer;

use std::borrow::Cow;

pub use encoding::decode;
pub(crate) use error::clipped;
pub use error::{InputError, ReadError};
pub use input::Input;
pub(crate) use json::json_fault;
pub(crate) use reader::Reader;
pub(crate) use scanner::Value;
pub(crate) use table::{RowName, Table, board_row};
pub(crate) use title::Title;
pub(crate) use writer::{push_number, write_rows};

/// Makes a user's text safe to show on one line of a terminal.
///
/// A tab or line break becomes a space. Other control characters, which could move the cursor
/// or reorder the line, become visible signs.
///
/// ```
/// assert_eq!(gridfall::text::printable("a\tb\x1b[2J"), "a b␛[2J");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.chars().all(|c| visible(c) == c) {
        return Cow::Borrowed(text);
    }
    text.chars().map(visible).collect()
}

fn visible(c: char) -> char {
    const CONTROL_PICTURES: u32 = 0x2400;
    match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\0'..'\u{20}' => char::from_u32(CONTROL_PICTURES + c as u32).unwrap_or(c),
        '\u{7f}'..='\u{9f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2066}'..='\u{2069}'
        | '\u{fffe}'
        | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ => c,
    }
}

/// `count` and its noun, as in `1 row` and `2 rows`.
pub(crate) fn counted<N>(count: N, noun: &str) -> String
where
    N: std::fmt::Display + PartialEq + From<u8>,
{
    let plural = if count == N::from(1) { "" } else { "s" };
    format!("{count} {noun}{plural}")
}
