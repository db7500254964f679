//! The kinds of blocker that can be painted. A level gets a ready-made one when it first uses it.

use serde_json::{Map, Value, json};

/// One kind for each property that a kind can have.
fn ready_made() -> Value {
    json!({
        "acorn": { "place": "loose", "hit_by": [], "leaves": true, "most": 2 },
        "spring": { "place": "loose", "stops_stripes": true },
        "moss": { "place": "cell", "spreads": true },
        "jam": { "place": "under", "paints": true },
        "frost": { "place": "over", "hides": true },
        "hive": { "place": "cell", "hit_by": [], "makes": "wax", "every": 2 },
        "wax": { "place": "cell" },
        "red_pot": { "place": "cell", "color": "red", "hit_by": ["beside"] },
    })
}

/// The ready-made kinds and those of `level`, which take the place of any with the same name.
pub(super) fn all(level: &Value) -> Map<String, Value> {
    let ready_made = ready_made();
    let tables = [&ready_made, &level["kinds"]].map(Value::as_object);
    let kinds = tables.into_iter().flatten().flat_map(Map::clone);
    kinds.filter(|(_, kind)| kind.is_object()).collect()
}

/// The ready-made kinds that `level` has to define before it can use `name`.
pub(super) fn missing(level: &Value, name: Option<&str>) -> Vec<(String, Value)> {
    let name = name.filter(|&name| level["kinds"].get(name).is_none());
    let found = name.and_then(|name| Some((name.to_owned(), ready_made().get(name)?.clone())));
    let Some((name, kind)) = found else {
        return Vec::new();
    };
    let made = missing(level, kind["makes"].as_str());
    [(name, kind)].into_iter().chain(made).collect()
}

/// The `place` of the kind called `name`, if there is such a kind.
pub(super) fn place<'a>(name: &str, kinds: &'a Map<String, Value>) -> Option<&'a str> {
    match name {
        "jelly" => Some("under"),
        "crate" => Some("cell"),
        "lock" => Some("over"),
        _ => kinds.get(name)?["place"].as_str(),
    }
}
