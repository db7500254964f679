//! Levels.

use std::collections::BTreeMap;
use std::path::PathBuf;

use gridfall::match3::{self, Edit};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};
use serde::{Deserialize, Serialize};

use crate::arguments::{Int, invalid, invalid_at, plain, read_text};
use crate::scene::Scene;

/// The level of an argument: a `Level`, a file's path, or `None` for the built-in one.
pub(crate) fn level(given: Option<&Bound<'_, PyAny>>) -> PyResult<match3::Level> {
    let Some(given) = given else {
        return Ok(match3::Level::default());
    };
    match given.cast::<Level>() {
        Ok(level) => Ok(level.get().0.clone()),
        Err(_) => Level::read(given).map(|level| level.0),
    }
}

/// A board with its rules and goals, from its `text` in TOML or JSON. Without one, the built-in
/// level.
#[pyclass(frozen, eq, from_py_object, module = "gridfall.match3")]
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Level(pub(crate) match3::Level);

picklable!(Level);
drawable!(Level);
repr!(Level: name, size, moves, goals);

#[pymethods]
impl Level {
    #[new]
    #[pyo3(signature = (text = None))]
    fn new(text: Option<&str>) -> PyResult<Self> {
        let parse = |text: &str| gridfall::text::decode(text.as_bytes())?.parse();
        let level = text.map(parse).transpose().map_err(invalid)?;
        Ok(Self(level.unwrap_or_default()))
    }

    /// The level in the file at `path`. One without a name takes the file's.
    #[staticmethod]
    fn read(path: &Bound<'_, PyAny>) -> PyResult<Self> {
        let level = read_text(path)?.parse::<match3::Level>();
        let level = level.map_err(|error| invalid_at(path, error))?;
        let path: PathBuf = path.extract()?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        Ok(Self(level.or_named(&name)))
    }

    /// The level's name, which may be empty.
    #[getter]
    fn name(&self) -> &str {
        self.0.name()
    }

    /// The rows and columns, gaps included.
    #[getter]
    fn size(&self) -> (usize, usize) {
        (self.0.size().rows(), self.0.size().columns())
    }

    /// The names of the colors in play. On a game's board they are numbered from 1.
    #[getter]
    fn colors(&self) -> Vec<&'static str> {
        self.0.colors().iter().map(|color| color.name()).collect()
    }

    /// The move limit.
    #[getter]
    fn moves(&self) -> u32 {
        self.0.moves()
    }

    /// Each goal's name with its target.
    #[getter]
    fn goals<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let goals = self.0.goals().iter();
        let targets = goals.map(|goal| (self.0.goal_name(*goal), goal.target()));
        targets.into_py_dict(py)
    }

    /// The names of the kinds of blocker: jelly, crate and lock, and then the level's own.
    #[getter]
    fn kinds(&self) -> Vec<&str> {
        self.0.kinds().iter().map(|kind| kind.name()).collect()
    }

    /// The weight of each color.
    #[getter]
    fn weights(&self) -> &[f64] {
        self.0.weights()
    }

    /// The score for each star. There are up to three.
    #[getter]
    fn stars(&self) -> &[u64] {
        self.0.stars()
    }

    /// The share of games that the designer wants won, or `None`.
    #[getter]
    fn target_win_rate(&self) -> Option<f64> {
        self.0.target_win_rate()
    }

    /// A new copy of what the level holds under `meta`, or `None`.
    #[getter]
    fn meta<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        plain(py, self.0.meta())
    }

    /// The TOML or JSON that the level was read from.
    #[getter]
    fn text(&self) -> &str {
        self.0.text()
    }

    /// The level as TOML: its own text, or else that converted.
    fn to_toml(&self) -> &str {
        self.0.to_toml()
    }

    /// The level as JSON: its own text, or else that converted.
    fn to_json(&self) -> &str {
        self.0.to_json()
    }

    /// The JSON Schema of levels, as a dict.
    #[staticmethod]
    fn schema(py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
        py.import("json")?
            .call_method1("loads", (match3::Level::SCHEMA,))
    }

    /// A copy with these values changed in its text, which keeps its comments and layout.
    ///
    /// `goals` gives new numbers to some of the level's goals, by name.
    #[pyo3(signature = (*, moves = None, goals = None, weights = None, stars = None, target_win_rate = None))]
    fn edited(
        &self,
        moves: Option<Int>,
        goals: Option<BTreeMap<String, Int>>,
        weights: Option<Vec<f64>>,
        stars: Option<Vec<Int>>,
        target_win_rate: Option<f64>,
    ) -> PyResult<Self> {
        let mut edits = Vec::new();
        if let Some(moves) = moves {
            edits.push(Edit::Moves(
                moves.within("moves", 1..=match3::Level::MAX_MOVES)?,
            ));
        }
        for (name, number) in goals.unwrap_or_default() {
            edits.push(Edit::Goal(name, number.word("a goal's number")?));
        }
        if let Some(stars) = stars {
            let scores = stars.into_iter().map(|score| score.word("a star's score"));
            edits.push(Edit::Stars(scores.collect::<PyResult<_>>()?));
        }
        edits.extend(weights.map(Edit::Weights));
        edits.extend(target_win_rate.map(Edit::TargetWinRate));
        self.0
            .edited(&edits)
            .map(Self)
            .map_err(|error| invalid(error.message()))
    }

    /// The layout before the deal, with the rules, the goals and a key.
    fn scene(&self) -> Scene {
        Scene(self.0.scene())
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.text().into_pyobject(py)?.hash()
    }
}
