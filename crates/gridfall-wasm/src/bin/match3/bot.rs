//! The choice of a bot, by its name or by a skill.

use gridfall::match3::{BuiltinBot, Skill};
use serde::Deserialize;

use gridfall_wasm::convert::choice;
use gridfall_wasm::error::{Error, Result};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub bot: Option<String>,
    pub skill: Option<f64>,
}

/// The bot that the options `bot` and `skill` name.
pub fn chosen(bot: Option<String>, skill: Option<f64>) -> Result<BuiltinBot> {
    let bots = BuiltinBot::names().filter_map(|name| Some((name, BuiltinBot::named(name)?)));
    match (bot, skill.map(Skill::new)) {
        (bot, None) => choice("bot", bot.as_deref().unwrap_or("greedy"), bots),
        (None, Some(Some(skill))) => Ok(BuiltinBot::Skill(skill)),
        (None, Some(None)) => Err(Error::in_argument("skill", "it must be from 0 to 1")),
        (Some(_), Some(_)) => Err(Error::in_argument(
            "skill",
            "give a bot or a skill, not both",
        )),
    }
}
