//! Flags that mean the same in every command. Take them with `#[command(flatten)]`.

use std::ops::Range;

use clap::Args;
use gridfall::Runner;

use crate::failure::Failure;

#[derive(Args)]
pub(crate) struct Threads {
    /// Threads to use, up to eight for each core [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(..=Runner::MAX_THREADS as i64))]
    threads: Option<u16>,
}

impl Threads {
    pub(crate) fn runner(&self) -> Runner {
        Runner::new(self.threads.unwrap_or(0).into())
    }
}

/// The seed of a command whose result should repeat.
#[derive(Args)]
pub(crate) struct Seed {
    /// Fixes all randomness
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub(crate) seed: u64,
}

/// The seed of a game for a person, who wants a new one each time.
#[derive(Args)]
pub(crate) struct FreshSeed {
    /// Fixes the deal [default: a new one each time]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl FreshSeed {
    /// The given seed, or a new one that is short enough to type again.
    pub(crate) fn pick(&self) -> u64 {
        use std::hash::{BuildHasher, RandomState};
        self.seed
            .unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000)
    }
}

/// Where a range of games starts.
#[derive(Args)]
pub(crate) struct FirstGame {
    /// Number of the first game, to split one run over several machines
    #[arg(long, value_name = "N", default_value_t = 0)]
    first_game: u64,
}

impl FirstGame {
    /// The numbers of `games` games.
    pub(crate) fn range(&self, games: u64) -> Result<Range<u64>, Failure> {
        let end = self.first_game.checked_add(games);
        end.map(|end| self.first_game..end)
            .ok_or_else(|| Failure::message("--first-game plus --games must be below 2^64"))
    }
}
