//! A plan as SVG.

use unicode_width::UnicodeWidthStr;

use super::Paint;
use super::plan::{Axis, Plan, Room, place};
use super::shrunk::{Ink, SHRUNK, quarters};
use super::svg::{Anchor, CHARACTER_WIDTH, FAINT_INK, Font, INK, PAPER, Svg};
use crate::Language;

const ROOM: Room = Room {
    length: [720.0, 560.0],
    least_gap: [5.0, 5.0],
    longest_unit: [48.0, 48.0],
};

const RULER_SIZE: f64 = 11.0;
/// A green that is dark enough to stand out from slabs and patches without its hue.
const HIGHLIGHT: &str = "#137333";
const SMALLEST_LABEL: f64 = 7.0;

/// Draws in a frame whose y runs upward from the bottom of the plan.
struct Pen {
    svg: Svg,
    left: f64,
    ground: f64,
}

pub(super) fn draw(plan: &Plan, language: Language) -> Svg {
    let Some((axes, remark)) = plan.axes(&ROOM) else {
        let samples = plan.shrunk().picture;
        let axes = quarters(&plan.view, &samples);
        let mut pen = Pen::new(plan, &axes, Some(SHRUNK.get(language)));
        for (ink, paint) in [(Ink::Slab, Paint::Gray), (Ink::Patch, Paint::Red)] {
            let mut stretches = Vec::new();
            for (level, row) in samples.rows().enumerate() {
                let (mut x, y) = (0.0, level as f64);
                for stretch in row.chunk_by(Ink::eq) {
                    let end = x + stretch.len() as f64;
                    stretches.extend((stretch[0] == ink).then_some([x, y, end, y + 1.0]));
                    x = end;
                }
            }
            pen.boxes(stretches, &format!(r#"fill="{}""#, paint.css(20)));
        }
        return pen.svg;
    };

    let remark = remark.as_ref().map(|remark| remark.get(language));
    let mut pen = Pen::new(plan, &axes, remark);
    let (shade, stripe) = (Paint::Red.css(82), Paint::Red.css(25));
    pen.svg.push(format_args!(
        r#"<pattern id="hole" width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><rect width="7" height="7" fill="{shade}"/><rect width="1.6" height="7" fill="{stripe}"/></pattern>"#
    ));
    if !plan.patches.is_empty() {
        let places = plan.patches.iter().map(|patch| place(&patch.rect, &axes));
        pen.boxes(places, r#"fill="url(#hole)""#);
    }
    for (label, place) in plan.labels(&axes) {
        pen.label(place, &label.to_string(), Some(&shade));
    }
    for slab in &plan.slabs {
        let place = place(&slab.rect, &axes);
        let fill = slab.paint.css(55);
        pen.boxes(
            [place],
            &format!(r#"fill="{fill}" stroke="{INK}" stroke-width="1.2""#),
        );
        pen.label(place, &slab.number.to_string(), None);
    }
    for points in &plan.highlights {
        pen.highlight(points, &axes);
    }
    pen.svg
}

impl Pen {
    /// A picture with its ground, its rulers and `remark` drawn.
    fn new(plan: &Plan, [x, y]: &[Axis; 2], remark: Option<&str>) -> Self {
        let text_width = |text: &str| (text.len() as f64 * RULER_SIZE * 0.66).ceil();
        let left = text_width(&plan.view.y.end.to_string())
            .max(text_width(&plan.view.x.start.to_string()) / 2.0)
            + 10.0;
        let right = text_width(&plan.view.x.end.to_string()) / 2.0 + 4.0;
        let ground = y.length() + 8.0;
        let remark_width = remark.map_or(0.0, |remark| {
            remark.width() as f64 * RULER_SIZE * CHARACTER_WIDTH
        });
        let height = ground + if remark.is_some() { 42.0 } else { 24.0 };
        let mut svg = Svg::new(left + (x.length() + right).max(remark_width), height);

        let font = |anchor| Font {
            size: RULER_SIZE,
            color: FAINT_INK,
            anchor,
        };
        let mut free_from = f64::MIN;
        for &(coordinate, at) in &x.marks {
            let (text, half) = (
                coordinate.to_string(),
                text_width(&coordinate.to_string()) / 2.0,
            );
            if at - half >= free_from {
                svg.text([left + at, ground + 15.0], font(Anchor::Middle), &text);
                free_from = at + half + 6.0;
            }
        }
        free_from = f64::MIN;
        for &(coordinate, at) in &y.marks {
            if at >= free_from {
                svg.text(
                    [left - 8.0, ground - at],
                    font(Anchor::End),
                    &coordinate.to_string(),
                );
                free_from = at + RULER_SIZE + 3.0;
            }
        }
        svg.text(
            [left, ground + 33.0],
            font(Anchor::Start),
            remark.unwrap_or(""),
        );

        let mut pen = Self { svg, left, ground };
        if plan.view.y.start == 0 {
            pen.boxes(
                [[-4.0, -4.0, x.length() + 4.0, 0.0]],
                &format!(r#"fill="{INK}""#),
            );
        }
        pen
    }

    /// Draws boxes, each given by its left, bottom, right and top, as one shape.
    fn boxes(&mut self, boxes: impl IntoIterator<Item = [f64; 4]>, style: &str) {
        let outline = |[left, bottom, right, top]: [f64; 4]| {
            let (x, y) = (self.left + left, self.ground - top);
            format!("M{x} {y}h{}v{}H{x}z", right - left, top - bottom)
        };
        let path: String = boxes.into_iter().map(outline).collect();
        self.svg.push(format_args!(r#"<path d="{path}" {style}/>"#));
    }

    /// Draws a thick line through `points`, and a starred disk halfway along its first stretch.
    fn highlight(&mut self, points: &[[i128; 2]], [x, y]: &[Axis; 2]) {
        let place = |point: &[i128; 2]| {
            [
                self.left + x.place(point[0]),
                self.ground - y.place(point[1]),
            ]
        };
        let points: Vec<[f64; 2]> = points.iter().map(place).collect();
        let (first, second) = (points[0], *points.get(1).unwrap_or(&points[0]));
        let style = format!(r#"stroke="{HIGHLIGHT}" stroke-width="5" stroke-linejoin="round""#);
        self.svg.line(points, &style);
        let [x, y] = [0, 1].map(|axis| first[axis].midpoint(second[axis]));
        self.svg.push(format_args!(
            r#"<circle cx="{x}" cy="{y}" r="6.5" fill="{HIGHLIGHT}"/>"#
        ));
        let font = Font {
            size: 11.0,
            color: PAPER,
            anchor: Anchor::Middle,
        };
        self.svg.text([x, y], font, "✱");
    }

    /// Writes `text` in the middle of a box that has room for it, on a disk of `backing`.
    fn label(&mut self, [left, bottom, right, top]: [f64; 4], text: &str, backing: Option<&str>) {
        let fitting = (right - left - 2.0) / (text.len() as f64 * 0.66);
        let size = fitting.min(top - bottom - 2.0).min(16.0);
        if size < SMALLEST_LABEL {
            return;
        }
        let (x, y) = (
            self.left + left.midpoint(right),
            self.ground - bottom.midpoint(top),
        );
        if let Some(fill) = backing {
            let radius = size * 0.7;
            self.svg.push(format_args!(
                r#"<circle cx="{x}" cy="{y}" r="{radius:.1}" fill="{fill}"/>"#
            ));
        }
        let font = Font {
            size,
            color: INK,
            anchor: Anchor::Middle,
        };
        self.svg.text([x, y], font, text);
    }
}
