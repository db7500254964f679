//! The numbers of a fumen: base 64, lowest digit first.

use super::comment::hex;
use crate::text::InputError;

pub(super) const ALPHABET: &[u8; 64] =
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Reads numbers from a text, and knows where the latest one stands in it.
pub(super) struct Digits<'a> {
    text: &'a str,
    start: usize,
    end: usize,
}

impl<'a> Digits<'a> {
    /// Starts at byte `start` of `text`.
    pub(super) fn new(text: &'a str, start: usize) -> Self {
        let end = start;
        Self { text, start, end }
    }

    pub(super) fn is_done(&self) -> bool {
        self.peek().is_none()
    }

    /// A number of `count` digits, which is part of `what`.
    pub(super) fn number(&mut self, count: usize, what: &str) -> Result<usize, InputError> {
        let mut value = 0;
        for place in 0..count {
            let Some((c, start, end)) = self.peek() else {
                self.start = self.end;
                let error = self.error(format!("the fumen ends in the middle of {what}"));
                return Err(error.with_help("copy the whole string"));
            };
            self.end = end;
            let digit = ALPHABET.iter().position(|&digit| char::from(digit) == c);
            if place == 0 || digit.is_none() {
                self.start = start;
            }
            let digit = digit.ok_or_else(|| {
                let error = self.error(format!("`{c}` can't be part of a fumen"));
                error.with_help("after `v115@` come only letters, digits, `+`, `/` and `?`")
            })?;
            value |= digit << (6 * place);
        }
        Ok(value)
    }

    /// An error about the latest number.
    pub(super) fn error(&self, message: impl AsRef<str>) -> InputError {
        InputError::at(self.text, self.start..self.end, message)
    }

    /// The next character and its span, past `?` and white space, with a link's `%` escapes
    /// undone. The data ends at a link's next parameter or its fragment.
    fn peek(&self) -> Option<(char, usize, usize)> {
        let mut start = self.end;
        loop {
            let c = self.text[start..].chars().next()?;
            let escaped = (c == '%').then(|| hex(&self.text.as_bytes()[start + 1..], 2));
            let (c, length) = match escaped.flatten() {
                Some((byte, _)) => (char::from(byte as u8), 3),
                None => (c, c.len_utf8()),
            };
            match c {
                '&' | '#' => return None,
                _ if c == '?' || c.is_whitespace() => start += length,
                _ => return Some((c, start, start + length)),
            }
        }
    }
}
