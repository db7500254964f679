//! Charts across levels, as SVG. A chart with nothing to show is `None`.

use gridfall::draw::svg::{Anchor, Svg};
use unicode_width::UnicodeWidthChar;

use super::{LevelReport, labels};
use crate::plot::{BAR, GRID, INTERVAL, Plot, Series, TARGET, label};
use crate::table::percent;

/// The win rate of one level after another, against their targets.
pub(super) fn curve(reports: &[LevelReport]) -> Option<String> {
    let rates = |rate: fn(&LevelReport) -> Option<f64>| reports.iter().map(rate).collect();
    let series = [
        (Series::TARGET, "target", rates(|one| one.target_win_rate)),
        (Series::MAIN, "win rate", rates(|one| one.summary.win_rate)),
    ];
    Plot::across_levels(&labels(reports), &series)
}

/// A bar for each level's win rate, with its interval and its target.
pub(super) fn bars(reports: &[LevelReport]) -> Option<String> {
    const ROW: f64 = 24.0;
    let named = labels(reports).into_iter().zip(reports);
    let rated = named.filter_map(|(name, report)| {
        let summary = &report.summary;
        let interval = [summary.win_rate_low?, summary.win_rate_high?];
        Some((name, summary.win_rate?, interval, report.target_win_rate))
    });
    let rated: Vec<_> = rated.collect();
    rated.first()?;
    let bottom = ROW * (rated.len() + 1) as f64;
    let x = |rate: f64| 230.0 + 600.0 * rate;
    let mut svg = Svg::new(x(1.0) + 60.0, bottom);
    for rate in [0.0, 0.25, 0.5, 0.75, 1.0] {
        svg.line([[x(rate), ROW - 4.0], [x(rate), bottom]], GRID);
        let text = format!("{}%", 100.0 * rate);
        svg.text([x(rate), 10.0], label(Anchor::Middle), &text);
    }
    for (index, (name, rate, [low, high], target)) in rated.into_iter().enumerate() {
        let y = ROW * (index as f64 + 1.5);
        svg.text([x(0.0) - 8.0, y], label(Anchor::End), &shortened(&name));
        svg.rectangle([[x(0.0), y - 8.0], [x(rate), y + 8.0]], BAR, &name);
        svg.line([[x(low), y], [x(high), y]], INTERVAL);
        if let Some(target) = target {
            svg.line([[x(target), y - 11.0], [x(target), y + 11.0]], TARGET);
        }
        svg.text([x(1.0) + 56.0, y], label(Anchor::End), &percent(rate));
    }
    Some(svg.finish())
}

/// A long name loses its middle, since its end may be all that tells it from another.
fn shortened(name: &str) -> String {
    const HALF: usize = 16;
    fn fitting(chars: impl Iterator<Item = char>) -> usize {
        let mut width = 0;
        let fits = |c: &char| {
            width += c.width().unwrap_or(0);
            width <= HALF
        };
        chars.take_while(fits).map(char::len_utf8).sum()
    }
    let (head, tail) = (fitting(name.chars()), fitting(name.chars().rev()));
    match head + tail < name.len() {
        true => format!("{}…{}", &name[..head], &name[name.len() - tail..]),
        false => name.to_owned(),
    }
}
