//! Checks JavaScript's values on the way in, and makes them on the way out.
//!
//! Both go through JSON, so results have the keys of the command's `--json`.

use gridfall::text::{decode, printable};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::error::{Error, Result};
use crate::ts;

/// The greatest whole number that JavaScript's numbers hold exactly.
const LARGEST_EXACT: u64 = (1 << 53) - 1;

#[wasm_bindgen(raw_module = "../host.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = toBytes)]
    fn to_bytes(text: &JsValue, name: &str) -> std::result::Result<Vec<u8>, JsValue>;

    #[wasm_bindgen(catch, js_name = toJson)]
    fn to_json(value: &JsValue, name: &str) -> std::result::Result<String, JsValue>;

    #[wasm_bindgen(js_name = fromJson)]
    fn from_json(json: &str) -> JsValue;
}

/// The bytes of the argument called `name`.
pub fn bytes(text: &ts::Text, name: &str) -> Result<Vec<u8>> {
    Ok(to_bytes(text, name)?)
}

/// The text of the argument called `name`, however it was saved.
pub fn text(text: &ts::Text, name: &str) -> Result<String> {
    Ok(decode(&bytes(text, name)?)?)
}

/// Reads the argument called `name`.
pub fn read<T: DeserializeOwned>(value: &JsValue, name: &str) -> Result<T> {
    parse(&to_json(value, name)?, name)
}

/// Reads the argument called `name`, which is an object that may be left out.
pub fn options<T: DeserializeOwned>(value: Option<impl AsRef<JsValue>>, name: &str) -> Result<T> {
    value.map_or_else(|| parse("{}", name), |value| read(value.as_ref(), name))
}

fn parse<T: DeserializeOwned>(json: &str, name: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| Error::in_argument(name, placeless(&error)))
}

/// Reads something that was saved as JSON.
pub fn load<T: DeserializeOwned>(saved: &ts::Text) -> Result<T> {
    let loaded = serde_json::from_str(&text(saved, "saved")?);
    loaded.map_err(|error| Error::in_argument("saved", printable(&error.to_string())))
}

/// The message of `error` without its place, which is in JSON that the caller never saw.
fn placeless(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let end = message.rfind(" at line ").unwrap_or(message.len());
    printable(&message[..end]).into_owned()
}

/// `value` as JSON.
pub fn save(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("all keys are text")
}

/// `value` as a plain JavaScript value.
pub fn write<T: JsCast>(value: &impl Serialize) -> T {
    from_json(&save(value)).unchecked_into()
}

/// The keys of two objects in one.
pub fn merged(first: &impl Serialize, second: Value) -> Value {
    let mut all = serde_json::json!(first);
    if let (Some(all), Value::Object(more)) = (all.as_object_mut(), second) {
        all.extend(more);
    }
    all
}

/// The one of `choices` that the option `name` has `chosen`.
pub fn choice<T>(
    name: &str,
    chosen: &str,
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> Result<T> {
    let mut names = Vec::new();
    for (each, value) in choices {
        if each == chosen {
            return Ok(value);
        }
        names.push(each);
    }
    let (chosen, names) = (printable(chosen), names.join(", "));
    let message = format!("`{chosen}` is not one of {names}");
    Err(Error::in_argument(name, message))
}

/// A whole number that is written as a string of digits where a number would round it.
pub struct Whole(pub u128);

impl Serialize for Whole {
    fn serialize<S: Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        match u64::try_from(self.0) {
            Ok(small @ ..=LARGEST_EXACT) => to.serialize_u64(small),
            _ => to.collect_str(&self.0),
        }
    }
}

/// A seed or a game's number. It may have been a number, a BigInt or a string of digits.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "Value")]
pub struct Seed(pub u64);

impl TryFrom<Value> for Seed {
    type Error = &'static str;

    fn try_from(value: Value) -> std::result::Result<Self, Self::Error> {
        let exact = value.as_u64().filter(|&number| number <= LARGEST_EXACT);
        let seed = exact.or_else(|| value.as_str()?.parse().ok()).map(Self);
        seed.ok_or("a seed or a game's number is a whole number below 2^64, and a BigInt from 2^53")
    }
}
