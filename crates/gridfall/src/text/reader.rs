//! Values into rows: the layout rules that all contest formats share.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::encoding::Utf8;
use super::scanner::{Scanner, Value};
use super::source::AHEAD;
use super::title::{self, Line, Title};
use super::{Input, InputError, ReadError, Table};
use crate::{Phrase, phrase};

/// The most lines of title above the data.
const MOST_TITLES: usize = 100;

/// Reads the tables of a contest input in turn.
pub(crate) struct Reader<'a> {
    pub(super) scanner: Scanner<'a>,
    /// Values of the current line that were scanned early.
    pub(super) ahead: VecDeque<Value>,
    /// Set while a line goes on past the table's first row. That is right if the line holds the
    /// whole table, and this is the error to report if it turns out not to.
    pub(super) pending_long_row: Option<InputError>,
    on_note: Box<dyn FnMut(&str) + 'a>,
    has_data: bool,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(input: Input<'a>) -> Result<Self, ReadError> {
        Ok(Self {
            scanner: Scanner::new(Utf8::new(input.bytes)?, input.strict, input.language)?,
            ahead: VecDeque::new(),
            pending_long_row: None,
            on_note: input.on_note,
            has_data: false,
        })
    }

    pub(crate) fn is_strict(&self) -> bool {
        self.scanner.strict
    }

    pub(crate) fn note(&mut self, note: &Phrase) {
        (self.on_note)(note.get(self.scanner.source.language));
    }

    /// Whether the cursor is outside any row, where a line of words may stand.
    pub(super) fn is_between_lines(&self) -> bool {
        let is_in_a_row = self.scanner.mid_line || self.scanner.brackets.are_open();
        !self.is_strict() && !is_in_a_row && self.ahead.is_empty()
    }

    /// Moves to the next line that is not blank, and returns it where it is a title or a comment.
    /// The caller then calls [`skip_line`](Self::skip_line), or refuses it.
    pub(crate) fn title(&mut self) -> Result<Option<Title>, ReadError> {
        if !self.is_between_lines() {
            return Ok(None);
        }
        let source = &mut self.scanner.source;
        while !source.peek(1)?.is_empty() {
            if source.skip_line_ends() {
                continue;
            }
            let line = source.peek_line()?;
            let length = line.len();
            match title::classify(line) {
                Line::Blank if length < AHEAD => source.advance(length),
                Line::Title(title) if length < AHEAD || title.is_comment => return Ok(Some(title)),
                _ => break,
            }
        }
        Ok(None)
    }

    /// Skips the line that [`title`](Self::title) found.
    pub(crate) fn skip_line(&mut self) -> Result<(), ReadError> {
        Ok(self.scanner.source.skip_to_line_end()?)
    }

    /// Skips the titles above the data with a note each, but leaves those for which `take`
    /// returns true to it.
    pub(crate) fn skip_titles(
        &mut self,
        mut take: impl FnMut(&Self, &Title) -> bool,
    ) -> Result<(), ReadError> {
        let mut skipped = 0;
        while let Some(title) = self.title()? {
            if !take(self, &title) && !title.is_comment {
                skipped += 1;
                if skipped > MOST_TITLES {
                    let message = phrase!(
                        "no data comes within {MOST_TITLES} lines of words",
                        "连续 {MOST_TITLES} 行都是文字，没有数据"
                    );
                    return Err(self.error_in_title(message).into());
                }
                let line = self.scanner.source.line();
                let text = title
                    .shown()
                    .map_or(Phrase::default(), |text| phrase!(": {text}", "：{text}"));
                self.note(&phrase!(
                    "skipped the title on line {line}{text}",
                    "已跳过第 {line} 行的标题{text}",
                    text
                ));
            }
            self.skip_line()?;
        }
        Ok(())
    }

    /// An error about the line that [`title`](Self::title) found.
    pub(crate) fn error_in_title(&self, message: Phrase) -> InputError {
        let source = &self.scanner.source;
        let line = source
            .buffered()
            .split(|byte| b"\r\n".contains(byte))
            .next();
        let end = source.offset() + line.map_or(0, <[u8]>::len) as u64;
        source.error(source.offset()..end, message)
    }

    /// The next values of one line, `most` at most, without consuming them.
    pub(crate) fn peek(&mut self, most: usize) -> Result<&[Value], ReadError> {
        while self.ahead.len() < most && self.ahead.back().is_none_or(|value| !value.ends_line) {
            let Some(value) = self.scanner.value()? else {
                break;
            };
            self.ahead.push_back(value);
        }
        let count = self.ahead.len().min(most);
        Ok(&self.ahead.make_contiguous()[..count])
    }

    /// Where the next row of `table` is typed without spaces, splits it into its digits.
    pub(crate) fn split_packed_row(&mut self, table: &Table) -> Result<(), ReadError> {
        if self.is_strict() || !self.ahead.is_empty() || self.peek(1)?.is_empty() {
            return Ok(());
        }
        let (word, row) = (self.scanner.word.as_bytes(), self.ahead[0].clone());
        let is_a_row = word.len() as u64 == table.columns || row.ends_line;
        if is_a_row && word.len() > 1 && word.iter().all(u8::is_ascii_digit) {
            let step = (row.span.end - row.span.start) / word.len() as u64;
            let digits = word.iter().zip(0..).map(|(digit, index)| Value {
                number: (digit - b'0').into(),
                span: row.span.start + index * step..row.span.start + (index + 1) * step,
                ends_line: row.ends_line && index + 1 == word.len() as u64,
            });
            self.ahead = digits.collect();
        }
        Ok(())
    }

    /// The next value of `table`.
    pub(crate) fn value(&mut self, table: &mut Table) -> Result<Value, ReadError> {
        let value = match self.ahead.pop_front() {
            Some(value) => value,
            None => self.scanner.value()?.ok_or_else(|| self.ended(table))?,
        };
        self.has_data = true;
        table.done += 1;
        let ends_row = table.done.is_multiple_of(table.columns);
        if value.ends_line {
            match self.pending_long_row.take() {
                Some(error) if table.left() > 0 => return Err(one_line_short(error, table).into()),
                None if !ends_row => return Err(self.short_row(table, &value).into()),
                _ => {}
            }
        } else if ends_row
            && (self.pending_long_row.is_none() || table.left() == 0 && table.is_last)
        {
            let error = self.long_row(table)?;
            if table.done > table.columns || table.left() == 0 && table.is_last {
                return Err(error.into());
            }
            self.pending_long_row = Some(error);
        }
        Ok(value)
    }

    /// The next value, whatever row it belongs to. It is for a row whose length is not yet known.
    pub(crate) fn loose_value(&mut self) -> Result<Option<Value>, ReadError> {
        self.has_data = true;
        match self.ahead.pop_front() {
            Some(value) => Ok(Some(value)),
            None => self.scanner.value(),
        }
    }

    /// Whether the values that were read or peeked at stand in brackets.
    pub(crate) fn is_bracketed(&self) -> bool {
        self.scanner.brackets.were_seen()
    }

    /// Whether another row follows, in a table that goes on for as long as its text does.
    pub(crate) fn has_more_rows(&mut self) -> Result<bool, ReadError> {
        if self.ahead.is_empty() {
            self.scanner.leave_row()?;
            if self.scanner.brackets.closed_a_table() {
                return Ok(false);
            }
        }
        self.skip_output(false)?;
        Ok(!self.peek(1)?.is_empty())
    }

    /// Checks that nothing follows `table` but, perhaps, a sample's output.
    pub(crate) fn finish(&mut self, table: &Table) -> Result<(), ReadError> {
        self.scanner.leave_row()?;
        self.skip_output(true)?;
        let Some(extra) = self.peek(1)?.first().cloned() else {
            return Ok(());
        };
        let last = match table.done {
            0 => phrase!("the count", "积木数"),
            done => table.row_name(done - 1),
        };
        let message = phrase!(
            "too many values: the input should end after {last}",
            "数据太多：{last}之后输入就该结束",
            last
        );
        Err(table.advise(self.error(&extra, message)).into())
    }

    /// Returns the number of `value` if it lies in `range`, and otherwise an error that calls it
    /// `what`.
    pub(crate) fn within(
        &self,
        value: &Value,
        range: RangeInclusive<i64>,
        what: &Phrase,
    ) -> Result<i64, InputError> {
        if range.contains(&value.number) {
            return Ok(value.number);
        }
        Err(self.out_of_range(value, range, what))
    }

    #[cold]
    fn out_of_range(&self, value: &Value, range: RangeInclusive<i64>, what: &Phrase) -> InputError {
        let (least, most) = range.into_inner();
        let bounds = match most - least {
            1 => phrase!("{least} or {most}", "是 {least} 或 {most}"),
            _ => phrase!("from {least} to {most}", "在 {least} 到 {most} 之间"),
        };
        let whose = match self.is_strict() {
            true => phrase!(" in the contest", "原题中"),
            false => Phrase::default(),
        };
        let found = self.scanner.source.quote(&value.span);
        let message = phrase!(
            "{what} must be {bounds}{whose}, not {found}",
            "{whose}{what}必须{bounds}，不能是 {found}",
            what,
            bounds,
            whose
        );
        self.error(value, message)
    }

    /// An error about a value of the current line.
    pub(crate) fn error(&self, value: &Value, message: Phrase) -> InputError {
        self.error_over(value, value, message)
    }

    /// An error about the values of the current line from `one` to `other`, in either order.
    pub(crate) fn error_over(&self, one: &Value, other: &Value, message: Phrase) -> InputError {
        let span = one.span.start.min(other.span.start)..one.span.end.max(other.span.end);
        self.scanner.source.error(span, message)
    }

    /// An error at the place that reading has reached.
    pub(crate) fn error_here(&self, message: Phrase) -> InputError {
        let offset = self.scanner.source.offset();
        self.scanner.source.error(offset..offset, message)
    }

    fn ended(&self, table: &Table) -> InputError {
        let name = table.row_name(table.done);
        let message = match table.rows {
            _ if !self.has_data => phrase!(
                "the input holds no data, but {name} is expected",
                "输入里没有数据，这里应是{name}",
                name
            ),
            Some(rows @ 2..) => phrase!(
                "too few values: the input ends before {name} of {rows}",
                "数据太少：应有 {rows} 行，但还没读到{name}输入就结束了",
                name
            ),
            _ => phrase!(
                "too few values: the input ends before {name}",
                "数据太少：还没读到{name}输入就结束了",
                name
            ),
        };
        let error = self.error_here(message);
        if self.has_data {
            table.advise(error)
        } else {
            error
        }
    }

    fn short_row(&self, table: &Table, last: &Value) -> InputError {
        let name = table.row_name(table.done - 1);
        let (found, needed) = (table.done % table.columns, table.columns);
        let message = phrase!(
            "too few values: {name} has {found}, but needs {needed}",
            "数据太少：{name}只有 {found} 个数，应有 {needed} 个",
            name
        );
        let end = last.span.end;
        table.advise(self.scanner.source.error(end..end, message))
    }

    /// The error about the value after a row that is already whole.
    fn long_row(&mut self, table: &Table) -> Result<InputError, ReadError> {
        let name = table.row_name(table.done - 1);
        let needed = Phrase::count(table.columns, "value", "个数");
        let message = phrase!(
            "too many values: {name} should end after {needed}",
            "数据太多：{name}应只有 {needed}",
            name,
            needed
        );
        let source = &self.scanner.source;
        let span = match self.ahead.front() {
            Some(extra) => extra.span.clone(),
            None => {
                let digits = source.buffered().iter().take_while(|b| b.is_ascii_digit());
                source.offset()..source.offset() + digits.count() as u64
            }
        };
        let mut error = table.advise(source.error(span, message));
        if self.scanner.comma.is_some() && table.columns == 1 {
            error = error.advised(phrase!(
                "write numbers without commas inside them",
                "数的中间不要加逗号"
            ));
        }
        if self.is_strict() {
            return Err(error.into());
        }
        Ok(error)
    }
}

/// Completes the error of a line that went past a row but stopped short of the end of `table`.
fn one_line_short(error: InputError, table: &Table) -> InputError {
    error.further_advised(phrase!(
        "read as everything on one line, it lacks {missing}",
        "如果全部数据都写在这一行，则还缺 {missing}",
        missing = Phrase::count(table.left(), "value", "个数")
    ))
}
