//! Turning bytes into text, and finding the plain form of a character.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::InputError;
use crate::{Language, Phrase};

/// The mark that DOS and Windows consoles put at the end of a text.
pub(super) const CTRL_Z: char = '\x1a';

pub(super) const NOT_TEXT: Phrase = Phrase::fixed("this is not a text file", "这不是文本文件");
pub(super) const SAVE_AS_TEXT: Phrase = Phrase::fixed(
    "save it as plain text in UTF-8",
    "请另存为 UTF-8 编码的纯文本",
);

/// A file or stream, read as UTF-8.
pub(super) struct Utf8<'a> {
    /// The bytes without a byte order mark. Those that aren't UTF-16 pass through unchecked.
    pub(super) bytes: Box<dyn Read + 'a>,
    /// Whether the input was neither UTF-16 nor marked.
    pub(super) is_plain: bool,
}

impl<'a> Utf8<'a> {
    pub(super) fn new(mut input: impl Read + 'a) -> io::Result<Self> {
        let mut start = Vec::new();
        input.by_ref().take(3).read_to_end(&mut start)?;
        // UTF-16 without a mark shows in the zero half of an ASCII character.
        let is_text = |byte: u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
        let unmarked = match start[..] {
            [low, 0, ..] if is_text(low) => Some(UTF_16LE),
            [0, low, ..] if is_text(low) => Some(UTF_16BE),
            _ => None,
        };
        let is_plain = unmarked.is_none() && Encoding::for_bom(&start).is_none();
        let decoder = DecodeReaderBytesBuilder::new()
            .encoding(unmarked)
            .utf8_passthru(true)
            .strip_bom(true)
            .build(io::Cursor::new(start).chain(input));
        let bytes = Box::new(decoder);
        Ok(Self { bytes, is_plain })
    }
}

/// Turns a whole file into text whose lines end in `\n`.
///
/// It reads UTF-8 and UTF-16, with or without a byte order mark, and LF, CRLF or CR. A closing
/// Ctrl-Z is dropped.
///
/// # Errors
///
/// Any other encoding, and a binary file, is an error at the first bad byte.
///
/// ```
/// assert_eq!(gridfall::text::decode(b"\xff\xfea\0\r\0\n\0")?, "a\n");
/// # Ok::<(), gridfall::text::InputError>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<String, InputError> {
    let mut utf8 = Vec::new();
    let read = Utf8::new(bytes).and_then(|mut input| input.bytes.read_to_end(&mut utf8));
    read.expect("reading from memory cannot fail");
    let text = String::from_utf8_lossy(&utf8);
    // U+FFFD stands for a bad byte, unless the file holds that very character.
    let replaced = text.matches(char::REPLACEMENT_CHARACTER).count();
    let is_spelled = |rest: &[u8]| {
        matches!(
            rest,
            [0xef, 0xbf, 0xbd, ..] | [0xfd, 0xff, ..] | [0xff, 0xfd, ..]
        )
    };
    let damaged = replaced > 0
        && replaced
            > (0..bytes.len())
                .filter(|&at| is_spelled(&bytes[at..]))
                .count();
    // A tool that adds a byte order mark may add it to a file that has one.
    let text = text.trim_start_matches(INVISIBLE);
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
    if let Some(kept) = text.trim_end().strip_suffix(CTRL_Z) {
        text.truncate(kept.len());
    }
    let fault = |c: char, message: &str| {
        let at = text.find(c)?;
        Some(InputError::at(&text, at..at + c.len_utf8(), message).advised(SAVE_AS_TEXT))
    };
    let undecoded = || {
        fault(
            char::REPLACEMENT_CHARACTER,
            "this is neither UTF-8 nor UTF-16",
        )
    };
    match fault('\0', NOT_TEXT.get(Language::English)).or_else(|| undecoded().filter(|_| damaged)) {
        Some(error) => Err(error),
        None => Ok(text),
    }
}

/// Whether `bytes` start with what a spreadsheet writes for a failed formula, which is no comment.
pub(super) fn is_a_formula_error(bytes: &[u8]) -> bool {
    const ERRORS: [&str; 7] = [
        "#N/A", "#VALUE!", "#DIV/0!", "#REF!", "#NAME?", "#NUM!", "#NULL!",
    ];
    ERRORS
        .iter()
        .any(|error| bytes.starts_with(error.as_bytes()))
}

/// Markdown's mark above and below a pasted sample. Its line is skipped like a comment.
pub(super) const FENCE: &[u8] = b"```";

/// Stands for any character that takes no room, such as a stray byte order mark.
pub(super) const INVISIBLE: char = '\u{feff}';

/// The number of bytes that [`plain_char`] needs to see, given the first.
pub(super) fn char_length(first: u8) -> usize {
    match first {
        0xf0..=0xf4 => 4,
        0xe0..=0xef => 3,
        0xa1.. => 2,
        _ => 1,
    }
}

/// The plain form of the character that starts `bytes`, and its length.
///
/// Full-width characters become ASCII, and every blank but the tab a space. Of text that is not
/// UTF-8, this knows the full-width characters of GBK and the no-break space of Latin-1.
pub(super) fn plain_char(bytes: &[u8]) -> (char, usize) {
    let bytes = &bytes[..bytes.len().min(4)];
    let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let Some(c) = valid.chars().next() else {
        return match *bytes {
            [0xa3, second @ 0xa1..=0xfe, ..] => (char::from(second - 0x80), 2),
            [0xa1, 0xa1, ..] => (' ', 2),
            [0xa0, ..] => (' ', 1),
            _ => (char::REPLACEMENT_CHARACTER, 1),
        };
    };
    let plain = match c {
        '\t' | '\n' | '\r' => c,
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '、' => ',',
        '−' | '–' => '-',
        '“' | '”' => '"',
        '\u{200b}'..='\u{200f}' | '\u{2060}' => INVISIBLE,
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    (plain, c.len_utf8())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_save_gives_the_same_text() {
        let saved: [&[u8]; 5] = [
            b"a\nb\n",
            b"\xef\xbb\xbfa\r\nb\r\n\x1a",
            b"a\rb\r",
            b"\xfe\xff\0a\0\n\0b\0\n",
            b"a\0\n\0b\0\n\0",
        ];
        for bytes in saved {
            assert_eq!(decode(bytes).as_deref(), Ok("a\nb\n"));
        }
    }

    #[test]
    fn other_bytes_are_refused_at_their_place() {
        let error = decode(b"ok\ncaf\xe9").unwrap_err();
        assert_eq!((error.line(), error.column()), (2, 4));
        assert_eq!(decode(b"a\0\x00\xd8b\0").unwrap_err().column(), 2);
        for spelled in [&b"a\xef\xbf\xbd"[..], b"a\0\xfd\xff"] {
            assert_eq!(decode(spelled).as_deref(), Ok("a\u{fffd}"));
        }
        assert_eq!(
            decode(b"PK\x03\x04\0\xff").unwrap_err().message(),
            "this is not a text file"
        );
    }
}
