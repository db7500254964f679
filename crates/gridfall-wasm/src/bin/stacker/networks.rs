//! The search bot's networks. They are a quarter of the package, so they have a file of their own.

use gridfall::stacker::Network;
use wasm_bindgen::prelude::*;

use gridfall_wasm::error::{Error, Result};
use gridfall_wasm::{convert, ts};

/// Takes in the bytes of `networks.bin`, which is the guideline's network and then TETR.IO's.
#[wasm_bindgen(js_name = supplyNetworks)]
pub fn supply_networks(file: &ts::Text) -> Result<()> {
    let bytes = convert::bytes(file, "networks")?;
    let middle = bytes.len() / 2;
    for half in [&bytes[..middle], &bytes[middle..]] {
        Network::from_bytes(half).map_err(|error| Error::in_argument("networks", error))?;
    }
    Network::supplied().get_or_init(|| bytes.leak().split_at(middle).into());
    Ok(())
}

/// Refuses to go on toward a search until the networks are there.
pub fn require() -> Result<()> {
    match Network::supplied().get() {
        Some(_) => Ok(()),
        None => Err(Error::new(
            "the search bot is not loaded; await init() first",
        )),
    }
}
