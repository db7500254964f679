//! Who plays a playtest.

use std::fmt;
use std::num::NonZeroU32;

use gridfall::match3::{BuiltinBot, Skill};
use serde::Serialize;

/// A bot as results name it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Player {
    bot: String,
    budget: Option<NonZeroU32>,
    skill: Option<Skill>,
}

impl Player {
    /// A bot of the user's own.
    pub fn named(name: &str) -> Self {
        Self {
            bot: name.to_owned(),
            budget: None,
            skill: None,
        }
    }
}

impl From<BuiltinBot> for Player {
    fn from(bot: BuiltinBot) -> Self {
        let mut player = Self::named(&bot.to_string());
        match bot {
            BuiltinBot::Search(budget) => player.budget = Some(budget),
            BuiltinBot::Skill(skill) => player.skill = Some(skill),
            _ => {}
        }
        player
    }
}

/// Writes the start of a sentence, as in `The greedy bot`.
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.skill, self.budget) {
            (Some(skill), _) => write!(f, "The bot at skill {skill}"),
            (_, Some(budget)) => write!(f, "The {} bot with a budget of {budget}", self.bot),
            _ => write!(f, "The {} bot", self.bot),
        }
    }
}
