//! Bots: the built-in ones, and Python functions.

use std::num::NonZeroU32;
use std::sync::OnceLock;

use gridfall::match3::{Bot, BuiltinBot, Position, Skill, Swap};
use gridfall::{Cell, Random, Runner};
use gridfall_app::match3::player::Player;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use super::game::Game;
use crate::arguments::{Int, choice, invalid};
use crate::interrupt::{Signals, watch};

/// The most tries a move, as in the command.
const MAX_BUDGET: u32 = 10_000;

/// The built-in bot that the arguments `bot`, `budget` and `skill` name. Without any it is greedy.
pub(super) fn builtin(
    name: Option<&str>,
    budget: Option<Int>,
    skill: Option<f64>,
) -> PyResult<BuiltinBot> {
    let budget = budget.map(|budget| budget.within("budget", 1..=MAX_BUDGET));
    let budget = budget.transpose()?.and_then(NonZeroU32::new);
    let bots = BuiltinBot::names().filter_map(|name| Some((name, BuiltinBot::named(name)?)));
    let bot = match (name, skill) {
        (Some(_), Some(_)) => return Err(invalid("give bot or skill, not both")),
        (None, Some(skill)) => BuiltinBot::Skill(self::skill(skill)?),
        (name, None) => choice("bot", name.unwrap_or("greedy"), bots)?,
    };
    match (bot, budget) {
        (bot, None) => Ok(bot),
        (BuiltinBot::Search(_), Some(budget)) => Ok(BuiltinBot::Search(budget)),
        _ => Err(invalid("budget goes with bot=\"search\"")),
    }
}

/// The value of the argument `skill`.
pub(super) fn skill(skill: f64) -> PyResult<Skill> {
    Skill::new(skill).ok_or_else(|| invalid("skill must be from 0 to 1"))
}

/// One move of `bot`, which Ctrl-C stops. `random` then stays as it was.
pub(super) fn choose(
    py: Python<'_>,
    mut bot: BuiltinBot,
    position: &Position,
    random: &mut Random,
) -> PyResult<Option<Swap>> {
    py.detach(|| {
        let (signals, raised) = (std::cell::RefCell::new(Signals::new()), OnceLock::new());
        let stop = || {
            let polled = signals.borrow_mut().poll();
            polled.unwrap_or_else(|error| _ = raised.set(error));
            raised.get().is_some()
        };
        let mut draws = *random;
        let chosen = bot.choose_until(position, &mut draws, &stop);
        raised.into_inner().map_or(Ok(()), Err)?;
        *random = draws;
        Ok(chosen)
    })
}

/// The bot that a caller gave.
pub(super) enum Given {
    Builtin(BuiltinBot),
    Function(Py<PyAny>),
}

/// A [`Given`] bot at work.
#[derive(Clone, Copy)]
pub(super) struct Playing<'a> {
    given: &'a Given,
    runner: &'a Runner,
    /// What the function raised, which cancels `runner`.
    raised: &'a OnceLock<PyErr>,
}

impl Given {
    /// Reads the arguments `bot`, `budget` and `skill`.
    pub(super) fn new(
        bot: Option<&Bound<'_, PyAny>>,
        budget: Option<Int>,
        skill: Option<f64>,
    ) -> PyResult<Self> {
        match bot {
            Some(function) if function.is_callable() => match (budget, skill) {
                (None, None) => Ok(Self::Function(function.clone().unbind())),
                _ => Err(invalid("budget and skill don't go with a function as bot")),
            },
            _ => {
                let name = bot.map(|name| name.extract::<&str>()).transpose();
                let name =
                    name.map_err(|_| PyTypeError::new_err("bot must be a name or a function"));
                builtin(name?, budget, skill).map(Self::Builtin)
            }
        }
    }

    /// The bot as results name it.
    pub(super) fn player(&self, py: Python<'_>) -> PyResult<Player> {
        Ok(match self {
            Self::Builtin(bot) => Player::from(*bot),
            Self::Function(function) => {
                let function = function.bind(py);
                let name = function.getattr("__name__");
                let name = name.or_else(|_| function.get_type().getattr("__name__"))?;
                Player::named(&name.to_string())
            }
        })
    }

    /// Runs `job` until it ends, Ctrl-C is pressed, or the function raises. A built-in bot plays
    /// on `runner`, and a function on this thread alone.
    pub(super) fn run<T: Send>(
        &self,
        py: Python<'_>,
        runner: Runner,
        job: impl FnOnce(&Playing, &Runner) -> T + Send,
    ) -> PyResult<T> {
        let raised = OnceLock::new();
        let play = |runner: &Runner| {
            let (given, raised) = (self, &raised);
            job(
                &Playing {
                    given,
                    runner,
                    raised,
                },
                runner,
            )
        };
        let result = match self {
            Self::Builtin(_) => watch(py, &runner, || play(&runner))?,
            Self::Function(_) => play(&Runner::new(1)),
        };
        raised.into_inner().map_or(Ok(result), Err)
    }
}

impl Bot for Playing<'_> {
    fn choose(&mut self, position: &Position, random: &mut Random) -> Option<Swap> {
        let runner = self.runner;
        let chosen = self.choose_until(position, random, &|| runner.is_canceled());
        chosen.filter(|_| !runner.is_canceled())
    }

    #[inline]
    fn choose_until(
        &mut self,
        position: &Position,
        random: &mut Random,
        stop: &dyn Fn() -> bool,
    ) -> Option<Swap> {
        match self.given {
            &Given::Builtin(mut bot) => bot.choose_until(position, random, stop),
            Given::Function(function) => {
                let chosen = Python::attach(|py| call(function.bind(py), position, random));
                chosen.unwrap_or_else(|error| {
                    _ = self.raised.set(error);
                    self.runner.cancel();
                    None
                })
            }
        }
    }
}

/// Gives `function` a game at `position` whose tiles to come are imagined, and checks its answer.
fn call(
    function: &Bound<'_, PyAny>,
    position: &Position,
    random: &mut Random,
) -> PyResult<Option<Swap>> {
    function.py().check_signals()?;
    let mut stream = || Random::from([random.word(), random.word()]);
    let game = Game::imagined(position.imagine(stream()), stream());
    let answer = function.call1((game,))?;
    if answer.is_none() {
        return Ok(None);
    }
    let chosen = answer.extract().ok().and_then(|cells: [[Int; 2]; 2]| {
        match cells.map(|[row, column]| Cell::new(row.index(), column.index())) {
            [from, to] if from == to => Swap::tap(from),
            [from, to] => Swap::new(from, to),
        }
    });
    match chosen.filter(|&swap| position.is_legal(swap)) {
        Some(swap) => Ok(Some(swap)),
        None => Err(invalid(format_args!(
            "the bot returned {}, which is neither one of the game's legal_swaps() nor None",
            answer.repr()?
        ))),
    }
}
