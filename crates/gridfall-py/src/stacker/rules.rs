//! The arguments that choose a game's rules.

use gridfall::stacker::{Kicks, Rules, SpinRule};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arguments::{Int, choice, invalid, invalid_at, read_text};

/// The height of a research board, unless another is given.
const DEFAULT_HEIGHT: Int = Int(20);

/// The rules that the arguments `rules` and `height` name.
pub(crate) fn rules(name: &str, height: Option<Int>) -> PyResult<Rules> {
    let names = [
        ("guideline", Some(Rules::GUIDELINE)),
        ("research", None),
        ("tetrio", Some(Rules::TETRIO)),
    ];
    match (choice("rules", name, names)?, height) {
        (None, _) => Rules::research(height.unwrap_or(DEFAULT_HEIGHT).index()).map_err(invalid),
        (Some(rules), None) => Ok(rules),
        (Some(_), Some(_)) => Err(invalid("height goes with rules=\"research\"")),
    }
}

/// `rules` with the parts that the arguments `kicks` and `spins` change.
pub(crate) fn changed(
    mut rules: Rules,
    kicks: Option<&Bound<'_, PyAny>>,
    spins: Option<&str>,
) -> PyResult<Rules> {
    if let Some(given) = kicks {
        let changed = rules.with_kicks(self::kicks(given)?);
        rules = changed.map_err(|error| invalid_at("kicks", error))?;
    }
    if let Some(name) = spins {
        let known = SpinRule::ALL.iter().map(|&rule| (rule.name(), rule));
        let changed = rules.with_spins(choice("spins", name, known)?);
        rules = changed.map_err(|error| invalid_at("spins", error))?;
    }
    Ok(rules)
}

/// The kicks of a name, of a kick file's path, or of such a file's bytes.
fn kicks(given: &Bound<'_, PyAny>) -> PyResult<Kicks> {
    if let Ok(name) = given.cast::<PyString>() {
        let known = Kicks::BUILT_IN.iter().map(|&kicks| (kicks.name(), kicks));
        return choice("kicks", name.to_str()?, known);
    }
    if let Ok(bytes) = given.extract::<&[u8]>() {
        let parsed = gridfall::text::decode(bytes).and_then(|text| text.parse());
        return parsed.map_err(|error| invalid_at("kicks", error));
    }
    let parsed = read_text(given)?.parse();
    parsed.map_err(|error| invalid_at(given, error))
}
