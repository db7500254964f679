//! A game kept from its deal on.

use gridfall::match3;
use pyo3::prelude::*;
use pyo3::types::PyType;

use super::action::Action;
use super::game::Game;
use super::level::Level;
use crate::arguments::{Int, invalid, invalid_at, read_text};
use crate::scene::Scene;

/// A game kept as its level, seed and actions, from the JSON `text` that the command also reads
/// and writes. Reading one plays it through, and checks that it ends as it says.
#[pyclass(frozen, eq, module = "gridfall.match3")]
#[derive(PartialEq)]
pub(crate) struct Replay(
    /// Boxed, since its vectors need more alignment than Python gives an object.
    pub(super) Box<match3::Replay>,
);

repr!(Replay: seed, number, status, score);

#[pymethods]
impl Replay {
    #[new]
    fn new(text: &str) -> PyResult<Self> {
        Ok(Self(Box::new(text.parse().map_err(invalid)?)))
    }

    /// The replay in the file at `path`.
    #[staticmethod]
    fn read(path: &Bound<'_, PyAny>) -> PyResult<Self> {
        let replay = read_text(path)?.parse();
        Ok(Self(Box::new(
            replay.map_err(|error| invalid_at(path, error))?,
        )))
    }

    /// The replay as a line of JSON.
    fn to_json(&self) -> String {
        self.0.to_json()
    }

    /// A page that steps through the first 1,000 actions.
    fn to_html(&self) -> String {
        gridfall_app::match3::replay::page(&self.0)
    }

    /// The board as dealt and after each action.
    fn scenes(&self) -> Vec<Scene> {
        self.0.scenes().map(Scene).collect()
    }

    /// The game after so many `actions`, or all. It can be played on.
    #[pyo3(signature = (actions = None))]
    fn game(&self, actions: Option<Int>) -> PyResult<Game> {
        let all = self.0.actions().count();
        let count = actions.map_or(Ok(all), |count| count.within("actions", 0..=all))?;
        let mut game = Game::dealt(self.0.end().level(), self.seed(), self.number());
        for action in self.0.actions().take(count) {
            game.act(Action::of(action)?).map_err(invalid)?;
        }
        Ok(game)
    }

    /// Each action in order: `("play", swap)`, or the two arguments of `Game.boost`.
    #[getter]
    fn actions(&self, py: Python<'_>) -> PyResult<Vec<Py<PyAny>>> {
        self.0
            .actions()
            .map(|action| Action::of(action)?.to_python(py))
            .collect()
    }

    /// The level that was played.
    #[getter]
    fn level(&self) -> Level {
        Level(self.0.end().level().clone())
    }

    /// The seed.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.seed()
    }

    /// The game's number under its seed.
    #[getter]
    fn number(&self) -> u64 {
        self.0.number()
    }

    /// The game's status after the last action.
    #[getter]
    fn status(&self) -> String {
        crate::arguments::variant_name(self.0.end().status()).unwrap_or_default()
    }

    /// The points scored.
    #[getter]
    fn score(&self) -> u64 {
        self.0.end().score()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.to_json(),))
    }
}
