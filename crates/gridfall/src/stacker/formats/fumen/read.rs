//! Reading the fumens in a text.

use std::ops::Range;

use super::digits::{Damage, Digits, Next};
use super::{FILLS, MAX_PAGES, Page, UNCHANGED, Version, action, comment, number_of};
use crate::text::InputError;

/// Whether `text` holds the start of a fumen of any version, whole or damaged.
pub fn is_fumen(text: &str) -> bool {
    headers(text).next().is_some()
}

/// The pages of every fumen in `text`, in order. There is at least one.
///
/// A fumen begins `v115@` or `v110@`, or with `m` or `d` for the `v`. It may be broken by `?` or
/// white space, and may stand in a link, a list or prose.
///
/// # Errors
///
/// Where the text has no fumen, one of them is damaged or of another version, or they have over
/// [`MAX_PAGES`] pages in all.
pub fn decode(text: &str) -> Result<Vec<Page>, InputError> {
    decode_all(text).map(|(pages, _)| pages)
}

/// As [`decode`], with the range of the pages that each fumen gave.
pub(crate) fn decode_all(text: &str) -> Result<(Vec<Page>, Vec<Range<usize>>), InputError> {
    let (mut pages, mut fumens) = (Vec::new(), Vec::new());
    let mut headers = headers(text).peekable();
    while let Some(header) = headers.next() {
        let version = match &text[header.start + 1..header.start + 4] {
            "115" => Version::V115,
            "110" => Version::V110,
            _ => {
                let message = "only versions 115 and 110 of fumen can be read";
                let error = InputError::at(text, header, message);
                return Err(error.with_help("open it in a fumen editor, and export it again"));
            }
        };
        let first = pages.len();
        let limit = headers.peek().map_or(text.len(), |next| next.start);
        let mut reader = Reader {
            digits: Digits::new(text, header, limit),
            version,
            unchanged_pages: 0,
            sure_pages: None,
        };
        reader
            .read(&mut pages)
            .map_err(|damage| damage.in_text(text))?;
        fumens.push(first..pages.len());
    }
    if pages.is_empty() {
        let error = InputError::at(text, 0..text.len(), "this is not a fumen");
        return Err(error.with_help("a fumen, alone or in a link, begins with `v115@`"));
    }
    Ok((pages, fumens))
}

/// The span of each `v115@` or the like. In a link, the `@` may be escaped.
fn headers(text: &str) -> impl Iterator<Item = Range<usize>> {
    let bytes = text.as_bytes();
    (0..bytes.len()).filter_map(|start| match bytes[start..] {
        [
            b'v' | b'm' | b'd' | b'V' | b'M' | b'D',
            b'0' | b'1',
            b'0'..=b'9',
            b'0' | b'5',
            ref rest @ ..,
        ] => {
            let at = ["@", "%40"]
                .into_iter()
                .find(|at| rest.starts_with(at.as_bytes()))?;
            Some(start..start + 4 + at.len())
        }
        _ => None,
    })
}

/// Reads one fumen.
struct Reader<'a> {
    digits: Digits<'a>,
    version: Version,
    /// How many of the next pages leave out their field, since it has no change.
    unchanged_pages: usize,
    /// While a word that may be prose is being read, the number of pages before it.
    sure_pages: Option<usize>,
}

impl Reader<'_> {
    /// Adds the fumen's pages to `pages`.
    fn read(&mut self, pages: &mut Vec<Page>) -> Result<(), Damage> {
        let mut blank = Page::default();
        loop {
            let page = match (self.page(blank), self.sure_pages) {
                (Ok(page), _) => page,
                (Err(damage), None) => return Err(damage),
                (Err(_), Some(sure)) => {
                    pages.truncate(sure);
                    return Ok(());
                }
            };
            if pages.len() == MAX_PAGES {
                let message = format!("a text may have at most {MAX_PAGES} pages of fumen");
                return Err(self.digits.damage(message));
            }
            blank = page.next();
            pages.push(page);
            if self.unchanged_pages == 0 {
                match self.digits.next() {
                    Next::End => return Ok(()),
                    Next::Word => self.sure_pages = Some(pages.len()),
                    // A word that makes a whole page and goes on is no prose.
                    Next::Page => self.sure_pages = None,
                }
            }
        }
    }

    /// Reads the edits to `page`, which is what the page before leaves.
    fn page(&mut self, mut page: Page) -> Result<Page, Damage> {
        match self.unchanged_pages {
            0 => self.field(&mut page)?,
            _ => self.unchanged_pages -= 1,
        }
        let action = self.digits.number(3, "a page's piece")?;
        let has_comment = action::unpack(action, self.version, &mut page);
        if has_comment.map_err(|message| self.digits.damage(message))? {
            page.comment = self.comment()?.into();
        }
        Ok(page)
    }

    /// Applies runs of changes to the cells of `page`.
    fn field(&mut self, page: &mut Page) -> Result<(), Damage> {
        let (cells, mut start) = (self.version.cells(), 0);
        while start < cells {
            let run = self.digits.number(2, "a page's board")?;
            let (change, end) = (run / cells, start + run % cells + 1);
            if run == self.version.same_field() && start == 0 {
                self.unchanged_pages = self.digits.number(1, "a page's board")?;
                break;
            }
            // Some tools make the last run of unchanged cells too long, which does no harm. But
            // a run of all cells is followed by a count, and prose often spells unchanged runs.
            let may_overshoot = change == UNCHANGED
                && run != self.version.same_field()
                && self.sure_pages.is_none();
            if end > cells && !may_overshoot {
                return Err(self
                    .digits
                    .damage("this run of cells goes past the end of the board"));
            }
            for index in start..end.min(cells) {
                let cell = page.cell_mut(self.version, index);
                let number = (number_of(*cell) + change).checked_sub(UNCHANGED);
                let fill = number.and_then(|number| FILLS.get(number));
                *cell = *fill
                    .ok_or_else(|| self.digits.damage("this gives a cell an unknown color"))?;
            }
            start = end;
        }
        Ok(())
    }

    fn comment(&mut self) -> Result<String, Damage> {
        let length = self.digits.number(2, "a comment")?;
        let mut escaped = Vec::new();
        while escaped.len() < length {
            let mut group = self.digits.number(5, "a comment")?;
            let damaged = || self.digits.damage("this is not text of a comment");
            if group >= comment::BASE.pow(4) {
                return Err(damaged());
            }
            for _ in 0..(length - escaped.len()).min(4) {
                let byte = b' ' + (group % comment::BASE) as u8;
                escaped.push((byte <= b'~').then_some(byte).ok_or_else(damaged)?);
                group /= comment::BASE;
            }
        }
        Ok(comment::unescape(&escaped))
    }
}
