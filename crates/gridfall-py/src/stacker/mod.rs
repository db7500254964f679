//! `gridfall.stacker`.

mod bot;
mod fumen;
mod game;
mod history;
mod placement;

use gridfall::stacker::{Diagram, Field, Rules};
use pyo3::prelude::*;

use crate::arguments::{Int, choice, input, invalid, invalid_at};

/// The height of a research board, unless another is given.
const DEFAULT_HEIGHT: Int = Int(20);

#[pymodule(submodule, module = "gridfall._native")]
pub(crate) mod stacker {
    use gridfall::stacker::Feature;
    use pyo3::prelude::*;
    use pyo3::types::PyTuple;

    #[pymodule_export]
    use super::{
        bot::sim,
        fumen::{Page, decode_fumen, encode_fumen},
        game::Game,
        placement::{Outcome, Placement},
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        let names = Feature::ALL.iter().map(|feature| feature.name());
        module.add("FEATURES", PyTuple::new(module.py(), names)?)
    }
}

/// The rules that the arguments `rules` and `height` name.
pub(crate) fn rules(name: &str, height: Option<Int>) -> PyResult<Rules> {
    let research = choice("rules", name, [("guideline", false), ("research", true)])?;
    match (research, height) {
        (true, _) => Rules::research(height.unwrap_or(DEFAULT_HEIGHT).index()).map_err(invalid),
        (false, None) => Ok(Rules::GUIDELINE),
        (false, Some(_)) => Err(invalid("height goes with rules=\"research\"")),
    }
}

/// The field of a fumen's first page, or of a drawing as text, rows of text or an array.
fn field(name: &str, board: &Bound<'_, PyAny>) -> PyResult<Field> {
    let text: String = input("drawing", board)?.extract()?;
    let diagram: Diagram = text.parse().map_err(|error| invalid_at(name, error))?;
    Ok(diagram.into_pages().swap_remove(0).field)
}

/// The rows of a field as JSON gives them: top first, in the letters `_IOTLJSZX`.
fn rows_of(field: &Field) -> Vec<String> {
    field.to_string().lines().map(String::from).collect()
}
