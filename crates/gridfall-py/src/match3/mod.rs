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

pub(crate) use level::level;
use pyo3::prelude::*;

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
