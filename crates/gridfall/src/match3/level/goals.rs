//! The `[goals]` table, and the goals that a board can never meet.

use super::document::{Table, Value};
use super::layout::not_in_play;
use super::supply;
use crate::match3::design::Design;
use crate::match3::{Color, Goal, KindRules, Obstacle, SpecialGoal};
use crate::text::{InputError, counted};

const NEVER: &str = "this goal can never be met";

/// The goals, and for each whether it is written as `"all"`.
pub(super) fn read(table: &Table, design: &Design) -> Result<(Vec<Goal>, Vec<bool>), InputError> {
    let mut goals = Vec::new();
    let mut read = |key: &str, read: &dyn Fn(Value) -> Result<Goal, InputError>| {
        goals.extend(table.read(key, |value| Ok((read(value)?, is_all(value))))?);
        Ok::<_, InputError>(())
    };
    for color in Color::ALL {
        read(color.name(), &|value| collect(value, color, design))?;
    }
    for kind in &design.kinds {
        let built_in = kind.kind.obstacle().map(Obstacle::goal_name);
        let key = built_in.unwrap_or(kind.name());
        read(key, &|value| blockers(value, kind, design))?;
    }
    for special in SpecialGoal::ALL {
        read(special.name(), &|value| make(value, special, design))?;
    }
    read("score", &|value| score(value, design))?;
    Ok(goals.into_iter().unzip())
}

fn is_all(value: Value) -> bool {
    value.as_bool() == Some(true)
        || value
            .as_str()
            .is_some_and(|text| text.trim().eq_ignore_ascii_case("all"))
}

fn target(value: Value) -> Result<u64, InputError> {
    value.integer(1..=u32::MAX).map(u64::from)
}

fn collect(value: Value, color: Color, design: &Design) -> Result<Goal, InputError> {
    if color.index() >= design.weights.len() {
        let at = |reason| value.key_error(format!("{NEVER}: {reason}"));
        return Err(not_in_play(color, design.weights.len(), at));
    }
    let tiles = target(value)?;
    let marks = design.cells.iter();
    let fixed = marks.filter(|(_, mark)| mark.color == Some(color)).count() as u64;
    if design.weights[color.index()] == 0.0 && fixed < tiles {
        let has = counted(fixed, &format!("{color} tile"));
        return Err(value.error(format!(
            "{NEVER}: the layout has {has}, and its weight is 0"
        )));
    }
    Ok(Goal::Collect { color, tiles })
}

fn score(value: Value, design: &Design) -> Result<Goal, InputError> {
    let points = target(value)?;
    match design.rules.tile_score {
        0 => Err(value.error(format!("{NEVER}: `tile_score` is 0"))),
        _ => Ok(Goal::Score { points }),
    }
}

fn make(value: Value, special: SpecialGoal, design: &Design) -> Result<Goal, InputError> {
    let count = target(value)?;
    if !design.rules.specials {
        Err(value.key_error(format!("{NEVER}: `specials` is false")))
    } else if special == SpecialGoal::Flyers && !design.rules.squares {
        let (pair, place) = (
            value.format().pair("squares", "true"),
            value.format().place(Some("rules")),
        );
        Err(value
            .key_error(format!("{NEVER}: only squares make flyers"))
            .with_help(format!("add `{pair}` {place}")))
    } else {
        Ok(Goal::Make { special, count })
    }
}

/// A goal of removing a kind, bringing it out, or painting with it.
fn blockers(value: Value, rules: &KindRules, design: &Design) -> Result<Goal, InputError> {
    let (name, kind) = (value.key(), rules.kind);
    let number = match is_all(value) {
        true => None,
        false => Some(target(value).map_err(|_| value.expected(r#""all" or a number of layers"#))?),
    };
    let at_start = supply::layers(design, kind);
    let renewed = supply::is_renewed(design, kind);
    if at_start == 0 && !renewed {
        let error = value.key_error(format!("{NEVER}: the layout has no {name}"));
        return Err(match kind.obstacle() {
            Some(_) => error,
            None => error.with_help("draw it with a character of the legend, or have an entry spawn it or a kind make it"),
        });
    }
    if rules.paints {
        let cells = supply::paintable_cells(design, kind);
        return match number.unwrap_or(cells) {
            count if count <= cells => Ok(Goal::Count { kind, count }),
            _ => Err(value.error(format!(
                "{NEVER}: {name} can cover only {}",
                counted(cells, "cell")
            ))),
        };
    }
    if let Some(why) = supply::why_it_stays(design, rules) {
        return Err(value.key_error(format!("{NEVER}: {why}")));
    }
    if at_start == 0 && number.is_none() {
        let message =
            format!("the board starts with no {name}, so \"all\" is met before it appears");
        return Err(value.error(message).with_help("give a number"));
    }
    let layers = number.unwrap_or(at_start);
    if !renewed {
        if layers > at_start {
            let has = counted(at_start, "layer");
            return Err(value.error(format!("{NEVER}: the layout has only {has} of {name}")));
        }
        let stranded = supply::stranded(design, rules);
        let lost: u64 = stranded.iter().map(|(_, layers)| layers).sum();
        if layers > at_start - lost {
            let (cell, _) = stranded[0];
            let message = format!("{NEVER}: no run can reach {cell}, and there are no specials");
            return Err(value.error(message));
        }
    }
    Ok(match (kind.obstacle(), number) {
        (Some(obstacle), _) if !renewed => Goal::Remove { obstacle, layers },
        (_, Some(count)) => Goal::Count { kind, count },
        (_, None) => Goal::Eliminate { kind, layers },
    })
}
