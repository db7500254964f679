//! Reads a document in JSON.
//!
//! `serde_json` checks the syntax and reads each string and number, but tells no places. So this
//! walks the brackets and commas of a text that it has already accepted.

use std::collections::HashSet;
use std::ops::Range;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Deserializer;

use super::{Data, Entry, MAX_DEPTH, Node, syntax_error, too_deep};
use crate::text::{InputError, clipped};

pub(super) fn parse(source: &str) -> Result<Node, InputError> {
    let mut walk = Walk { source, at: 0 };
    serde_json::from_str::<IgnoredAny>(source).map_err(|error| walk.error(&error))?;
    walk.node(0)
}

/// A place in valid JSON.
struct Walk<'a> {
    source: &'a str,
    at: usize,
}

impl Walk<'_> {
    /// Passes white space and separators, and gives the first byte after them.
    fn peek(&mut self) -> Option<u8> {
        let rest = self.source[self.at..].trim_start_matches([' ', '\t', '\n', '\r', ',', ':']);
        self.at = self.source.len() - rest.len();
        rest.bytes().next()
    }

    /// Passes the closing bracket, if one comes next.
    fn closes(&mut self) -> bool {
        let closes = matches!(self.peek(), Some(b']' | b'}'));
        self.at += usize::from(closes);
        closes
    }

    fn node(&mut self, depth: usize) -> Result<Node, InputError> {
        let (first, start) = (self.peek(), self.at);
        if depth > MAX_DEPTH {
            return Err(too_deep(self.source, start..start + 1));
        }
        let data = match first {
            Some(b'{') => Data::Table(self.entries(depth)?),
            Some(b'[') => Data::List(self.items(depth)?),
            Some(b'"') => Data::Text(self.scalar()?.0),
            _ => match &self.source[self.scalar::<IgnoredAny>()?.1] {
                "null" => Data::Null,
                "true" => Data::Boolean(true),
                "false" => Data::Boolean(false),
                number => match number.parse() {
                    Ok(whole) => Data::Integer(whole),
                    Err(_) => Data::Float(number.parse().unwrap_or(f64::NAN)),
                },
            },
        };
        let span = start..self.at;
        Ok(Node { span, data })
    }

    fn items(&mut self, depth: usize) -> Result<Vec<Node>, InputError> {
        self.at += 1;
        let mut items = Vec::new();
        while !self.closes() {
            items.push(self.node(depth + 1)?);
        }
        Ok(items)
    }

    fn entries(&mut self, depth: usize) -> Result<Vec<Entry>, InputError> {
        self.at += 1;
        let (mut entries, mut seen) = (Vec::new(), HashSet::new());
        while !self.closes() {
            let (key, key_span) = self.scalar::<String>()?;
            if !seen.insert(key.clone()) {
                let message = format!("`{}` is given twice", clipped(&key));
                return Err(InputError::at(self.source, key_span, message));
            }
            let value = self.node(depth + 1)?;
            entries.push(Entry {
                key,
                key_span,
                value,
            });
        }
        Ok(entries)
    }

    fn scalar<T: DeserializeOwned>(&mut self) -> Result<(T, Range<usize>), InputError> {
        let start = self.at;
        let mut values = Deserializer::from_str(&self.source[start..]).into_iter();
        let value = values.next().expect("valid JSON has a value here");
        // A string with half of a surrogate pair is the one fault that the first pass lets by.
        let value = value.map_err(|error| self.error(&error))?;
        self.at += values.byte_offset();
        Ok((value, start..self.at))
    }

    /// The error of a parser that started at this place.
    fn error(&self, error: &serde_json::Error) -> InputError {
        let (offset, reason) = crate::text::json_fault(&self.source[self.at..], error);
        let at = self.at + offset;
        syntax_error(
            self.source,
            at..at + 1,
            format!("this is not JSON: {reason}"),
        )
    }
}
