//! The short cut over plain text.
//!
//! The scanner looks at one character at a time. Most files are only digits, one separator and
//! line ends, and these functions take such text from the buffer eight or sixty-four bytes at a
//! time. They never read, never report an error and stop before anything unusual, which the
//! scanner then handles. So tolerance costs a clean file nothing.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x32};

use super::{Reader, Table};

/// The cells that one vector step takes, where each is a digit and a separator.
const DIGITS_AT_ONCE: usize = 32;

impl Reader<'_> {
    /// Moves to the next value or line, and returns whether the short cut may start there.
    fn begin_plain(&mut self) -> bool {
        let scanner = &mut self.scanner;
        let is_special = scanner.strict || scanner.quoted || scanner.tab_run;
        let is_plain = self.ahead.is_empty() && !is_special && !scanner.brackets.were_seen();
        if is_plain && !scanner.mid_line {
            scanner.source.skip_line_ends();
        }
        is_plain
    }

    /// Passes the plain lines of three values that are at hand to `take`, `most` at most, until
    /// it returns false for one.
    #[inline]
    pub(crate) fn plain_triples(
        &mut self,
        table: &mut Table,
        most: u64,
        mut take: impl FnMut([i64; 3]) -> bool,
    ) {
        if self.scanner.mid_line || !self.begin_plain() {
            return;
        }
        let (bytes, separator) = (self.scanner.source.buffered(), self.scanner.separator);
        let most = most.min(table.left() / 3);
        let (mut at, mut lines) = (0, 0);
        dispatch!(crate::simd::level(), simd => {
            while lines < most {
                let line = &bytes[at..];
                let Some((values, length)) = short_triple(simd, line, separator).or_else(|| triple(line, separator)) else { break };
                if !take(values) {
                    break;
                }
                (at, lines) = (at + length, lines + 1);
            }
        });
        table.done += 3 * lines;
        if lines > 0 {
            self.scanner.source.advance_lines(at, lines);
        }
    }

    /// Appends the plain values of `table` that are at hand and fit `T` to `cells`. The table's
    /// last value is left to [`value`](Self::value), which checks what follows it.
    pub(crate) fn plain_cells<T>(&mut self, table: &mut Table, cells: &mut Vec<T>)
    where
        T: From<u8> + TryFrom<u64>,
    {
        if table.left() < 2 || !self.begin_plain() {
            return;
        }
        let (bytes, separator) = (self.scanner.source.buffered(), self.scanner.separator);
        let (before, most) = (cells.len(), table.left() - 1);
        let mut left = most;
        let mut left_in_line = match self.pending_long_row {
            Some(_) => u64::MAX,
            None => table.columns - table.done % table.columns,
        };
        let (mut at, mut lines, mut line_start) = (0, 0, 0);
        while left > 0 {
            if left.min(left_in_line) > DIGITS_AT_ONCE as u64
                && let Some(digits) = single_digits(&bytes[at..], separator)
            {
                cells.extend(digits.map(T::from));
                at += 2 * DIGITS_AT_ONCE;
                left -= DIGITS_AT_ONCE as u64;
                left_in_line -= DIGITS_AT_ONCE as u64;
                continue;
            }
            let next = unsigned(bytes, at).and_then(|(value, end)| {
                let next = match left_in_line {
                    1 => line_end(bytes, end, separator)?,
                    _ => separated(bytes, end, separator)?,
                };
                cells.push(T::try_from(value).ok()?);
                Some(next)
            });
            let Some(next) = next else { break };
            (at, left, left_in_line) = (next, left - 1, left_in_line - 1);
            if left_in_line == 0 {
                (lines, line_start, left_in_line) = (lines + 1, at, table.columns);
            }
        }
        // The scanner must start on a value, but a separator may have been followed by anything.
        // So the last value in mid-line is given back.
        if at > line_start {
            let digits = bytes[line_start..at - 1].iter().rev();
            at -= 1 + digits.take_while(|byte| byte.is_ascii_digit()).count();
            cells.pop();
        }
        table.done += (cells.len() - before) as u64;
        self.end_plain(at, lines, line_start);
    }

    /// Appends the plain zeros and ones of `table` that are at hand to `cells`, `most` at most.
    /// Each must be one digit, since a longer number may be a row without spaces.
    pub(crate) fn plain_bits(&mut self, table: &mut Table, most: u64, cells: &mut Vec<bool>) {
        if self.pending_long_row.is_some() || !self.begin_plain() {
            return;
        }
        let (bytes, separator) = (self.scanner.source.buffered(), self.scanner.separator);
        let mut left_in_line = table.columns - table.done % table.columns;
        let (mut at, mut lines, mut line_start) = (0, 0, 0);
        for _ in 0..most {
            let next = match (&bytes[at..], left_in_line) {
                ([b'0' | b'1', ..], 1) => line_end(bytes, at + 1, separator),
                // The scanner must go on from a value, so another has to follow the separator.
                ([b'0' | b'1', _, b'0' | b'1', ..], _) => separated(bytes, at + 1, separator),
                _ => None,
            };
            let Some(next) = next else { break };
            cells.push(bytes[at] == b'1');
            (at, left_in_line, table.done) = (next, left_in_line - 1, table.done + 1);
            if left_in_line == 0 {
                (lines, line_start, left_in_line) = (lines + 1, at, table.columns);
            }
        }
        self.end_plain(at, lines, line_start);
    }

    /// Consumes `count` bytes, of which the first `line_start` are `lines` whole lines.
    fn end_plain(&mut self, count: usize, lines: u64, line_start: usize) {
        if lines > 0 {
            self.scanner.source.advance_lines(line_start, lines);
        }
        if lines > 0 || !self.scanner.mid_line {
            (self.scanner.mid_line, self.scanner.comma) = (false, None);
        }
        self.scanner.source.advance(count - line_start);
        self.scanner.mid_line |= count > line_start;
    }
}

