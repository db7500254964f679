//! Results as CSV, under the names of their JSON keys.

use std::collections::BTreeSet;

use gridfall::match3::GameRecord;
use serde_json::{Map, Value, json};

use super::LevelReport;
use super::table::early_endings;
use crate::csv;
use crate::match3::levels::LevelFile;

/// The keys of a level's JSON that hold one number or text.
const KEYS: [&str; 43] = [
    "level",
    "file",
    "bot",
    "budget",
    "seed",
    "first_game",
    "games",
    "moves",
    "max_moves",
    "wins",
    "win_rate",
    "win_rate_low",
    "win_rate_high",
    "moves_left",
    "best_5_percent_moves",
    "target_win_rate",
    "recommended_moves",
    "moves_played",
    "cleared_per_move",
    "waves_per_move",
    "score_per_game",
    "shuffles_per_game",
    "dead_rate",
    "unsettled",
    "undealt",
    "given_up",
    "skill",
    "first_won_game",
    "first_lost_game",
    "near_miss_rate",
    "score_p10",
    "score_p25",
    "score_p50",
    "score_p75",
    "score_p90",
    "stripes_per_game",
    "bombs_per_game",
    "color_bombs_per_game",
    "flyers_per_game",
    "taps_per_game",
    "items_per_game",
    "grown_per_game",
    "redeals_per_game",
];

/// The keys of a game's JSON that hold one number or text.
const GAME_KEYS: [&str; 12] = [
    "game",
    "status",
    "moves",
    "moves_to_win",
    "score",
    "stars",
    "cleared",
    "shuffles",
    "stripes",
    "bombs",
    "color_bombs",
    "flyers",
];

/// A row for each level. After the keys come columns for the endings, for the stars, goals and
/// blockers that some level has, and for each move limit.
pub fn to_csv(reports: &[LevelReport]) -> String {
    let summaries = || reports.iter().map(|report| &report.summary);
    let goals = summaries().flat_map(|summary| &summary.goals);
    let goals: BTreeSet<_> = goals.map(|goal| &goal.name).collect();
    let kinds = summaries().flat_map(|summary| &summary.blockers);
    let kinds: BTreeSet<_> = kinds.map(|blocker| &blocker.kind).collect();
    let endings = summaries().flat_map(|summary| &summary.endings);
    let endings: BTreeSet<_> = endings.map(|ending| name(ending.status)).collect();
    let stars = summaries().map(|one| one.star_shares.len()).max();
    let limits = summaries().map(|one| one.win_curve.len()).max();

    let mut headings = KEYS.map(String::from).to_vec();
    headings.extend(["meta", "endings"].map(String::from));
    headings.extend(endings.iter().map(|ending| format!("ended_{ending}")));
    headings.extend((0..stars.unwrap_or(0)).map(|stars| format!("star_share_{stars}")));
    headings.extend(kinds.iter().map(|kind| format!("left_{kind}")));
    headings.extend(goals.iter().map(|goal| format!("fail_rate_{goal}")));
    headings.extend((1..=limits.unwrap_or(0)).map(|limit| format!("win_rate_at_{limit}")));
    let mut out = csv::headings(&headings);
    for report in reports {
        let cells = cells(report);
        let cell = |heading| cells.get(heading).cloned().unwrap_or_default();
        out += &csv::row(headings.iter().map(cell));
    }
    out
}

/// A level's figures by their headings.
fn cells(report: &LevelReport) -> Map<String, Value> {
    let summary = &report.summary;
    let mut cells = json!(report).as_object().cloned().unwrap_or_default();
    let mut set = |heading: String, value: Value| cells.insert(heading, value);
    let meta = (!report.meta.is_null()).then(|| report.meta.to_string());
    set("meta".into(), meta.into());
    let early =
        early_endings(summary).map(|(status, games, _)| format!("{} {games}", name(status)));
    let early = early.reduce(|all, one| format!("{all}; {one}"));
    set("endings".into(), early.into());
    for ending in &summary.endings {
        set(
            format!("ended_{}", name(ending.status)),
            ending.games.into(),
        );
    }
    for (stars, &share) in summary.star_shares.iter().enumerate() {
        set(format!("star_share_{stars}"), share.into());
    }
    for blocker in &summary.blockers {
        set(format!("left_{}", blocker.kind), blocker.left.into());
    }
    for goal in &summary.goals {
        set(format!("fail_rate_{}", goal.name), goal.fail_rate.into());
    }
    for (limit, &rate) in (1..).zip(&summary.win_curve) {
        set(format!("win_rate_at_{limit}"), rate.into());
    }
    cells
}

/// The name that JSON gives a status.
fn name(status: gridfall::match3::Status) -> String {
    json!(status).as_str().unwrap_or_default().to_owned()
}

/// The columns of a table with a row for each game of some levels.
pub struct GameRows {
    seed: u64,
    /// The names of the goals that some level has.
    goals: BTreeSet<String>,
}

impl GameRows {
    /// The table for games of `levels` under `seed`.
    pub fn new(levels: &[LevelFile], seed: u64) -> Self {
        let goals = levels.iter().flat_map(|LevelFile { level, .. }| {
            let goals = level.goals().iter();
            goals.map(|&goal| level.goal_name(goal).to_owned())
        });
        let goals = goals.collect();
        Self { seed, goals }
    }

    /// The names of the columns.
    pub fn headings(&self) -> Vec<String> {
        let keys = ["level", "file", "seed"].iter().chain(&GAME_KEYS);
        let goals = self.goals.iter().map(|goal| format!("progress_{goal}"));
        keys.map(|&key| key.to_owned()).chain(goals).collect()
    }

    /// A game's value in each column.
    pub fn values(&self, source: &LevelFile, record: &GameRecord) -> Vec<Value> {
        let LevelFile { level, file } = source;
        let mut game = json!(record);
        let progress = |name: &String| {
            let mut goals = level.goals().iter().zip(&record.progress);
            json!(goals.find_map(|(&goal, done)| (level.goal_name(goal) == name).then_some(done)))
        };
        let mut values = vec![json!(level.name()), json!(file), json!(self.seed)];
        values.extend(GAME_KEYS.map(|key| game[key].take()));
        values.extend(self.goals.iter().map(progress));
        values
    }
}
