//! The games of the Gymnasium environments, which `gridfall_app::env` steps a batch at a time.

mod moves;
mod options;
mod pool;

use gridfall::Size;
use gridfall_app::env::match3::{GOALS, PLANES, Reward};
use gridfall_app::env::{self, Array, Arrays, EnvError, Values};
use numpy::ndarray::ArrayD;
use numpy::{Element, IntoPyArray, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use self::options::Shared;
use self::pool::Pool;
use crate::arguments::{Int, choice, invalid};
use crate::match3::Level;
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
        // Once glibc has seen a block this large freed, it keeps as much at hand. Until then, it
        // gives each step's arrays back to the system, and the page faults can double a step's time.
        drop(std::hint::black_box(Vec::<u8>::with_capacity(16 << 20)));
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
        let games = env::match3::one_level(level, self::reward(reward)?, settings.settings()?);
        Self::of(games, &settings)
    }

    #[staticmethod]
    fn match3_levels(
        settings: Shared,
        levels: Vec<PyRef<'_, Level>>,
        size: Option<[Int; 2]>,
        reward: &str,
    ) -> PyResult<Self> {
        let levels = levels.iter().map(|level| level.0.clone()).collect();
        let size = size.map(|[rows, columns]| {
            let side =
                |side: Int| side.within("each side of size", 1..=gridfall::match3::Level::MAX_SIDE);
            Size::new(side(rows)?, side(columns)?).map_err(invalid)
        });
        let (size, reward) = (size.transpose()?, self::reward(reward)?);
        let games = env::match3::many_levels(levels, size, reward, settings.settings()?);
        Self::of(games, &settings)
    }

    /// The names of the planes and of the goals that `match3_levels` observes.
    #[staticmethod]
    fn match3_names() -> (Vec<&'static str>, Vec<&'static str>) {
        (PLANES.into(), GOALS.into())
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
        level: Option<PyRef<'py, Level>>,
    ) -> PyResult<Dicts<'py>> {
        let checked = |seed: Option<Int>| seed.map(|seed| seed.word("seed")).transpose();
        let seeds: Vec<_> = seeds.into_iter().map(checked).collect::<PyResult<_>>()?;
        let chosen = chosen.as_array().to_vec();
        let level = level.as_ref().map(|level| &level.0);
        self.advance(py, |it| {
            it.games.reset(&seeds, &chosen, level, &mut it.pool)
        })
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

    /// A copy of the game at `index`.
    fn game<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyAny>> {
        let episode = self.games.episode(index);
        moves::game(py, episode.ok_or_else(|| invalid("there is no such game"))?)
    }

    fn move_of<'py>(
        &self,
        py: Python<'py>,
        index: usize,
        action: Int,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let action = action.within("action", 0..=self.actions() - 1)?;
        let made = self.games.move_of(index, action);
        made.map(|made| moves::to_python(py, made)).transpose()
    }

    fn action_of(&self, index: usize, made: &Bound<'_, PyAny>) -> PyResult<usize> {
        let action = moves::from_python(made)?.and_then(|made| self.games.action_of(index, made));
        action.ok_or_else(|| invalid(format_args!("no action stands for {made}")))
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

fn reward(name: &str) -> PyResult<Reward> {
    choice("reward", name, Reward::ALL.map(|it| (it.name(), it)))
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
