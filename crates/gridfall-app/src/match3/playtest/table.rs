//! Results as a person reads them: the table, and remarks. The report shows the same.

use gridfall::match3::Summary;
use gridfall::text::printable;

use super::LevelReport;
use crate::table::{aligned, percent};

/// The move limits on one line of the win curve.
const LIMITS_PER_LINE: usize = 12;

/// The table of all levels with the remarks on them, and for a single level its details too.
pub fn to_text(reports: &[LevelReport]) -> String {
    let Some(first) = reports.first() else {
        return String::new();
    };
    let mut out = format!("{}\n\n{}", setting(first), aligned(&rows(reports)));
    if let [only] = reports {
        out += &details(&only.summary);
    }
    let remarks = reports.iter().flat_map(|report| {
        let name = printable(&report.summary.level);
        remarks(report)
            .into_iter()
            .map(move |remark| format!("{name}: {remark}\n"))
    });
    match remarks.collect::<String>() {
        none if none.is_empty() => out,
        remarks => out + "\n" + &remarks,
    }
}

/// Who played, and under which seed.
pub(super) fn setting(report: &LevelReport) -> String {
    let budget = report
        .budget
        .map(|budget| format!(" with a budget of {budget}"));
    format!(
        "The {} bot{}, seed {}.",
        report.bot,
        budget.unwrap_or_default(),
        report.seed
    )
}

/// The headings, and a row for each level.
pub(super) fn rows(reports: &[LevelReport]) -> Vec<Vec<String>> {
    let headings = [
        "level",
        "games",
        "moves",
        "win rate",
        "95% interval",
        "left",
        "best 5%",
        "shuffles",
        "fails most",
    ];
    let row = |LevelReport { summary, .. }: &LevelReport| {
        let interval = summary.win_rate_low.zip(summary.win_rate_high);
        let failed = summary
            .goals
            .iter()
            .filter_map(|goal| Some((goal.fail_rate?, goal.goal)));
        let worst = failed
            .filter(|&(rate, _)| rate > 0.0)
            .max_by(|a, b| a.0.total_cmp(&b.0));
        let cells = [
            Some(printable(&summary.level).into_owned()),
            Some(summary.games.to_string()),
            Some(summary.moves.to_string()),
            summary.win_rate.map(percent),
            interval.map(|(low, high)| format!("{:.1}-{}", 100.0 * low, percent(high))),
            summary.moves_left.map(|left| format!("{left:.1}")),
            summary.best_5_percent_moves.map(|moves| moves.to_string()),
            summary
                .shuffles_per_game
                .map(|shuffles| format!("{shuffles:.2}")),
            worst.map(|(rate, goal)| format!("{goal} {}", percent(rate))),
        ];
        cells.map(|cell| cell.unwrap_or("-".into())).to_vec()
    };
    let headings = headings.map(String::from).to_vec();
    [headings]
        .into_iter()
        .chain(reports.iter().map(row))
        .collect()
}

/// The headings, and a row for each goal.
pub(super) fn goal_rows(summary: &Summary) -> Vec<Vec<String>> {
    let rows = summary.goals.iter().map(|goal| {
        let [failed, done] =
            [goal.fail_rate, goal.progress].map(|share| percent(share.unwrap_or(0.0)));
        [goal.goal.into(), goal.target.to_string(), failed, done]
    });
    let headings = ["goal", "target", "failed", "mean progress"].map(String::from);
    [headings].into_iter().chain(rows).map(Vec::from).collect()
}

/// What a move and a game do on average.
pub(super) fn averages(summary: &Summary) -> String {
    let figures = [
        summary.cleared_per_move,
        summary.waves_per_move,
        summary.score_per_game,
        summary.dead_rate,
    ];
    let [cleared, waves, score, dead] = figures.map(|figure| figure.unwrap_or(0.0));
    format!(
        "A move clears {cleared:.2} tiles in {waves:.3} waves, and a game scores {score:.0}. \
         {} of games met a dead board.",
        percent(dead)
    )
}

/// The recommended move limit, and games that didn't end as games should.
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
    let failures = [
        (summary.undealt, "could not be dealt"),
        (summary.unsettled, "ended in a cascade that never settled"),
    ];
    let failures = failures.into_iter().filter(|&(games, _)| games > 0);
    let counted =
        failures.map(|(games, what)| format!("{games} of {} games {what}.", summary.games));
    advice.into_iter().chain(counted).collect()
}

/// The goals, the averages, and the win rate at each limit from the first win to the last.
fn details(summary: &Summary) -> String {
    let mut out = format!("\n{}\n", averages(summary));
    if !summary.goals.is_empty() {
        out += &format!("\n{}", aligned(&goal_rows(summary)));
    }
    let wins = &summary.wins_by_move;
    let first = wins.iter().position(|&wins| wins > 0).unwrap_or(0);
    let end = wins
        .iter()
        .rposition(|&wins| wins > 0)
        .map_or(0, |last| last + 1);
    let curve: Vec<_> = (1..)
        .zip(&summary.win_curve)
        .take(end)
        .skip(first)
        .collect();
    for line in curve.chunks(LIMITS_PER_LINE) {
        let limits: String = line
            .iter()
            .map(|(limit, _)| format!(" {limit:>5}"))
            .collect();
        let rates: String = line
            .iter()
            .map(|&(_, rate)| format!(" {:>5.1}", 100.0 * rate))
            .collect();
        out += &format!("\nmoves{limits}\nwin %{rates}\n");
    }
    out
}
