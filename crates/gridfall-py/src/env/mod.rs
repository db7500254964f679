//! The games of the Gymnasium environments, which `gridfall_app::env` steps a batch at a time.

mod options;
mod pool;

use gridfall_app::env::match3::Reward;
use gridfall_app::env::{self, Array, Arrays, EnvError, Values};
use numpy::ndarray::ArrayD;
use numpy::{Element, IntoPyArray, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use self::options::Shared;
use self::pool::Pool;
use crate::arguments::{Int, choice, invalid};
use crate::scene::Scene;

/// The fewest games for which a step releases the GIL. Fewer take less time than getting it back.
const RELEASE_GIL_FROM: usize = 32;

/// Observations, the parts of a step's result, and infos, each as a dict of new arrays.
type Dicts<'py> = [Bound<'py, PyDict>; 3];

/// The games of one environment.
#[pyclass(module = "gridfall._native")]
pub(crate) struct Batch {
    games: Box<dyn env::Batch>,
    pool: Pool,
}

impl Batch {
    fn of(games: Result<Box<dyn env::Batch>, EnvError>, shared: &Shared) -> PyResult<Self> {
        let games = games.map_err(invalid)?;
        let pool = Pool::new(shared.threads()?.min(games.games()));
        Ok(Self { games, pool })
    }

    fn advance<'py>(
        &mut self,
        py: Python<'py>,
        change: impl FnOnce(&mut Self) -> Result<Arrays, EnvError> + Send,
    ) -> PyResult<Dicts<'py>> {
        let arrays = match self.games.games() >= RELEASE_GIL_FROM {
            true => py.detach(|| change(self)),
            false => change(self),
        };
        let arrays = arrays.map_err(invalid)?;
        Ok([
            dict(py, arrays.observation)?,
            dict(py, arrays.results)?,
            dict(py, arrays.info)?,
        ])
    }
}

#[pymethods]
impl Batch {
    #[staticmethod]
    fn stacker(settings: Shared, options: options::Stacker<'_>) -> PyResult<Self> {
        let (setup, actions) = (options.setup()?, options.actions()?);
        let games = env::stacker::batch(setup, actions, settings.settings()?);
        Self::of(games, &settings)
    }

    #[staticmethod]
    fn match3(settings: Shared, level: &Bound<'_, PyAny>, reward: &str) -> PyResult<Self> {
        let level = crate::match3::level(Some(level))?;
        let reward = choice("reward", reward, Reward::ALL.map(|it| (it.name(), it)))?;
        let games = env::match3::batch(level, reward, settings.settings()?);
        Self::of(games, &settings)
    }

    /// The number of actions.
    fn actions(&self) -> usize {
        self.games.actions()
    }

    /// The name, type, shape and highest value of each part of one game's observation.
    fn spaces(&self) -> Vec<(&'static str, &'static str, Vec<usize>, u64)> {
        let spaces = self.games.spaces().into_iter();
        spaces
            .map(|it| (it.name, it.element, it.shape, it.high))
            .collect()
    }

    /// Deals each `chosen` slot the first game of its seed, or its next game where that is `None`.
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seeds: Vec<Option<Int>>,
        chosen: PyReadonlyArray1<'py, bool>,
    ) -> PyResult<Dicts<'py>> {
        let checked = |seed: Option<Int>| seed.map(|seed| seed.word("seed")).transpose();
        let seeds: Vec<_> = seeds.into_iter().map(checked).collect::<PyResult<_>>()?;
        let chosen = chosen.as_array().to_vec();
        self.advance(py, |it| it.games.reset(&seeds, &chosen, &mut it.pool))
    }

    /// Takes an action in each game. One that is out of range changes no game.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<Dicts<'py>> {
        let actions = actions.as_array().to_vec();
        self.advance(py, |it| it.games.step(&actions, &mut it.pool))
    }

    /// The games' masks, one after another.
    fn masks<'py>(&self, py: Python<'py>) -> Bound<'py, numpy::PyArray1<bool>> {
        numpy::PyArray1::from_vec(py, self.games.masks())
    }

    fn scenes(&self) -> Vec<Scene> {
        self.games.scenes().into_iter().map(Scene).collect()
    }

    /// The games as text, which a batch of the same settings can `load`.
    fn save(&self) -> String {
        self.games.save()
    }

    fn load(&mut self, saved: &str) -> PyResult<()> {
        self.games.load(saved).map_err(invalid)
    }
}

/// Hands the memory of `arrays` to NumPy.
fn dict(py: Python<'_>, arrays: Vec<Array>) -> PyResult<Bound<'_, PyDict>> {
    fn set<T: Element>(
        dict: &Bound<'_, PyDict>,
        name: &str,
        shape: Vec<usize>,
        values: Vec<T>,
    ) -> PyResult<()> {
        let array = ArrayD::from_shape_vec(shape, values).map_err(invalid)?;
        dict.set_item(name, array.into_pyarray(dict.py()))
    }

    let dict = PyDict::new(py);
    for Array {
        name,
        shape,
        values,
    } in arrays
    {
        match values {
            Values::Bool(values) => set(&dict, name, shape, values),
            Values::U8(values) => set(&dict, name, shape, values),
            Values::I32(values) => set(&dict, name, shape, values),
            Values::I64(values) => set(&dict, name, shape, values),
            Values::F32(values) => set(&dict, name, shape, values),
            Values::F64(values) => set(&dict, name, shape, values),
        }?;
    }
    Ok(dict)
}
