//! The `[kinds]` table: the blockers that a level defines.

use super::document::{Table, Value, nearest};
use super::layout::not_in_play;
use super::{Level, keys};
use crate::match3::design::{MAX_OWN_KINDS, SIDE};
use crate::match3::{Color, HitBy, Kind, KindRules, Place};
use crate::text::{InputError, clipped};

const MAX_NAME: usize = 32;

const PLACES: [(&str, Place); 4] = [
    ("under", Place::Under),
    ("cell", Place::Cell),
    ("over", Place::Over),
    ("loose", Place::Loose),
];

/// The entry that names each kind, with its table.
///
/// They are sorted by name. Their order is part of what a seed deals, and a program that writes
/// JSON may not keep it.
pub(super) fn tables(kinds: Table) -> Result<Vec<(Value, Table)>, InputError> {
    if let Some(extra) = kinds.0.get(MAX_OWN_KINDS) {
        return Err(extra.key_error(format!(
            "a level has at most {MAX_OWN_KINDS} kinds of its own"
        )));
    }
    let mut tables = Vec::new();
    for named in kinds.0 {
        check_name(named)?;
        let table = named.table()?;
        tables.push((named, keys::only(table, &keys::KIND)?));
    }
    tables.sort_by_key(|(named, _)| named.key());
    Ok(tables)
}

fn check_name(named: Value) -> Result<(), InputError> {
    let name = named.key();
    let fits = |c: char| c.is_alphanumeric() || matches!(c, '_' | '-');
    if !(1..=MAX_NAME).contains(&name.chars().count()) || !name.chars().all(fits) {
        return Err(named.key_error(format!(
            "a kind's name is 1 to {MAX_NAME} letters, digits, `_` and `-`"
        )));
    }
    let taken = [
        ("a color", &Color::ALL.map(Color::name)[..]),
        (
            "a built-in kind",
            &["jelly", "crate", "crates", "lock", "locks"],
        ),
        ("a special", &keys::SPECIALS.map(|(name, _)| name)),
        ("a key of the legend", &keys::CELL),
        ("a goal", &keys::goals()),
        ("a key of the level", &keys::TOP),
    ];
    let lower = name.to_lowercase();
    match taken.iter().find(|(_, names)| names.contains(&&*lower)) {
        None => Ok(()),
        Some((what, _)) => Err(named
            .key_error(format!("a kind can't be named `{name}`, which is {what}"))
            .with_help(format!("choose another name, such as `my_{lower}`"))),
    }
}

/// The built-in kinds, and then those of `tables`.
pub(super) fn read(tables: &[(Value, Table)], colors: usize) -> Result<Vec<KindRules>, InputError> {
    let mut kinds = KindRules::built_in();
    let first = kinds.len();
    for (named, table) in tables {
        kinds.push(kind(*named, table, kinds.len(), colors)?);
    }
    // A kind may make one that is defined after it.
    for (index, (_, table)) in (first..).zip(tables) {
        kinds[index].makes = makes(table, &kinds)?;
    }
    Ok(kinds)
}

fn kind(named: Value, table: &Table, index: usize, colors: usize) -> Result<KindRules, InputError> {
    let place = table.read("place", |value| value.choice(&PLACES))?;
    let place = place.ok_or_else(|| {
        let pair = named.format().pair("place", r#""cell""#);
        named
            .key_error(format!("the kind `{}` has no `place`", named.key()))
            .with_help(format!(r#"add `{pair}`, or "under", "over" or "loose""#))
    })?;
    // A property that only one place can have.
    let flag_of = |key, needed: Place| match table.get(key) {
        Some(value) if value.boolean()? && place != needed => {
            let (name, _) = PLACES[needed as usize];
            Err(value.key_error(format!("`{key}` needs a kind whose `place` is \"{name}\"")))
        }
        _ => table.flag(key),
    };
    let mut kind = KindRules::new(named.key(), index, place);
    kind.hides = flag_of("hides", Place::Over)?;
    kind.leaves = flag_of("leaves", Place::Loose)?;
    kind.paints = flag_of("paints", Place::Under)?;
    kind.stops_stripes = table.flag("stops_stripes")?;
    kind.spreads = table.flag("spreads")?;
    kind.color = table.read("color", |value| color(value, colors))?;
    kind.most = table.read("most", |value| value.integer(1..=(SIDE * SIDE) as u32))?;
    kind.hit_by = HitBy::usual(place, kind.hides);
    if let Some(value) = table.get("hit_by") {
        kind.hit_by = hit_by(value)?;
        if kind.paints && kind.hit_by != HitBy::default() {
            return Err(value
                .error("a kind that `paints` never breaks")
                .with_help("leave `hit_by` out"));
        }
    }
    Ok(kind)
}

fn hit_by(value: Value) -> Result<HitBy, InputError> {
    let mut hits = [false; 3];
    for item in value.one_or_more() {
        hits[item.choice(&[("run", 0), ("beside", 1), ("blast", 2)])?] = true;
    }
    let [run, beside, blast] = hits;
    Ok(HitBy { run, beside, blast })
}

fn color(value: Value, colors: usize) -> Result<Color, InputError> {
    let color = value.choice(&Color::ALL.map(|color| (color.name(), color)))?;
    match color.index() < colors {
        true => Ok(color),
        false => Err(not_in_play(color, colors, |message| value.error(message))),
    }
}

/// The kind that a kind makes, and the moves between two.
fn makes(table: &Table, kinds: &[KindRules]) -> Result<Option<(Kind, u32)>, InputError> {
    let every = table.read("every", |value| value.integer(1..=Level::MAX_MOVES))?;
    let Some(value) = table.get("makes") else {
        return match table.get("every") {
            Some(every) => Err(every.key_error("`every` goes with `makes`, which this kind lacks")),
            None => Ok(None),
        };
    };
    let name = value
        .as_str()
        .ok_or_else(|| value.expected("a kind's name in quotes"))?;
    if let Some(made) = kinds.iter().find(|kind| kind.name == name) {
        return Ok(Some((made.kind, every.unwrap_or(1))));
    }
    let names: Vec<_> = kinds.iter().map(KindRules::name).collect();
    let help = match nearest(name, &names) {
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("the kinds are {}", names.join(", ")),
    };
    Err(value
        .error(format!("no kind is named `{}`", clipped(name)))
        .with_help(help))
}
