//! What charts share: their strokes, their labels, and axes with a share of games going up.

use gridfall::draw::svg::{Anchor, Font, Svg};

use crate::table::percent;

/// An x and a y, in pixels or in the units of a plot's axes.
pub(crate) type Point = [f64; 2];

pub(crate) const GRID: &str = r##"stroke="#e3e6ec""##;
pub(crate) const CURVE: &str = r##"stroke="#3e73dd" stroke-width="2.5" stroke-linejoin="round""##;
pub(crate) const LIMIT: &str = r##"stroke="#1f2530" stroke-dasharray="4 3""##;
pub(crate) const TARGET: &str = r##"stroke="#d9730d" stroke-width="1.5" stroke-dasharray="2 3""##;
pub(crate) const INTERVAL: &str = r##"stroke="#1f2530" stroke-width="2""##;
pub(crate) const BAR: &str = r##"fill="#7ba0e8""##;
pub(crate) const GRAY_BAR: &str = r##"fill="#c3c9d4""##;

/// The font of a chart's labels.
pub(crate) const fn label(anchor: Anchor) -> Font<'static> {
    Font {
        size: 11.0,
        color: "#4d5565",
        anchor,
    }
}

/// Axes of whole numbers against a share of games. Both start at 0.
pub(crate) struct Plot {
    pub(crate) svg: Svg,
    /// The values at the far ends of the axes.
    pub(crate) most: Point,
}

impl Plot {
    /// Draws axes that reach `last` of the things called `unit`, and at least the share `top`.
    pub(crate) fn new(unit: &str, last: u32, top: f64) -> Self {
        let rise = round_step(top / 5.0);
        let lines = (top / rise - 1e-9).ceil();
        let most = [f64::from(last), lines * rise];
        let svg = Svg::new(470.0, 250.0);
        let mut plot = Self { svg, most };
        for share in (0..=lines as u32).map(|line| f64::from(line) * rise) {
            plot.line([[0.0, share], [most[0], share]], GRID);
            let text = percent(share).replace(".0%", "%");
            plot.text([0.0, share], [-6.0, 0.0], Anchor::End, &text);
        }
        let step = round_step(most[0] / 10.0).max(1.0) as usize;
        for x in (0..=last).step_by(step) {
            plot.text([x.into(), 0.0], [0.0, 12.0], Anchor::Middle, &x.to_string());
        }
        plot.text([most[0] / 2.0, 0.0], [0.0, 28.0], Anchor::Middle, unit);
        plot
    }

    /// The pixel of a point on the axes.
    pub(crate) fn pixel(&self, [x, share]: Point) -> Point {
        [
            46.0 + 396.0 * x / self.most[0],
            212.0 - 192.0 * share / self.most[1],
        ]
    }

    /// Draws a line through points on the axes.
    pub(crate) fn line(&mut self, points: impl IntoIterator<Item = Point>, style: &str) {
        let pixels: Vec<_> = points.into_iter().map(|point| self.pixel(point)).collect();
        self.svg.line(pixels, style);
    }

    /// Writes `text` at `offset` pixels from a point on the axes.
    pub(crate) fn text(&mut self, point: Point, offset: Point, anchor: Anchor, text: &str) {
        let [x, y] = self.pixel(point);
        let at = [x + offset[0], y + offset[1]];
        self.svg.text(at, label(anchor), text);
    }
}

/// The least of 1, 2 and 5 times a power of ten that is at least `least`.
fn round_step(least: f64) -> f64 {
    let power = 10_f64.powf(least.log10().floor());
    let mut steps = [1.0, 2.0, 5.0].into_iter().map(|factor| factor * power);
    steps.find(|&step| step >= least).unwrap_or(10.0 * power)
}
