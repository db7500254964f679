//! Perfect clears, covers and setups. `gridfall._solve` gives these their signatures.

use std::time::{Duration, Instant};

use gridfall::Runner;
use gridfall::stacker::Fill;
use gridfall::stacker::solve::{Build, DropMode, Pattern, Shape, SolveError, Solver};
use gridfall_app::solver::{Answer, CoverAnswer, PerfectClearAnswer, SetupAnswer, Wanted};
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::diagram;
use crate::arguments::{Int, choice, invalid, invalid_at, plain, read_text, runner};
use crate::interrupt::watch;

/// The arguments that all three functions take: `queue`, `hold`, `drop`, `rules`, `kicks`,
/// `failing`, `threads` and `html`.
type Arguments<'py> = (
    Bound<'py, PyAny>,
    bool,
    String,
    String,
    Option<Bound<'py, PyAny>>,
    Option<Int>,
    Option<Int>,
    bool,
);

struct Question {
    solver: Solver,
    pattern: Pattern,
    failing: Option<usize>,
    runner: Runner,
    html: bool,
}

impl Question {
    fn new(arguments: &Arguments<'_>) -> PyResult<Self> {
        let (queue, hold, drop, rules, kicks, failing, threads, html) = arguments;
        let rules = super::changed(super::rules(rules, None)?, kicks.as_ref(), None)?;
        let modes = DropMode::ALL.iter().map(|&mode| (mode.name(), mode));
        let solver = Solver::new(rules).with_drop(choice("drop", drop, modes)?);
        let pattern = match queue.cast::<PyString>() {
            Ok(text) => text
                .to_str()?
                .parse()
                .map_err(|error| invalid_at("queue", error)),
            Err(_) => read_text(queue)?
                .parse()
                .map_err(|error| invalid_at(queue, error)),
        };
        let failing = failing.map(|most| most.within("failing", 0..=usize::MAX));
        Ok(Self {
            solver: solver.with_hold(*hold && solver.has_hold()),
            pattern: pattern?,
            failing: failing.transpose()?,
            runner: runner(*threads)?,
            html: *html,
        })
    }

    /// Runs `work`, and gives its answer as the dicts and lists of its JSON.
    fn answer<'py, A: Answer + Send>(
        &self,
        py: Python<'py>,
        work: impl FnOnce() -> Result<A, SolveError> + Send,
    ) -> PyResult<Bound<'py, PyAny>> {
        let answer = watch(py, &self.runner, work)?.map_err(invalid)?;
        let result = plain(py, &answer)?;
        if self.html {
            result.set_item("html", answer.sheet().to_html(&self.solver, &self.pattern))?;
        }
        Ok(result)
    }
}

/// `minimal` is the time limit in seconds, where the minimal set is wanted.
#[pyfunction]
pub(crate) fn perfect_clear<'py>(
    board: &Bound<'py, PyAny>,
    lines: Option<Int>,
    solutions: bool,
    minimal: Option<f64>,
    saves: bool,
    arguments: Arguments<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    let (question, diagram) = (Question::new(&arguments)?, diagram("board", board)?);
    let lines = PerfectClearAnswer::lines(lines.map(Int::index), &diagram);
    let field = &diagram.pages()[0].field;
    let problem = question
        .solver
        .perfect_clear(field, lines, &question.pattern);
    let problem = problem.map_err(invalid)?;
    let minimal = minimal.map(|seconds| match seconds >= 0.0 {
        true => Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)),
        false => Err(invalid("time_limit must be 0 or more")),
    });
    let wanted = Wanted {
        solutions,
        minimal: minimal.transpose()?,
        saves,
        failing: question.failing,
    };
    let start = Instant::now();
    question.answer(board.py(), || {
        PerfectClearAnswer::new(&problem, wanted, &question.runner, || start.elapsed())
    })
}

#[pyfunction]
pub(crate) fn cover<'py>(
    py: Python<'py>,
    fumens: Vec<Bound<'py, PyAny>>,
    mirror: bool,
    arguments: Arguments<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    let (question, mut builds) = (Question::new(&arguments)?, Vec::new());
    for (index, fumen) in fumens.iter().enumerate() {
        let name = format!("fumens[{index}]");
        for pages in diagram(&name, fumen)?.fumens() {
            builds.push(Build::from_pages(pages).map_err(|error| invalid_at(&name, error))?);
        }
    }
    if builds.is_empty() {
        return Err(invalid("fumens must hold at least one fumen"));
    }
    let Question {
        solver,
        pattern,
        failing,
        runner,
        ..
    } = &question;
    question.answer(py, || {
        CoverAnswer::new(solver, &builds, mirror, pattern, *failing, runner)
    })
}

#[pyfunction]
pub(crate) fn setups<'py>(
    board: &Bound<'py, PyAny>,
    fill: &str,
    margin: Option<&str>,
    pieces: Option<Int>,
    arguments: Arguments<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    let (question, field) = (Question::new(&arguments)?, super::field("board", board)?);
    let margin = margin.map(|name| color("margin", name)).transpose()?;
    let mut shape = Shape::new(&field, color("fill", fill)?, margin).map_err(invalid)?;
    if let Some(pieces) = pieces {
        shape = shape.with_pieces(pieces.within("pieces", 1..=Pattern::MAX_PIECES)?);
    }
    question.answer(board.py(), || {
        let setups = question
            .solver
            .setups(&shape, &question.pattern, &question.runner)?;
        Ok(SetupAnswer::new(&field, &setups, question.failing))
    })
}

fn color(argument: &str, name: &str) -> PyResult<Fill> {
    gridfall_app::solver::color(name).map_err(|error| invalid_at(argument, error))
}
