//! The choice of a bot, by its name or by a skill.

use gridfall::match3::{BuiltinBot, Skill};
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
#[serde(try_from = "Value")]
pub struct Bot(pub BuiltinBot);

impl Default for Bot {
    fn default() -> Self {
        Self(BuiltinBot::Greedy)
    }
}

impl TryFrom<Value> for Bot {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        let skilled = || Skill::new(value.as_f64()?).map(BuiltinBot::Skill);
        let bot = value.as_str().and_then(BuiltinBot::named).or_else(skilled);
        bot.map(Self).ok_or_else(|| {
            let names = Vec::from_iter(BuiltinBot::names()).join(", ");
            format!("a bot is a skill from 0 to 1, or one of {names}")
        })
    }
}
