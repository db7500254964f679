//! Calibrating, tuning and comparing. `gridfall._balance` gives these functions their signatures
//! and their docs.

use gridfall::match3::balance::sheet::{Entry, Sheet};
use gridfall::match3::balance::{Calibrator, Tuner, Vary};
use gridfall::match3::{self, BuiltinBot};
use gridfall::text::{InputError, decode};
use gridfall_app::match3::balance::calibration::Sample;
use gridfall_app::match3::balance::comparison::{PairReport, pair_up, to_html};
use gridfall_app::match3::balance::rows_for;
use gridfall_app::match3::balance::tuning::{PARTS, TuningReport};
use gridfall_app::match3::levels::LevelFile;
use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::prelude::*;

use super::bot::Given;
use super::level::Level;
use super::playtest::{Run, Source, level_file, level_files_of};
use crate::arguments::{Int, choice, input, invalid, invalid_at, plain};

/// A CSV file: what messages call it, and its bytes.
type Table<'a> = (String, &'a [u8]);

/// Raises each of `notes` as a warning.
fn warn(py: Python<'_>, notes: Vec<String>) -> PyResult<()> {
    let warn = py.import("gridfall._playtest")?.getattr("warn")?;
    notes
        .into_iter()
        .try_for_each(|note| warn.call1((note,)).map(drop))
}

fn read_rows(
    py: Python<'_>,
    (name, bytes): Table,
    parse: fn(&str) -> Result<Sheet, InputError>,
    levels: &[LevelFile],
) -> PyResult<Vec<Option<Entry>>> {
    if bytes.len() > Sheet::MAX_BYTES {
        let limit = format_args!("the table is larger than {} bytes", Sheet::MAX_BYTES);
        return Err(invalid_at(name, limit));
    }
    let mut notes = Vec::new();
    let rows = decode(bytes).and_then(|text| rows_for(&parse(&text)?, levels, &mut notes));
    let rows = rows.map_err(|error| invalid_at(name, error))?;
    warn(py, notes)?;
    Ok(rows)
}

/// The target that `table` gives each level.
#[pyfunction]
pub(super) fn targets(
    py: Python<'_>,
    sources: Vec<Source>,
    table: Table,
) -> PyResult<Vec<Option<f64>>> {
    let rows = read_rows(py, table, Sheet::targets, &level_files_of(sources))?;
    Ok(rows.into_iter().map(|row| row?.win_rate).collect())
}

#[pyfunction]
pub(super) fn calibrate<'py>(
    py: Python<'py>,
    sources: Vec<Source>,
    players: Table,
    run: Run<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    let (plan, levels) = (run.check()?, level_files_of(sources));
    let rows = read_rows(py, players, Sheet::players, &levels)?;
    let mut notes = Vec::new();
    let sample = Sample::new(levels, &rows, &mut notes).map_err(invalid)?;
    warn(py, notes)?;
    let mut calibrator = Calibrator::new(plan.settings.seed).with_games(plan.settings.games.end);
    if let Given::Builtin(BuiltinBot::Skill(skill)) = plan.bot {
        calibrator = calibrator.with_skill(skill);
    }
    plain(
        py,
        plan.run(py, |_, runner| sample.calibrate(&calibrator, runner))?,
    )
}

/// Compares the levels of `a` and `b`, which are one pair whatever their names if `are_single`.
/// It returns the rows, and a web page that is empty unless the two sets are given `names`.
#[pyfunction]
pub(super) fn compare<'py>(
    py: Python<'py>,
    a: Vec<Source>,
    b: Vec<Source>,
    are_single: bool,
    run: Run<'py>,
    names: Option<[String; 2]>,
) -> PyResult<(Bound<'py, PyAny>, String)> {
    let (plan, mut notes) = (run.check()?, Vec::new());
    let pairs = pair_up([a, b].map(level_files_of), are_single, &mut notes).map_err(invalid)?;
    warn(py, notes)?;
    let reports = plan.run(py, |bot, runner| {
        let compare = |pair| PairReport::run(&plan.settings, pair, bot, runner);
        let reports = pairs.into_iter().map(compare);
        Vec::from_iter(reports.take_while(|report| report.games > 0))
    })?;
    let page = names.map(|[a, b]| to_html([&a, &b], &reports));
    Ok((plain(py, reports)?, page.unwrap_or_default()))
}

/// The arguments of `tune` that say what may change: a `gridfall._balance.Freedom`.
#[derive(FromPyObject)]
pub(crate) struct Freedom {
    moves: Option<[Int; 2]>,
    vary: Vec<String>,
    keep_stars: bool,
}

impl Freedom {
    fn apply(&self, tuner: Tuner) -> PyResult<Tuner> {
        let vary = self.vary.iter().map(|part| choice("vary", part, PARTS));
        let tuner = tuner.with_vary(&vary.collect::<PyResult<Vec<_>>>()?);
        let tuner = tuner.with_stars(!self.keep_stars);
        let Some([low, high]) = self.moves else {
            return Ok(tuner);
        };
        let low = low.within("moves[0]", 1..=match3::Level::MAX_MOVES)?;
        let high = high.within("moves[1]", low..=match3::Level::MAX_MOVES)?;
        match tuner.varies(Vary::Moves) {
            true => Ok(tuner.with_moves(low..=high)),
            false => Err(invalid("moves needs \"moves\" in vary")),
        }
    }
}

/// Tunes a level. It returns the report, the tuned level and, if `write` and there is anything to
/// change, the new contents of its file.
#[pyfunction]
pub(super) fn tune<'py>(
    py: Python<'py>,
    source: Source,
    target: Option<f64>,
    run: Run<'py>,
    freedom: Freedom,
    write: bool,
) -> PyResult<(Bound<'py, PyAny>, Level, Option<Vec<u8>>)> {
    let (plan, source) = (run.check()?, level_file(source));
    let tuner = Tuner::new(plan.settings.seed).with_games(plan.settings.games.end);
    let tuner = freedom.apply(tuner)?;
    let report = plan.run(py, |bot, runner| {
        TuningReport::run(&tuner, source, target, bot, runner)
    })?;
    let report = report.ok_or_else(|| PyKeyboardInterrupt::new_err(()))?;
    let file = report
        .source
        .file
        .as_ref()
        .filter(|_| write && report.has_changes());
    let rewrite = |file: &String| {
        let old = input("read", &file.into_pyobject(py)?.into_any())?;
        let new = report.rewrite(old.extract()?);
        new.map_err(|error| invalid_at(file, error))
    };
    let contents = file.map(rewrite).transpose()?;
    let tuned = Level(report.tuned().map_err(invalid)?);
    Ok((plain(py, &report)?, tuned, contents))
}
