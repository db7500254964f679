//! `gridfall.stacker`.

mod bot;
mod duel;
mod fumen;
mod game;
mod history;
mod placement;
mod rules;
mod search;
mod solve;
mod start;

use gridfall::stacker::fumen::Page;
use gridfall::stacker::{Diagram, Field};
use pyo3::prelude::*;

pub(crate) use self::game::Game;
pub(crate) use self::placement::Placement;
pub(crate) use self::rules::{changed, rules};
use crate::arguments::{input, invalid_at};

#[pymodule(submodule, module = "gridfall._native")]
pub(crate) mod stacker {
    use gridfall::stacker::Feature;
    use pyo3::prelude::*;
    use pyo3::types::PyTuple;

    #[pymodule_export]
    use super::{
        bot::sim,
        duel::{Duel, Turn},
        fumen::{Page, decode_fumen, encode_fumen},
        game::Game,
        placement::{Outcome, Placement},
        search::Search,
        solve::{cover, perfect_clear, setups},
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        let names = Feature::ALL.iter().map(|feature| feature.name());
        module.add("FEATURES", PyTuple::new(module.py(), names)?)
    }
}

/// The fumens in a text, or a drawing as text, rows of text or an array.
fn diagram(name: &str, board: &Bound<'_, PyAny>) -> PyResult<Diagram> {
    let text: String = input("drawing", board)?.extract()?;
    text.parse().map_err(|error| invalid_at(name, error))
}

/// The first page of that [`diagram`].
fn page(name: &str, board: &Bound<'_, PyAny>) -> PyResult<Page> {
    Ok(diagram(name, board)?.into_pages().swap_remove(0))
}

/// The field of that [`page`].
fn field(name: &str, board: &Bound<'_, PyAny>) -> PyResult<Field> {
    Ok(page(name, board)?.field)
}

/// The rows of a field as JSON gives them: top first, in the letters `_IOTLJSZX`.
fn rows_of(field: &Field) -> Vec<String> {
    field.to_string().lines().map(String::from).collect()
}
