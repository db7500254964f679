//! A line that names the three columns.

use crate::text::{InputError, ReadError, Reader, Title};
use crate::{Phrase, phrase};

/// The indices of the columns that hold the left edge, the right edge and the height.
pub(super) type Order = [usize; 3];

pub(super) const USUAL: Order = [0, 1, 2];
pub(super) const FIELDS: [Phrase; 3] = [
    Phrase::fixed("left", "左边界"),
    Phrase::fixed("right", "右边界"),
    Phrase::fixed("height", "高度"),
];

/// The names of left, right and height, in lower case and without punctuation.
const NAMES: [&[&str]; 3] = [
    &["l", "li", "left", "leftedge", "左", "左端", "左边界"],
    &["r", "ri", "right", "rightedge", "右", "右端", "右边界"],
    &["h", "hi", "height", "高", "高度"],
];

/// Words that make a line of three a title rather than a header.
const TITLE_WORDS: [&str; 7] = [
    "sample", "input", "example", "test", "case", "data", "blocks",
];

/// What the lines of words above the blocks say about the columns.
#[derive(Default)]
pub(super) struct Header {
    order: Option<Order>,
    /// The error to report if the last line looks like a header, but its names are not known.
    unknown: Option<InputError>,
}

impl Header {
    /// Takes note of `title`, and returns whether it names the columns.
    pub(super) fn take(&mut self, reader: &Reader<'_>, title: &Title) -> bool {
        let names: Vec<String> = title.cells().into_iter().map(simplified).collect();
        let column_of = |field: &[&str]| names.iter().position(|name| field.contains(&&**name));
        if let ([Some(left), Some(right), Some(height)], 3) = (NAMES.map(column_of), names.len()) {
            self.order = Some([left, right, height]);
            return true;
        }
        if !title.is_comment {
            self.unknown = looks_like_a_header(title, &names).then(|| {
                let message = phrase!(
                    "this looks like a header, but its names are not known",
                    "这一行像是表头，但列名无法识别"
                );
                reader.error_in_title(message).advised(phrase!(
                    "name three columns L, R, H or left, right, height, in any order; \
                     or put # before a title",
                    "请把三列命名为 L、R、H 或 左、右、高，顺序不限；如果这是标题，请在前面加 #"
                ))
            });
        }
        self.unknown.is_some()
    }

    /// Reads a header that stands under the count, where no title may.
    pub(super) fn read_late(&mut self, reader: &mut Reader<'_>) -> Result<(), ReadError> {
        while let Some(title) = reader.title()?
            && (self.take(reader, &title) || title.is_comment)
        {
            reader.skip_line()?;
        }
        Ok(())
    }

    pub(super) fn is_known(&self) -> bool {
        self.order.is_some()
    }

    /// The order of the columns.
    pub(super) fn order(self) -> Result<Order, InputError> {
        match (self.order, self.unknown) {
            (None, Some(error)) => Err(error),
            (order, _) => Ok(order.unwrap_or(USUAL)),
        }
    }
}

fn simplified(name: &str) -> String {
    let name = name.split(['(', '[']).next().unwrap_or(name);
    name.to_lowercase()
        .replace(|c: char| !c.is_alphanumeric(), "")
}

fn looks_like_a_header(title: &Title, names: &[String]) -> bool {
    let is_known = |name: &&String| NAMES.iter().any(|field| field.contains(&name.as_str()));
    let known = names.iter().filter(is_known).count();
    if names.len() < 3
        || names
            .iter()
            .any(|name| name.starts_with(|c: char| c.is_ascii_digit()))
    {
        return false;
    }
    let is_titled = names
        .iter()
        .any(|name| TITLE_WORDS.contains(&name.as_str()));
    let is_a_sentence = names.len() > 3 && 2 * known <= names.len();
    // Three words with spaces are a title where only the first has a capital, as in prose.
    let is_prose = known == 0
        && names.iter().any(|name| name.len() > 2)
        && title.cells()[0].starts_with(char::is_uppercase)
        && !title.cells()[1].starts_with(char::is_uppercase);
    title.is_divided() || !(is_titled || is_a_sentence || is_prose)
}
