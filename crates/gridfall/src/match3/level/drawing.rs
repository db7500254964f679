//! Splits a level's `layout` into rows of characters that know their place in the text.

use std::ops::Range;

use super::value::Value;
use crate::match3::design::SIDE;
use crate::text::{InputError, counted};

/// A character of the drawing, and its bytes in the text.
pub(super) type Drawn = (char, Range<usize>);

/// The rows of `layout`, which is a text or a list of texts: 1 to 16, all of one length to 16.
pub(super) fn rows(layout: Value) -> Result<Vec<Vec<Drawn>>, InputError> {
    let error = |span, message: String| InputError::at(layout.source, span, message);
    let mut rows = Vec::new();
    for text in layout.as_list().unwrap_or_else(|| vec![layout]) {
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

/// The characters of `text`. Where escapes hide their places, each has that of the whole text.
fn characters(text: Value) -> Result<Vec<Drawn>, InputError> {
    let drawing = text.as_str();
    let drawing = drawing.ok_or_else(|| text.expected(r#"rows of text between """ and """"#))?;
    let start = text.source[text.span()]
        .find(drawing)
        .map(|at| text.span().start + at);
    let place = |(at, character): (usize, char)| {
        let span = start.map(|start| start + at..start + at + character.len_utf8());
        (character, span.unwrap_or_else(|| text.span()))
    };
    Ok(drawing.char_indices().map(place).collect())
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
