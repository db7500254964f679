//! One level's charts over its moves, as SVG. A chart with nothing to show is `None`.

use gridfall::draw::svg::Anchor;
use gridfall::match3::Summary;

use super::LevelReport;
use crate::plot::{BAR, GRAY_BAR, LIMIT, Plot, Series, TARGET};
use crate::table::percent;

/// The most points on a curve, and bars in a histogram.
const MAX_POINTS: usize = 150;

/// Axes of moves against a share of games up to `top`, with the level's limit marked.
fn moves_plot(summary: &Summary, top: f64) -> Plot {
    let mut plot = Plot::new("moves", summary.max_moves, top, Plot::NARROW);
    let limit = f64::from(summary.moves);
    let above = [limit, plot.most[1]];
    plot.line([[limit, 0.0], above], LIMIT);
    let text = format!("limit {limit}");
    plot.text(above, [0.0, -9.0], Anchor::Middle, &text);
    plot
}

/// The win rate at each move limit.
pub(super) fn win_curve(report: &LevelReport) -> Option<String> {
    report.summary.win_rate?;
    let mut plot = moves_plot(&report.summary, 1.0);
    if let Some(target) = report.target_win_rate {
        let end = [plot.most[0], target];
        plot.line([[0.0, target], end], TARGET);
        let text = format!("target {}", percent(target));
        plot.text(end, [0.0, 9.0], Anchor::End, &text);
    }
    draw_curve(&mut plot, &report.summary, Series::MAIN);
    Some(plot.svg.finish())
}

/// The win curves of two drafts on the same axes, each with a mark at its move limit.
pub(in crate::match3) fn overlaid_curves([a, b]: [&Summary; 2]) -> Option<String> {
    let mut plot = Plot::new("moves", a.max_moves.max(b.max_moves), 1.0, Plot::NARROW);
    for (summary, series, name) in [(a, Series::OTHER, "A"), (b, Series::MAIN, "B")] {
        let (limit, rate) = (summary.moves, summary.win_rate?);
        draw_curve(&mut plot, summary, series);
        let tooltip = format!("{name} wins {} with {limit} moves", percent(rate));
        plot.mark([limit.into(), rate], series, &tooltip);
        plot.add_to_key(series, &format!("{name}, limit {limit}"));
    }
    Some(plot.svg.finish())
}

fn draw_curve(plot: &mut Plot, summary: &Summary, series: Series) {
    let curve = &summary.win_curve;
    let step = curve.len().div_ceil(MAX_POINTS);
    let limits = (1..=curve.len()).rev().step_by(step);
    let points = limits.map(|limit| [limit as f64, curve[limit - 1]]);
    plot.line(points.chain([[0.0, 0.0]]), series.line);
}

/// The games won on each move. Bars past the level's limit are gray.
pub(super) fn histogram(summary: &Summary) -> Option<String> {
    let moves = summary.wins_by_move.len();
    let width = moves.div_ceil(MAX_POINTS).max(1);
    let bars = summary.wins_by_move.chunks(width);
    let bars: Vec<u64> = bars.map(|wins| wins.iter().sum()).collect();
    let share = |wins| wins as f64 / summary.games as f64;
    let tallest = bars.iter().copied().max().filter(|&wins| wins > 0)?;
    let mut plot = moves_plot(summary, share(tallest));
    for (index, wins) in bars.into_iter().enumerate().filter(|&(_, wins)| wins > 0) {
        let (after, last) = (index * width, ((index + 1) * width).min(moves));
        let (style, when) = match (summary.moves as usize).checked_sub(last) {
            Some(left) => (BAR, format!("with {left} left")),
            None => (GRAY_BAR, "past the limit".into()),
        };
        let corners = [[after as f64 + 0.1, share(wins)], [last as f64, 0.0]];
        let corners = corners.map(|corner| plot.pixel(corner));
        let tooltip = format!("{wins} won by move {last}, {when}");
        plot.svg.rectangle(corners, style, &tooltip);
    }
    Some(plot.svg.finish())
}
