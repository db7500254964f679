//! One level's figures in full, as sentences and small tables.

use gridfall::match3::{Status, Summary};
use gridfall::text::printable;

use super::LevelReport;
use crate::table::{aligned, percent};

/// The move limits on one line of the win curve.
const LIMITS_PER_LINE: usize = 12;

/// The sentences, the tables, and the win rate at each limit from the first win to the last.
pub(super) fn text(report: &LevelReport) -> String {
    let mut out = format!("\n{}\n", sentences(&report.summary).join("\n"));
    for table in tables(report) {
        out += &format!("\n{}", aligned(&table));
    }
    out + &curve_lines(&[("win %", &report.summary)])
}

/// What a move and a game do on average.
pub(super) fn sentences(summary: &Summary) -> Vec<String> {
    let figures = [
        summary.cleared_per_move,
        summary.waves_per_move,
        summary.score_per_game,
        summary.dead_rate,
    ];
    let [cleared, waves, score, dead] = figures.map(|figure| figure.unwrap_or(0.0));
    let averages = format!(
        "A move clears {cleared:.2} tiles in {waves:.3} waves, and a game scores {score:.0}. \
         {} of games met a dead board.",
        percent(dead)
    );
    let near_misses = summary.near_miss_rate.map(|rate| {
        let (rate, moves) = (percent(rate), Summary::NEAR_MISS);
        format!("{rate} of games are near misses: lost, but won with up to {moves} more moves.")
    });
    [averages].into_iter().chain(near_misses).collect()
}

/// The tables that have something to show, each with its headings.
pub(super) fn tables(report: &LevelReport) -> Vec<Vec<Vec<String>>> {
    let summary = &report.summary;
    let tables = [
        endings(summary),
        goals(summary),
        blockers(summary),
        scores(summary),
        stars(report),
        activity(summary),
    ];
    tables.into_iter().filter(|rows| rows.len() > 1).collect()
}

/// A short name for the games that ended in `status`.
pub(super) fn ending_name(status: Status) -> String {
    match status {
        Status::Playing => "given up".into(),
        Status::Unsettled => "never settled".into(),
        Status::Undealt => "not dealt".into(),
        _ => status.to_string(),
    }
}

fn table<const N: usize>(
    headings: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> Vec<Vec<String>> {
    let headings = [headings.map(String::from)].into_iter();
    headings.chain(rows).map(Vec::from).collect()
}

fn endings(summary: &Summary) -> Vec<Vec<String>> {
    let rows = summary.endings.iter().filter_map(|ending| {
        let share = percent(ending.games as f64 / summary.games as f64);
        let [games, first] = [ending.games, ending.first_game?].map(|n| n.to_string());
        Some([ending_name(ending.status), games, share, first])
    });
    table(["ending", "games", "share", "first game"], rows)
}

fn goals(summary: &Summary) -> Vec<Vec<String>> {
    let rows = summary.goals.iter().map(|goal| {
        let shares = [goal.fail_rate, goal.out_of_moves_rate, goal.progress];
        let [failed, late, done] = shares.map(|share| percent(share.unwrap_or(0.0)));
        let name = printable(&goal.name).into_owned();
        [name, goal.target.to_string(), failed, late, done]
    });
    let headings = ["goal", "target", "failed", "out of moves", "mean progress"];
    table(headings, rows)
}

fn blockers(summary: &Summary) -> Vec<Vec<String>> {
    let rows = summary.blockers.iter().map(|blocker| {
        let (name, left) = (printable(&blocker.kind), format!("{:.1}", blocker.left));
        [name.into_owned(), blocker.start.to_string(), left]
    });
    table(["layers", "at the start", "mean left"], rows)
}

fn scores(summary: &Summary) -> Vec<Vec<String>> {
    let Summary {
        score_p10,
        score_p25,
        score_p50,
        score_p75,
        score_p90,
        ..
    } = *summary;
    let scores = [score_p10, score_p25, score_p50, score_p75, score_p90];
    let [a, b, c, d, e] = scores.map(|score| score.unwrap_or(0).to_string());
    let headings = ["percentile", "10", "25", "50", "75", "90"];
    table(headings, [["score".into(), a, b, c, d, e]])
}

fn stars(report: &LevelReport) -> Vec<Vec<String>> {
    let scores = [0].into_iter().chain(report.stars.iter().copied());
    let rows = scores.zip(&report.summary.star_shares).enumerate();
    let rows =
        rows.map(|(stars, (score, &share))| [stars.to_string(), score.to_string(), percent(share)]);
    let has_goals = !report.summary.goals.is_empty();
    let share_of = if has_goals { "of wins" } else { "of games" };
    table(["stars", "from score", share_of], rows)
}

fn activity(summary: &Summary) -> Vec<Vec<String>> {
    let means = [
        ("stripes made", summary.stripes_per_game),
        ("bombs made", summary.bombs_per_game),
        ("color bombs made", summary.color_bombs_per_game),
        ("flyers made", summary.flyers_per_game),
        ("taps", summary.taps_per_game),
        ("items out", summary.items_per_game),
        ("cells overgrown", summary.grown_per_game),
        ("redeals", summary.redeals_per_game),
    ];
    let rows = means.into_iter().filter_map(|(name, mean)| {
        let mean = mean.filter(|&mean| mean > 0.0)?;
        Some([name.into(), format!("{mean:.2}")])
    });
    table(["in a game", "mean"], rows)
}

/// Win curves as lines of text, one under the other, from the first win of any to the last. Each
/// curve's name is five characters long.
pub(in crate::match3) fn curve_lines(curves: &[(&str, &Summary)]) -> String {
    let winning_moves = || {
        let wins = curves.iter().map(|(_, summary)| &summary.wins_by_move);
        let numbered = wins.flat_map(|wins| wins.iter().enumerate());
        numbered.filter_map(|(index, &wins)| (wins > 0).then_some(index))
    };
    let ends = winning_moves().min().zip(winning_moves().max());
    let indices = Vec::from_iter(ends.into_iter().flat_map(|(first, last)| first..=last));
    let mut out = String::new();
    for line in indices.chunks(LIMITS_PER_LINE) {
        out += "\nmoves";
        out.extend(line.iter().map(|index| format!(" {:>5}", index + 1)));
        for (name, summary) in curves {
            out += &format!("\n{name}");
            let rates = line.iter().map_while(|&index| summary.win_curve.get(index));
            out.extend(rates.map(|rate| format!(" {:>5.1}", 100.0 * rate)));
        }
        out += "\n";
    }
    out
}
