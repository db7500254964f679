//! Characters into values.

use super::brackets::Brackets;
use super::encoding::{
    CTRL_Z, FENCE, INVISIBLE, NOT_TEXT, SAVE_AS_TEXT, Utf8, char_length, is_a_formula_error,
    plain_char,
};
use super::number::{self, Misspelling};
use super::source::{Source, Span};
use super::strict::STRICT_HELP;
use super::{InputError, ReadError};
use crate::{Language, phrase};

/// The most characters in a value, which leaves room for a long row typed without spaces.
const LONGEST_WORD: usize = 1 << 20;

/// A number in the input.
#[derive(Clone, Debug)]
pub(crate) struct Value {
    /// A number too large for 64 bits saturates, which is far outside every limit.
    pub(crate) number: i64,
    pub(super) span: Span,
    /// Whether it is the last of its line, or of its brackets.
    pub(crate) ends_line: bool,
}

/// Reads one value at a time, with what follows it up to the next value or the line's end.
///
/// The cursor so rests on a value's first character or on a line's end, and the last value
/// always lies on the source's current line, where an error can point at it.
pub(super) struct Scanner<'a> {
    pub(super) source: Source<'a>,
    pub(super) strict: bool,
    /// Whether a value of this line is read and another follows.
    pub(super) mid_line: bool,
    pub(super) quoted: bool,
    /// What stood between the last two values of a line: a space, tab, comma or semicolon.
    pub(super) separator: u8,
    /// Whether several tabs stood between those two values.
    pub(super) tab_run: bool,
    /// The last comma between two digits in this line, with its numbers.
    pub(super) comma: Option<Span>,
    /// The plain characters of the last value.
    pub(super) word: String,
    pub(super) brackets: Brackets,
}

/// What stands between two values, or before the first of a line, or after its last.
struct Gap {
    separator: u8,
    /// The number of tabs.
    tabs: usize,
    /// The first separator that closes a cell with nothing in it.
    empty_cell: Option<Span>,
    ends_line: bool,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(
        input: Utf8<'a>,
        strict: bool,
        language: Language,
    ) -> Result<Self, ReadError> {
        let mut source = Source::new(input.bytes, language);
        // The decoder gives its first three bytes apart, and an error shows only what is at hand.
        source.peek(4)?;
        if strict && !input.is_plain {
            let message = phrase!(
                "this is UTF-16, or starts with a byte order mark",
                "这是 UTF-16 文本，或以字节顺序标记 (BOM) 开头"
            );
            return Err(source.error(0..0, message).advised(STRICT_HELP).into());
        }
        Ok(Self {
            source,
            strict,
            mid_line: false,
            quoted: false,
            separator: b' ',
            tab_run: false,
            comma: None,
            word: String::new(),
            brackets: Brackets::default(),
        })
    }

    /// The next value, or `None` at the end of the input.
    pub(super) fn value(&mut self) -> Result<Option<Value>, ReadError> {
        if self.strict {
            return self.strict_value();
        }
        if self.brackets.are_open() {
            self.skip_punctuation()?;
        }
        if !self.mid_line && !self.brackets.are_open() {
            if !self.find_a_line()? {
                return Ok(None);
            }
            self.enter_brackets()?;
        }
        if self.brackets.are_open() {
            return self.bracketed_value().map(Some);
        }
        let span = self.read_word()?;
        let number = self.parse_word(&span)?;
        let gap = self.gap(1)?;
        if !gap.ends_line {
            self.note_separator(&gap, &span)?;
        }
        self.mid_line = !gap.ends_line;
        Ok(Some(Value {
            number,
            span,
            ends_line: gap.ends_line,
        }))
    }

