//! Reads values of the expected types, with errors that point at them.

use std::ops::{Range, RangeInclusive};

use super::{Data, Entry, Format, Node};
use crate::text::{InputError, clipped};

/// A value, with its key and the text that it stands in.
#[derive(Clone, Copy)]
pub(in super::super) struct Value<'a> {
    pub(in super::super) source: &'a str,
    /// The entry that holds the value, or the list that it is in.
    entry: &'a Entry,
    pub(in super::super) node: &'a Node,
}

impl<'a> Value<'a> {
    /// The key, in American spelling.
    pub(in super::super) fn key(self) -> &'a str {
        match self.entry.key.as_str() {
            "colours" => "colors",
            "colour" => "color",
            "colour_bombs" => "color_bombs",
            key => key,
        }
    }

    pub(in super::super) fn span(self) -> Range<usize> {
        self.node.span.clone()
    }

    pub(in super::super) fn key_span(self) -> Range<usize> {
        self.entry.key_span.clone()
    }

    pub(in super::super) fn format(self) -> Format {
        Format::of(self.source)
    }

    pub(in super::super) fn error(self, message: impl AsRef<str>) -> InputError {
        InputError::at(self.source, self.span(), message)
    }

    pub(in super::super) fn key_error(self, message: impl AsRef<str>) -> InputError {
        InputError::at(self.source, self.key_span(), message)
    }

    /// The error for a value that is not `what` it should be.
    pub(in super::super) fn expected(self, what: impl AsRef<str>) -> InputError {
        let error = self.error(format!("`{}` must be {}", self.key(), what.as_ref()));
        match self.as_str() {
            Some(text) if text.parse::<f64>().is_ok() || text.parse::<bool>().is_ok() => {
                error.with_help("leave out the quotes")
            }
            _ => error,
        }
    }

    pub(in super::super) fn as_str(self) -> Option<&'a str> {
        match &self.node.data {
            Data::Text(text) => Some(text),
            _ => None,
        }
    }

    pub(in super::super) fn as_bool(self) -> Option<bool> {
        match self.node.data {
            Data::Boolean(boolean) => Some(boolean),
            _ => None,
        }
    }

    pub(in super::super) fn as_number(self) -> Option<f64> {
        match self.node.data {
            Data::Integer(whole) => Some(whole as f64),
            Data::Float(number) => Some(number),
            _ => None,
        }
    }

    pub(in super::super) fn as_list(self) -> Option<Vec<Self>> {
        match &self.node.data {
            Data::List(items) => Some(items.iter().map(|node| Self { node, ..self }).collect()),
            _ => None,
        }
    }

    /// The items of a list, or else the value alone.
    pub(in super::super) fn one_or_more(self) -> Vec<Self> {
        self.as_list().unwrap_or_else(|| vec![self])
    }

    pub(in super::super) fn boolean(self) -> Result<bool, InputError> {
        self.as_bool().ok_or_else(|| self.expected("true or false"))
    }

    pub(in super::super) fn integer(self, range: RangeInclusive<u32>) -> Result<u32, InputError> {
        let (low, high) = range.into_inner();
        self.as_number()
            .filter(|number| number.fract() == 0.0)
            .filter(|number| (f64::from(low)..=f64::from(high)).contains(number))
            .map(|number| number as u32)
            .ok_or_else(|| self.expected(format!("a whole number from {low} to {high}")))
    }

    /// A number above 0 and at most 1.
    pub(in super::super) fn share(self) -> Result<f64, InputError> {
        match self.as_number() {
            Some(share) if share > 0.0 && share <= 1.0 => Ok(share),
            Some(percent) if percent > 1.0 && percent <= 100.0 => Err(self
                .expected("at most 1")
                .with_help(format!("write {percent}% as {}", percent / 100.0))),
            _ => Err(self.expected("a number above 0 and at most 1")),
        }
    }

    /// The meaning of the one of `choices` that the value names.
    pub(in super::super) fn choice<T: Copy>(self, choices: &[(&str, T)]) -> Result<T, InputError> {
        let text = self.as_str().unwrap_or_default().trim();
        let mut matching = choices
            .iter()
            .filter(|(name, _)| name.eq_ignore_ascii_case(text));
        matching.next().map(|&(_, meaning)| meaning).ok_or_else(|| {
            let names: Vec<_> = choices
                .iter()
                .map(|(name, _)| format!("\"{name}\""))
                .collect();
            self.expected(format!("one of {}", names.join(", ")))
        })
    }

    pub(in super::super) fn table(self) -> Result<Table<'a>, InputError> {
        match (&self.node.data, self.format()) {
            (Data::Table(_), _) => Ok(Table::new(self.source, self.node)),
            (_, Format::Toml) => Err(self.expected("a table of keys and values")),
            (_, Format::Json) => Err(self.expected("an object of keys and values")),
        }
    }
}

