//! Bots, and playtests by them.

use std::num::NonZeroU32;

use gridfall::match3::{BuiltinBot, Playtest};
use gridfall_app::match3::playtest::{LevelReport, Settings};
use pyo3::prelude::*;

use crate::arguments::{Int, choice, game_range, invalid, plain, runner};
use crate::interrupt::watch;

/// The most tries a move, which keeps one move short enough for Ctrl-C.
const MAX_BUDGET: u32 = 10_000;

/// The bot that the arguments `bot` and `budget` name.
pub(super) fn bot(name: &str, budget: Option<Int>) -> PyResult<BuiltinBot> {
    let budget = budget.map(|budget| budget.within("budget", 1..=MAX_BUDGET));
    let budget = budget.transpose()?.and_then(NonZeroU32::new);
    let bots = BuiltinBot::names().filter_map(|name| Some((name, BuiltinBot::named(name)?)));
    match (choice("bot", name, bots)?, budget) {
        (bot, None) => Ok(bot),
        (BuiltinBot::Search(_), Some(budget)) => Ok(BuiltinBot::Search(budget)),
        _ => Err(invalid("budget goes with bot=\"search\"")),
    }
}

#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub(crate) fn playtest<'py>(
    py: Python<'py>,
    level: Option<&Bound<'py, PyAny>>,
    bot: &str,
    budget: Option<Int>,
    games: Int,
    seed: Int,
    first_game: Int,
    max_moves: Option<Int>,
    target_win_rate: Option<f64>,
    threads: Option<Int>,
) -> PyResult<Bound<'py, PyAny>> {
    if target_win_rate.is_some_and(|rate| !(rate > 0.0 && rate <= 1.0)) {
        return Err(invalid("target_win_rate must be above 0 and at most 1"));
    }
    let max_moves = max_moves.map(|moves| moves.within("max_moves", 1..=Playtest::MAX_MOVES));
    let settings = Settings {
        seed: seed.word("seed")?,
        games: game_range(first_game, games)?,
        max_moves: max_moves.transpose()?,
        bot: self::bot(bot, budget)?,
        target_win_rate,
    };
    let (level, runner) = (super::level(level)?, runner(threads)?);
    let playtest = settings.playtest(&level);
    let play = || playtest.run(&settings.bot, settings.games.clone(), &runner);
    let summary = watch(py, &runner, play)?.summary();
    plain(py, LevelReport::new(&settings, level, None, summary))
}
