//! Turns a level's text into a [`Design`], and sets the engine up from it.

use std::sync::OnceLock;

use super::document::{Format, Node, Table, Value};
use super::layout::Layout;
use super::legend::Legend;
use super::{Level, Loaded, flaw, goals, keys, kinds, rules};
use crate::match3::Color;
use crate::match3::design::Design;
use crate::match3::engine::{Dice, Setup};
use crate::text::{InputError, decode};

const VERSION: u32 = 1;
const MAX_NAME: usize = 256;
const MAX_WEIGHT: f64 = 1e6;
const MAX_STARS: usize = 3;

pub(super) fn load(text: &str) -> Result<Loaded, InputError> {
    if text.len() > Level::MAX_BYTES {
        let message = format!("a level holds at most {} bytes", Level::MAX_BYTES);
        return Err(InputError::at(text, 0..0, message));
    }
    let source = decode(text.as_bytes())?;
    let document = Node::parse(&source)?;
    let top = Table::new(&source, &document);
    // A later version may have keys that this one doesn't know, so its number is read first.
    top.read("version", version)?;
    let top = keys::only(top, &keys::TOP)?;
    // Unknown keys are reported before missing ones, since one is often the other out of place.
    let (rules, countdown) = rules::read(top.table("rules")?)?;
    let kind_tables = kinds::tables(top.table("kinds")?)?;
    let mut goal_keys = keys::goals();
    goal_keys.extend(kind_tables.iter().map(|(named, _)| named.key()));
    let goal_table = keys::only(top.table("goals")?, &goal_keys)?;

    let required = |key| top.get(key).ok_or_else(|| missing(&source, key));
    let colors = required("colors")?.integer(3..=Color::ALL.len() as u32)? as usize;
    let moves = required("moves")?.integer(1..=Level::MAX_MOVES)?;
    let drawing = required("layout")?;
    let kinds = kinds::read(&kind_tables, colors)?;
    let legend = Legend::read(top.table("legend")?, &kinds, rules, countdown)?;
    let layout = Layout::read(drawing, &legend, &kinds, colors)?;
    let weights = top.read("weights", |value| weights(value, colors))?;
    let mut design = Design {
        cells: layout.cells.clone(),
        weights: weights.unwrap_or_else(|| vec![1.0; colors]),
        moves,
        goals: Vec::new(),
        rules,
        kinds,
    };
    let goals_of_all;
    (design.goals, goals_of_all) = goals::read(&goal_table, &design)?;
    Ok(Loaded {
        name: top.read("name", name)?.unwrap_or_default(),
        stars: top.read("stars", stars)?.unwrap_or_default(),
        target_win_rate: top.read("target_win_rate", Value::share)?,
        meta: top.get("meta").map(|value| value.node.clone()),
        setup: Setup::new(&design).map_err(|flaw| flaw::explain(flaw, &design, &layout))?,
        source: source.clone(),
        converted: OnceLock::new(),
        design,
        goals_of_all,
    })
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
