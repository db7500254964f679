//! The `GridfallError` that every function throws.

use std::fmt::Display;

use gridfall::text::{InputError, ReadError};
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../host.js")]
extern "C" {
    /// A `GridfallError` with the fields that `details` holds as JSON.
    #[wasm_bindgen(js_name = makeError)]
    fn make_error(message: &str, details: &str) -> JsValue;
}

/// A value to throw.
pub struct Error(JsValue);

/// What an exported function returns, or else throws.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// An error that has no place.
    pub fn new(message: impl Display) -> Self {
        Self(make_error(&message.to_string(), "{}"))
    }

    /// The error for the argument or option called `name`.
    pub fn in_argument(name: &str, message: impl Display) -> Self {
        let details = json!({ "argument": name, "reason": message.to_string() });
        Self(make_error(
            &format!("{name}: {message}"),
            &details.to_string(),
        ))
    }
}

impl From<InputError> for Error {
    fn from(error: InputError) -> Self {
        let details = json!({
            "reason": error.message(),
            "help": error.help(),
            "line": error.line(),
            "column": error.column(),
            "length": error.excerpt()[error.highlight()].chars().count(),
        });
        Self(make_error(&error.to_string(), &details.to_string()))
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Input(error) => error.into(),
            other => Self::new(other),
        }
    }
}

/// What a caller's own function threw is thrown on as it is.
impl From<JsValue> for Error {
    fn from(thrown: JsValue) -> Self {
        Self(thrown)
    }
}

impl From<Error> for JsValue {
    fn from(Error(value): Error) -> Self {
        value
    }
}
