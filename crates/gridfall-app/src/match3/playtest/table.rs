//! Results as a person reads them: the table of levels, and remarks. The report shows the same.

use gridfall::match3::{Status, Summary};
use gridfall::text::printable;

use super::{LevelReport, details, labels};
use crate::table::{aligned, percent};

/// The table of all levels with the remarks on them, and for a single level its details too.
pub fn to_text(reports: &[LevelReport]) -> String {
    let Some(first) = reports.first() else {
        return String::new();
    };
    let mut out = format!("{}\n\n{}", first.setting(), aligned(&rows(reports)));
    if let [only] = reports {
        out += &details::text(only);
    }
    let named = labels(reports).into_iter().zip(reports);
    let remarks = named.flat_map(|(label, report)| {
        let remarks = remarks(report).into_iter();
        remarks.map(move |remark| format!("{label}: {remark}\n"))
    });
    match remarks.collect::<String>() {
        none if none.is_empty() => out,
        remarks => out + "\n" + &remarks,
    }
}

/// The headings, and a row for each level. Targets get a column where they differ, and
/// endings before the move limit where there are any.
pub(super) fn rows(reports: &[LevelReport]) -> Vec<Vec<String>> {
    const TARGET_COLUMN: usize = 3;
    let headings = [
        "level",
        "games",
        "moves",
        "target",
        "win rate",
        "95% interval",
        "left",
        "best 5%",
        "shuffles",
        "fails most",
        "ended early",
    ];
    let row = |(label, report): (String, &LevelReport)| {
        let summary = &report.summary;
        let shuffles = summary.shuffles_per_game;
        let cells = [
            Some(label),
            Some(summary.games.to_string()),
            Some(summary.moves.to_string()),
            report.target_win_rate.map(percent),
            summary.win_rate.map(percent),
            interval(summary),
            summary.moves_left.map(|left| format!("{left:.1}")),
            summary.best_5_percent_moves.map(|moves| moves.to_string()),
            shuffles.map(|shuffles| format!("{shuffles:.2}")),
            main_cause(summary),
            early_endings(summary)
                .map(|(status, games, _)| format!("{} {games}", details::ending_name(status)))
                .reduce(|all, one| format!("{all}, {one}")),
        ];
        cells.map(|cell| cell.unwrap_or("-".into())).to_vec()
    };
    let mut rows = vec![headings.map(String::from).to_vec()];
    rows.extend(labels(reports).into_iter().zip(reports).map(row));
    if reports
        .iter()
        .all(|one| early_endings(&one.summary).count() == 0)
    {
        rows.iter_mut().for_each(|row| _ = row.pop());
    }
    let has_first_target = |one: &LevelReport| one.target_win_rate == reports[0].target_win_rate;
    if reports.iter().all(has_first_target) {
        rows.iter_mut()
            .for_each(|row| _ = row.remove(TARGET_COLUMN));
    }
    rows
}

/// The win rate's interval, as in `40.9-49.6%`.
pub(in crate::match3) fn interval(summary: &Summary) -> Option<String> {
    let (low, high) = summary.win_rate_low.zip(summary.win_rate_high)?;
    Some(format!("{:.1}-{}", 100.0 * low, percent(high)))
}

/// What loses most games, with its share of all games: a goal that they ran out of moves short
/// of, or an ending that came before the move limit.
pub(in crate::match3) fn main_cause(summary: &Summary) -> Option<String> {
    let goals = summary.goals.iter();
    let goals = goals.filter_map(|goal| Some((goal.out_of_moves_rate?, goal.name.clone())));
    let endings = early_endings(summary).map(|(status, games, _)| {
        let share = games as f64 / summary.games as f64;
        (share, details::ending_name(status))
    });
    let causes = goals.chain(endings).filter(|&(share, _)| share > 0.0);
    let (share, cause) = causes.max_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(format!("{} {}", printable(&cause), percent(share)))
}

/// Each way in which games were lost before the move limit, with their count and the first one.
pub(super) fn early_endings(summary: &Summary) -> impl Iterator<Item = (Status, u64, u64)> {
    let endings = summary.endings.iter();
    let early = endings.filter(|one| ![Status::Won, Status::OutOfMoves].contains(&one.status));
    early.filter_map(|one| Some((one.status, one.games, one.first_game?)))
}

/// The recommended move limit, and the games that were lost before the limit.
pub(super) fn remarks(report: &LevelReport) -> Vec<String> {
    let summary = &report.summary;
    let advice = report.target_win_rate.map(|target| {
        let target = percent(target);
        match (report.recommended_moves, summary.win_curve.last()) {
            (Some(moves), _) => {
                let rate = percent(summary.win_curve[moves as usize - 1]);
                format!("for a win rate of {target}, set moves = {moves}, which wins {rate}.")
            }
            (None, Some(&best)) => format!(
                "no limit up to {} moves reaches a win rate of {target}; that one wins {}.",
                summary.max_moves,
                percent(best)
            ),
            (None, None) => "the level has no goals, so no move limit gives a win rate.".into(),
        }
    });
    let endings = early_endings(summary).map(|(status, games, first)| {
        let what = match status {
            Status::NoLegalSwap => "ended with no legal swap",
            Status::CountdownExpired => "were lost to a countdown",
            Status::Unsettled => "ended in a cascade that never settled",
            Status::Undealt => "could not be dealt",
            _ => "were given up",
        };
        let all = summary.games;
        format!("{games} of {all} games {what}. The first is game {first}.")
    });
    advice.into_iter().chain(endings).collect()
}
