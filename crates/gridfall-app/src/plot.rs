//! What charts share: their strokes, their labels, and axes with a share of games going up.

use gridfall::draw::svg::{Anchor, Font, Svg};

use crate::table::percent;

/// An x and a y, in pixels or in the units of a plot's axes.
pub(crate) type Point = [f64; 2];

pub(crate) const GRID: &str = r##"stroke="#e3e6ec""##;
pub(crate) const LIMIT: &str = r##"stroke="#1f2530" stroke-dasharray="4 3""##;
pub(crate) const TARGET: &str = r##"stroke="#d9730d" stroke-width="1.5" stroke-dasharray="2 3""##;
pub(crate) const INTERVAL: &str = r##"stroke="#1f2530" stroke-width="2""##;
pub(crate) const BAR: &str = r##"fill="#7ba0e8""##;
pub(crate) const GRAY_BAR: &str = r##"fill="#c3c9d4""##;

/// How one of a chart's lines and its marks are drawn. Lines differ in their dashes, so that
/// color never tells them apart alone.
#[derive(Clone, Copy)]
pub(crate) struct Series {
    pub(crate) line: &'static str,
    mark: &'static str,
}

impl Series {
    pub(crate) const MAIN: Self = Self {
        line: r##"stroke="#3e73dd" stroke-width="2.5" stroke-linejoin="round""##,
        mark: r##"fill="#3e73dd""##,
    };
    pub(crate) const OTHER: Self = Self {
        line: r##"stroke="#687182" stroke-width="2" stroke-dasharray="6 3""##,
        mark: r##"fill="#fff" stroke="#687182" stroke-width="1.5""##,
    };
    pub(crate) const TARGET: Self = Self {
        line: TARGET,
        mark: r##"fill="#fff" stroke="#d9730d" stroke-width="1.5""##,
    };
}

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
    /// The length of the horizontal axis, in pixels.
    width: f64,
    /// The entries in the key so far.
    keys: u8,
}

impl Plot {
    /// The widths of a plot beside another, and of one across the page.
    pub(crate) const NARROW: f64 = 396.0;
    const WIDE: f64 = 816.0;

    /// Draws axes that reach `last` of the things called `unit`, and at least the share `top`.
    pub(crate) fn new(unit: &str, last: u32, top: f64, width: f64) -> Self {
        let rise = round_step(top / 5.0);
        let lines = (top / rise - 1e-9).ceil();
        let most = [f64::from(last), lines * rise];
        let svg = Svg::new(width + 74.0, 250.0);
        let mut plot = Self {
            svg,
            most,
            width,
            keys: 0,
        };
        for share in (0..=lines as u32).map(|line| f64::from(line) * rise) {
            plot.line([[0.0, share], [most[0], share]], GRID);
            let text = percent(share).replace(".0%", "%");
            plot.text([0.0, share], [-6.0, 0.0], Anchor::End, &text);
        }
        let step = round_step(most[0] * 39.6 / width).max(1.0) as usize;
        for x in (0..=last).step_by(step).skip(1) {
            plot.text([x.into(), 0.0], [0.0, 12.0], Anchor::Middle, &x.to_string());
        }
        plot.text([most[0] / 2.0, 0.0], [0.0, 28.0], Anchor::Middle, unit);
        plot
    }

    /// A chart of named series that have a rate for each of `levels`, as SVG. It is `None` for
    /// fewer than two levels, or no rate.
    pub(crate) fn across_levels(
        levels: &[String],
        series: &[(Series, &str, Vec<Option<f64>>)],
    ) -> Option<String> {
        levels.get(1)?;
        let mut plot = Self::new("level", levels.len() as u32, 1.0, Self::WIDE);
        for (series, name, rates) in series {
            let numbered = rates.iter().enumerate();
            let rated = numbered.filter_map(|(index, rate)| Some((index, (*rate)?)));
            let point = |(index, rate): (usize, f64)| [index as f64 + 1.0, rate];
            if rated.clone().next().is_some() {
                plot.line(rated.clone().map(point), series.line);
                plot.add_to_key(*series, name);
            }
            for (index, rate) in rated {
                let tooltip = format!("{}: {name} {}", levels[index], percent(rate));
                plot.mark(point((index, rate)), *series, &tooltip);
            }
        }
        (plot.keys > 0).then(|| plot.svg.finish())
    }

    /// Marks a point on the axes.
    pub(crate) fn mark(&mut self, point: Point, series: Series, tooltip: &str) {
        let [x, y] = self.pixel(point);
        let corners = [[x - 3.0, y - 3.0], [x + 3.0, y + 3.0]];
        self.svg.rectangle(corners, series.mark, tooltip);
    }

    /// Names a series in the key above the axes.
    pub(crate) fn add_to_key(&mut self, series: Series, name: &str) {
        let x = 46.0 + 150.0 * f64::from(self.keys);
        self.svg.line([[x, 8.0], [x + 26.0, 8.0]], series.line);
        self.svg.text([x + 32.0, 8.0], label(Anchor::Start), name);
        self.keys += 1;
    }

    /// The pixel of a point on the axes.
    pub(crate) fn pixel(&self, [x, share]: Point) -> Point {
        [
            46.0 + self.width * x / self.most[0],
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
