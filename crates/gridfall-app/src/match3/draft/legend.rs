//! Which character stands for which contents, with new ones added to `[legend]` as they are needed.

use std::collections::BTreeMap;

use gridfall::Grid;
use serde_json::{Value, json};
use toml_edit::DocumentMut;

use super::{Contents, values};

/// The key of a character that stands for nothing. No kind can have this name.
pub(super) const UNKNOWN: &str = "?";

pub(super) const BUILT_IN: &str = ".#v-|*@+jJlL1234567rgbypock";

const COLORS: [&str; 8] = [
    "red", "green", "blue", "yellow", "purple", "orange", "cyan", "pink",
];

pub(super) struct Legend {
    defined: BTreeMap<char, Contents>,
    /// The characters of `defined` that the text doesn't have yet.
    added: Vec<char>,
}

impl Legend {
    pub(super) fn read(legend: Option<&Value>) -> Self {
        let entry = |(key, value): (&String, &Value)| {
            Some((key.parse().ok()?, normalized(value.as_object()?)))
        };
        let entries = legend.and_then(Value::as_object).into_iter().flatten();
        Self {
            defined: entries.filter_map(entry).collect(),
            added: Vec::new(),
        }
    }

    pub(super) fn contents(&self, character: char) -> Contents {
        let defined = self.defined.get(&character).cloned();
        defined.unwrap_or_else(|| built_in(character))
    }

    /// A character that stands for `contents`. Where none does, it defines one that `layout` and
    /// the legend don't use.
    pub(super) fn character(&mut self, contents: &Contents, layout: &Grid<char>) -> char {
        let mut known = BUILT_IN.chars().chain(self.defined.keys().copied());
        if let Some(character) = known.find(|&it| self.contents(it) == *contents) {
            return character;
        }
        let initials = contents.keys().filter_map(|key| key.chars().next());
        let initials = initials.flat_map(|it| [it, it.to_ascii_uppercase()]);
        let letters = ('A'..='Z').chain('a'..='z').chain('\u{c0}'..=char::MAX);
        let mut candidates = initials.chain(letters).filter(|it| it.is_alphabetic());
        let is_free = |it: &char| {
            !(BUILT_IN.contains(*it)
                || self.defined.contains_key(it)
                || layout.as_slice().contains(it))
        };
        let character = candidates
            .find(is_free)
            .expect("a level is too short to use all letters");
        self.defined.insert(character, contents.clone());
        self.added.push(character);
        character
    }

    /// Writes the new characters into `document`, and takes out those that the layout has just
    /// lost, unless they have a comment.
    pub(super) fn write(
        &self,
        document: &mut DocumentMut,
        before: &Grid<char>,
        after: &Grid<char>,
    ) {
        let path = |character: &char| ["legend".to_owned(), character.to_string()];
        let is_drawn = |character: &&char| after.as_slice().contains(character);
        for character in self.added.iter().filter(is_drawn) {
            let contents = self.contents(*character).into();
            values::set(document, &path(character), &contents);
        }
        for character in self.defined.keys().filter(|it| !is_drawn(it)) {
            let path = path(character);
            if before.as_slice().contains(character) && !values::has_comment(document, &path) {
                values::set(document, &path, &Value::Null);
            }
        }
    }
}

fn built_in(character: char) -> Contents {
    let (key, value) = match character {
        '.' => return Contents::new(),
        '#' => ("gap", json!(true)),
        'v' => ("entry", json!(true)),
        '-' => ("special", json!("row_stripe")),
        '|' => ("special", json!("column_stripe")),
        '*' => ("special", json!("bomb")),
        '@' => ("special", json!("color_bomb")),
        '+' => ("special", json!("flyer")),
        'j' => ("jelly", json!(1)),
        'J' => ("jelly", json!(2)),
        'l' => ("lock", json!(1)),
        'L' => ("lock", json!(2)),
        '1'..='7' => ("crate", json!(character.to_digit(10))),
        _ => match "rgbypock".find(character) {
            Some(index) => ("color", json!(COLORS[index])),
            None => (UNKNOWN, json!(character)),
        },
    };
    Contents::from_iter([(key.to_owned(), value)])
}

/// `contents` with one spelling for each thing, so that equal cells compare as equal.
fn normalized(contents: &Contents) -> Contents {
    let side = |side: &Value| match side.as_str() {
        Some("up") => json!("above"),
        Some("down") => json!("below"),
        _ => side.clone(),
    };
    let pair = |(key, value): (&String, &Value)| match (key.as_str(), value) {
        ("colour", _) => ("color".to_owned(), value.clone()),
        ("belt", _) => (key.clone(), side(value)),
        ("walls", Value::Array(sides)) => (key.clone(), sides.iter().map(side).collect()),
        ("walls", _) => (key.clone(), json!([side(value)])),
        ("portal_in" | "portal_out", Value::Number(name)) => (key.clone(), name.to_string().into()),
        _ => (key.clone(), value.clone()),
    };
    let says_something = |(_, value): &(String, Value)| *value != false && *value != 0;
    contents.iter().map(pair).filter(says_something).collect()
}
