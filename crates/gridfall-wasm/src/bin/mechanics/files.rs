//! Files that the studio opens and saves.

use gridfall_app::judge::package;
use wasm_bindgen::prelude::*;

use gridfall_wasm::error::{Error, Result};
use gridfall_wasm::{convert, ts};

/// The text of a file, whichever way it was saved.
#[wasm_bindgen(js_name = textOfFile)]
pub fn text_of_file(file: &ts::Text) -> Result<String> {
    convert::text(file, "file")
}

/// A zip archive of `files`.
#[wasm_bindgen]
pub fn archive(files: &ts::Files) -> Result<Vec<u8>> {
    package::archive(convert::read(files, "files")?).map_err(Error::new)
}
