//! The numbers of a fumen: base 64, lowest digit first.

use std::ops::Range;

use super::comment::hex;
use crate::text::InputError;

pub(super) const ALPHABET: &[u8; 64] =
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Editors break a fumen with a `?` after this many characters.
pub(super) const LINE: usize = 47;

/// No word of prose is this many digits long, so such a run is taken for data.
const DATA_RUN: usize = 20;

/// Signs that close a link, a quotation or a cell, and so can stand between a fumen and a word.
const CLOSERS: &str = ")]}><\"'`,;|*";

/// What comes after a page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    /// Nothing that belongs to the fumen.
    End,
    /// More of the fumen, sound or damaged.
    Page,
    /// White space and then a word, which may be more of the fumen or may be prose.
    Word,
}

/// A character, with its escape undone, and where it is written.
struct Sign {
    value: char,
    span: Range<usize>,
}

/// Reads numbers from a text, and knows where the latest one stands in it.
pub(super) struct Digits<'a> {
    text: &'a str,
    /// The bytes from the fumen's header to the next fumen's, or to the end of the text.
    bounds: Range<usize>,
    latest: Range<usize>,
}

impl<'a> Digits<'a> {
    /// Reads the bytes of `text` from the end of `header` up to `limit`.
    pub(super) fn new(text: &'a str, header: Range<usize>, limit: usize) -> Self {
        Self {
            text,
            bounds: header.start..limit,
            latest: header.end..header.end,
        }
    }

    /// A number of `count` digits, which is part of `what`.
    pub(super) fn number(&mut self, count: usize, what: &str) -> Result<usize, Damage> {
        let mut value = 0;
        for place in 0..count {
            let Some(sign) = self.signs().find(|sign| !is_break(sign.value)) else {
                self.latest.start = self.latest.end;
                let damage = self.damage(format!("the fumen ends in the middle of {what}"));
                return Err(damage.with_help("copy the whole string"));
            };
            let digit = digit(sign.value);
            if place == 0 || digit.is_none() {
                self.latest.start = sign.span.start;
            }
            self.latest.end = sign.span.end;
            let digit = digit.ok_or_else(|| {
                let damage = self.damage(format!("`{}` can't be part of a fumen", sign.value));
                damage.with_help("after `v115@` come only letters, digits, `+`, `/` and `?`")
            })?;
            value |= digit << (6 * place);
        }
        Ok(value)
    }

    /// Damage at the latest number.
    pub(super) fn damage(&self, message: impl Into<String>) -> Damage {
        Damage {
            span: self.latest.clone(),
            message: message.into(),
            help: None,
        }
    }

    /// What follows, once a page is whole. A fumen has no mark at its end, and may be wrapped at any
    /// place, so this goes by what people write after one.
    pub(super) fn next(&self) -> Next {
        let mut signs = self.signs().map(|sign| sign.value).peekable();
        let (mut spaced, mut wrapped, mut marked) = (false, false, false);
        while let Some(sign) = signs.next_if(|&sign| is_break(sign)) {
            spaced |= sign != '?';
            wrapped |= sign == '\n';
            marked |= sign == '?';
        }
        let Some(first) = signs.next() else {
            return Next::End;
        };
        if digit(first).is_some() && !spaced {
            return Next::Page;
        }
        let second = signs.peek().copied();
        let mut run = usize::from(digit(first).is_some());
        while run < DATA_RUN && signs.next_if(|&sign| digit(sign).is_some()).is_some() {
            run += 1;
        }
        if digit(first).is_some() {
            let is_whole_line = signs.next().is_none_or(|sign| "\r\n".contains(sign));
            let is_last_line = wrapped && is_whole_line && (marked || self.fills_line());
            return if run == DATA_RUN || is_last_line {
                Next::Page
            } else {
                Next::Word
            };
        }
        let is_cut_short = first == '…' || first == '.' && second == Some('.');
        let is_among_digits = run >= if first.is_ascii() { 1 } else { DATA_RUN };
        let is_damage = is_cut_short || is_among_digits && !CLOSERS.contains(first);
        if is_damage && !spaced {
            Next::Page
        } else {
            Next::End
        }
    }

    /// Whether the latest digit ends one of an editor's lines.
    fn fills_line(&self) -> bool {
        let read = &self.text[self.bounds.start..self.latest.end];
        read.bytes()
            .rev()
            .take_while(|&byte| !is_break(byte.into()))
            .take(LINE + 1)
            .count()
            == LINE
    }

    /// The characters after the latest number, up to a link's next parameter or its fragment. The
    /// `%` escapes of a link are undone, and so are the backslashes of JSON and Markdown.
    fn signs(&self) -> impl Iterator<Item = Sign> {
        let mut start = self.latest.end;
        let signs = std::iter::from_fn(move || {
            let rest = self.text.get(start..self.bounds.end)?;
            let (value, length) = match *rest.as_bytes() {
                [b'\\', b'n' | b'r', ..] => ('\n', 2),
                [b'\\', escaped @ (b'/' | b'+' | b'?'), ..] => (escaped.into(), 2),
                [b'%', ref code @ ..] => {
                    hex(code, 2).map_or(('%', 1), |it| ((it.0 as u8).into(), 3))
                }
                _ => rest.chars().next().map(|plain| (plain, plain.len_utf8()))?,
            };
            let span = start..start + length;
            start = span.end;
            Some(Sign { value, span })
        });
        signs.take_while(|sign| !matches!(sign.value, '&' | '#'))
    }
}

fn digit(sign: char) -> Option<usize> {
    ALPHABET.iter().position(|&digit| char::from(digit) == sign)
}

/// Whether a fumen can be broken by `sign`. Chat programs put the invisible ones into long words.
fn is_break(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, '?' | '\u{ad}' | '\u{200b}' | '\u{feff}')
}

/// What is wrong with a fumen. Unlike an [`InputError`], it costs no pass over the text to find
/// its line, which matters because a word of prose after each fumen is tried as a page.
pub(super) struct Damage {
    span: Range<usize>,
    message: String,
    help: Option<&'static str>,
}

impl Damage {
    fn with_help(self, help: &'static str) -> Self {
        let help = Some(help);
        Self { help, ..self }
    }

    /// The error, at its place in `text`.
    pub(super) fn in_text(self, text: &str) -> InputError {
        let error = InputError::at(text, self.span, self.message);
        self.help.into_iter().fold(error, InputError::with_help)
    }
}