/// The entries of a table, in the order of the text.
#[derive(Default)]
pub(in super::super) struct Table<'a>(pub(in super::super) Vec<Value<'a>>);

impl<'a> Table<'a> {
    /// The entries of `node` but those that are null. A node that is no table has none.
    pub(in super::super) fn new(source: &'a str, node: &'a Node) -> Self {
        let mut table = Self::with_nulls(source, node);
        table.0.retain(|value| !value.node.is_null());
        table
    }

    /// All entries of `node`.
    pub(in super::super) fn with_nulls(source: &'a str, node: &'a Node) -> Self {
        let Data::Table(entries) = &node.data else {
            return Self::default();
        };
        let value = |entry: &'a Entry| Value {
            source,
            entry,
            node: &entry.value,
        };
        Self(entries.iter().map(value).collect())
    }

    pub(in super::super) fn get(&self, key: &str) -> Option<Value<'a>> {
        self.0.iter().copied().find(|value| value.key() == key)
    }

    /// What `read` makes of the value of `key`, if there is one.
    pub(in super::super) fn read<T>(
        &self,
        key: &str,
        read: impl FnOnce(Value<'a>) -> Result<T, InputError>,
    ) -> Result<Option<T>, InputError> {
        self.get(key).map(read).transpose()
    }

    /// The table under `key`, which is empty where there is none.
    pub(in super::super) fn table(&self, key: &str) -> Result<Self, InputError> {
        Ok(self.read(key, Value::table)?.unwrap_or_default())
    }

    /// Whether `key` is there, and true.
    pub(in super::super) fn flag(&self, key: &str) -> Result<bool, InputError> {
        Ok(self.read(key, Value::boolean)?.unwrap_or(false))
    }

    /// Refuses a key that is not `known`. `elsewhere` says where one of another table belongs.
    pub(in super::super) fn only(
        self,
        known: &[&str],
        elsewhere: impl Fn(&str) -> Option<String>,
    ) -> Result<Self, InputError> {
        for (index, value) in self.0.iter().enumerate() {
            let key = clipped(value.key());
            if !known.contains(&&*key) {
                let help = match (elsewhere(&key), nearest(&key, known)) {
                    (Some(place), _) => format!("`{key}` belongs {place}"),
                    (None, Some(near)) => format!("did you mean `{near}`?"),
                    (None, None) => format!("the keys here are {}", known.join(", ")),
                };
                return Err(value
                    .key_error(format!("unknown key `{key}`"))
                    .with_help(help));
            }
            if self.0[..index].iter().any(|other| other.key() == key) {
                return Err(value.key_error(format!("`{key}` is given in both spellings")));
            }
        }
        Ok(self)
    }
}

/// The one of `known` that `key` is most likely a slip for.
pub(in super::super) fn nearest<'k>(key: &str, known: &[&'k str]) -> Option<&'k str> {
    let key = key.to_lowercase();
    let scored = known
        .iter()
        .map(|&name| (strsim::jaro_winkler(&key, name), name));
    let (likeness, name) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness > 0.8).then_some(name)
}
