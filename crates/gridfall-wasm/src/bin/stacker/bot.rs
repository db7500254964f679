//! The choice of a bot, and what it plans.

use gridfall::Random;
use gridfall::stacker::{Budget, BuiltinBot, Placement, Player, View};
use serde::Deserialize;

use gridfall_wasm::convert::choice;
use gridfall_wasm::error::{Error, Result};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    bot: Option<String>,
    nodes: Option<u32>,
}

impl Options {
    pub fn bot(&self) -> Result<BuiltinBot> {
        let bots =
            BuiltinBot::all_names().filter_map(|name| Some((name, BuiltinBot::named(name)?)));
        let bot = choice("bot", self.bot.as_deref().unwrap_or("search"), bots)?;
        crate::networks::require()?;
        match (bot, self.nodes) {
            (_, None) => Ok(bot),
            (BuiltinBot::Search(search), Some(nodes)) => Ok(BuiltinBot::Search(
                search.with_budget(Budget::Nodes(nodes.into())),
            )),
            _ => Err(Error::in_argument(
                "nodes",
                "only the bot `search` takes it",
            )),
        }
    }
}

/// The placements that `bot` plans. Only a search looks past the first.
pub fn line(mut bot: BuiltinBot, view: &View<'_>, random: &mut Random) -> Vec<Placement> {
    match bot {
        BuiltinBot::Search(search) => search.plan(view).map_or_else(Vec::new, |plan| plan.line),
        _ => Vec::from_iter(bot.pick(view, random)),
    }
}
