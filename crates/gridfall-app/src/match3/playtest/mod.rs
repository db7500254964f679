//! A playtest's results as a table, CSV, JSON and a web page.

pub(super) mod charts;
mod csv;
pub(super) mod details;
mod episode;
mod heat_map;
mod pick;
mod report;
pub(super) mod table;

use std::ops::Range;

use gridfall::match3::{Level, Playtest, Summary};
use serde::Serialize;
use serde_json::Value;

pub use self::csv::{GameRows, to_csv};
use super::levels::LevelFile;
use super::player::Player;
pub use pick::Pick;
pub use report::to_html;
pub use table::to_text;

/// Who plays which games of each level.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The bot, as results name it.
    pub player: Player,
    /// The seed of all games.
    pub seed: u64,
    /// The numbers of the games.
    pub games: Range<u64>,
    /// How far games play on, where that is not the default.
    pub max_moves: Option<u32>,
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
    pub source: LevelFile,
    /// Its figures.
    #[serde(flatten)]
    pub summary: Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(flatten)]
    player: Player,
    seed: u64,
    first_game: u64,
    target_win_rate: Option<f64>,
    recommended_moves: Option<u32>,
    stars: Vec<u64>,
    meta: Value,
}

impl LevelReport {
    /// The report on a level that was played under `settings`. Without a `target` win rate, the
    /// level's own is taken.
    pub fn new(
        settings: &Settings,
        source: LevelFile,
        target: Option<f64>,
        summary: Summary,
    ) -> Self {
        let target_win_rate = target.or(source.level.target_win_rate());
        Self {
            file: source.file.clone(),
            player: settings.player.clone(),
            seed: settings.seed,
            first_game: settings.games.start,
            target_win_rate,
            recommended_moves: target_win_rate.and_then(|rate| summary.moves_for(rate)),
            stars: source.level.stars().to_vec(),
            meta: serde_json::json!(source.level.meta()),
            source,
            summary,
        }
    }

    /// Who played, and under which seed, as a sentence.
    pub(super) fn setting(&self) -> String {
        format!("{}, seed {}.", self.player, self.seed)
    }
}

fn labels(reports: &[LevelReport]) -> Vec<String> {
    super::levels::labels(reports.iter().map(|report| &report.source))
}
