//! Turns a level's text into a [`Design`], and sets the engine up for it.

use std::sync::OnceLock;

use super::document::{Format, Node, Table, Value};
use super::layout::Layout;
use super::{Level, Loaded, goals};
use crate::match3::design::{Design, Rules, Stripes};
use crate::match3::engine::{Dice, Flaw, Setup};
use crate::match3::{Color, KindRules};
use crate::text::{InputError, decode};

const VERSION: u32 = 1;
const MAX_NAME: usize = 256;
const MAX_WEIGHT: f64 = 1e6;
/// With this, the longest game's score still fits in 64 bits.
const MAX_TILE_SCORE: u32 = 100_000;

const MAX_STARS: usize = 3;

const KEYS: [&str; 13] = [
    "version",
    "name",
    "colors",
    "weights",
    "moves",
    "layout",
    "legend",
    "goals",
    "rules",
    "stars",
    "target_win_rate",
    "meta",
    "$schema",
];
const RULE_KEYS: [&str; 7] = [
    "specials",
    "shuffle",
    "slide",
    "stripes",
    "bombs_fire_twice",
    "tile_score",
    "wave_multiplier",
];

pub(super) fn load(text: &str) -> Result<Loaded, InputError> {
    if text.len() > Level::MAX_BYTES {
        let message = format!("a level holds at most {} bytes", Level::MAX_BYTES);
        return Err(InputError::at(text, 0..0, message));
    }
    let source = decode(text.as_bytes())?;
    let document = Node::parse(&source)?;
    let top = Table::new(&source, &document);
    let home = |key: &str| home(key, Format::of(&source));
    // A later version may have keys that this one doesn't know, so its number is read first.
    top.read("version", version)?;
    let top = top.only(&KEYS, home)?;
    let table = |key| Ok(top.read(key, Value::table)?.unwrap_or_default());
    let rules = rules(&Table::only(table("rules")?, &RULE_KEYS, home)?)?;
    let goals = Table::only(table("goals")?, &goals::keys(), home)?;
    let required = |key| top.get(key).ok_or_else(|| missing(&source, key));

    let colors = required("colors")?.integer(3..=Color::ALL.len() as u32)? as usize;
    let moves = required("moves")?.integer(1..=Level::MAX_MOVES)?;
    let drawing = required("layout")?;
    let layout = Layout::read(drawing, table("legend")?, colors)?;
    let weights = top.read("weights", |value| weights(value, colors))?;
    let name = top.read("name", name)?.unwrap_or_default();
    let mut design = Design {
        cells: layout.cells.clone(),
        weights: weights.unwrap_or_else(|| vec![1.0; colors]),
        moves,
        goals: Vec::new(),
        kinds: KindRules::built_in(),
        rules,
    };
    design.goals = goals::read(&goals, &design)?;
    let setup = Setup::new(&design).map_err(|flaw| explain(flaw, &layout, drawing))?;
    Ok(Loaded {
        source: source.clone(),
        converted: OnceLock::new(),
        name,
        stars: top.read("stars", stars)?.unwrap_or_default(),
        target_win_rate: top.read("target_win_rate", Value::share)?,
        meta: top.get("meta").map(|value| value.node.clone()),
        goals_of_all: (design.goals.iter())
            .map(|goal| {
                goals
                    .get(goal.name())
                    .is_some_and(|value| value.as_number().is_none())
            })
            .collect(),
        design,
        setup,
    })
}

/// Where a key that was found in the wrong table belongs.
fn home(key: &str, format: Format) -> Option<String> {
    if KEYS.contains(&key) {
        Some(format.place(None))
    } else if RULE_KEYS.contains(&key) {
        Some(format.place(Some("rules")))
    } else {
        goals::keys()
            .contains(&key)
            .then(|| format.place(Some("goals")))
    }
}

