//! The marks on a cell's sides and in its corners, as SVG.

use super::edge::Badge;
use super::svg::{Anchor, CHARACTER_WIDTH, Font, INK, PAPER, Svg};
use super::{Corner, Edge, EdgeMark, Paint};

/// How far a mark reaches out of its cell, in pixels.
pub(super) const OVERHANG: f64 = 5.0;

const BADGE_FONT_SIZE: f64 = 9.0;

/// Draws `mark` on the cell around `center`, whose sides are `half` pixels away.
pub(super) fn draw_mark(svg: &mut Svg, mark: EdgeMark, [x, y]: [f64; 2], half: f64) {
    // Each shape is given for the top side, around its middle, and then turned into place.
    let degrees = match mark.edge() {
        Edge::Top => 0,
        Edge::Right => 90,
        Edge::Bottom => 180,
        Edge::Left => 270,
    };
    let filled = |paint: Paint| format!(r#"fill="{}" stroke="{PAPER}""#, paint.css(0));
    let line = |width| {
        format!(r#"fill="none" stroke="{INK}" stroke-width="{width}" stroke-linecap="round""#)
    };
    let (path, style) = match mark {
        EdgeMark::Wall(_) => (format!("M-{half} 0H{half}"), line(4.0)),
        EdgeMark::Arrow(_) => ("M-5 2l5 -4l5 4".into(), line(2.0)),
        EdgeMark::Inlet => ("M-7 -5h14l-7 9z".into(), filled(Paint::Black)),
        EdgeMark::Outlet => ("M-11 2h22l-7 -7h-8z".into(), filled(Paint::Green)),
        // The two ends stand apart, since a cell's way in can lie against another's way out.
        EdgeMark::PassageFrom(number) => return passage(svg, number, [x + 9.0, y + half - 1.0]),
        EdgeMark::PassageTo(number) => return passage(svg, number, [x - 9.0, y - half + 1.0]),
    };
    svg.push(format_args!(
        r#"<path d="{path}" transform="translate({x} {y}) rotate({degrees}) translate(0 -{half})" {style}/>"#
    ));
}

fn passage(svg: &mut Svg, number: usize, at: [f64; 2]) {
    patch(svg, &number.to_string(), Paint::Purple, at, 6.0);
}

/// Draws `badge` inside the cell around `center`, whose sides are `half` pixels away.
pub(super) fn draw_badge(svg: &mut Svg, badge: &Badge, [x, y]: [f64; 2], half: f64) {
    let (across, down) = (half - patch_width(&badge.text) / 2.0, half - 6.0);
    let at = match badge.corner {
        Corner::TopRight => [x + across, y - down],
        Corner::BottomLeft => [x - across, y + down],
    };
    patch(svg, &badge.text, badge.paint, at, 2.0);
}

fn patch_width(text: &str) -> f64 {
    (text.chars().count() as f64 * BADGE_FONT_SIZE * CHARACTER_WIDTH + 6.0).ceil()
}

/// Writes `text` on a patch of `paint` with corners of `radius`.
fn patch(svg: &mut Svg, text: &str, paint: Paint, [x, y]: [f64; 2], radius: f64) {
    let (width, fill) = (patch_width(text), paint.css(0));
    let (left, top) = (x - width / 2.0, y - 6.0);
    svg.push(format_args!(
        r#"<rect x="{left}" y="{top}" width="{width}" height="12" rx="{radius}" fill="{fill}" stroke="{PAPER}"/>"#
    ));
    let font = Font {
        size: BADGE_FONT_SIZE,
        color: if paint.is_dark() { PAPER } else { INK },
        anchor: Anchor::Middle,
    };
    svg.text([x, y], font, text);
}
