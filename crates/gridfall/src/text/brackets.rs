//! Rows in brackets, as Python, NumPy, JSON, C and LeetCode print them.
//!
//! Here a row ends at its closing bracket, and a line's end is just a blank. The scanner hands
//! over at a line that opens a list, such as `board = [[4, 4], [1, 2]]` or `array([[4 4]`.

use super::ReadError;
use super::encoding::INVISIBLE;
use super::scanner::{Scanner, Value};
use super::source::AHEAD;
use crate::{Phrase, phrase};

/// The brackets around the cursor.
#[derive(Default)]
pub(super) struct Brackets {
    /// The number that are open.
    depth: usize,
    /// How many of those belong to a call, such as `array(`.
    calls: usize,
    /// The greatest depth of the latest list without its call: 1 for a row, and 2 for rows.
    nesting: usize,
    /// Whether the cursor has been moved past the punctuation, and rests on a value.
    is_at_value: bool,
    /// Whether the values of this row have commas between them, once it has two.
    has_commas: Option<bool>,
}

impl Brackets {
    pub(super) fn are_open(&self) -> bool {
        self.depth > 0
    }

    /// Whether the input has had any.
    pub(super) fn were_seen(&self) -> bool {
        self.nesting > 0
    }

    /// Whether a whole list of rows has ended, to which no more rows can belong.
    pub(super) fn closed_a_table(&self) -> bool {
        self.depth == 0 && self.nesting > 1
    }
}

fn opens(byte: &u8) -> bool {
    b"[({".contains(byte)
}

fn closes(byte: &u8) -> bool {
    b"])}".contains(byte)
}

fn starts_a_number(byte: &u8) -> bool {
    byte.is_ascii_digit() || b"+-".contains(byte)
}

/// The index of the bracket with which `line` opens a list of numbers, if it does.
///
/// A name may stand before a list of rows. Before a single bracket it makes a title, such as
/// `Case (1)`, unless it is an assignment that goes on in the next line.
pub(super) fn opening(line: &[u8]) -> Option<usize> {
    let assigned = line.iter().position(|&byte| byte == b'=');
    [0, assigned.unwrap_or(0)].into_iter().find_map(|from| {
        let at = from + line[from..].iter().position(opens)?;
        let name = line[..at].trim_ascii();
        let code = line[at..].iter().take_while(|&&byte| byte != b'#');
        let mut rest = code.filter(|byte| !b" \t\"'".contains(byte));
        let count = rest.clone().take_while(|byte| opens(byte)).count();
        let next = rest.nth(count);
        let is_a_name = !name.contains(&b'#') && !name.first().is_some_and(starts_a_number);
        let has_rows = count > 1 || next.is_none() && name.ends_with(b"=");
        let is_a_list = name.is_empty() || is_a_name && has_rows;
        (is_a_list && next.is_none_or(starts_a_number)).then_some(at)
    })
}

/// The length of the `name =` that `line` starts with, if it does.
fn assignment(line: &[u8]) -> Option<usize> {
    let name = &line[..line.iter().position(|&byte| byte == b'=')?];
    let is_a_name = (name.trim_ascii().iter()).all(|b| b.is_ascii_alphabetic() || *b == b'_');
    let blanks = line[name.len() + 1..].iter().take_while(|&&b| b == b' ');
    is_a_name.then(|| name.len() + 1 + blanks.count())
}

