//! An environment's game and moves, as the types of `gridfall.match3` and `gridfall.stacker`.

use gridfall::stacker::{Field, Input, bot_random};
use gridfall_app::env::{Episode, Move, Played};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::arguments::{Int, choice, invalid};
use crate::match3;
use crate::stacker::{self, Placement};

/// The name of the key action that presses nothing.
const WAIT: &str = "wait";

pub(super) fn to_python(py: Python<'_>, made: Move) -> PyResult<Bound<'_, PyAny>> {
    match made {
        Move::Swap(swap) => match3::cells(swap).into_bound_py_any(py),
        Move::Place(placement) => Placement(placement).into_bound_py_any(py),
        Move::Key(key) => key.map_or(WAIT, Input::name).into_bound_py_any(py),
    }
}

/// The move that `given` names, or `None` for two cells that are no swap.
pub(super) fn from_python(given: &Bound<'_, PyAny>) -> PyResult<Option<Move>> {
    if let Ok(Placement(placement)) = given.extract() {
        return Ok(Some(Move::Place(placement)));
    }
    if let Ok(name) = given.extract::<&str>() {
        let keys = gridfall_app::env::stacker::KEYS.map(|key| (key.map_or(WAIT, Input::name), key));
        return choice("a key", name, keys).map(|key| Some(Move::Key(key)));
    }
    let cells = given.extract::<[[Int; 2]; 2]>().map_err(|_| {
        PyTypeError::new_err("a move is a pair of cells, a Placement or the name of a key")
    })?;
    let [from, to] = cells.map(|[row, column]| (row.index(), column.index()));
    Ok(match3::swap((from, to)).map(Move::Swap))
}

/// A game that goes on by itself from where `episode` stands.
pub(super) fn game(py: Python<'_>, episode: Episode) -> PyResult<Bound<'_, PyAny>> {
    match episode.game {
        Played::Stacker(game, field) => {
            let field = field.map_or_else(|| Field::from(*game.board()), |field| *field);
            let random = bot_random(episode.seed, episode.number);
            stacker::Game::of(*game, field, Vec::new(), random).into_bound_py_any(py)
        }
        // It is played again from the start, so that it has its replay.
        Played::Match3(game) => {
            if episode.moves.len() != game.position().moves_played() as usize {
                return Err(invalid("this episode was pickled without its moves"));
            }
            let moves = episode.moves.into_iter().filter_map(|made| match made {
                Move::Swap(swap) => Some(swap),
                _ => None,
            });
            let deal = [episode.seed, episode.number];
            let game = match3::Game::after(game.position().level(), deal, moves);
            game.map_err(invalid)?.into_bound_py_any(py)
        }
    }
}
