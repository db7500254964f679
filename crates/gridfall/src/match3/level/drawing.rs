//! Splits a level's `layout` into rows of characters that know their place in the text.

use std::ops::Range;

use super::document::{Format, Value};
use crate::match3::design::SIDE;
use crate::text::{InputError, counted};

/// A character of the drawing, and its bytes in the text.
pub(super) type Drawn = (char, Range<usize>);

/// The rows of `layout`, which is a text or a list of texts: 1 to 16, all of one length to 16.
pub(super) fn rows(layout: Value) -> Result<Vec<Vec<Drawn>>, InputError> {
    let error = |span, message: String| InputError::at(layout.source, span, message);
    let mut rows = Vec::new();
    for text in layout.one_or_more() {
        for line in characters(text)?.split(|(character, _)| *character == '\n') {
            let row = cells(line, layout.source)?;
            if let Some((_, span)) = row.get(SIDE) {
                return Err(error(
                    span.clone(),
                    format!("a board has at most {SIDE} columns"),
                ));
            }
            if let Some((_, span)) = row.first().filter(|_| rows.len() == SIDE) {
                return Err(error(
                    span.clone(),
                    format!("a board has at most {SIDE} rows"),
                ));
            }
            rows.extend((!row.is_empty()).then_some(row));
        }
    }
    // The odd one out is at fault, even where that is the first row.
    let lengths = || rows.iter().map(Vec::len);
    let usual = lengths()
        .rev()
        .max_by_key(|&length| lengths().filter(|&n| n == length).count());
    let usual = usual.ok_or_else(|| layout.error("the layout has no cells"))?;
    match rows.iter().position(|row| row.len() != usual) {
        None => Ok(rows),
        Some(index) => {
            let row = &rows[index];
            let (number, has) = (index + 1, counted(row.len(), "cell"));
            let message = format!("the layout is ragged: row {number} has {has}, not {usual}");
            Err(error(row[0].1.start..row[row.len() - 1].1.end, message)
                .with_help("make all rows as long, with # where there is no cell"))
        }
    }
}

/// The characters of `text`. Where their places can't be told, each has that of the whole text.
fn characters(text: Value) -> Result<Vec<Drawn>, InputError> {
    let drawing = text.as_str().ok_or_else(|| match text.format() {
        Format::Toml => text.expected(r#"rows of text between """ and """"#),
        Format::Json => text.expected("a list of rows, each a text in quotes"),
    })?;
    let (span, count) = (text.span(), drawing.chars().count());
    let written = &text.source[span.clone()];
    let places = match written.find(drawing) {
        Some(start) => (drawing.char_indices())
            .map(|(at, character)| start + at..start + at + character.len_utf8())
            .collect(),
        None => escaped_places(written),
    };
    let places = match places.len() == count {
        true => places,
        false => vec![0..written.len(); count],
    };
    let in_source = |place: Range<usize>| span.start + place.start..span.start + place.end;
    Ok(drawing
        .chars()
        .zip(places.into_iter().map(in_source))
        .collect())
}

/// The bytes of each character between the double quotes of `written`, where an escape such as
/// `\n` or `\u00e9` is one. Programs that write JSON use both.
fn escaped_places(written: &str) -> Vec<Range<usize>> {
    let (mut places, mut at) = (Vec::new(), 1);
    while let Some(rest) = written.get(at..).filter(|rest| rest.len() > 1) {
        let length = match rest.as_bytes() {
            [
                b'\\',
                b'u',
                b'd' | b'D',
                b'8' | b'9' | b'a' | b'b' | b'A' | b'B',
                ..,
            ] => 12,
            [b'\\', b'u', ..] => 6,
            [b'\\', ..] => 2,
            _ => rest.chars().next().map_or(1, char::len_utf8),
        };
        places.push(at..at + length);
        at += length;
    }
    places
}

/// The cells of a line. Spaces may stand around it, and between all of its cells or none: one
/// between only some is likely meant as a gap.
fn cells(line: &[Drawn], source: &str) -> Result<Vec<Drawn>, InputError> {
    let words = line.split(|(character, _)| character.is_whitespace());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    if words.len() > 1 && words.iter().any(|word| word.len() > 1) {
        let space = words[0][words[0].len() - 1].1.end..words[1][0].1.start;
        return Err(InputError::at(source, space, "a space is not a cell")
            .with_help("write # for a gap; spaces go between all cells of a row, or none"));
    }
    Ok(words.concat())
}
