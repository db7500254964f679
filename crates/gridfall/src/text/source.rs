//! A window over a stream of bytes that knows its line and column.

use std::io::{self, Read};
use std::ops::Range;

use super::InputError;
use crate::{Language, Phrase};

/// The bytes asked for at once: few system calls, and still within the processor's cache.
const CHUNK: usize = 1 << 16;
/// The most bytes of the current line that stay behind the cursor, for an error to show.
const BEHIND: usize = 1 << 13;
/// The most bytes that a caller may ask to see at once.
pub(super) const AHEAD: usize = 1 << 12;
/// The size of the buffer.
pub(super) const MOST_AT_HAND: usize = BEHIND + AHEAD + CHUNK;

/// Bytes from the start of the stream, after decoding.
pub(super) type Span = Range<u64>;

/// A stream of UTF-8. It reads only when asked for a byte that it lacks, so a line that came
/// through a pipe is understood without the next.
pub(super) struct Source<'a> {
    input: Box<dyn Read + 'a>,
    /// The language of errors.
    pub(super) language: Language,
    ended: bool,
    buffer: Vec<u8>,
    /// The part of `buffer` that is read but not yet consumed.
    unread: Range<usize>,
    /// The offset of `buffer` in the stream.
    base: u64,
    line: u64,
    /// Where the current line starts in `buffer`, or 0 where its start is gone.
    line_start: usize,
    /// The characters of the current line that are gone.
    gone: u64,
    /// The offset after the last CR. An LF there ends no further line.
    after_cr: Option<u64>,
}

impl<'a> Source<'a> {
    pub(super) fn new(input: Box<dyn Read + 'a>, language: Language) -> Self {
        Self {
            input,
            language,
            ended: false,
            buffer: vec![0; MOST_AT_HAND],
            unread: 0..0,
            base: 0,
            line: 1,
            line_start: 0,
            gone: 0,
            after_cr: None,
        }
    }

    /// The bytes that are at hand without reading.
    #[inline]
    pub(super) fn buffered(&self) -> &[u8] {
        &self.buffer[self.unread.clone()]
    }

    /// At least `count` bytes, or all that are left.
    #[inline]
    pub(super) fn peek(&mut self, count: usize) -> io::Result<&[u8]> {
        while self.unread.len() < count && !self.ended {
            self.fill()?;
        }
        Ok(self.buffered())
    }

    /// The rest of the line without its end, or its next [`AHEAD`] bytes.
    pub(super) fn peek_line(&mut self) -> io::Result<&[u8]> {
        let mut length = 0;
        while length < AHEAD && self.peek(length + 1)?.get(length).is_some_and(within_line) {
            length += 1;
        }
        Ok(&self.buffered()[..length])
    }

    /// Consumes bytes within a line.
    #[inline]
    pub(super) fn advance(&mut self, count: usize) {
        self.unread.start += count;
    }

    /// Consumes all up to the line's end.
    pub(super) fn skip_to_line_end(&mut self) -> io::Result<()> {
        loop {
            let rest = self.peek(1)?.iter().take_while(|b| within_line(b)).count();
            if rest == 0 {
                return Ok(());
            }
            self.advance(rest);
        }
    }

    /// Consumes all that is left.
    pub(super) fn skip_to_end(&mut self) -> io::Result<()> {
        while let count @ 1.. = self.peek(1)?.len() {
            self.advance(count);
        }
        Ok(())
    }

    /// Consumes the line ends that are at hand, and returns whether there was one.
    pub(super) fn skip_line_ends(&mut self) -> bool {
        let start = self.offset();
        while let Some(&end @ (b'\r' | b'\n')) = self.buffered().first() {
            let closes_crlf = end == b'\n' && self.after_cr == Some(self.offset());
            self.advance_lines(1, u64::from(!closes_crlf));
            self.after_cr = (end == b'\r').then_some(self.offset());
        }
        self.offset() > start
    }

    /// Consumes `count` bytes, which hold the ends of `lines` lines and reach a line's start.
    pub(super) fn advance_lines(&mut self, count: usize, lines: u64) {
        self.advance(count);
        self.line += lines;
        (self.line_start, self.gone) = (self.unread.start, 0);
    }

    #[inline]
    pub(super) fn offset(&self) -> u64 {
        self.base + self.unread.start as u64
    }

    pub(super) fn line(&self) -> u64 {
        self.line
    }

    /// The text of `span`, which lies on the current line.
    pub(super) fn quote(&self, span: &Span) -> String {
        let [start, end] = [span.start, span.end].map(|offset| self.index(offset));
        super::clipped(&String::from_utf8_lossy(&self.buffer[start..end]))
    }

    /// An error about `span`, which lies on the current line.
    #[cold]
    pub(super) fn error(&self, span: Span, message: Phrase) -> InputError {
        let [start, end] = [span.start, span.end].map(|offset| self.index(offset));
        let after = self.buffer[end..self.unread.end].iter();
        let line_end = end + after.take_while(|byte| within_line(byte)).count();
        let parts = [self.line_start..start, start..end, end..line_end];
        let column = self.gone + characters(&self.buffer[parts[0].clone()]) + 1;
        let [before, fault, after] = parts.map(|part| String::from_utf8_lossy(&self.buffer[part]));
        InputError::in_line(self.line, column, [&before, &fault, &after], message)
            .in_language(self.language)
    }

    /// The nearest place to `offset` in what is left of the current line.
    fn index(&self, offset: u64) -> usize {
        (offset.saturating_sub(self.base) as usize).clamp(self.line_start, self.unread.end)
    }

    #[inline(never)]
    fn fill(&mut self) -> io::Result<()> {
        if self.buffer.len() - self.unread.end < CHUNK / 2 {
            self.make_room();
        }
        let count = read(&mut self.input, &mut self.buffer[self.unread.end..])?;
        self.unread.end += count;
        self.ended = count == 0;
        Ok(())
    }

    /// Drops earlier lines, and the start of a long one.
    fn make_room(&mut self) {
        let kept = self
            .unread
            .start
            .saturating_sub(BEHIND)
            .max(self.line_start);
        self.gone += characters(&self.buffer[self.line_start..kept]);
        self.buffer.copy_within(kept..self.unread.end, 0);
        self.unread = self.unread.start - kept..self.unread.end - kept;
        self.base += kept as u64;
        self.line_start = 0;
    }
}

fn within_line(byte: &u8) -> bool {
    !matches!(byte, b'\r' | b'\n')
}

/// The number of characters that start in the UTF-8 `bytes`.
fn characters(bytes: &[u8]) -> u64 {
    if bytes.is_ascii() {
        return bytes.len() as u64;
    }
    bytes.iter().filter(|&&byte| byte & 0xc0 != 0x80).count() as u64
}

fn read(input: &mut dyn Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match input.read(buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}