    /// Moves to the first value of the next line that has one. Returns whether there is one.
    fn find_a_line(&mut self) -> Result<bool, ReadError> {
        self.comma = None;
        while self.gap(0)?.ends_line {
            if !self.source.skip_line_ends() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The plain form of the next character, and its length.
    #[inline]
    pub(super) fn peek(&mut self) -> Result<Option<(char, usize)>, ReadError> {
        Ok(match self.source.peek(1)?.first() {
            None => None,
            Some(&byte @ (b' '..=b'~' | b'\n')) => Some((char::from(byte), 1)),
            Some(&byte) => Some(plain_char(self.source.peek(char_length(byte))?)),
        })
    }

    pub(super) fn span(&self, length: usize) -> Span {
        self.source.offset()..self.source.offset() + length as u64
    }

    pub(super) fn read_word(&mut self) -> Result<Span, ReadError> {
        let start = self.source.offset();
        self.word.clear();
        while let Some((c, length)) = self.peek()? {
            match c {
                ' ' | '\t' | '\r' | '\n' | '"' | '#' | CTRL_Z => break,
                ',' | ';' if !self.quoted => break,
                '[' | ']' | '(' | ')' | '{' | '}' | '\'' if self.brackets.are_open() => break,
                INVISIBLE => {}
                _ if c.is_control() => return Err(self.not_text(length)),
                _ if self.word.len() >= LONGEST_WORD => {
                    let message = phrase!(
                        "a value has at most {LONGEST_WORD} characters",
                        "一个数最多有 {LONGEST_WORD} 个字符"
                    );
                    return Err(self.source.error(self.span(length), message).into());
                }
                _ => self.word.push(c),
            }
            self.source.advance(length);
        }
        Ok(start..self.source.offset())
    }

    pub(super) fn parse_word(&self, span: &Span) -> Result<i64, InputError> {
        number::parse(&self.word).map_err(|why| self.misspelled(span.clone(), why))
    }

    fn misspelled(&self, span: Span, why: Misspelling) -> InputError {
        if self.word.contains(char::REPLACEMENT_CHARACTER) {
            let error = self.source.error(
                span,
                phrase!(
                    "these bytes are not a number in UTF-8",
                    "这些字节不是 UTF-8 编码的数字"
                ),
            );
            return error.advised(SAVE_AS_TEXT);
        }
        let (message, help) = why.explain(&self.source.quote(&span));
        let error = self.source.error(span, message);
        help.into_iter().fold(error, InputError::advised)
    }

    fn not_text(&self, length: usize) -> ReadError {
        let error = self.source.error(self.span(length), NOT_TEXT);
        error.advised(SAVE_AS_TEXT).into()
    }

    /// Skips to the next value or the line's end, past at most `dividers` commas or semicolons
    /// where a value follows.
    fn gap(&mut self, mut dividers: u8) -> Result<Gap, ReadError> {
        let mut gap = Gap {
            separator: 0,
            tabs: 0,
            empty_cell: None,
            ends_line: true,
        };
        while let Some((c, length)) = self.peek()? {
            match c {
                '\r' | '\n' => break,
                '#' if is_a_formula_error(self.source.peek_line()?) => {
                    let message = phrase!(
                        "a cell holds a spreadsheet's error, but a number is expected",
                        "单元格里是电子表格的错误值，但这里应是一个数"
                    );
                    return Err(self.source.error(self.span(length), message).into());
                }
                '#' if !self.quoted => self.source.skip_to_line_end()?,
                '`' if self.source.peek_line()?.starts_with(FENCE) => {
                    self.source.skip_to_line_end()?
                }
                CTRL_Z => self.skip_closing_ctrl_z()?,
                '"' | ' ' | '\t' | ',' | ';' | INVISIBLE => {
                    gap.tabs += usize::from(c == '\t');
                    match c {
                        '"' => self.quoted = !self.quoted,
                        ',' | ';' if dividers == 0 => {
                            _ = gap.empty_cell.get_or_insert(self.span(length))
                        }
                        ',' | ';' => (gap.separator, dividers) = (c as u8, dividers - 1),
                        ' ' | '\t' if gap.separator == 0 => gap.separator = c as u8,
                        _ => {}
                    }
                    self.source.advance(length);
                }
                '#' => {
                    return Err(self
                        .source
                        .error(
                            self.span(length),
                            phrase!("a whole number is expected", "这里应是整数"),
                        )
                        .into());
                }
                _ => {
                    gap.ends_line = false;
                    break;
                }
            }
        }
        if gap.ends_line && self.quoted {
            return Err(self
                .source
                .error(
                    self.span(0),
                    phrase!("a quote is not closed", "引号没有闭合"),
                )
                .into());
        }
        if let Some(span) = gap.empty_cell.take().filter(|_| !gap.ends_line) {
            let error = self.source.error(
                span,
                phrase!(
                    "a cell is empty, but a number is expected",
                    "单元格是空的，但这里应是一个数"
                ),
            );
            return Err(error
                .advised(phrase!(
                    "fill the cell, or remove the separator",
                    "请填上这一格，或删去分隔符"
                ))
                .into());
        }
        Ok(gap)
    }

    /// Skips a Ctrl-Z, after which only blanks may stand.
    fn skip_closing_ctrl_z(&mut self) -> Result<(), ReadError> {
        let rest = self.source.peek(super::source::AHEAD)?;
        let closes = |&byte: &u8| byte.is_ascii_whitespace() || char::from(byte) == CTRL_Z;
        if !rest.iter().all(closes) {
            return Err(self.not_text(1));
        }
        self.source.advance(1);
        Ok(())
    }

    /// Holds a line to one kind of separator, since `1,000` among spaces is no two values.
    fn note_separator(&mut self, gap: &Gap, before: &Span) -> Result<(), ReadError> {
        let (separator, tab_run) = (gap.separator, gap.tabs > 1);
        let kind = |separator| if separator == b'\t' { b' ' } else { separator };
        let between = before.end..self.source.offset();
        if separator == b',' && between.end - between.start == 1 {
            let digits = self
                .source
                .buffered()
                .iter()
                .take_while(|b| b.is_ascii_digit());
            self.comma = Some(before.start..between.end + digits.count() as u64);
        }
        if separator == 0 {
            return Err(self
                .source
                .error(
                    between,
                    phrase!("a separator is expected", "这里应有分隔符"),
                )
                .into());
        }
        if self.mid_line && kind(separator) != kind(self.separator) {
            return Err(ReadError::from(match self.comma.take() {
                Some(span) => self.misspelled(span, Misspelling::Comma),
                None => self.two_separators(between),
            }));
        }
        if self.mid_line && [separator, self.separator] == [b'\t'; 2] && tab_run != self.tab_run {
            let message = phrase!(
                "this line has single and repeated tabs, so a cell may be empty",
                "这一行既有单个制表符，又有连续的制表符，可能有一格是空的"
            );
            let error = self.source.error(between, message);
            return Err(error
                .advised(phrase!(
                    "fill the cell, or remove the extra tab",
                    "请填上这一格，或删去多余的制表符"
                ))
                .into());
        }
        (self.separator, self.tab_run) = (separator, tab_run);
        Ok(())
    }

    pub(super) fn two_separators(&self, span: Span) -> InputError {
        let message = phrase!(
            "this line has two kinds of separator",
            "这一行用了两种分隔符"
        );
        self.source.error(span, message).advised(phrase!(
            "use blanks, commas or semicolons, and none inside a number",
            "请只用空白、逗号、分号中的一种，并且不要写在数的中间"
        ))
    }
}
