//! Events and cells as dicts, lists and tuples.

use gridfall::match3::Level;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde::Serialize;
use serde_json::Value;

use crate::arguments::invalid;

/// `value` with the keys of its JSON, but in Python's terms: a cell is `(row, column)` from 0, and
/// a kind is its name in `level`.
pub(super) fn data(py: Python<'_>, value: impl Serialize, level: &Level) -> PyResult<Py<PyAny>> {
    convert(py, &serde_json::to_value(value).map_err(invalid)?, level)
}

fn convert(py: Python<'_>, value: &Value, level: &Level) -> PyResult<Py<PyAny>> {
    let number = |key| value.get(key).and_then(Value::as_u64);
    if let (Some(row), Some(column)) = (number("row"), number("column")) {
        return (row - 1, column - 1).into_py_any(py);
    }
    if let Some(kind) = number("index").and_then(|index| level.kinds().get(index as usize)) {
        return kind.name().into_py_any(py);
    }
    match value {
        Value::Null => Ok(py.None()),
        Value::Bool(boolean) => boolean.into_py_any(py),
        Value::Number(number) => number.as_u64().into_py_any(py),
        Value::String(text) => text.into_py_any(py),
        Value::Array(items) => {
            let items = items.iter().map(|item| convert(py, item, level));
            items.collect::<PyResult<Vec<_>>>()?.into_py_any(py)
        }
        Value::Object(entries) => {
            let dict = PyDict::new(py);
            for (key, value) in entries {
                dict.set_item(key, convert(py, value, level)?)?;
            }
            dict.into_py_any(py)
        }
    }
}