fn missing(source: &str, key: &str) -> InputError {
    let format = Format::of(source);
    let example = match (key, format) {
        ("colors", _) => format!("`{}`", format.pair(key, "6")),
        ("moves", _) => format!("`{}`", format.pair(key, "20")),
        (_, Format::Toml) => r#"the board's rows between `layout = """` and `"""`"#.into(),
        (_, Format::Json) => r#"`"layout"`, a list of the board's rows,"#.into(),
    };
    InputError::at(source, 0..0, format!("the level has no `{key}`"))
        .with_help(format!("add {example} {}", format.place(None)))
}

fn stars(value: Value) -> Result<Vec<u64>, InputError> {
    let items = value.as_list().filter(|items| items.len() <= MAX_STARS);
    let items = items.ok_or_else(|| value.expected("a list of up to three scores"))?;
    let mut scores = Vec::new();
    for item in items {
        let score = u64::from(item.integer(1..=u32::MAX)?);
        if let Some(lower) = scores.last().filter(|&&lower| lower >= score) {
            return Err(item.error(format!(
                "the scores of `stars` must rise, and this follows {lower}"
            )));
        }
        scores.push(score);
    }
    Ok(scores)
}

fn version(value: Value) -> Result<(), InputError> {
    match value.integer(1..=u32::MAX)? {
        VERSION => Ok(()),
        later => Err(value
            .error(format!("this level is of format version {later}"))
            .with_help(format!(
                "this gridfall reads version {VERSION}; get a newer one"
            ))),
    }
}

fn name(value: Value) -> Result<String, InputError> {
    let name = value
        .as_str()
        .filter(|name| name.chars().count() <= MAX_NAME);
    let what = || {
        value.error(format!(
            "`name` must be quoted text of up to {MAX_NAME} characters"
        ))
    };
    name.map(str::to_owned).ok_or_else(what)
}

fn weights(value: Value, colors: usize) -> Result<Vec<f64>, InputError> {
    let items = value.as_list().filter(|items| items.len() == colors);
    let what = format!("a list of {colors} numbers, one for each color");
    let items = items.ok_or_else(|| value.expected(what))?;
    let weight = |item: &Value| {
        let weight = item
            .as_number()
            .filter(|number| (0.0..=MAX_WEIGHT).contains(number));
        weight.ok_or_else(|| item.expected(format!("numbers from 0 to {MAX_WEIGHT}")))
    };
    let weights = items.iter().map(weight).collect::<Result<Vec<_>, _>>()?;
    if weights.iter().all(|&weight| weight == 0.0) {
        return Err(value.error("all weights are 0, so no tile could enter"));
    }
    let shares = Dice::new(&weights, 1).shares();
    match (0..colors).find(|&color| weights[color] > 0.0 && shares[color] == 0) {
        Some(color) => Err(items[color]
            .error("this weight is too small beside the others")
            .with_help("chances go in steps of 1/32768; write 0 for a color that never enters")),
        None => Ok(weights),
    }
}

fn rules(table: &Table) -> Result<Rules, InputError> {
    let flag = |key, default| Ok(table.read(key, Value::boolean)?.unwrap_or(default));
    let directions = [
        ("across", Stripes::Across),
        ("along", Stripes::Along),
        ("swipe", Stripes::Swipe),
    ];
    let stripes = table.read("stripes", |value| value.choice(&directions))?;
    let tile_score = table.read("tile_score", |value| value.integer(0..=MAX_TILE_SCORE))?;
    Ok(Rules {
        specials: flag("specials", true)?,
        shuffle: flag("shuffle", true)?,
        slide: flag("slide", false)?,
        bombs_fire_twice: flag("bombs_fire_twice", false)?,
        stripes: stripes.unwrap_or(Stripes::Across),
        tile_score: tile_score.unwrap_or(10),
        wave_multiplier: flag("wave_multiplier", true)?,
        ..Rules::default()
    })
}

/// The error for a design that the engine refuses.
fn explain(flaw: Flaw, layout: &Layout, drawing: Value) -> InputError {
    match flaw {
        Flaw::FixedRun(cell) => layout
            .error(cell, "the fixed colors here make a run")
            .with_help("a board starts with no three of a color in a line"),
        _ => drawing
            .error("this layout can't be dealt: no start was found with a legal swap and no run")
            .with_help("give it more free cells side by side, or more colors that can enter"),
    }
}
