//! A game in play.

use gridfall::Random;
use gridfall::match3::{self, Position, Status};
use numpy::{IntoPyArray, PyArray3, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};
use serde::{Deserialize, Serialize};

use super::action::{Action, Cells, cells, place};
use super::data::data;
use super::history::History;
use super::level::Level;
use super::replay::Replay;
use crate::arguments::{Int, invalid, invalid_at, variant_name};
use crate::scene::Scene;

/// The random stream of imagined tiles. The deal and the bots have the first two.
const IMAGINED_STREAM: u64 = 2;

/// What one move or booster did.
#[pyclass(frozen, eq, get_all, module = "gridfall.match3")]
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outcome {
    /// The tiles cleared.
    cleared: u64,
    /// The waves, the first included.
    waves: u64,
    /// The points scored.
    score: u64,
}

picklable!(Outcome);
repr!(Outcome: cleared, waves, score);

/// A match-3 game: the one that `playtest` deals as `number` of `seed`.
///
/// `level` is a `Level`, a level file's path, or `None` for the built-in level.
#[pyclass(module = "gridfall.match3")]
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Game {
    /// Boxed, since its vectors need more alignment than Python gives an object.
    game: Box<match3::Game>,
    bot_random: Random,
    /// It is absent until the first action of a game that did not start from a deal.
    #[serde(default)]
    history: Option<History>,
}

picklable!(Game);
drawable!(Game);
repr!(Game: status, moves_left, score, progress);

impl Game {
    pub(super) fn dealt(level: &match3::Level, seed: u64, number: u64) -> Self {
        let game = match3::Game::new(level, seed, number);
        Self {
            history: Some(History::new(&game, Some([seed, number]))),
            game: Box::new(game),
            bot_random: Random::for_bot(seed, number),
        }
    }

    /// A game whose tiles to come are imagined.
    pub(super) fn imagined(game: match3::Game, bot_random: Random) -> Self {
        Self {
            game: Box::new(game),
            bot_random,
            history: None,
        }
    }

    /// The game that `moves` lead to from its deal.
    pub(crate) fn after(
        level: &match3::Level,
        [seed, number]: [u64; 2],
        moves: impl Iterator<Item = match3::Swap>,
    ) -> Result<Self, String> {
        let mut game = Self::dealt(level, seed, number);
        for swap in moves {
            game.act(Action::Play(cells(swap)))?;
        }
        Ok(game)
    }

    /// Does `action`, or says why it can't be done.
    pub(super) fn act(&mut self, action: Action) -> Result<Outcome, String> {
        let history = self
            .history
            .get_or_insert_with(|| History::new(&self.game, None));
        let outcome = self
            .game
            .act(action.checked()?)
            .map_err(|error| error.to_string())?;
        history.push(action);
        Ok(Outcome {
            cleared: outcome.cleared(),
            waves: outcome.waves(),
            score: outcome.score(),
        })
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(
        signature = (level = None, *, seed = Int(0), number = Int(0)),
        text_signature = "(level=None, *, seed=0, number=0)"
    )]
    fn new(level: Option<&Bound<'_, PyAny>>, seed: Int, number: Int) -> PyResult<Self> {
        let (seed, number) = (seed.word("seed")?, number.word("number")?);
        Ok(Self::dealt(&super::level(level)?, seed, number))
    }

    /// Each legal swap once, as `((row, column), (row, column))`, dragged right or down.
    ///
    /// A tap is among them, as the same cell twice.
    fn legal_swaps(&self) -> Vec<Cells> {
        self.game.position().legal_swaps().map(cells).collect()
    }

    /// The swap that `bot` would play, or `None` when the game is over. See `playtest` for bots.
    #[pyo3(signature = (bot = None, *, budget = None, skill = None))]
    fn choose(
        &mut self,
        py: Python<'_>,
        bot: Option<&str>,
        budget: Option<Int>,
        skill: Option<f64>,
    ) -> PyResult<Option<Cells>> {
        let bot = super::bot::builtin(bot, budget, skill)?;
        let chosen = super::bot::choose(py, bot, self.game.position(), &mut self.bot_random)?;
        Ok(chosen.map(cells))
    }

    /// Drags the tile at the swap's first cell to its second, and plays the whole cascade.
    ///
    /// An illegal swap raises `ValueError` and changes nothing.
    fn play(&mut self, swap: [[Int; 2]; 2]) -> PyResult<Outcome> {
        self.act(Action::Play((place(swap[0]), place(swap[1]))))
            .map_err(|cause| {
                let [from, to] = swap.map(|[row, column]| (row.0, column.0));
                invalid_at(format_args!("swap {:?}", (from, to)), cause)
            })
    }

