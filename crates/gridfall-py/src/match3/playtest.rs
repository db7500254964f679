//! Playtests. `gridfall._playtest` gives these functions their signatures and their docs.

use std::path::PathBuf;

use gridfall::Runner;
use gridfall::match3::{Playtest, Replay, Tally};
use gridfall_app::match3::levels::{LevelFile, files_in};
use gridfall_app::match3::playtest::{GameRows, LevelReport, Pick, Settings, to_html};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString};

use super::bot::{Given, Playing};
use super::level::Level;
use crate::arguments::{Int, game_range, invalid, invalid_at, plain, runner};

/// A level and its file, as Python passes them.
pub(super) type Source = (Level, Option<String>);

pub(super) fn level_file((level, file): Source) -> LevelFile {
    let level = level.0;
    LevelFile { level, file }
}

pub(super) fn level_files_of(sources: Vec<Source>) -> Vec<LevelFile> {
    sources.into_iter().map(level_file).collect()
}

/// The arguments that say who plays which games: a `gridfall._playtest.Run`.
#[derive(FromPyObject)]
pub(crate) struct Run<'py> {
    bot: Option<Bound<'py, PyAny>>,
    budget: Option<Bound<'py, PyAny>>,
    skill: Option<Bound<'py, PyAny>>,
    games: Bound<'py, PyAny>,
    seed: Bound<'py, PyAny>,
    first_game: Bound<'py, PyAny>,
    max_moves: Option<Bound<'py, PyAny>>,
    threads: Option<Bound<'py, PyAny>>,
}

/// A [`Run`] that was checked.
pub(super) struct Plan {
    pub(super) settings: Settings,
    pub(super) bot: Given,
    threads: Option<Int>,
}

impl Run<'_> {
    pub(super) fn check(&self) -> PyResult<Plan> {
        let int = |value: &Option<Bound<'_, PyAny>>| {
            value
                .as_ref()
                .map(|value| value.extract::<Int>())
                .transpose()
        };
        let skill = self
            .skill
            .as_ref()
            .map(|skill| skill.extract())
            .transpose()?;
        let bot = Given::new(self.bot.as_ref(), int(&self.budget)?, skill)?;
        let within = |moves: Int| moves.within("max_moves", 1..=Playtest::MAX_MOVES);
        let settings = Settings {
            player: bot.player(self.games.py())?,
            seed: self.seed.extract::<Int>()?.word("seed")?,
            games: game_range(self.first_game.extract()?, self.games.extract()?)?,
            max_moves: int(&self.max_moves)?.map(within).transpose()?,
        };
        let threads = int(&self.threads)?;
        runner(threads)?;
        Ok(Plan {
            settings,
            bot,
            threads,
        })
    }
}

impl Plan {
    /// Runs `job` with the bot, until it ends or Ctrl-C is pressed.
    pub(super) fn run<T: Send>(
        &self,
        py: Python<'_>,
        job: impl FnOnce(&Playing, &Runner) -> T + Send,
    ) -> PyResult<T> {
        self.bot.run(py, runner(self.threads)?, job)
    }

    fn tally(&self, py: Python<'_>, level: &Level) -> PyResult<Tally> {
        let playtest = self.settings.playtest(&level.0);
        let games = self.settings.games.clone();
        self.run(py, |bot, runner| playtest.run(bot, games, runner))
    }
}

/// The levels of an argument: a level, a file, a folder, or an iterable of those.
#[pyfunction]
pub(crate) fn level_files(given: &Bound<'_, PyAny>) -> PyResult<Vec<Source>> {
    let is_single = given.is_instance_of::<PyString>() || given.is_instance_of::<PyBytes>();
    let items = match given.try_iter() {
        Ok(items) if !is_single => items.collect::<PyResult<_>>()?,
        _ => vec![given.clone()],
    };
    let mut sources = Vec::new();
    for item in items {
        if let Ok(level) = item.extract::<Level>() {
            sources.push((level, None));
            continue;
        }
        let expected =
            |_| PyTypeError::new_err("expected a Level, or the path of a file or folder");
        let path: PathBuf = item.extract().map_err(expected)?;
        let files = match path.is_dir() {
            true => files_in(&path)?,
            false => vec![path.clone()],
        };
        if files.is_empty() {
            return Err(invalid_at(path.display(), "the folder holds no levels"));
        }
        for file in files {
            let level = super::level(Some(
                &file.as_os_str().into_pyobject(given.py())?.into_any(),
            ))?;
            sources.push((Level(level), Some(file.display().to_string())));
        }
    }
    Ok(sources)
}

