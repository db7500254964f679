//! The keys that each table of a level may hold.

use super::document::{Format, Table};
use crate::match3::{Color, Special, SpecialGoal};
use crate::text::InputError;

pub(super) const TOP: [&str; 14] = [
    "version",
    "name",
    "colors",
    "weights",
    "moves",
    "stars",
    "target_win_rate",
    "layout",
    "kinds",
    "legend",
    "goals",
    "rules",
    "meta",
    "$schema",
];

pub(super) const RULES: [&str; 12] = [
    "specials",
    "shuffle",
    "slide",
    "stripes",
    "bombs_fire_twice",
    "tile_score",
    "wave_multiplier",
    "squares",
    "tap",
    "redeal",
    "move_bonus",
    "countdown",
];

pub(super) const KIND: [&str; 11] = [
    "place",
    "hit_by",
    "color",
    "hides",
    "stops_stripes",
    "spreads",
    "makes",
    "every",
    "leaves",
    "paints",
    "most",
];

/// The keys of a character in the legend, besides the names of the level's own kinds.
pub(super) const CELL: [&str; 15] = [
    "color",
    "special",
    "jelly",
    "crate",
    "lock",
    "entry",
    "gap",
    "exit",
    "spawns",
    "portal_in",
    "portal_out",
    "walls",
    "belt",
    "countdown",
    "empty",
];

/// The specials that a layout can hold and an entry can spawn.
pub(super) const SPECIALS: [(&str, Special); 5] = [
    ("row_stripe", Special::RowStripe),
    ("column_stripe", Special::ColumnStripe),
    ("bomb", Special::Bomb),
    ("color_bomb", Special::ColorBomb),
    ("flyer", Special::Flyer),
];

/// The keys of the goals, besides the names of the level's own kinds.
pub(super) fn goals() -> Vec<&'static str> {
    let (colors, specials) = (
        Color::ALL.map(Color::name),
        SpecialGoal::ALL.map(SpecialGoal::name),
    );
    [
        &colors[..],
        &["jelly", "crates", "locks"],
        &specials,
        &["score"],
    ]
    .concat()
}

/// Refuses a key of `table` that is not `known`, and says where it belongs if it does elsewhere.
pub(super) fn only<'a>(table: Table<'a>, known: &[&str]) -> Result<Table<'a>, InputError> {
    let format = table.0.first().map_or(Format::Toml, |value| value.format());
    let homes = [
        (None, &TOP[..]),
        (Some("rules"), &RULES),
        (Some("goals"), &goals()),
    ];
    table.only(known, |key| {
        let (home, _) = homes.iter().find(|(_, keys)| keys.contains(&key))?;
        Some(format.place(*home))
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::match3::Level;

    /// The Python tests hold the schema's values to the reader's, with a validator.
    #[test]
    fn the_schema_has_the_same_keys_and_describes_each() {
        let schema: serde_json::Value = serde_json::from_str(Level::SCHEMA).unwrap();
        let spawns = [&SPECIALS.map(|(name, _)| name)[..], &["countdown"]].concat();
        for (path, keys) in [
            ("", &TOP[..]),
            ("/properties/rules", &RULES),
            ("/properties/goals", &goals()),
            ("/definitions/kind", &KIND),
            ("/definitions/cell", &CELL),
            ("/definitions/cell/properties/spawns", &spawns),
        ] {
            let properties = schema.pointer(path).unwrap()["properties"]
                .as_object()
                .unwrap();
            let listed: BTreeSet<_> = properties.keys().map(String::as_str).collect();
            assert_eq!(listed, keys.iter().copied().collect(), "{path}");
            for (key, property) in properties {
                assert!(
                    property
                        .get("description")
                        .or(property.get("$ref"))
                        .is_some(),
                    "{key}"
                );
            }
        }
    }
}
