//! Reads, sets and removes keys of a TOML document, and leaves the comments where they are.

use serde_json::Value as Json;
use toml_edit::{Decor, DocumentMut, InlineTable, Item, Table, TableLike, Value};

/// Sets the key at `path` to `value`, or removes it where that is null. Tables on the way are
/// added, and one that is left empty with no comment goes too.
pub(super) fn set(document: &mut DocumentMut, path: &[String], value: &Json) {
    let Some((key, tables)) = path.split_last() else {
        return;
    };
    let mut item = document.as_item_mut();
    for name in tables {
        let Some(table) = item.as_table_like_mut() else {
            return;
        };
        if value.is_null() && !table.contains_key(name) {
            return;
        }
        let mut new = Table::new();
        new.set_implicit(true);
        item = table.entry(name).or_insert(Item::Table(new));
    }
    let Some(table) = item.as_table_like_mut() else {
        return;
    };
    match (
        converted(value),
        table.get_mut(key).and_then(Item::as_value_mut),
    ) {
        (Some(new), Some(old)) => replace(old, new),
        // A kind gets a `[kinds.NAME]` heading, and a character of the legend a single line.
        (Some(Value::InlineTable(new)), None) if tables == ["kinds"] => {
            table.insert(key, Item::Table(new.into_table()));
        }
        (Some(new), None) => {
            table.insert(key, Item::Value(new));
        }
        (None, _) => {
            let stranded = remove(table, key);
            if table.is_empty() && !has_comment(document, tables) {
                set(document, tables, &Json::Null);
            }
            let end = document.trailing().as_str().unwrap_or_default().to_owned();
            document.set_trailing(stranded + &end);
        }
    }
}

/// Removes `key`. A comment above it may be about more than that key, so it passes to the next key.
/// Where there is none, it is returned.
fn remove(table: &mut dyn TableLike, key: &str) -> String {
    let above = table
        .key(key)
        .and_then(|it| it.leaf_decor().prefix()?.as_str());
    let comment = above
        .filter(|text| text.contains('#'))
        .unwrap_or("")
        .to_owned();
    let index = table.iter().position(|(name, _)| name == key);
    table.remove(key);
    let Some((mut next, Item::Value(_))) = index.and_then(|it| table.iter_mut().nth(it)) else {
        return comment;
    };
    if !comment.is_empty() {
        let own = next.leaf_decor().prefix().and_then(|it| it.as_str());
        let both = comment + own.unwrap_or_default();
        next.leaf_decor_mut().set_prefix(both);
    }
    String::new()
}

/// Puts `new` in the place of `old`, with the spaces and comments around that.
pub(super) fn replace(old: &mut Value, mut new: Value) {
    *new.decor_mut() = old.decor().clone();
    *old = new;
}

/// Whether a comment stands above the key at `path`, or after it on its line.
pub(super) fn has_comment(document: &DocumentMut, path: &[String]) -> bool {
    let Some((name, tables)) = path.split_last() else {
        return false;
    };
    let table = (tables.iter()).try_fold(document.as_item(), |item, name| item.get(name));
    let Some((key, item)) = table.and_then(|it| it.as_table_like()?.get_key_value(name)) else {
        return false;
    };
    let decors = [
        Some(key.leaf_decor()),
        item.as_value().map(Value::decor),
        item.as_table().map(Table::decor),
    ];
    let sides = |decor: &Decor| [decor.prefix(), decor.suffix()].map(Option::<&_>::cloned);
    let mut texts = decors.into_iter().flatten().flat_map(sides).flatten();
    texts.any(|text| text.as_str().is_some_and(|text| text.contains('#')))
}

/// `value` as plain data.
pub(super) fn plain(value: &Value) -> Json {
    match value {
        Value::String(text) => text.value().as_str().into(),
        Value::Integer(whole) => (*whole.value()).into(),
        Value::Float(number) => (*number.value()).into(),
        Value::Boolean(flag) => (*flag.value()).into(),
        Value::Datetime(date) => date.value().to_string().into(),
        Value::Array(items) => items.iter().map(plain).collect(),
        Value::InlineTable(table) => table.iter().map(|(key, it)| (key, plain(it))).collect(),
    }
}

fn converted(value: &Json) -> Option<Value> {
    Some(match value {
        Json::Null => return None,
        Json::Bool(flag) => (*flag).into(),
        Json::Number(number) => match number.as_i64() {
            Some(whole) => whole.into(),
            None => number.as_f64()?.into(),
        },
        Json::String(text) => text.into(),
        Json::Array(items) => items.iter().filter_map(converted).collect(),
        Json::Object(entries) => {
            let entry = |(key, value): (&String, _)| Some((key.clone(), converted(value)?));
            InlineTable::from_iter(entries.iter().filter_map(entry)).into()
        }
    })
}
