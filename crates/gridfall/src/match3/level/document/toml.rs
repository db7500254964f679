//! Reads and writes a document in TOML.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Data, Entry, Node, syntax_error};
use crate::text::InputError;

pub(super) fn parse(source: &str) -> Result<Node, InputError> {
    let table = DeTable::parse(source).map_err(|error| {
        let message = format!("this is not TOML: {}", error.message());
        syntax_error(source, error.span().unwrap_or(0..0), message)
    })?;
    let span = table.span();
    node(
        source,
        Spanned::new(span, DeValue::Table(table.into_inner())),
        0,
    )
}

/// The parser limits how deep values nest and how long a dotted key is, but not both together.
fn node(source: &str, value: Spanned<DeValue>, depth: usize) -> Result<Node, InputError> {
    let span = value.span();
    if depth > super::MAX_DEPTH {
        return Err(super::too_deep(source, span));
    }
    let data = match value.into_inner() {
        DeValue::Boolean(boolean) => Data::Boolean(boolean),
        DeValue::Integer(whole) => i128::from_str_radix(whole.as_str(), whole.radix())
            .map_or(Data::Float(f64::INFINITY), Data::Integer),
        DeValue::Float(number) => Data::Float(number.as_str().parse().unwrap_or(f64::NAN)),
        DeValue::String(text) => Data::Text(text.into_owned()),
        DeValue::Datetime(date) => Data::Date(date.to_string()),
        DeValue::Array(items) => {
            let items = items.into_iter().map(|item| node(source, item, depth + 1));
            Data::List(items.collect::<Result<_, _>>()?)
        }
        DeValue::Table(table) => {
            let mut entries = Vec::new();
            for (key, value) in table {
                entries.push(Entry {
                    key_span: key.span(),
                    key: key.into_inner().into_owned(),
                    value: node(source, value, depth + 1)?,
                });
            }
            entries.sort_by_key(|entry| entry.key_span.start);
            Data::Table(entries)
        }
    };
    Ok(Node { span, data })
}

pub(super) fn write(document: &Node) -> String {
    let mut document = document.clone();
    make_expressible(&mut document);
    toml::to_string_pretty(&document).expect("TOML can express all that is left")
}

/// Removes nulls, and makes floats of the integers that TOML's 64 bits can't hold.
fn make_expressible(node: &mut Node) {
    match &mut node.data {
        Data::Integer(whole) if i64::try_from(*whole).is_err() => {
            node.data = Data::Float(*whole as f64);
        }
        Data::List(items) => {
            items.retain(|item| !item.is_null());
            items.iter_mut().for_each(make_expressible);
        }
        Data::Table(entries) => {
            entries.retain(|entry| !entry.value.is_null());
            for entry in entries {
                make_expressible(&mut entry.value);
            }
        }
        _ => {}
    }
}
