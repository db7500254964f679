//! `gridfall-bindgen WASM FOLDER` does what `wasm-bindgen --target web` does. It builds in a
//! fraction of that command's time, and its version is locked.

use std::env::args;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, folder] = &args().collect::<Vec<_>>()[..] else {
        return Err("usage: gridfall-bindgen WASM FOLDER".into());
    };
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
