//! A field drawn as text.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::field::{EMPTY_ROW, Row};
use crate::stacker::{Board, Field, Fill, Piece};
use crate::text::{InputError, counted};

const LEGEND: &str =
    "draw ten cells a row: _ or . where empty, and X, # or a piece's letter where full";

/// Reads rows of ten cells, top first.
///
/// An empty cell is `_`, `.` or `0`. A full one is a piece's letter, or `X`, `G`, `#`, `*` or `1`,
/// in either case. Spaces, commas, quotes, walls of `|`, ruled lines, blank lines and `//` comments
/// are passed over.
impl FromStr for Field {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut field = Self::EMPTY;
        let (mut start, mut rows) = (0, 0);
        for line in text.split_inclusive('\n') {
            let drawing = line.split("//").next().unwrap_or(line);
            let is_rule = |c| is_spacing(c) || "+-=─┌┐└┘".contains(c);
            if !drawing.chars().all(is_rule) {
                let row = row(text, start, drawing)?;
                rows += usize::from(rows > 0 || row != EMPTY_ROW);
                if rows > Board::HEIGHT {
                    let message = "the stack has more than 40 rows";
                    return Err(InputError::at(text, start..start + drawing.len(), message));
                }
                field.push_row(row);
            }
            start += line.len();
        }
        Ok(field)
    }
}

/// Reads `drawing`, which begins at byte `start` of `text`.
fn row(text: &str, start: usize, drawing: &str) -> Result<Row, InputError> {
    let (mut row, mut count) = (EMPTY_ROW, 0);
    for (at, c) in drawing.char_indices().filter(|&(_, c)| !is_spacing(c)) {
        let cell = cell(c).ok_or_else(|| {
            let span = start + at..start + at + c.len_utf8();
            InputError::at(text, span, format!("`{c}` is not a cell")).with_help(LEGEND)
        })?;
        if let Some(place) = row.get_mut(count) {
            *place = cell;
        }
        count += 1;
    }
    if count != Board::WIDTH {
        let message = format!("this row has {}, not 10", counted(count, "cell"));
        return Err(InputError::at(text, start..start + drawing.len(), message).with_help(LEGEND));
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