    /// Fires the special at `cell`, in a level where specials are tapped. It is a move.
    fn tap(&mut self, cell: [Int; 2]) -> PyResult<Outcome> {
        let tapped = self.act(Action::Play((place(cell), place(cell))));
        tapped.map_err(|cause| invalid_at(format_args!("tap {:?}", (cell[0].0, cell[1].0)), cause))
    }

    /// Uses a booster, which takes no move: `("moves", 5)`, `("hammer", (row, column))`,
    /// `("shuffle")`, or `("special", "bomb")` before the first move.
    ///
    /// One that can't be used raises `ValueError` and changes nothing.
    #[pyo3(signature = (booster, value = None, /))]
    fn boost(&mut self, booster: &str, value: Option<&Bound<'_, PyAny>>) -> PyResult<Outcome> {
        let boosted = self.act(Action::booster(booster, value)?);
        boosted.map_err(|cause| invalid_at(booster, cause))
    }

    /// All that the last move or booster did, in order: a dict for each event.
    fn events(&mut self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        let events = self.history.as_mut().map(History::events).transpose()?;
        data(py, events.unwrap_or_default(), self.game.position().level())
    }

    /// The game from its deal to here. An imagined game has none, and raises `ValueError`.
    fn replay(&self) -> PyResult<Replay> {
        let replay = self
            .history
            .as_ref()
            .map(History::replay)
            .transpose()?
            .flatten();
        let replay =
            replay.ok_or_else(|| invalid("this game has no record of a deal to replay"))?;
        Ok(Replay(Box::new(replay)))
    }

    /// All that each cell holds, as a list of rows of dicts. Unlike `board`, it names the kinds.
    fn cells(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        let position = self.game.position();
        data(
            py,
            position.board().rows().collect::<Vec<_>>(),
            position.level(),
        )
    }

    /// A game that goes on by itself from here, with the same tiles to come.
    fn copy(&self) -> Self {
        self.clone()
    }

    /// A copy whose tiles to come are drawn from `seed`, to look ahead without knowing the deal.
    fn imagine(&self, seed: Int) -> PyResult<Self> {
        let random = Random::new(seed.word("seed")?, 0, IMAGINED_STREAM);
        let game = Box::new(self.game.position().imagine(random));
        Ok(Self {
            game,
            history: None,
            ..*self
        })
    }

    /// The board, with the moves, score and goals.
    fn scene(&self) -> Scene {
        Scene(self.game.position().scene())
    }

    /// A new array of shape `(6, rows, columns)`: color, special, jelly, crate, lock and outline.
    #[getter]
    fn board<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let position = self.game.position();
        let size = position.level().size();
        let mut planes = vec![0; Position::CHANNELS * size.area()];
        position.write_observation(&mut planes).map_err(invalid)?;
        let shape = [Position::CHANNELS, size.rows(), size.columns()];
        planes.into_pyarray(py).reshape(shape)
    }

    /// The level being played.
    #[getter]
    fn level(&self) -> Level {
        Level(self.game.position().level().clone())
    }

    /// `"playing"`, `"won"`, `"out_of_moves"`, `"no_legal_swap"`, `"countdown_expired"`,
    /// `"unsettled"` or `"undealt"`.
    #[getter]
    fn status(&self) -> String {
        variant_name(self.game.position().status()).unwrap_or_default()
    }

    /// Whether the game has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.game.position().status() != Status::Playing
    }

    /// The moves played.
    #[getter]
    fn moves_played(&self) -> u32 {
        self.game.position().moves_played()
    }

    /// The moves left.
    #[getter]
    fn moves_left(&self) -> u32 {
        self.game.position().moves_left()
    }

    /// The points scored.
    #[getter]
    fn score(&self) -> u64 {
        self.game.position().score()
    }

    /// How many of the level's `stars` the score has reached. A game earns them by winning.
    #[getter]
    fn stars(&self) -> u32 {
        self.game.position().stars()
    }

    /// The times that the board was shuffled.
    #[getter]
    fn shuffles(&self) -> u32 {
        self.game.position().shuffles()
    }

    /// Each goal's name with how much of it is done, up to its target.
    #[getter]
    fn progress<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (position, level) = (self.game.position(), self.game.position().level());
        let done = position
            .progress()
            .map(|(goal, done)| (level.goal_name(goal), done));
        done.into_py_dict(py)
    }
}
