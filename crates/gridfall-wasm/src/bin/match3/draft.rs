//! Levels that are being drawn.

use gridfall_app::match3::draft::Draft;
use wasm_bindgen::prelude::*;

use gridfall_wasm::convert::{self, read, write};
use gridfall_wasm::error::{Error, Result};
use gridfall_wasm::ts;

/// The cells and keys of a level's `text`, or `null` where it has no board to draw.
#[wasm_bindgen]
pub fn sketch(text: &ts::Text) -> ts::MaybeSketch {
    let draft = convert::text(text, "text")
        .ok()
        .and_then(|it| Draft::read(&it));
    write(&draft.map(|draft| draft.sketch()))
}

/// A level's `text` with `change` made.
#[wasm_bindgen(js_name = changeLevel)]
pub fn change_level(text: &ts::Text, change: &ts::Change) -> Result<String> {
    let draft = Draft::read(&convert::text(text, "text")?);
    let draft = draft.ok_or_else(|| Error::in_argument("text", "it has no board to draw on"))?;
    Ok(draft.changed(&read(change, "change")?))
}
