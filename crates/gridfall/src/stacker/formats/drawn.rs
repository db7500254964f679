//! A field drawn as text.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::error_at;
use super::field::{EMPTY_ROW, Row};
use crate::stacker::{Board, Field, Fill, Piece};
use crate::text::{InputError, counted};

const LEGEND: &str =
    "draw ten cells a row: _ or . where empty, and X, # or a piece's letter where full";

/// Reads rows of ten cells, top first.
///
/// An empty cell is `_`, `.` or `0`. A full one is a piece's letter, or `X`, `G`, `#`, `*` or `1`,
/// in either case. Spaces, commas, quotes, walls of `|`, ruled lines, blank lines and `//` comments
/// are passed over. So is a number alone on the first line, where solution-finder has its height.
impl FromStr for Field {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        read(text).map(|(field, _)| field)
    }
}

/// The field, and the height that is written above it.
pub(super) fn read(text: &str) -> Result<(Field, Option<usize>), InputError> {
    let is_rule = |c| is_spacing(c) || "+-=─┌┐└┘".contains(c);
    let uncommented = text
        .split_inclusive('\n')
        .filter_map(|line| line.split("//").next());
    let mut drawings = uncommented
        .filter(|line| !line.chars().all(is_rule))
        .peekable();
    let height_line = drawings.next_if(|line| {
        let number = line.trim_matches(is_spacing);
        number.len() <= 2 && number.bytes().all(|byte| byte.is_ascii_digit())
    });
    let height = height_line.map(|line| height(text, line)).transpose()?;
    let (mut field, mut rows) = (Field::EMPTY, 0);
    for drawing in drawings {
        let row = row(text, drawing)?;
        rows += usize::from(rows > 0 || row != EMPTY_ROW);
        if rows > Board::HEIGHT {
            return Err(error_at(text, drawing, "the stack has more than 40 rows"));
        }
        field.push_row(row);
    }
    Ok((field, height))
}

fn height(text: &str, line: &str) -> Result<usize, InputError> {
    let number = line.trim_matches(is_spacing);
    let height = number
        .parse()
        .ok()
        .filter(|it| (1..=Board::HEIGHT).contains(it));
    height.ok_or_else(|| error_at(text, number, "a height above a board is from 1 to 40"))
}

/// Reads `drawing`, which is a slice of `text`.
fn row(text: &str, drawing: &str) -> Result<Row, InputError> {
    let (mut row, mut count) = (EMPTY_ROW, 0);
    for (at, c) in drawing.char_indices().filter(|&(_, c)| !is_spacing(c)) {
        let cell = cell(c).ok_or_else(|| {
            let written = &drawing[at..at + c.len_utf8()];
            error_at(text, written, format!("`{c}` is not a cell")).with_help(LEGEND)
        })?;
        if let Some(place) = row.get_mut(count) {
            *place = cell;
        }
        count += 1;
    }
    if count != Board::WIDTH {
        let message = format!("this row has {}, not 10", counted(count, "cell"));
        return Err(error_at(text, drawing, message).with_help(LEGEND));
    }
    Ok(row)
}

fn is_spacing(c: char) -> bool {
    c.is_whitespace() || ",;|│\"'\u{feff}".contains(c)
}

fn cell(c: char) -> Option<Option<Fill>> {
    match c.to_ascii_uppercase() {
        '_' | '.' | '0' | '·' | '□' => Some(None),
        'X' | 'G' | '#' | '*' | '1' | '█' | '■' => Some(Some(Fill::Garbage)),
        letter => Piece::from_letter(letter).map(|piece| Some(Fill::Piece(piece))),
    }
}

/// Writes the rows of the stack, top first, each on a line.
impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.rows[..self.height()].iter().rev() {
            for cell in row {
                f.write_char(cell.map_or('_', Fill::letter))?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}

/// As [`FromStr`].
impl TryFrom<String> for Field {
    type Error = InputError;

    fn try_from(text: String) -> Result<Self, InputError> {
        text.parse()
    }
}

/// As [`Display`](fmt::Display).
impl From<Field> for String {
    fn from(field: Field) -> Self {
        field.to_string()
    }
}
