//! The parts of a contest format, and what messages call them.

use super::source::MOST_AT_HAND;
use super::{InputError, ReadError};
use crate::{Phrase, phrase};

/// Gives the name of a table's row from its number, which counts from 1.
pub(crate) type RowName = fn(u64) -> Phrase;

/// A part of a format: rows of as many values each.
///
/// Its text has one row a line, or all its rows on one line. Only in the second form may it
/// share a line with the tables before and after it. Anything else is a ragged row.
pub(crate) struct Table {
    name: RowName,
    pub(super) rows: Option<u64>,
    pub(super) columns: u64,
    /// The number of values read so far.
    pub(super) done: u64,
    pub(super) is_last: bool,
    help: Option<Phrase>,
}

impl Table {
    /// `rows` rows, or as many as there are where that is `None`.
    pub(crate) fn new(name: RowName, rows: Option<u64>, columns: usize) -> Self {
        Self {
            name,
            rows,
            columns: columns as u64,
            done: 0,
            is_last: false,
            help: None,
        }
    }

    /// Marks the table after which the input ends.
    pub(crate) fn last(mut self) -> Self {
        self.is_last = true;
        self
    }

    /// Marks the first row as read, for a table that takes its width from that row.
    pub(crate) fn after_first_row(mut self) -> Self {
        self.done = self.columns;
        self
    }

    /// Sets the advice for when the table's values are too few or too many.
    pub(crate) fn help(mut self, help: Phrase) -> Self {
        self.help = Some(help);
        self
    }

    /// The number of values yet to read.
    pub(crate) fn left(&self) -> u64 {
        self.rows.unwrap_or(u64::MAX).saturating_mul(self.columns) - self.done
    }

    /// Makes room in `cells` for as many of the values left as a short cut can take at once, so
    /// that it never has to allocate.
    pub(crate) fn make_room<T>(&self, cells: &mut Vec<T>) -> Result<(), ReadError> {
        let room = self.left().min(MOST_AT_HAND as u64) as usize;
        cells.try_reserve(room).map_err(ReadError::out_of_memory)
    }

    /// Names the row that holds the value at `index`.
    pub(super) fn row_name(&self, index: u64) -> Phrase {
        (self.name)(index / self.columns + 1)
    }

    pub(super) fn advise(&self, error: InputError) -> InputError {
        self.help.iter().cloned().fold(error, InputError::advised)
    }
}

/// Names a row of a board.
pub(crate) fn board_row(number: u64) -> Phrase {
    phrase!("row {number}", "棋盘第 {number} 行")
}
