//! The contest's plain format, with no tolerance.

use super::encoding::plain_char;
use super::scanner::{Scanner, Value};
use super::{ReadError, number};
use crate::{Phrase, phrase};

pub(super) const STRICT_HELP: Phrase = Phrase::fixed(
    "strict format is ASCII numbers, one space between them, and one LF after each line",
    "严格格式只允许 ASCII 数字，数与数之间一个空格，每行以一个 LF 结尾",
);
const LINE_END: Phrase = Phrase::fixed("the line's end", "行尾");

impl Scanner<'_> {
    pub(super) fn strict_value(&mut self) -> Result<Option<Value>, ReadError> {
        if self.source.offset() > 0 && !self.mid_line {
            self.source.advance_lines(1, 1);
        }
        if !self.mid_line && self.peek()?.is_none() {
            return Ok(None);
        }
        let span = self.read_word()?;
        if span.is_empty() {
            return Err(self.not_strict(phrase!("a number", "数字")));
        }
        let number = self.parse_word(&span)?;
        if !number::is_plain(&self.word) || self.word.len() as u64 != span.end - span.start {
            let word = self.source.quote(&span);
            let message = phrase!(
                "`{word}` is not a plain number",
                "`{word}` 不是规范写法的数"
            );
            return Err(self.source.error(span, message).advised(STRICT_HELP).into());
        }
        self.mid_line = match self.source.peek(2)? {
            [b' ', b'\n', ..] => return Err(self.not_strict(LINE_END)),
            [b' ', ..] => true,
            [b'\n', ..] => false,
            _ => return Err(self.not_strict(phrase!("a space or LF", "空格或换行符 (LF)"))),
        };
        self.source.advance(usize::from(self.mid_line));
        Ok(Some(Value {
            number,
            span,
            ends_line: !self.mid_line,
        }))
    }

    fn not_strict(&self, expected: Phrase) -> ReadError {
        let rest = self.source.buffered();
        let (found, length) = match rest.first() {
            None => (phrase!("the end of the input", "输入的末尾"), 0),
            Some(b'\n') => (LINE_END, 0),
            Some(b'\r') => (phrase!("a CR", "回车符 (CR)"), 0),
            Some(b' ') => (phrase!("a space", "空格"), 1),
            Some(b'\t') => (phrase!("a tab", "制表符"), 1),
            Some(_) => (phrase!("another character", "其他字符"), plain_char(rest).1),
        };
        let message = phrase!(
            "{expected} is expected, not {found}",
            "这里应是{expected}，而不是{found}",
            expected,
            found
        );
        let error = self.source.error(self.span(length), message);
        error.advised(STRICT_HELP).into()
    }
}
