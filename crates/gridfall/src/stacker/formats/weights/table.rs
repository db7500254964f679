//! Weights in a table, as spreadsheets and pandas save them.
//!
//! A table is long, with a feature and its weight on each row, or wide, with the features as its
//! header and one row of weights. Either may have an index column, and a long one a header.

use std::ops::Range;

use super::{Pair, named, number};
use crate::text::InputError;

/// What programs and people put at the head of a column of names, or of an index.
const LABELS: [&str; 6] = ["", "feature", "features", "name", "index", "unnamed: 0"];

/// The bytes of a text that a cell's contents take up.
type Cell = Range<usize>;

/// The byte that parts the cells of `text`, if its first line is a table's.
pub(super) fn delimiter(text: &str) -> Option<u8> {
    let mut lines = text.lines().map(|line| line.trim_start_matches('\u{feff}'));
    let first = lines.find(|line| !line.trim().is_empty() && !is_remark(line))?;
    let found = [b'\t', b';', b',']
        .into_iter()
        .find(|it| first.as_bytes().contains(it));
    found.filter(|_| !first.contains(['=', '{']))
}

/// Whether `line` is a comment, or the line by which Excel is told the delimiter.
fn is_remark(line: &str) -> bool {
    line.starts_with('#') || line.starts_with("sep=")
}

/// Each name in the table, with its weight.
pub(super) fn pairs(text: &str, delimiter: u8) -> Result<Vec<Pair>, InputError> {
    let rows = rows(text, delimiter);
    let is_name = |cell: &&Cell| named(&text[(*cell).clone()]).is_some();
    match rows
        .first()
        .map(|first| first.iter().filter(is_name).count())
    {
        Some(2..) => wide(text, &rows),
        Some(1) if rows.len() == 2 && !rows[0].iter().any(|cell| is_number(text, cell)) => {
            wide(text, &rows)
        }
        _ => long(text, &rows),
    }
}

/// The rows that aren't blank or remarks.
fn rows(text: &str, delimiter: u8) -> Vec<Vec<Cell>> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let locate = |record: csv::StringRecord| -> Vec<Cell> {
        let mut end = record.position().map_or(0, |at| at.byte() as usize);
        let cell = |contents: &str| {
            // A cell with a doubled quote in it isn't found, and is no name or number anyway.
            let found = text[end..]
                .find(contents.trim())
                .map(|at| (at, contents.trim().len()));
            let (skipped, length) = found.unwrap_or_default();
            end += skipped + length;
            end - length..end
        };
        record.iter().map(cell).collect()
    };
    // The text is UTF-8 in memory, and rows may differ in length, so reading can't fail.
    let rows = reader.into_records().flatten().map(locate);
    let has_data = |row: &Vec<Cell>| {
        let first = row.iter().find(|cell| !cell.is_empty());
        first.is_some_and(|cell| !is_remark(&text[cell.clone()]))
    };
    rows.filter(has_data).collect()
}

fn is_label(text: &str, cell: &Cell) -> bool {
    LABELS.contains(&text[cell.clone()].to_lowercase().as_str())
}

fn is_number(text: &str, cell: &Cell) -> bool {
    number(&text[cell.clone()].replace(',', ".")).is_some()
}

fn wide(text: &str, rows: &[Vec<Cell>]) -> Result<Vec<Pair>, InputError> {
    let (names, weights) = (&rows[0], rows.get(1).map_or(&[][..], Vec::as_slice));
    let later = rows.iter().skip(2).flatten();
    let mut surplus = weights.iter().skip(names.len()).chain(later);
    if let Some(cell) = surplus.find(|cell| !cell.is_empty()) {
        let message = "a table with a column for each feature has one weight in each";
        return Err(InputError::at(text, cell.clone(), message));
    }
    let columns = names
        .iter()
        .enumerate()
        .filter(|(_, name)| !is_label(text, name));
    let pair = |(column, name): (usize, &Cell)| (name.clone(), filled(weights.get(column)));
    Ok(columns.map(pair).collect())
}

fn long(text: &str, rows: &[Vec<Cell>]) -> Result<Vec<Pair>, InputError> {
    let name_in = |row: &Vec<Cell>| row.iter().position(|it| named(&text[it.clone()]).is_some());
    let column = rows.iter().find_map(name_in).unwrap_or(0);
    let mut pairs = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let name = row.get(column).unwrap_or(&row[0]);
        let weight = filled(row.get(column + 1));
        // A first row with a misspelled name has a number beside it, and is no header. But pandas
        // heads an unnamed column of weights with a 0.
        let is_heading = |cell: &Cell| !text[cell.clone()].contains(|c: char| c.is_ascii_digit());
        let is_header = is_label(text, name) || weight.as_ref().is_some_and(is_heading);
        if index == 0 && name_in(row).is_none() && is_header {
            continue;
        }
        if let Some(more) = row
            .iter()
            .skip(column + 2)
            .find(|cell| is_number(text, cell))
        {
            let error = InputError::at(text, more.clone(), "this row has more than one number");
            return Err(error.with_help("keep one column of weights, with a point before decimals"));
        }
        pairs.push((name.clone(), weight));
    }
    Ok(pairs)
}

fn filled(cell: Option<&Cell>) -> Option<Cell> {
    cell.filter(|cell| !cell.is_empty()).cloned()
}
