//! Perfect clears.

use std::cell::Cell;

use gridfall::stacker::fumen;
use gridfall::stacker::solve::{Chance, DropMode, PerfectClear, STEPS, Solution, Solver};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::setup::{field, rules};
use crate::values::{Drawing, letters, rows};
use gridfall_wasm::convert::{choice, merged, read, write};
use gridfall_wasm::error::{Error, Result};
use gridfall_wasm::progress::watched;
use gridfall_wasm::ts;

const DEFAULT_LINES: usize = 4;

/// The most failing queues, or solutions, that are listed unless the question says otherwise.
const DEFAULT_LIMIT: usize = 1000;

/// How often the search for a minimal set may ask whether to stop. A count, unlike a clock, gives
/// the same answer everywhere.
const MINIMAL_STEPS: u32 = 20_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    queue: String,
    board: Option<Drawing>,
    lines: Option<usize>,
    rules: Option<String>,
    hold: Option<bool>,
    drop: Option<String>,
    limit: Option<usize>,
}

/// The checked question, and the most entries of a list in its answer.
fn checked(question: &ts::Question) -> Result<(PerfectClear, usize)> {
    let question: Question = read(question, "question")?;
    let modes = DropMode::ALL.iter().map(|&mode| (mode.name(), mode));
    let mut solver = Solver::new(rules(question.rules.as_deref(), None)?).with_drop(choice(
        "drop",
        question.drop.as_deref().unwrap_or("soft"),
        modes,
    )?);
    if let Some(hold) = question.hold {
        solver = solver.with_hold(hold);
    }
    let (field, pattern) = (field(question.board.as_ref())?, question.queue.parse()?);
    let problem = solver.perfect_clear(&field, question.lines.unwrap_or(DEFAULT_LINES), &pattern);
    Ok((
        problem.map_err(Error::new)?,
        question.limit.unwrap_or(DEFAULT_LIMIT),
    ))
}

fn counts(chance: &Chance) -> Value {
    json!({
        "success": chance.success(),
        "total": chance.total(),
        "chance": chance.success() as f64 / chance.total() as f64,
    })
}

fn with_failures(chance: &Chance, limit: usize) -> Value {
    let failing = chance.failing().take(limit).map(|queue| letters(&queue));
    merged(
        &counts(chance),
        json!({ "failing": Vec::from_iter(failing) }),
    )
}

/// The exact share of a pattern's queues that can clear the board.
#[wasm_bindgen(js_name = perfectClearChance)]
pub fn perfect_clear_chance(
    question: &ts::Question,
    on_progress: Option<ts::OnProgress>,
) -> Result<ts::Chance> {
    let (problem, limit) = checked(question)?;
    let chance = watched(on_progress, STEPS, |runner| problem.chance(runner))?;
    Ok(write(&with_failures(&chance, limit)))
}

/// The ways to clear the board. Those of a smallest set that serves every queue come first, and
/// then the others, each by the number of queues that it serves.
#[wasm_bindgen(js_name = perfectClearSolutions)]
pub fn perfect_clear_solutions(
    question: &ts::Question,
    on_progress: Option<ts::OnProgress>,
) -> Result<ts::Solutions> {
    let (problem, limit) = checked(question)?;
    let solutions = watched(on_progress, STEPS, |runner| problem.solutions(runner))?;
    let solutions = solutions.map_err(Error::new)?;
    let asked = Cell::new(0);
    let minimal = solutions.minimal(|| asked.replace(asked.get() + 1) > MINIMAL_STEPS);
    let is_chosen = |index: &usize| minimal.chosen().binary_search(index).is_ok();
    let others = (0..solutions.all().len()).filter(|index| !is_chosen(index));
    let order = minimal.chosen().iter().copied().chain(others).take(limit);
    let listed = order.map(|index| written(&solutions.all()[index]));
    let found = json!({
        "count": solutions.all().len(),
        "minimal_count": minimal.chosen().len(),
        "minimal_bound": minimal.bound(),
        "solutions": listed.collect::<Result<Vec<_>>>()?,
    });
    Ok(write(&merged(
        &with_failures(solutions.chance(), limit),
        found,
    )))
}

fn written(solution: &Solution) -> Result<Value> {
    let build = solution.build();
    let fumen = fumen::encode(&build.pages()).map_err(Error::new)?;
    let drawn = json!({ "field": rows(&build.picture()), "fumen": fumen });
    Ok(merged(&counts(solution.chance()), drawn))
}
