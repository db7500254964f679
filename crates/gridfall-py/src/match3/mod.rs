//! `gridfall.match3`.

mod action;
mod balance;
mod bot;
mod data;
mod game;
mod history;
mod level;
mod playtest;
mod replay;

use pyo3::prelude::*;

pub(crate) use self::action::{cells, swap};
pub(crate) use self::game::Game;
pub(crate) use self::level::{Level, level};

#[pymodule(submodule, module = "gridfall._native")]
pub(crate) mod match3 {
    #[pymodule_export]
    use super::{
        balance::{calibrate, compare, targets, tune},
        game::{Game, Outcome},
        level::Level,
        playtest::{
            Reports, check_run, game_rows, level_files, one_level, playtest, replay_of, tally,
        },
        replay::Replay,
    };
}
