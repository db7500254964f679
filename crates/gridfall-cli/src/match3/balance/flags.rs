//! Flags that these commands share.

use std::num::NonZeroU32;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, RangedI64ValueParser, TypedValueParser};
use clap::{Args, value_parser};
use gridfall::match3::balance::sheet::Sheet;
use gridfall::match3::{BuiltinBot, Playtest, Skill};
use gridfall_app::match3::levels::LevelFile;

use super::files::read_rows;
use crate::failure::Failure;

const MAX_BUDGET: i64 = 10_000;

/// Who plays.
#[derive(Args)]
pub(super) struct BotFlags {
    /// Who plays
    #[arg(long, value_name = "NAME", default_value = "greedy", value_parser = bot_parser())]
    bot: BuiltinBot,
    /// Swaps that the search bot plays out for each move [default: 100]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MAX_BUDGET))]
    budget: Option<u32>,
    /// Play like a person of this skill, from 0 (careless) to 1 (expert), in place of --bot
    #[arg(long, value_name = "S", value_parser = parse_skill, conflicts_with_all = ["bot", "budget"], allow_negative_numbers = true)]
    skill: Option<Skill>,
}

impl BotFlags {
    pub(super) fn bot(&self) -> Result<BuiltinBot, Failure> {
        let bot = self.skill.map_or(self.bot, BuiltinBot::Skill);
        match (bot, self.budget.and_then(NonZeroU32::new)) {
            (bot, None) => Ok(bot),
            (BuiltinBot::Search(_), Some(budget)) => Ok(BuiltinBot::Search(budget)),
            _ => Err(Failure::message("--budget goes with --bot search")),
        }
    }
}

/// The win rates that levels aim at, in place of their own.
#[derive(Args)]
pub(super) struct Targets {
    /// The win rate that all levels aim at, as in 0.4 or 40% [default: each level's own]
    #[arg(long, value_name = "RATE", value_parser = parse_rate)]
    target_win_rate: Option<f64>,
    /// A table of `level,target_win_rate`, which comes first for the levels that it names
    #[arg(long, value_name = "FILE.csv")]
    targets: Option<PathBuf>,
}

impl Targets {
    /// The target that the flags give each of `levels`.
    pub(super) fn of(&self, levels: &[LevelFile]) -> Result<Vec<Option<f64>>, Failure> {
        let rows = match &self.targets {
            Some(path) => read_rows(path, Sheet::targets, levels)?,
            None => vec![None; levels.len()],
        };
        let rates = rows.into_iter().map(|row| row?.win_rate);
        Ok(rates.map(|rate| rate.or(self.target_win_rate)).collect())
    }
}

fn bot_parser() -> impl TypedValueParser<Value = BuiltinBot> {
    PossibleValuesParser::new(BuiltinBot::names())
        .try_map(|name| BuiltinBot::named(&name).ok_or("no such bot"))
}

/// Reads how far games play on.
pub(super) fn max_moves_parser() -> RangedI64ValueParser<u32> {
    value_parser!(u32).range(1..=i64::from(Playtest::MAX_MOVES))
}

pub(super) fn parse_skill(text: &str) -> Result<Skill, &'static str> {
    let skill = text.parse().ok().and_then(Skill::new);
    skill.ok_or("expected a number from 0 to 1, as in 0.35")
}

fn parse_rate(text: &str) -> Result<f64, &'static str> {
    // Shifting the point in the text makes 7% exactly the number that 0.07 is.
    let rate = match text.strip_suffix('%') {
        Some(percent) => format!("{percent}e-2").parse().ok(),
        None => text.parse().ok(),
    };
    rate.filter(|&rate| rate > 0.0 && rate <= 1.0)
        .ok_or("expected a share above 0 and up to 1, as in 0.4 or 40%")
}
