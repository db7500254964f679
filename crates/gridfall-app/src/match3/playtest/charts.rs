//! The report's charts, as SVG. A chart with nothing to show is `None`.

use gridfall::draw::svg::{Anchor, Font, INK, PAPER, Svg};
use gridfall::match3::{Game, Summary};

use super::LevelReport;
use crate::plot::{BAR, CURVE, GRAY_BAR, GRID, INTERVAL, LIMIT, Plot, TARGET, label};
use crate::table::percent;

/// The most points on a curve, and bars in a histogram.
const MAX_POINTS: usize = 150;

/// Axes of moves against a share of games up to `top`, with the level's limit marked.
fn moves_plot(summary: &Summary, top: f64) -> Plot {
    let mut plot = Plot::new("moves", summary.max_moves, top);
    let limit = f64::from(summary.moves);
    let above = [limit, plot.most[1]];
    plot.line([[limit, 0.0], above], LIMIT);
    let text = format!("limit {limit}");
    plot.text(above, [0.0, -9.0], Anchor::Middle, &text);
    plot
}

/// The win rate at each move limit.
pub(super) fn win_curve(report: &LevelReport) -> Option<String> {
    let curve = &report.summary.win_curve;
    report.summary.win_rate?;
    let mut plot = moves_plot(&report.summary, 1.0);
    if let Some(target) = report.target_win_rate {
        let end = [plot.most[0], target];
        plot.line([[0.0, target], end], TARGET);
        let text = format!("target {}", percent(target));
        plot.text(end, [0.0, 9.0], Anchor::End, &text);
    }
    let step = curve.len().div_ceil(MAX_POINTS);
    let limits = (1..=curve.len()).rev().step_by(step);
    let points = limits.map(|limit| [limit as f64, curve[limit - 1]]);
    plot.line(points.chain([[0.0, 0.0]]), CURVE);
    Some(plot.svg.finish())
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

/// A bar for each level's win rate, with its interval.
pub(super) fn difficulty(reports: &[LevelReport]) -> Option<String> {
    const ROW: f64 = 24.0;
    const NAME_LENGTH: usize = 24;
    let rated = reports.iter().filter_map(|LevelReport { summary, .. }| {
        let interval = [summary.win_rate_low?, summary.win_rate_high?];
        Some((&summary.level, summary.win_rate?, interval))
    });
    let rated: Vec<_> = rated.collect();
    rated.first()?;
    let bottom = ROW * (rated.len() + 1) as f64;
    let x = |rate: f64| 190.0 + 600.0 * rate;
    let mut svg = Svg::new(x(1.0) + 50.0, bottom);
    for rate in [0.0, 0.25, 0.5, 0.75, 1.0] {
        svg.line([[x(rate), ROW - 4.0], [x(rate), bottom]], GRID);
        let text = format!("{}%", 100.0 * rate);
        svg.text([x(rate), 10.0], label(Anchor::Middle), &text);
    }
    for (index, (name, rate, [low, high])) in rated.into_iter().enumerate() {
        let y = ROW * (index as f64 + 1.5);
        let short = match name.char_indices().nth(NAME_LENGTH) {
            Some((cut, _)) => format!("{}…", &name[..cut]),
            None => name.clone(),
        };
        svg.text([x(0.0) - 8.0, y], label(Anchor::End), &short);
        svg.rectangle([[x(0.0), y - 8.0], [x(rate), y + 8.0]], BAR, name);
        svg.line([[x(low), y], [x(high), y]], INTERVAL);
        svg.text([x(high) + 6.0, y], label(Anchor::Start), &percent(rate));
    }
    Some(svg.finish())
}

/// The mean layers that games leave in each cell.
pub(super) fn heat_map(report: &LevelReport) -> Option<String> {
    const CELL: f64 = 36.0;
    let leftover = &report.summary.leftover;
    let most = leftover.iter().flatten().copied().reduce(f64::max);
    let most = most.filter(|&most| most > 0.0)?;
    let board = Game::new(&report.level, 0, 0).position().board();
    let size = board.size();
    let mut svg = Svg::new(size.columns() as f64 * CELL, size.rows() as f64 * CELL);
    for (cell, _) in board.iter().filter(|(_, square)| !square.is_gap()) {
        let layers = leftover[cell.row()][cell.column()];
        let [x, y] = [cell.column(), cell.row()].map(|index| index as f64 * CELL);
        let heat = layers / most;
        let fill = match layers > 0.0 {
            true => format!(r#"fill="hsl(8 75% {:.0}%)""#, 93.0 - 58.0 * heat),
            false => r##"fill="#eef0f4""##.into(),
        };
        let corners = [[x, y], [x + CELL - 1.0, y + CELL - 1.0]];
        svg.rectangle(corners, &fill, &format!("{cell}: {layers:.3}"));
        if layers > 0.0 {
            let font = Font {
                color: if heat > 0.7 { PAPER } else { INK },
                ..label(Anchor::Middle)
            };
            let center = [x + CELL / 2.0, y + CELL / 2.0];
            svg.text(center, font, &format!("{layers:.2}"));
        }
    }
    Some(svg.finish())
}