/// As [`triple`], for values of one to eight digits. One vector finds where all three end, so
/// none waits for the one before.
#[inline(always)]
fn short_triple<S: Simd>(simd: S, bytes: &[u8], separator: u8) -> Option<([i64; 3], usize)> {
    // The window is longer than the vector, so that no read below needs a check.
    let bytes: &[u8; 48] = bytes.first_chunk()?;
    let digits = u8x32::from_slice(simd, &bytes[..32]) - b'0';
    let mut others = !(digits.simd_lt(10).to_bitmask() as u32);
    let (mut values, mut start, mut is_plain) = ([0; 3], 0, true);
    for (index, value) in values.iter_mut().enumerate() {
        let end = others.trailing_zeros() as usize;
        let count = end.wrapping_sub(start);
        is_plain &= (count.wrapping_sub(1) < 8) & ((index == 2) | (bytes[end] == separator));
        let word = u64::from_le_bytes(*bytes[start..].first_chunk()?);
        *value = decimal(word ^ (EACH_BYTE * 0x30), count) as i64;
        (others, start) = (others & others.wrapping_sub(1), end + 1);
    }
    is_plain.then_some((values, line_end(bytes, start - 1, separator)?))
}

/// The line of three values that `bytes` start with, and its length.
#[inline(always)]
fn triple(bytes: &[u8], separator: u8) -> Option<([i64; 3], usize)> {
    let (first, end) = signed(bytes, 0)?;
    let (second, end) = signed(bytes, separated(bytes, end, separator)?)?;
    let (third, end) = signed(bytes, separated(bytes, end, separator)?)?;
    Some(([first, second, third], line_end(bytes, end, separator)?))
}

#[inline(always)]
fn separated(bytes: &[u8], at: usize, separator: u8) -> Option<usize> {
    (bytes.get(at) == Some(&separator)).then_some(at + 1)
}

#[inline(always)]
fn line_end(bytes: &[u8], at: usize, separator: u8) -> Option<usize> {
    match *bytes.get(at..)? {
        [b'\n', ..] => Some(at + 1),
        [before, b'\n', ..] if before == b'\r' || before == separator => Some(at + 2),
        _ => None,
    }
}

#[inline(always)]
fn signed(bytes: &[u8], at: usize) -> Option<(i64, usize)> {
    if let Some((value, end)) = unsigned(bytes, at) {
        return Some((value as i64, end));
    }
    let (value, end) = unsigned(bytes, separated(bytes, at, b'-')?)?;
    Some((-(value as i64), end))
}

/// The number of up to fifteen digits at `at`, and where it ends.
#[inline(always)]
fn unsigned(bytes: &[u8], at: usize) -> Option<(u64, usize)> {
    const POWERS: [u64; 8] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];
    let (word, count) = digits(bytes, at)?;
    match count {
        0 => None,
        1..8 => Some((decimal(word, count), at + count)),
        _ => match digits(bytes, at + 8)? {
            (_, 0) => Some((decimal(word, 8), at + 8)),
            (low, more) => {
                let high = decimal(word, 8) * POWERS.get(more)?;
                Some((high + decimal(low, more), at + 8 + more))
            }
        },
    }
}

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// The eight bytes at `at` with `0` taken from each, and how many digits they start with.
#[inline(always)]
fn digits(bytes: &[u8], at: usize) -> Option<(u64, usize)> {
    let word = u64::from_le_bytes(*bytes.get(at..)?.first_chunk()?) ^ (EACH_BYTE * 0x30);
    // Adding 0x76 sets the top bit of a byte above 9. A carry spoils only later bytes.
    let others = (word.wrapping_add(EACH_BYTE * 0x76) | word) & (EACH_BYTE * 0x80);
    Some((word, others.trailing_zeros() as usize / 8))
}

/// The value of the first `count` digits of `word`. Each multiplication joins neighbors: digits
/// into pairs, pairs into fours, and fours into the whole.
#[inline(always)]
fn decimal(word: u64, count: usize) -> u64 {
    let word = word.wrapping_shl((count as u32).wrapping_mul(8).wrapping_neg());
    let pairs = word.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}

/// The values at the start of `bytes`, where all are one digit with `separator` after it.
#[inline(always)]
fn single_digits(bytes: &[u8], separator: u8) -> Option<[u8; DIGITS_AT_ONCE]> {
    let pairs: &[[u8; 2]; DIGITS_AT_ONCE] = bytes.as_chunks().0.first_chunk()?;
    let zero = u16::from_le_bytes([b'0', separator]);
    let values = pairs.map(|pair| u16::from_le_bytes(pair).wrapping_sub(zero));
    let excess = values
        .iter()
        .fold(0, |all, value| all | value.saturating_sub(9));
    (excess == 0).then(|| values.map(|value| value as u8))
}
