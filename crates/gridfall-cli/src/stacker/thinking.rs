//! Choosing a built-in bot, and how long it thinks.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use gridfall::stacker::{Budget, BuiltinBot, Network, NetworkError, Search};

use super::flags::parse_file;
use crate::failure::Failure;

/// The longest that a bot may be given for a move: a minute.
const MAX_MS: u64 = 60_000;

/// The budget of the bot `search`.
#[derive(clap::Args)]
#[group(multiple = false)]
pub(super) struct Thinking {
    /// Think for this many milliseconds a move
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u64).range(1..=MAX_MS))]
    pub(super) ms: Option<u64>,
    /// Value this many positions a move, which gives the same moves on every machine
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub(super) nodes: Option<u64>,
}

impl Thinking {
    fn budget(&self) -> Option<Budget> {
        let time = self.ms.map(|ms| Budget::Time(Duration::from_millis(ms)));
        time.or(self.nodes.map(Budget::Nodes))
    }

    /// The [`bot`] called `name`, with this budget.
    pub(super) fn bot(&self, name: &Path) -> Result<BuiltinBot, Failure> {
        match bot(name)? {
            BuiltinBot::Search(search) => Ok(self.given_to(search)),
            other => self.unused().map(|()| other),
        }
    }

    /// `search` with this budget, or with its own where none is given.
    pub(super) fn given_to(&self, search: Search) -> BuiltinBot {
        BuiltinBot::Search(search.with_budget(self.budget().unwrap_or(search.budget())))
    }

    /// Refuses a budget where nothing would use it.
    pub(super) fn unused(&self) -> Result<(), Failure> {
        match self.budget() {
            Some(_) => Err(Failure::message(
                "--ms and --nodes are for the bot `search`: add --bot search",
            )),
            None => Ok(()),
        }
    }
}

/// The built-in bot called `name`, or else the one in the file of weights or the network of that name.
pub(super) fn bot(name: &Path) -> Result<BuiltinBot, Failure> {
    if let Some(bot) = name.to_str().and_then(BuiltinBot::named) {
        return Ok(bot);
    }
    if is_network(name) {
        return Ok(BuiltinBot::Search(
            Search::default().with_network(network(name)?),
        ));
    }
    let weights = parse_file(name, "weights", || {
        format!(
            "there is no bot or weights file called `{}`; the bots are {}",
            name.display(),
            bot_names()
        )
    });
    weights.map(BuiltinBot::Weighted)
}

pub(super) fn bot_names() -> String {
    Vec::from_iter(BuiltinBot::all_names()).join(", ")
}

/// Whether `path` is named as a network is, or is a file that starts as one.
fn is_network(path: &Path) -> bool {
    let starts_so =
        || read(path).is_ok_and(|it| Network::from_bytes(&it) != Err(NetworkError::Format));
    path.extension().is_some_and(|it| it == "net") || path.is_file() && starts_so()
}

/// The network in the file `path`. It lasts as long as the program.
pub(super) fn network(path: &Path) -> Result<&'static Network, Failure> {
    let bytes = read(path).map_err(|error| Failure::reading(path.display(), &error))?;
    match Network::from_bytes(&bytes) {
        Ok(network) => Ok(Box::leak(Box::new(network))),
        Err(error) => Err(Failure::message(format_args!(
            "{}: {error}",
            path.display()
        ))),
    }
}

/// A file's bytes, up to one more than a network has.
fn read(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(Network::BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}
