//! Results as CSV, under the names of their JSON keys.

use serde_json::Value;

use super::LevelReport;
use crate::csv;

const KEYS: [&str; 26] = [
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
];

/// A row for each level. After the keys come a column for each goal that some level has, and one
/// for each move limit.
pub fn to_csv(reports: &[LevelReport]) -> String {
    let summaries = || reports.iter().map(|report| &report.summary);
    let mut goals: Vec<_> = summaries()
        .flat_map(|s| &s.goals)
        .map(|goal| goal.goal)
        .collect();
    goals.sort_unstable();
    goals.dedup();
    let limits = summaries()
        .map(|summary| summary.win_curve.len())
        .max()
        .unwrap_or(0);

    let mut headings = KEYS.map(String::from).to_vec();
    headings.extend(goals.iter().map(|goal| format!("fail_rate_{goal}")));
    headings.extend((1..=limits).map(|limit| format!("win_rate_at_{limit}")));
    let mut out = csv::headings(&headings);
    for report in reports {
        let (object, summary) = (serde_json::json!(report), &report.summary);
        let failed = |&name| {
            summary
                .goals
                .iter()
                .find(|goal| goal.goal == name)?
                .fail_rate
        };
        let curve = (0..limits).map(|index| summary.win_curve.get(index).copied());
        let rates = goals.iter().map(failed).chain(curve).map(Value::from);
        let figures = KEYS.iter().map(|key| object[key].clone());
        out += &csv::row(figures.chain(rates));
    }
    out
}
