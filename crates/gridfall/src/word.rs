//! Stores a 64-bit word so that it survives JavaScript. Use it as `#[serde(with = "crate::word")]`.
//!
//! `JSON.parse` rounds a number above 2^53, so such a word is written as a string of its digits.
//! Either form is read, whatever the word's size.

use std::fmt;

use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// JavaScript's `Number.MAX_SAFE_INTEGER`.
pub(crate) const LARGEST_EXACT: u64 = (1 << 53) - 1;

/// A word in its stored form, for arrays and other places that take no attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Word(#[serde(with = "self")] pub(crate) u64);

pub(crate) fn serialize<S: Serializer>(word: &u64, to: S) -> Result<S::Ok, S::Error> {
    match *word > LARGEST_EXACT && to.is_human_readable() {
        true => to.collect_str(word),
        false => to.serialize_u64(*word),
    }
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
    match from.is_human_readable() {
        true => from.deserialize_any(NumberOrDigits),
        false => u64::deserialize(from),
    }
}

struct NumberOrDigits;

impl Visitor<'_> for NumberOrDigits {
    type Value = u64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number from 0 to 2^64 - 1, or its digits in a string")
    }

    fn visit_u64<E: Error>(self, word: u64) -> Result<u64, E> {
        Ok(word)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<u64, E> {
        u64::try_from(number).map_err(|_| E::invalid_value(Unexpected::Signed(number), &self))
    }

    fn visit_str<E: Error>(self, digits: &str) -> Result<u64, E> {
        let word = digits.parse();
        word.map_err(|_| E::invalid_value(Unexpected::Str(digits), &self))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(json: &str) -> Option<u64> {
        serde_json::from_str(json).ok().map(|Word(word)| word)
    }

    #[test]
    fn a_word_is_a_number_only_where_javascript_holds_it_exactly() {
        for (word, json) in [
            (0, "0"),
            (LARGEST_EXACT, "9007199254740991"),
            (LARGEST_EXACT + 1, r#""9007199254740992""#),
            (u64::MAX, r#""18446744073709551615""#),
        ] {
            assert_eq!(serde_json::to_string(&Word(word)).unwrap(), json);
            assert_eq!(read(json), Some(word));
            assert_eq!(read(&word.to_string()), Some(word));
        }
    }

    #[test]
    fn other_values_are_refused() {
        for json in ["-1", "1.5", "1e19", r#""""#, r#""-1""#, "null", "[1]"] {
            assert_eq!(read(json), None, "{json}");
        }
    }
}
