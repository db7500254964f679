//! Bots, and simulations of them.

use gridfall::stacker::{BuiltinBot, Feature, Sim, Weights};
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::search::Search;
use crate::arguments::{
    Int, choice, game_range, input, invalid, invalid_at, plain, read_text, runner,
};
use crate::interrupt::watch;

/// The bot of a name, a `Search`, a weights file, a mapping from features to weights, or a list of weights.
pub(super) fn bot(given: &Bound<'_, PyAny>) -> PyResult<BuiltinBot> {
    if let Ok(name) = given.cast::<PyString>() {
        let bots =
            BuiltinBot::all_names().filter_map(|name| Some((name, BuiltinBot::named(name)?)));
        return choice("bot", name.to_str()?, bots);
    }
    if let Ok(search) = given.cast::<Search>() {
        return search.get().bot(given.py()).map(BuiltinBot::Search);
    }
    if given.hasattr("__fspath__")? {
        let weights = read_text(given)?.parse().map(BuiltinBot::Weighted);
        return weights.map_err(|error| invalid_at(given, error));
    }
    let weights = if given.hasattr("items")? {
        let mut weights = vec![0.0; Feature::ALL.len()];
        for item in given.call_method0("items")?.try_iter()? {
            let (name, weight): (String, f64) = item?.extract()?;
            let features = Feature::ALL.iter().map(|&known| (known.name(), known));
            weights[choice("a feature", &name, features)? as usize] = weight;
        }
        weights
    } else {
        input("weights", given)?.extract()?
    };
    let weights = Weights::new(&weights).map_err(|error| invalid_at("bot", error))?;
    Ok(BuiltinBot::Weighted(weights))
}

/// The summary of a simulation, with the height of its board and its cap on pieces.
#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub(crate) fn sim<'py>(
    bot: &Bound<'py, PyAny>,
    rules: &str,
    height: Option<Int>,
    kicks: Option<&Bound<'py, PyAny>>,
    spins: Option<&str>,
    games: Int,
    seed: Int,
    first_game: Int,
    max_pieces: Option<Int>,
    threads: Option<Int>,
) -> PyResult<(Bound<'py, PyAny>, usize, u64)> {
    let (py, bot) = (bot.py(), self::bot(bot)?);
    let rules = super::changed(super::rules(rules, height)?, kicks, spins)?;
    let max_pieces = max_pieces.map_or(Ok(bot.default_max_pieces()), |it| it.word("max_pieces"))?;
    let sim = Sim::new(rules, seed.word("seed")?).with_max_pieces(max_pieces);
    let (games, runner) = (game_range(first_game, games)?, runner(threads)?);
    let tally = watch(py, &runner, || sim.run(&bot, games, &runner))?.map_err(invalid)?;
    Ok((plain(py, tally.summary())?, rules.height(), max_pieces))
}
