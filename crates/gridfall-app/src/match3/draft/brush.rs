//! What a stroke does to one cell, and what has to make room for it.

use gridfall::match3::Side;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Contents, kinds};

/// The keys that describe a cell's tile.
const TILE: [&str; 3] = ["color", "special", "countdown"];

/// Something to paint with.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "brush", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Brush {
    /// Leaves a plain tile.
    Erase,
    /// Gives a `key` of the legend, such as `jelly` or `belt`, a `value`.
    Key { key: String, value: Value },
    /// Puts a wall on one `side`.
    Wall { side: Side },
    /// Makes the cell an entry that drops `what` with some `chance`.
    Spawn { what: String, chance: f64 },
}

impl Brush {
    /// The name of the kind that it uses, if it may be using one.
    pub(super) fn kind(&self) -> Option<&str> {
        match self {
            Self::Key { key: name, .. } | Self::Spawn { what: name, .. } => Some(name),
            Self::Erase | Self::Wall { .. } => None,
        }
    }

    /// `entry` or `exit`, where it marks one.
    pub(super) fn marks(&self) -> Option<&str> {
        match self {
            Self::Key { key, .. } if key == "entry" || key == "exit" => Some(key),
            Self::Spawn { .. } => Some("entry"),
            _ => None,
        }
    }

    /// Whether `cell` already has what it paints.
    pub(super) fn is_on(&self, cell: &Contents) -> bool {
        match self {
            Self::Erase => false,
            Self::Key { key, value } => cell.get(key) == Some(value),
            Self::Wall { side } => walls(cell).contains(side),
            Self::Spawn { what, chance } => spawns(cell).get(what) == Some(&(*chance).into()),
        }
    }

    pub(super) fn remove(&self, cell: &mut Contents) {
        match self {
            Self::Erase => {}
            Self::Key { key, .. } => {
                cell.retain(|other, _| other != key && (key != "entry" || other != "spawns"));
            }
            Self::Wall { side } => set_wall(cell, *side, false),
            Self::Spawn { what, .. } => set_spawn(cell, what, None),
        }
    }

    /// Paints `cell`, and takes out of it whatever can't stay beside that.
    pub(super) fn paint(&self, cell: &mut Contents, kinds: &Map<String, Value>) {
        cell.retain(|key, _| key != "gap" && key != super::legend::UNKNOWN);
        match self {
            Self::Erase => cell.clear(),
            Self::Key { key, value } => {
                cell.retain(|other, its| {
                    !excludes(key, value, other, kinds) && !excludes(other, its, key, kinds)
                });
                cell.insert(key.clone(), value.clone());
            }
            Self::Wall { side } => set_wall(cell, *side, true),
            Self::Spawn { what, chance } => {
                cell.insert("entry".into(), true.into());
                set_spawn(cell, what, Some(*chance));
            }
        }
    }
}

/// Whether a cell that has `key` with `value` has no room for the key `other`.
fn excludes(key: &str, value: &Value, other: &str, kinds: &Map<String, Value>) -> bool {
    let (place, others_place) = (kinds::place(key, kinds), kinds::place(other, kinds));
    let is_tile = TILE.contains(&other);
    match (key, place) {
        ("gap", _) => true,
        ("empty", _) => is_tile || others_place.is_some_and(|place| place != "under"),
        ("special", _) => other == "countdown" || other == "color" && value == "color_bomb",
        ("crate", _) if other == "lock" => true,
        (_, Some("cell" | "loose")) => is_tile || matches!(others_place, Some("cell" | "loose")),
        _ => place.is_some() && place == others_place,
    }
}

fn walls(cell: &Contents) -> Vec<Side> {
    let sides = cell.get("walls").and_then(|it| Vec::deserialize(it).ok());
    sides.unwrap_or_default()
}

fn set_wall(cell: &mut Contents, side: Side, is_set: bool) {
    let old = walls(cell);
    let has = |it: &Side| {
        if *it == side {
            is_set
        } else {
            old.contains(it)
        }
    };
    let sides: Vec<_> = Side::ALL.into_iter().filter(has).collect();
    match sides.is_empty() {
        true => cell.remove("walls"),
        false => cell.insert("walls".into(), serde_json::json!(sides)),
    };
}

fn spawns(cell: &Contents) -> Map<String, Value> {
    let spawns = cell.get("spawns").and_then(Value::as_object);
    spawns.cloned().unwrap_or_default()
}

fn set_spawn(cell: &mut Contents, what: &str, chance: Option<f64>) {
    let mut spawns = spawns(cell);
    spawns.remove(what);
    spawns.extend(chance.map(|chance| (what.into(), chance.into())));
    match spawns.is_empty() {
        true => cell.remove("spawns"),
        false => cell.insert("spawns".into(), spawns.into()),
    };
}