impl Scanner<'_> {
    /// Enters the list that the line at the cursor opens, if it opens one.
    pub(super) fn enter_brackets(&mut self) -> Result<(), ReadError> {
        if self.source.buffered().first().is_none_or(starts_a_number) {
            return Ok(());
        }
        let line = self.source.peek_line()?;
        let Some(at) = opening(line) else {
            // Beside lists, a lone number may have a name too, as in `column = 3`.
            let name = assignment(line).filter(|_| self.brackets.were_seen());
            self.source.advance(name.unwrap_or(0));
            return Ok(());
        };
        let is_a_call = line[at] == b'(' && line[..at].last().is_some_and(u8::is_ascii_alphabetic);
        self.brackets.calls = usize::from(is_a_call);
        self.brackets.nesting = 0;
        self.source.advance(at);
        self.skip_punctuation()
    }

    /// Moves to the next value in brackets, or past the last closing bracket.
    pub(super) fn leave_row(&mut self) -> Result<(), ReadError> {
        if self.brackets.are_open() && !self.mid_line {
            self.skip_punctuation()?;
        }
        Ok(())
    }

    /// Reads the value at the cursor, which is in brackets.
    pub(super) fn bracketed_value(&mut self) -> Result<Value, ReadError> {
        self.brackets.is_at_value = false;
        let span = self.read_word()?;
        if span.is_empty() {
            return Err(self.fault(phrase!(
                "a number, a comma or a bracket is expected",
                "这里应是数字、逗号或括号"
            )));
        }
        if self.word == "..." {
            let message = phrase!("`...` stands for values left out", "`...` 表示有数值被省略");
            let help = phrase!(
                "print the whole array, as `print(array.tolist())` does",
                "请输出完整的数组，例如用 `print(array.tolist())`"
            );
            return Err(self.source.error(span, message).advised(help).into());
        }
        let number = self.parse_word(&span)?;
        // The cursor stays on this line, so that an error can still point at the value.
        let mut ahead = 0;
        let ends_line = loop {
            match self.source.peek(ahead + 1)?.get(ahead) {
                Some(byte) if b" \t\r\n,\"'".contains(byte) && ahead + 1 < AHEAD => ahead += 1,
                next => break next.is_some_and(closes),
            }
        };
        self.mid_line = !ends_line;
        Ok(Value {
            number,
            span,
            ends_line,
        })
    }

    /// Moves past brackets, commas and blanks, up to a value or the end of the list.
    pub(super) fn skip_punctuation(&mut self) -> Result<(), ReadError> {
        let (mut opened, mut has_comma) = (false, false);
        while !self.brackets.is_at_value {
            let Some((c, length)) = self.peek()? else {
                return Err(self.fault(phrase!("a bracket is not closed", "括号没有闭合")));
            };
            match c {
                '[' | '(' | '{' => {
                    self.open()?;
                    (opened, has_comma) = (true, false);
                }
                ']' | ')' | '}' if !opened && !self.mid_line => {
                    self.brackets.depth -= 1;
                    has_comma = false;
                    if !self.brackets.are_open() {
                        self.source.advance(length);
                        return self.skip_while(|byte| b" \t,;".contains(byte));
                    }
                }
                ',' if !opened && !has_comma => has_comma = true,
                ']' | ')' | '}' | ',' => {
                    return Err(self.fault(phrase!("a number is expected", "这里应是一个数")));
                }
                '\r' | '\n' if self.mid_line && self.brackets.nesting == 1 => {
                    return Err(self.fault(phrase!(
                        "each row needs brackets of its own",
                        "每一行都要有自己的括号"
                    )));
                }
                '\r' | '\n' => {
                    self.source.skip_line_ends();
                    continue;
                }
                '#' => {
                    self.source.skip_to_line_end()?;
                    continue;
                }
                'd' if self.brackets.depth == self.brackets.calls => {
                    // NumPy ends its call with the `dtype`.
                    self.skip_while(|byte| !b")\r\n".contains(byte))?;
                    continue;
                }
                ' ' | '\t' | '"' | '\'' | INVISIBLE => {}
                _ => return self.check_place_of_value(opened, has_comma),
            }
            self.source.advance(length);
        }
        Ok(())
    }

    fn open(&mut self) -> Result<(), ReadError> {
        let brackets = &mut self.brackets;
        brackets.depth += 1;
        brackets.nesting = brackets.nesting.max(brackets.depth - brackets.calls);
        brackets.has_commas = None;
        if self.mid_line || brackets.nesting > 2 {
            return Err(self.fault(phrase!(
                "a row holds numbers, and no more brackets",
                "一行里只能有数字，不能再有括号"
            )));
        }
        Ok(())
    }

    /// Checks the value at the cursor, which comes after an opening bracket if `opened`.
    fn check_place_of_value(&mut self, opened: bool, has_comma: bool) -> Result<(), ReadError> {
        let brackets = &mut self.brackets;
        brackets.is_at_value = true;
        let is_in_a_row = brackets.depth - brackets.calls == brackets.nesting;
        if !is_in_a_row || !opened && !self.mid_line {
            return Err(self.fault(phrase!(
                "a row in brackets is expected",
                "这里应是用括号括起来的一行"
            )));
        }
        if self.mid_line && brackets.has_commas.replace(has_comma) == Some(!has_comma) {
            return Err(self.two_separators(self.span(0)).into());
        }
        Ok(())
    }

    fn skip_while(&mut self, is_skipped: fn(&u8) -> bool) -> Result<(), ReadError> {
        while self.source.peek(1)?.first().is_some_and(is_skipped) {
            self.source.advance(1);
        }
        Ok(())
    }

    fn fault(&self, message: Phrase) -> ReadError {
        self.source.error(self.span(0), message).into()
    }
}
