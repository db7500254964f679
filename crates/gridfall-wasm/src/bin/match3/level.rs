//! A checked level.

use gridfall::match3::{self, KindRules};
use serde_json::json;
use wasm_bindgen::prelude::*;

use gridfall_wasm::convert::{self, write};
use gridfall_wasm::error::Result;
use gridfall_wasm::ts;

/// A match-3 board with its rules and goals.
#[wasm_bindgen]
pub struct Level(pub(crate) match3::Level);

#[wasm_bindgen]
impl Level {
    /// Reads and checks a level in TOML or JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &ts::Text) -> Result<Self> {
        Ok(Self(convert::text(text, "text")?.parse()?))
    }

    /// Its name, size, move limit, colors, kinds of blocker and goals.
    pub fn info(&self) -> ts::LevelInfo {
        let level = &self.0;
        let kind = |it: &KindRules| json!({ "name": it.name(), "place": it.kind().place() });
        let goal = |&it| json!({ "goal": level.goal_name(it), "target": it.target() });
        write(&json!({
            "name": level.name(),
            "rows": level.size().rows(),
            "columns": level.size().columns(),
            "moves": level.moves(),
            "colors": level.colors(),
            "kinds": Vec::from_iter(level.kinds().iter().map(kind)),
            "goals": Vec::from_iter(level.goals().iter().map(goal)),
            "stars": level.stars(),
            "target_win_rate": level.target_win_rate(),
            "meta": level.meta(),
        }))
    }

    /// The level as TOML: its own text, or else that text converted.
    #[wasm_bindgen(js_name = toToml)]
    pub fn to_toml(&self) -> String {
        self.0.to_toml().into()
    }

    /// The level as JSON: its own text, or else that text converted.
    #[wasm_bindgen(js_name = toJson)]
    pub fn to_json(&self) -> String {
        self.0.to_json().into()
    }
}
