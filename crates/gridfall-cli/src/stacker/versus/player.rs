//! A player of versus: a built-in bot, or a command.

use std::path::Path;
use std::time::Duration;

use gridfall::Random;
use gridfall::stacker::{AttackRules, Budget, BuiltinBot, Rules};
use gridfall_app::stacker::versus::{Builtin, Contestant, Entry};

use super::clock;
use super::external::{External, Program};
use crate::failure::Failure;
use crate::stacker::thinking::{self, Thinking};

/// A player's time for a move, unless another budget is given.
const DEFAULT_MS: u64 = 20;

/// The flags that set the terms of a game of two.
#[derive(clap::Args)]
pub(in crate::stacker) struct VersusFlags {
    /// Change a number of versus play, as in perfect_clear=7 or clear=0,1,2,5; it can be repeated
    #[arg(long, value_name = "NAME=N", value_parser = setting)]
    attack: Vec<(String, Vec<u64>)>,
    /// The milliseconds that a command may take to answer, before it forfeits
    #[arg(long, value_name = "MS", default_value_t = 5000, value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
}

fn setting(text: &str) -> Result<(String, Vec<u64>), String> {
    let (name, values) = text.split_once('=').ok_or("give a name, `=` and numbers")?;
    let values: Result<Vec<u64>, _> = values.split(',').map(|it| it.trim().parse()).collect();
    let values = values.map_err(|_| "give whole numbers, with commas between them")?;
    Ok((name.trim().replace('-', "_"), values))
}

impl VersusFlags {
    pub(in crate::stacker) fn attack(&self, rules: Rules) -> Result<AttackRules, Failure> {
        let mut attack = *rules.attack();
        for (name, values) in &self.attack {
            let refused = |error| Failure::message(format_args!("--attack {name}: {error}"));
            attack.set(name, values).map_err(refused)?;
        }
        Ok(attack)
    }

    /// The player that `text` names: a built-in bot, a file of weights or a network, or else a command.
    pub(in crate::stacker) fn player(
        &self,
        text: &str,
        thinking: &Thinking,
    ) -> Result<Player, Failure> {
        let time = Duration::from_millis(thinking.ms.unwrap_or(DEFAULT_MS));
        let path = Path::new(text);
        let is_program = which::which(text).is_ok();
        if BuiltinBot::named(text).is_some() || path.is_file() && !is_program {
            return Ok(Player::Builtin(match thinking::bot(path)? {
                BuiltinBot::Search(search) => {
                    thinking.given_to(search.with_budget(Budget::Time(time)))
                }
                other => other,
            }));
        }
        let words = match is_program {
            true => Some(vec![text.to_owned()]),
            // A backslash is part of a path on Windows.
            false if cfg!(windows) => shlex::split(&text.replace('\\', r"\\")),
            false => shlex::split(text),
        };
        let mut words =
            words.ok_or_else(|| Failure::message(format_args!("`{text}` has an open quote")))?;
        let found = words.first().and_then(|program| which::which(program).ok());
        let found = found.ok_or_else(|| {
            let names = thinking::bot_names();
            Failure::message(format_args!(
                "`{text}` is no bot, file or program; the bots are {names}"
            ))
        })?;
        words[0] = found.to_string_lossy().into();
        Ok(Player::Command(Program {
            words,
            budget: time,
            patience: Duration::from_millis(self.timeout.into()),
        }))
    }
}

pub(in crate::stacker) enum Player {
    Builtin(BuiltinBot),
    Command(Program),
}

impl Player {
    /// The player, ready for a game under `rules`. A built-in bot draws from `random`.
    pub(in crate::stacker) fn start(
        &self,
        rules: Rules,
        random: Random,
    ) -> Result<Box<dyn Contestant>, Failure> {
        Ok(match self {
            Self::Builtin(bot) => Box::new(Builtin::new(*bot, random, Some(clock::thread_time))),
            Self::Command(program) => Box::new(External::start(program, rules)?),
        })
    }

    pub(super) fn entry(&self, name: &str) -> Entry {
        let budget = match self {
            Self::Builtin(BuiltinBot::Search(search)) => Some(search.budget()),
            Self::Builtin(_) => None,
            Self::Command(program) => Some(Budget::Time(program.budget)),
        };
        let (ms, nodes) = match budget {
            Some(Budget::Time(time)) => (Some(time.as_millis() as u64), None),
            Some(Budget::Nodes(nodes)) => (None, Some(nodes)),
            _ => (None, None),
        };
        let name = name.into();
        Entry { name, ms, nodes }
    }
}
