//! Changed copies of a level, whose texts keep their comments and layout.

use std::fmt::Display;
use std::ops::Range;

use super::Level;
use super::document::{Format, Node, Table, Value};
use crate::text::{InputError, clipped};

/// A change to one value of a level. See [`Level::edited`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Edit {
    /// Sets the move limit.
    Moves(u32),
    /// Sets the number of the goal with this name, which the level must have.
    Goal(String, u64),
    /// Sets the colors' weights.
    Weights(Vec<f64>),
    /// Sets the scores of the stars.
    Stars(Vec<u64>),
    /// Sets the win rate that the designer aims at.
    TargetWinRate(f64),
}

impl Level {
    /// The level whose [text](Self::text) is this one's with `edits` made, in order. All else in
    /// it stays as it is, and a key that it lacks is added after `moves`.
    ///
    /// ```
    /// use gridfall::match3::{Edit, Level};
    ///
    /// let level: Level = "colors = 5\nmoves = 9 # tight\nlayout = ['....', '....']".parse()?;
    /// let easier = level.edited(&[Edit::Moves(12)])?;
    /// assert!(easier.text().contains("moves = 12 # tight"));
    /// # Ok::<(), gridfall::text::InputError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// It fails where an edit names a goal that the level lacks, or where the new text is no valid
    /// level. The error's place is in the new text.
    pub fn edited(&self, edits: &[Edit]) -> Result<Self, InputError> {
        let mut text = self.text().to_owned();
        for edit in edits {
            // Going from the end leaves the places of the earlier changes true.
            for (span, new) in changes(&text, edit)?.into_iter().rev() {
                text.replace_range(span, &new);
            }
        }
        text.parse()
    }

    /// The level under `name`, such as its file's, unless it has a name of its own.
    #[must_use]
    pub fn or_named(self, name: &str) -> Self {
        // The name goes into the text, so that replays and saved games keep it. A name that is too
        // long is refused there.
        let named = with_name(self.text(), name).and_then(|text| text.parse().ok());
        named.unwrap_or(self)
    }
}

/// New text for some bytes of the old.
type Change = (Range<usize>, String);

/// `text` with a `name` key, unless it has one.
fn with_name(text: &str, name: &str) -> Option<String> {
    let document = Node::parse(text).ok()?;
    if Table::new(text, &document).get("name").is_some() {
        return None;
    }
    if Format::of(text) == Format::Toml {
        return Some(format!("name = {}\n{text}", toml::Value::from(name)));
    }
    let name = serde_json::Value::from(name).to_string();
    let (span, new) = set(&Table::with_nulls(text, &document), "name", name);
    Some([&text[..span.start], &new, &text[span.end..]].concat())
}

/// What `edit` changes in `text`, in the order of the text.
fn changes(text: &str, edit: &Edit) -> Result<Vec<Change>, InputError> {
    let document = Node::parse(text)?;
    let top = Table::with_nulls(text, &document);
    Ok(match edit {
        Edit::Moves(moves) => vec![set(&top, "moves", moves)],
        Edit::TargetWinRate(rate) => vec![set(&top, "target_win_rate", rate)],
        Edit::Weights(weights) => set_list(&top, "weights", weights),
        Edit::Stars(scores) => set_list(&top, "stars", scores),
        Edit::Goal(name, number) => {
            let goal = Table::new(text, &document).table("goals")?.get(name);
            let goal = goal.ok_or_else(|| {
                let message = format!("the level has no goal `{}`", clipped(name));
                InputError::at(text, 0..0, message)
            })?;
            vec![(goal.span(), number.to_string())]
        }
    })
}

/// A list of the same length changes item by item, which keeps the comments between them.
fn set_list(top: &Table, key: &str, items: &[impl ToString]) -> Vec<Change> {
    let items: Vec<_> = items.iter().map(ToString::to_string).collect();
    match top.get(key).and_then(Value::as_list) {
        Some(old) if old.len() == items.len() => {
            old.into_iter().map(Value::span).zip(items).collect()
        }
        _ => vec![set(top, key, format!("[{}]", items.join(", ")))],
    }
}

fn set(top: &Table, key: &str, value: impl Display) -> Change {
    if let Some(old) = top.get(key) {
        return (old.span(), value.to_string());
    }
    let moves = top.get("moves").expect("every level has a move limit");
    let (before, after) = (&moves.source[..moves.key_span().start], moves.span().end);
    let line_start = before.rfind('\n').map_or(0, |at| at + 1);
    let indent = Some(&before[line_start..]).filter(|indent| indent.trim().is_empty());
    let pair = moves.format().pair(key, &value.to_string());
    match (moves.format(), indent) {
        (Format::Json, Some(indent)) => (after..after, format!(",\n{indent}{pair}")),
        (Format::Json, None) => (after..after, format!(", {pair}")),
        (Format::Toml, indent) => {
            let rest = &moves.source[after..];
            let end = after + rest.find('\n').unwrap_or(rest.len());
            (end..end, format!("\n{}{pair}", indent.unwrap_or_default()))
        }
    }
}
