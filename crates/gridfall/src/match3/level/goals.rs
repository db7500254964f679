//! The `[goals]` table, and the goals that a board can never meet.

use super::document::{Table, Value};
use super::layout::not_in_play;
use crate::Cell;
use crate::match3::design::Design;
use crate::match3::{Color, Goal, Obstacle};
use crate::text::{InputError, counted};

const NEVER: &str = "this goal can never be met";

pub(super) fn keys() -> Vec<&'static str> {
    let colors = Color::ALL.map(Color::name);
    [
        &colors[..],
        &Obstacle::ALL.map(Obstacle::goal_name),
        &["score"],
    ]
    .concat()
}

pub(super) fn read(table: &Table, design: &Design) -> Result<Vec<Goal>, InputError> {
    let mut goals = Vec::new();
    for color in Color::ALL {
        goals.extend(table.read(color.name(), |value| collect(value, color, design))?);
    }
    for obstacle in Obstacle::ALL {
        goals.extend(table.read(obstacle.goal_name(), |value| {
            remove(value, obstacle, design)
        })?);
    }
    goals.extend(table.read("score", |value| score(value, design))?);
    Ok(goals)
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

fn remove(value: Value, obstacle: Obstacle, design: &Design) -> Result<Goal, InputError> {
    let name = obstacle.goal_name();
    let present = design.layers(obstacle);
    let all = value.as_bool() == Some(true) || value.choice(&[("all", ())]).is_ok();
    let layers = match all {
        true => present,
        false => target(value).map_err(|_| value.expected(r#""all" or a number of layers"#))?,
    };
    if present == 0 {
        return Err(value.key_error(format!("{NEVER}: the layout has no {name}")));
    }
    if layers > present {
        let has = counted(present, "layer");
        return Err(value.error(format!("{NEVER}: the layout has only {has} of {name}")));
    }
    let stranded: Vec<_> = (design.cells.iter())
        .map(|(cell, mark)| (cell, u64::from(mark.layers(obstacle))))
        .filter(|&(cell, layers)| layers > 0 && !can_reach(design, obstacle, cell))
        .collect();
    let lost: u64 = stranded.iter().map(|(_, layers)| layers).sum();
    if layers > present - lost {
        let message = format!(
            "{NEVER}: no run can reach {}, and there are no specials",
            stranded[0].0
        );
        return Err(value.error(message));
    }
    Ok(Goal::Remove { obstacle, layers })
}

/// Whether the `obstacle` at `cell` might ever lose a layer. With specials, any might.
fn can_reach(design: &Design, obstacle: Obstacle, cell: Cell) -> bool {
    const SIDES: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
    let step = |cell: Cell, (down, right): (isize, isize)| {
        let row = cell.row().checked_add_signed(down)?;
        let next = Cell::new(row, cell.column().checked_add_signed(right)?);
        (!design.cells.get(next)?.gap).then_some(next)
    };
    let in_line = |cell| {
        SIDES.into_iter().any(|(down, right)| {
            let has = |times: isize| step(cell, (times * down, times * right)).is_some();
            has(1) && (has(2) || has(-1))
        })
    };
    if design.rules.specials || design.cells.iter().any(|(_, mark)| mark.special.is_some()) {
        true
    } else if obstacle == Obstacle::Crate {
        SIDES
            .into_iter()
            .filter_map(|side| step(cell, side))
            .any(in_line)
    } else {
        in_line(cell)
    }
}
