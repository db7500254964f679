//! A playtest's results as a table, CSV, JSON and a web page.

mod charts;
mod csv;
mod report;
mod table;

use std::num::NonZeroU32;
use std::ops::Range;

use gridfall::match3::{BuiltinBot, Level, Playtest, Summary};
use serde::Serialize;

pub use self::csv::to_csv;
pub use report::to_html;
pub use table::to_text;

/// Who plays which games of each level.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The player.
    pub bot: BuiltinBot,
    /// The seed of all games.
    pub seed: u64,
    /// The numbers of the games.
    pub games: Range<u64>,
    /// How far games play on, where that is not the default.
    pub max_moves: Option<u32>,
    /// The win rate to recommend a move limit for.
    pub target_win_rate: Option<f64>,
}

impl Settings {
    /// The playtest of `level` under these settings.
    pub fn playtest(&self, level: &Level) -> Playtest {
        let playtest = Playtest::new(level, self.seed);
        match self.max_moves {
            Some(max_moves) => playtest.with_max_moves(max_moves),
            None => playtest,
        }
    }
}

/// One level's results. It serializes as the object that the command and Python give.
#[derive(Clone, Debug, Serialize)]
pub struct LevelReport {
    /// The level that was played.
    #[serde(skip)]
    pub level: Level,
    /// Its figures.
    #[serde(flatten)]
    pub summary: Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    bot: String,
    budget: Option<NonZeroU32>,
    seed: u64,
    first_game: u64,
    target_win_rate: Option<f64>,
    recommended_moves: Option<u32>,
}

impl LevelReport {
    /// The report on `level`, which was read from `file` and played under `settings`.
    pub fn new(settings: &Settings, level: Level, file: Option<String>, summary: Summary) -> Self {
        let target_win_rate = settings.target_win_rate;
        Self {
            level,
            file,
            bot: settings.bot.to_string(),
            budget: match settings.bot {
                BuiltinBot::Search(budget) => Some(budget),
                _ => None,
            },
            seed: settings.seed,
            first_game: settings.games.start,
            target_win_rate,
            recommended_moves: target_win_rate.and_then(|rate| summary.moves_for(rate)),
            summary,
        }
    }
}
