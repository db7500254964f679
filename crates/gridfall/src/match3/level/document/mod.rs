//! A level's text as a tree of values that know their places, whether it is TOML or JSON.

mod json;
mod toml;
mod value;

use std::ops::Range;

use serde::{Serialize, Serializer};

pub(super) use self::value::{Table, Value, nearest};
use crate::text::InputError;

/// The most tables and lists that a value may lie in.
const MAX_DEPTH: usize = 32;

/// The notation that a level is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Toml,
    Json,
}

/// A value, and its bytes in the text.
#[derive(Clone, Debug)]
pub(super) struct Node {
    span: Range<usize>,
    data: Data,
}

#[derive(Clone, Debug)]
enum Data {
    /// JSON's `null`. A key with this value counts as left out.
    Null,
    Boolean(bool),
    Integer(i128),
    Float(f64),
    Text(String),
    /// One of TOML's dates or times, as it is written.
    Date(String),
    List(Vec<Node>),
    /// The entries are in the order of the text.
    Table(Vec<Entry>),
}

#[derive(Clone, Debug)]
struct Entry {
    key: String,
    key_span: Range<usize>,
    value: Node,
}

impl Format {
    /// No TOML document starts with a brace, and every level in JSON does.
    pub(super) fn of(source: &str) -> Self {
        match source.trim_start().starts_with('{') {
            true => Self::Json,
            false => Self::Toml,
        }
    }

    /// Where the keys of the table called `name` are written, or those of the level itself.
    pub(super) fn place(self, name: Option<&str>) -> String {
        match (self, name) {
            (Self::Toml, None) => "at the top, before any [table]".into(),
            (Self::Toml, Some(name)) => format!("under [{name}]"),
            (Self::Json, None) => "in the outermost object".into(),
            (Self::Json, Some(name)) => format!("in \"{name}\""),
        }
    }

    /// `key` with `value`, as this notation writes them.
    pub(super) fn pair(self, key: &str, value: &str) -> String {
        match self {
            Self::Toml => format!("{key} = {value}"),
            Self::Json => format!("\"{key}\": {value}"),
        }
    }
}

impl Node {
    /// The table that `source` holds.
    pub(super) fn parse(source: &str) -> Result<Self, InputError> {
        match Format::of(source) {
            Format::Toml => toml::parse(source),
            Format::Json => json::parse(source),
        }
    }

    /// The tree as a document. One in TOML leaves out nulls, which TOML doesn't have.
    pub(super) fn write(&self, format: Format) -> String {
        match format {
            Format::Toml => toml::write(self),
            Format::Json => serde_json::to_string_pretty(self).expect("all keys are text") + "\n",
        }
    }

    fn is_null(&self) -> bool {
        matches!(self.data, Data::Null)
    }
}

impl Serialize for Node {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.data {
            Data::Null => serializer.serialize_none(),
            Data::Boolean(boolean) => serializer.serialize_bool(*boolean),
            Data::Integer(whole) => match (i64::try_from(*whole), u64::try_from(*whole)) {
                (Ok(whole), _) => serializer.serialize_i64(whole),
                (_, Ok(whole)) => serializer.serialize_u64(whole),
                _ => serializer.serialize_f64(*whole as f64),
            },
            Data::Float(number) => serializer.serialize_f64(*number),
            Data::Text(text) | Data::Date(text) => serializer.serialize_str(text),
            Data::List(items) => serializer.collect_seq(items),
            Data::Table(entries) => {
                serializer.collect_map(entries.iter().map(|entry| (&entry.key, &entry.value)))
            }
        }
    }
}

/// The error for text that is no TOML or JSON, with help for what word processors and chats do.
fn syntax_error(source: &str, span: Range<usize>, message: String) -> InputError {
    let error = InputError::at(source, span, message);
    let line = error.excerpt();
    let help = if line.contains(['“', '”', '‘', '’']) {
        "use straight quotes"
    } else if line.contains(|c: char| c.is_whitespace() && !c.is_ascii()) {
        "the line has a no-break or wide space; type a plain one"
    } else if line.contains(|c| ('！'..='～').contains(&c)) {
        "the line has full-width characters; type plain ones"
    } else if line.starts_with("```") {
        "remove the lines of ``` around the level"
    } else if source
        .split_whitespace()
        .flat_map(str::chars)
        .take(2)
        .eq(['[', '{'])
    {
        "a file holds one level, not a list of them"
    } else if line.contains("//") || line.contains("/*") {
        "a comment starts with # in TOML, and JSON has none; notes can go in `meta`"
    } else {
        return error;
    };
    error.with_help(help)
}

fn too_deep(source: &str, span: Range<usize>) -> InputError {
    let message = format!("values nest at most {MAX_DEPTH} deep");
    InputError::at(source, span, message)
}