/// The level of an argument that takes a single one.
#[pyfunction]
pub(super) fn one_level(given: Option<&Bound<'_, PyAny>>) -> PyResult<Level> {
    super::level(given).map(Level)
}

/// Raises where `run` holds a wrong argument.
#[pyfunction]
pub(super) fn check_run(run: Run<'_>) -> PyResult<()> {
    run.check().map(drop)
}

/// Plays games of a level, and returns their tally as text.
#[pyfunction]
pub(super) fn tally(py: Python<'_>, level: Level, run: Run<'_>) -> PyResult<String> {
    serde_json::to_string(&run.check()?.tally(py, &level)?).map_err(invalid)
}

/// Levels' results, kept for a web page.
#[pyclass(module = "gridfall._native.match3")]
pub(super) struct Reports(Vec<LevelReport>);

#[pymethods]
impl Reports {
    #[new]
    fn new() -> Self {
        Self(Vec::new())
    }

    fn to_html(&self, py: Python<'_>) -> String {
        py.detach(|| to_html(&self.0))
    }
}

/// A level's figures from `tallies`, which together hold the games of `run`. Where there are
/// none, the games are played here. The result is also added to `kept`.
#[pyfunction]
pub(super) fn playtest<'py>(
    py: Python<'py>,
    run: Run<'py>,
    source: Source,
    target: Option<f64>,
    tallies: Vec<String>,
    kept: Option<PyRefMut<'py, Reports>>,
) -> PyResult<Bound<'py, PyAny>> {
    let plan = run.check()?;
    let read = |text: &String| serde_json::from_str::<Tally>(text).map_err(invalid);
    let mut tally = match tallies.first() {
        Some(first) => read(first)?,
        None => plan.tally(py, &source.0)?,
    };
    for other in tallies.iter().skip(1) {
        tally.merge(&read(other)?).map_err(invalid)?;
    }
    let report = LevelReport::new(&plan.settings, level_file(source), target, tally.summary());
    let row = plain(py, &report);
    if let Some(mut kept) = kept {
        kept.0.push(report);
    }
    row
}

/// The headings of a table with a row for each game, and its rows.
#[pyfunction]
pub(super) fn game_rows<'py>(
    py: Python<'py>,
    sources: Vec<Source>,
    run: Run<'py>,
) -> PyResult<(Vec<String>, Bound<'py, PyList>)> {
    let (plan, levels) = (run.check()?, level_files_of(sources));
    let table = GameRows::new(&levels, plan.settings.seed);
    let rows = PyList::empty(py);
    for source in &levels {
        let playtest = plan.settings.playtest(&source.level);
        let games = plan.settings.games.clone();
        let (_, records) = plan.run(py, |bot, runner| {
            playtest.run_with_records(bot, games, runner)
        })?;
        for part in records.chunks(4096) {
            py.check_signals()?;
            let values: Vec<_> = part.iter().map(|game| table.values(source, game)).collect();
            rows.call_method1("extend", (plain(py, values)?,))?;
        }
    }
    Ok((table.headings(), rows))
}

/// The game that `which` names, as a replay's JSON.
#[pyfunction]
pub(super) fn replay_of(
    py: Python<'_>,
    level: Level,
    run: Run<'_>,
    which: &str,
) -> PyResult<String> {
    let plan = run.check()?;
    let number = match which.parse().map_err(|why| invalid_at("game", why))? {
        Pick::Number(number) => number,
        pick => pick
            .number(&plan.tally(py, &level)?.summary())
            .map_err(invalid)?,
    };
    let seed = plan.settings.seed;
    let replay = plan.run(py, |&(mut bot), _| {
        Replay::of_bot(&level.0, seed, number, &mut bot)
    })?;
    Ok(replay.to_json())
}
