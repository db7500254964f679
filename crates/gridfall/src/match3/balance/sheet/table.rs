//! Finds the table in a CSV file, and gives its cells by their headings.

use std::ops::Range;

use csv::{ReaderBuilder, StringRecord};

use crate::text::InputError;

/// What spreadsheets put between cells.
const DELIMITERS: [u8; 3] = *b",;\t";

/// The most rows of titles and notes above the headings.
const MAX_TITLE_ROWS: usize = 50;

/// A text with a row of headings.
pub(super) struct Table<'a> {
    text: &'a str,
    delimiter: u8,
    /// The headings as they are written.
    header: StringRecord,
    /// The same as keys, such as `win_rate` for `Win rate (%)`.
    headings: Vec<String>,
    /// The rows up to and including the headings.
    skipped_rows: usize,
}

/// A row below the headings.
pub(super) struct Row<'a> {
    table: &'a Table<'a>,
    record: &'a StringRecord,
}

/// A cell that is not blank.
#[derive(Clone, Copy)]
pub(super) struct Cell<'a> {
    row: &'a Row<'a>,
    column: usize,
    /// Its text, without quotes and outer blanks.
    pub(super) text: &'a str,
}

impl<'a> Table<'a> {
    /// The table under the first row that `is_header` accepts with some delimiter.
    pub(super) fn find(text: &'a str, is_header: impl Fn(&[String]) -> bool) -> Option<Self> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let mut rows = records(text, delimiter).take(MAX_TITLE_ROWS + 1).zip(1..);
            rows.find_map(|(header, skipped_rows)| {
                let headings: Vec<_> = header.iter().map(key).collect();
                is_header(&headings).then_some(Self {
                    text,
                    delimiter,
                    header,
                    headings,
                    skipped_rows,
                })
            })
        })
    }

    /// Refuses a table in which one of `names` heads two columns.
    pub(super) fn refuse_repeats<'n>(
        &self,
        names: impl Iterator<Item = &'n str>,
    ) -> Result<(), InputError> {
        for name in names {
            if self.headings.iter().filter(|&other| other == name).count() > 1 {
                let (table, record) = (self, &self.header);
                return Err(Row { table, record }.error(format!("two columns are `{name}`")));
            }
        }
        Ok(())
    }

    /// Calls `visit` for each row below the headings, but for a repeat of them.
    pub(super) fn for_each_row(
        &self,
        mut visit: impl FnMut(&Row) -> Result<(), InputError>,
    ) -> Result<(), InputError> {
        for record in records(self.text, self.delimiter).skip(self.skipped_rows) {
            let (table, record) = (self, &record);
            let row = Row { table, record };
            let mut extra_cells = record.iter().skip(self.headings.len());
            if extra_cells.any(|cell| !cell.trim().is_empty()) {
                return Err(row
                    .error("this row has more cells than there are headings")
                    .with_help("put quotes around a name or a number that holds a comma"));
            }
            if record.iter().any(|cell| cell.contains('\n')) && row.has_open_quote() {
                return Err(row.error("a quote in this row is never closed"));
            }
            if record.iter().ne(&self.header) {
                visit(&row)?;
            }
        }
        Ok(())
    }
}

impl Row<'_> {
    /// The cell under `heading`, unless it is missing or blank.
    pub(super) fn get(&self, heading: &str) -> Option<Cell<'_>> {
        let column = self.table.headings.iter().position(|key| key == heading)?;
        let text = self.record.get(column)?.trim().trim_matches('"');
        let row = self;
        (!text.is_empty()).then_some(Cell { row, column, text })
    }

    pub(super) fn error(&self, message: impl AsRef<str>) -> InputError {
        InputError::at(self.table.text, self.span(), message)
    }

    /// Whether the text from this row on has an odd number of quotes and ends within this row.
    fn has_open_quote(&self) -> bool {
        let rest = &self.table.text[self.span().start..];
        let mut rows = records(rest, self.table.delimiter);
        rows.nth(1).is_none() && rest.matches('"').count() % 2 == 1
    }

    /// The bytes of the row's first line.
    fn span(&self) -> Range<usize> {
        let text = self.table.text;
        let after_last = self.record.position().map_or(0, |at| at.byte() as usize);
        let rest = text[after_last..].trim_start_matches('\n');
        let start = text.len() - rest.len();
        start..start + rest.find('\n').unwrap_or(rest.len())
    }
}

impl Cell<'_> {
    /// Whether the heading says that the column holds percentages.
    pub(super) fn is_percentage(&self) -> bool {
        self.row.table.header[self.column].contains('%')
    }

    /// Whether semicolons part the cells, as they do where a comma is the decimal mark.
    pub(super) fn is_among_semicolons(&self) -> bool {
        self.row.table.delimiter == b';'
    }

    pub(super) fn error(&self, message: impl AsRef<str>) -> InputError {
        InputError::at(self.row.table.text, self.span(), message)
    }

    /// The cell's bytes in the text, or its line's where quoting hides them.
    pub(super) fn span(&self) -> Range<usize> {
        let line = self.row.span();
        let earlier = self.row.record.iter().take(self.column);
        let at_least = line.start + earlier.map(|cell| cell.len() + 1).sum::<usize>();
        let rest = self.row.table.text.get(at_least..line.end);
        let start = rest.and_then(|rest| Some(at_least + rest.find(self.text)?));
        start.map_or(line, |start| start..start + self.text.len())
    }
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let mut builder = ReaderBuilder::new();
    builder
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true);
    // Valid text in rows of any length leaves the reader nothing to refuse.
    builder
        .from_reader(text.as_bytes())
        .into_records()
        .flatten()
}

/// A heading's words in lower case, joined by underscores.
fn key(heading: &str) -> String {
    let words = heading.split(|c: char| !c.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join("_").to_lowercase()
}
