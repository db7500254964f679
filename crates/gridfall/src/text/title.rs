//! Telling a title above the data from a mistyped first row.

use super::encoding::{FENCE, INVISIBLE, is_a_formula_error, plain_char};
use super::{brackets, number};

/// A line of words above the data.
#[derive(Clone, Debug)]
pub(crate) struct Title {
    /// Its plain characters, without quotes or a comment's sign.
    text: String,
    /// Whether it is a comment, and so skipped without a note.
    pub(crate) is_comment: bool,
}

/// What a line above the data is.
pub(super) enum Line {
    Blank,
    Title(Title),
    /// The first line of data, or a mistake that the scanner will name.
    Data,
}

impl Title {
    /// Its cells where commas, semicolons or tabs divide it, else its words.
    pub(crate) fn cells(&self) -> Vec<&str> {
        let divider = |c| {
            if self.is_divided() {
                is_divider(c)
            } else {
                c == ' '
            }
        };
        let cells = self.text.split(divider).map(str::trim);
        cells.filter(|cell| !cell.is_empty()).collect()
    }

    /// Whether commas, semicolons or tabs divide it.
    pub(crate) fn is_divided(&self) -> bool {
        self.text.contains(is_divider)
    }

    /// Its text for a note, where its encoding is known.
    pub(super) fn shown(&self) -> Option<String> {
        let readable = !self.text.contains(char::REPLACEMENT_CHARACTER);
        readable.then(|| super::clipped(&self.text))
    }
}

fn is_divider(c: char) -> bool {
    matches!(c, ',' | ';' | '\t')
}

/// Classifies a line, given without its end.
pub(super) fn classify(mut bytes: &[u8]) -> Line {
    if bytes.starts_with(FENCE) {
        return Line::Blank;
    }
    if brackets::opening(bytes).is_some() {
        return Line::Data;
    }
    let mut line = String::new();
    while !bytes.is_empty() {
        let (c, length) = plain_char(bytes);
        line.extend((c != INVISIBLE && c != '"').then_some(c));
        bytes = &bytes[length..];
    }
    if line.contains(|c: char| c.is_control() && c != '\t') {
        return Line::Data;
    }
    let trim = |text: &str| text.trim_matches(|c| c == ' ' || is_divider(c)).to_owned();
    if is_a_formula_error(trim(&line).as_bytes()) {
        return Line::Data;
    }
    let (text, comment) = line.split_once('#').unwrap_or((&line, ""));
    let (text, is_comment) = match trim(text) {
        text if text.is_empty() => (trim(comment), true),
        text if starts_with_a_word(&text) => (text, false),
        _ => return Line::Data,
    };
    if text.is_empty() {
        return Line::Blank;
    }
    Line::Title(Title { text, is_comment })
}

/// Whether `text` reads as words, and not as a row of values with a slip in it.
fn starts_with_a_word(text: &str) -> bool {
    // Bytes of an unknown encoding, such as GBK, count as letters.
    let is_letter = |c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER;
    let resembles_a_digit = |c| matches!(c, 'O' | 'o' | 'I' | 'l');
    let is_word = |letters: &str| {
        let long = letters.len() > 1 || !letters.is_ascii();
        long && !letters.chars().all(resembles_a_digit)
    };
    let unadorned = text.trim_start_matches(|c| " [(<*=-/【《".contains(c));
    let tokens: Vec<&str> = (unadorned.split(|c| c == ' ' || is_divider(c)))
        .filter(|token| !token.is_empty())
        .collect();
    let numbers = tokens
        .iter()
        .filter(|token| number::parse(token).is_ok())
        .count();

    let is_a_row = numbers >= 2 && numbers + 1 == tokens.len();
    let has_a_word = unadorned.split(|c| !is_letter(c)).any(is_word);
    let is_a_header = tokens.len() >= 3
        && tokens.iter().all(|token| token.starts_with(is_letter))
        && tokens.iter().any(|token| *token != tokens[0]);
    unadorned.starts_with(is_letter) && !is_a_row && (has_a_word || is_a_header)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn titles_are_told_from_mistyped_rows() {
        let titles: [&[u8]; 9] = [
            b"Sample Input 1",
            b"Input:",
            b"\"A test\",,,",
            b"=== Case 2 of 10 ===",
            b"L R H",
            b"c1,c2,c3",
            "【样例输入1】".as_bytes(),
            "P4729 积木游戏".as_bytes(),
            b"\xca\xe4\xc8\xeb\xd1\xf9\xc0\xfd",
        ];
        for line in titles {
            assert!(matches!(classify(line), Line::Title(_)), "{line:?}");
        }
        let rows: [&[u8]; 11] = [
            b"1 3 two",
            b"x 5",
            b"l0 20 3",
            b"one 3 2",
            b"NaN,3,2",
            b"O 0 0 0 # the top row",
            b"OO00000000",
            b"O O O O",
            b"n=6",
            b"\xa3\xb1 \xa3\xb2",
            b"PK\x03\x04",
        ];
        for line in rows {
            assert!(matches!(classify(line), Line::Data), "{line:?}");
        }
    }
}
