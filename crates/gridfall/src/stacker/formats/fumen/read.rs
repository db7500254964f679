//! Reading a fumen.

use super::digits::Digits;
use super::{CELLS, FILLS, MAX_PAGES, Page, SAME_FIELD, UNCHANGED, action, comment, number_of};
use crate::text::InputError;

/// Whether `text` holds the start of a fumen of any version, whole or damaged.
pub fn is_fumen(text: &str) -> bool {
    find_header(text).is_some()
}

/// The pages of the fumen in `text`, of which there is at least one.
///
/// The text may be a whole link. The fumen may begin `v115@`, `m115@` or `d115@`, and be broken
/// by `?` or white space.
pub fn decode(text: &str) -> Result<Vec<Page>, InputError> {
    let Some((start, end)) = find_header(text) else {
        let error = InputError::at(text, 0..text.len(), "this is not a fumen");
        return Err(error.with_help("a fumen, alone or in a link, begins with `v115@`"));
    };
    if &text[start + 1..start + 4] != "115" {
        let error = InputError::at(text, start..end, "only version 115 of fumen can be read");
        return Err(error.with_help("open it in a fumen editor, and export it again"));
    }
    let mut digits = Digits::new(text, end);
    let mut pages: Vec<Page> = Vec::new();
    let mut unchanged_pages = 0;
    while pages.is_empty() || !digits.is_done() {
        let mut page = pages.last().map_or_else(Page::default, Page::next);
        match unchanged_pages {
            0 => unchanged_pages = read_field(&mut digits, &mut page)?,
            _ => unchanged_pages -= 1,
        }
        let action = digits.number(3, "a page's piece")?;
        if pages.len() == MAX_PAGES {
            return Err(digits.error(format!("a fumen may have at most {MAX_PAGES} pages")));
        }
        if action::unpack(action, &mut page).map_err(|message| digits.error(message))? {
            page.comment = read_comment(&mut digits)?.into();
        }
        pages.push(page);
    }
    if unchanged_pages > 0 {
        digits.number(1, "a run of pages")?;
    }
    Ok(pages)
}

/// The span of the first `v115@` or the like. In a link, the `@` may be escaped.
fn find_header(text: &str) -> Option<(usize, usize)> {
    let bytes = text.as_bytes();
    (0..bytes.len()).find_map(|start| match bytes[start..] {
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
            Some((start, start + 4 + at.len()))
        }
        _ => None,
    })
}

/// Applies runs of changes to the cells of `page`. Gives the number of later pages that have none.
fn read_field(digits: &mut Digits<'_>, page: &mut Page) -> Result<usize, InputError> {
    let mut start = 0;
    while start < CELLS {
        let run = digits.number(2, "a page's board")?;
        let end = start + run % CELLS + 1;
        if end > CELLS {
            return Err(digits.error("this run of cells goes past the end of the board"));
        }
        if run == SAME_FIELD {
            return digits.number(1, "a page's board");
        }
        for index in start..end {
            let cell = page.cell_mut(index);
            let number = (number_of(*cell) + run / CELLS).checked_sub(UNCHANGED);
            let fill = number.and_then(|number| FILLS.get(number));
            *cell = *fill.ok_or_else(|| digits.error("this gives a cell an unknown color"))?;
        }
        start = end;
    }
    Ok(0)
}

fn read_comment(digits: &mut Digits<'_>) -> Result<String, InputError> {
    let length = digits.number(2, "a comment")?;
    let mut escaped = Vec::new();
    while escaped.len() < length {
        let mut group = digits.number(5, "a comment")?;
        let damaged = || digits.error("this is not text of a comment");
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
