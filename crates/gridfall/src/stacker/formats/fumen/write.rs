//! Writing a fumen.

use super::digits::{ALPHABET, LINE};
use super::{MAX_PAGES, Page, ROWS, UNCHANGED, WRITTEN, action, comment, number_of};

const HEADER: &str = "v115@";

/// Why pages make no fumen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EncodeError {
    /// There is no page, or there are more than [`MAX_PAGES`].
    #[error("a fumen has from 1 to {MAX_PAGES} pages")]
    PageCount,
    /// A stack or a piece lies above the [`ROWS`] rows of a page.
    #[error("a fumen's board has only {ROWS} rows")]
    TooHigh,
    /// A comment is longer than the format can hold.
    #[error("a comment holds at most 4095 ASCII letters, or 682 characters of most other scripts")]
    LongComment,
}

/// The fumen of `pages`, beginning with `v115@`.
///
/// # Errors
///
/// Where there is no page, or the pages go past a limit of the format.
pub fn encode<'a>(pages: impl IntoIterator<Item = &'a Page>) -> Result<String, EncodeError> {
    let mut writer = Writer::default();
    pages.into_iter().try_for_each(|page| writer.push(page))?;
    if writer.pages == 0 {
        return Err(EncodeError::PageCount);
    }
    Ok(writer.finish())
}

/// Writes a page at a time, and keeps only the digits.
#[derive(Clone, Debug, Default)]
pub(super) struct Writer {
    digits: Vec<u8>,
    pub(super) pages: usize,
    /// What a reader would take the next page to be.
    expected: Page,
    /// The index of the digit that counts the current run of pages with no change to the field.
    run: Option<usize>,
}

impl Writer {
    /// Adds `page`, or nothing where it can't be written.
    pub(super) fn push(&mut self, page: &Page) -> Result<(), EncodeError> {
        let changed = page.comment != self.expected.comment;
        let comment = changed.then(|| comment::escape(&page.comment));
        let action = action::pack(page, changed).filter(|_| page.field.height() <= ROWS);
        let action = action.ok_or(EncodeError::TooHigh)?;
        if comment
            .as_ref()
            .is_some_and(|text| text.len() > comment::MAX_LENGTH)
        {
            return Err(EncodeError::LongComment);
        }
        if self.pages == MAX_PAGES {
            return Err(EncodeError::PageCount);
        }
        self.field(page);
        self.number(action, 3);
        if let Some(comment) = comment {
            self.number(comment.len(), 2);
            for group in comment.as_bytes().chunks(4) {
                let add = |all, byte: &u8| all * comment::BASE + usize::from(byte - b' ');
                self.number(group.iter().rfold(0, add), 5);
            }
        }
        self.expected = page.next();
        self.pages += 1;
        Ok(())
    }

    pub(super) fn finish(&self) -> String {
        let mut text = String::from(HEADER);
        for (index, &digit) in self.digits.iter().enumerate() {
            if (HEADER.len() + index).is_multiple_of(LINE) {
                text.push('?');
            }
            text.push(ALPHABET[usize::from(digit)].into());
        }
        text
    }

    fn field(&mut self, page: &Page) {
        if page.cells().eq(self.expected.cells()) {
            match self.run.filter(|&run| self.digits[run] < 63) {
                Some(run) => self.digits[run] += 1,
                None => {
                    self.number(WRITTEN.same_field(), 2);
                    self.run = Some(self.digits.len());
                    self.number(0, 1);
                }
            }
            return;
        }
        let change = |(new, old)| number_of(new) + UNCHANGED - number_of(old);
        let changes: Vec<_> = page
            .cells()
            .zip(self.expected.cells())
            .map(change)
            .collect();
        for run in changes.chunk_by(|a, b| a == b) {
            self.number(run[0] * WRITTEN.cells() + run.len() - 1, 2);
        }
        self.run = None;
    }

    fn number(&mut self, value: usize, count: usize) {
        self.digits
            .extend((0..count).map(|place| (value >> (6 * place)) as u8 % 64));
    }
}
