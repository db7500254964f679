//! Whole numbers as people and their programs spell them.

use crate::{Phrase, phrase};

/// Why a word is no whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Misspelling {
    Fraction,
    Comma,
    /// `1.000` is one, or a thousand.
    PointOrThousands,
    /// `1.2E+09` may have lost digits.
    Exponent,
    NoNumber,
}

impl Misspelling {
    /// What to say about `word`, and how to mend it.
    pub(super) fn explain(self, word: &str) -> (Phrase, Option<Phrase>) {
        match self {
            Self::Fraction => (
                phrase!(
                    "`{word}` is a fraction, but a whole number is expected",
                    "`{word}` 是小数，但这里应是整数"
                ),
                None,
            ),
            Self::Comma => (
                phrase!(
                    "`{word}` could be one number or two",
                    "`{word}` 可能是一个数，也可能是两个数"
                ),
                Some(phrase!(
                    "write whole numbers without commas, and use one kind of separator in a line",
                    "整数中不要加逗号，并且一行只用一种分隔符"
                )),
            ),
            Self::PointOrThousands => (
                phrase!(
                    "`{word}` could be read with or without thousands",
                    "`{word}` 中的点可能是小数点，也可能是千位分隔符"
                ),
                Some(phrase!(
                    "write the number without the point",
                    "写这个数时不要带点"
                )),
            ),
            Self::Exponent => (
                phrase!(
                    "`{word}` has an exponent, and may have been rounded",
                    "`{word}` 用了科学记数法，可能已被舍入"
                ),
                Some(phrase!("write all of its digits", "请写出它的每一位数字")),
            ),
            Self::NoNumber => (
                phrase!("`{word}` is not a whole number", "`{word}` 不是整数"),
                None,
            ),
        }
    }
}

/// The value of `word`, which may have a sign, and a point with zeros after it. An exponent is
/// allowed where every digit is written out, as NumPy does. Huge values saturate.
pub(super) fn parse(word: &str) -> Result<i64, Misspelling> {
    let all_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let unsigned = word.strip_prefix(['-', '+']).unwrap_or(word);
    let sign = if word.starts_with('-') { -1 } else { 1 };
    if !unsigned.is_empty() && all_digits(unsigned) {
        return Ok(sign * value(unsigned.bytes()));
    }
    if unsigned.contains(',') && unsigned.split([',', '.']).all(all_digits) {
        return Err(Misspelling::Comma);
    }
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let has_digits = whole.len() + fraction.len() > 0 && all_digits(whole) && all_digits(fraction);
    let exponent = exponent.parse::<i32>().ok().filter(|_| has_digits);
    let shift = usize::try_from(exponent.ok_or(Misspelling::NoNumber)?);
    let (shifted, rest) = (shift.ok())
        .and_then(|shift| fraction.split_at_checked(shift))
        .ok_or(Misspelling::Exponent)?;
    if rest.bytes().any(|digit| digit != b'0') {
        return Err(Misspelling::Fraction);
    }
    let value = value(whole.bytes().chain(shifted.bytes()));
    if unsigned.ends_with(".000") && (1..1000).contains(&value) {
        return Err(Misspelling::PointOrThousands);
    }
    Ok(sign * value)
}

fn value(digits: impl Iterator<Item = u8>) -> i64 {
    digits.fold(0, |value: i64, digit| {
        value
            .saturating_mul(10)
            .saturating_add((digit - b'0').into())
    })
}

/// Whether `word` is written as a contest's own generator would write it.
pub(super) fn is_plain(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    word == "0"
        || matches!(digits.as_bytes(), [b'1'..=b'9', rest @ ..] if rest.iter().all(u8::is_ascii_digit))
}

#[cfg(test)]
mod tests {
    use super::Misspelling::*;
    use super::*;

    #[test]
    fn spellings() {
        let cases = [
            ("007", Ok(7)),
            ("+3", Ok(3)),
            ("-2.0", Ok(-2)),
            ("2.", Ok(2)),
            ("0.000", Ok(0)),
            ("1.250000000000000000e+02", Ok(125)),
            ("99999999999999999999999", Ok(i64::MAX)),
            ("2.5", Err(Fraction)),
            (".5", Err(Fraction)),
            ("1.25e1", Err(Fraction)),
            ("1.000", Err(PointOrThousands)),
            ("1,000", Err(Comma)),
            ("1e3", Err(Exponent)),
            ("1.23457E+09", Err(Exponent)),
            ("10e-1", Err(Exponent)),
            ("-", Err(NoNumber)),
            (".", Err(NoNumber)),
            ("--1", Err(NoNumber)),
            ("1.2.3", Err(NoNumber)),
            ("0x10", Err(NoNumber)),
            ("e5", Err(NoNumber)),
        ];
        for (word, expected) in cases {
            assert_eq!(parse(word), expected, "{word}");
        }
    }
}
