//! `gridfall.match3`.

mod action;
mod bot;
mod data;
mod game;
mod history;
mod level;
mod replay;

pub(crate) use level::level;
use pyo3::prelude::*;

#[pymodule(submodule, module = "gridfall._native")]
pub(crate) mod match3 {
    #[pymodule_export]
    use super::{
        bot::playtest,
        game::{Game, Outcome},
        level::Level,
        replay::Replay,
    };
}
