//! A board as SVG.

use std::f64::consts::TAU;

use super::edge_svg::{OVERHANG, draw_badge, draw_mark};
use super::scene::{Board, Rulers};
use super::svg::{Anchor, CHARACTER_WIDTH, FAINT_INK, Font, INK, PAPER, Svg};
use super::{Figure, Frame, Tile};
use crate::{Cell, Size};

/// The side of a cell, in pixels.
const CELL: f64 = 32.0;
const EMPTY: &str = "#eef0f4";
const RULER_SIZE: f64 = 11.0;

pub(super) fn draw(board: &Board) -> Svg {
    let size = board.tiles.size();
    let [left, top] = board.rulers.map_or([0.0; 2], |rulers| {
        let digits = rulers.row(size.rows() - 1).len() as f64;
        [(digits * RULER_SIZE * 0.65).ceil() + 6.0, RULER_SIZE + 8.0]
    });
    let tiles = || board.tiles.iter().filter(|(_, tile)| tile.on_board);
    let is_marked = tiles().any(|(_, tile)| !tile.marks.is_empty());
    let margin = if is_marked { OVERHANG } else { 0.0 };
    let [left, top] = [left + margin, top + margin];
    let width = left + size.columns() as f64 * CELL + margin;
    let mut svg = Svg::new(width, top + size.rows() as f64 * CELL + margin);
    if let Some(rulers) = board.rulers {
        draw_rulers(&mut svg, rulers, size, [left, top], margin);
    }
    let center = |cell: Cell| {
        let x = left + (cell.column() as f64 + 0.5) * CELL;
        [x, top + (cell.row() as f64 + 0.5) * CELL]
    };
    for (cell, tile) in tiles() {
        draw_tile(&mut svg, tile, center(cell));
    }
    // Marks lie across the sides of their cells, so they go on top of all cells.
    for (cell, tile) in tiles() {
        for &mark in &tile.marks {
            draw_mark(&mut svg, mark, center(cell), CELL / 2.0);
        }
    }
    svg
}

fn draw_rulers(svg: &mut Svg, rulers: Rulers, size: Size, [left, top]: [f64; 2], margin: f64) {
    let font = |anchor| Font {
        size: RULER_SIZE,
        color: FAINT_INK,
        anchor,
    };
    for row in 0..size.rows() {
        let y = top + (row as f64 + 0.5) * CELL;
        svg.text(
            [left - margin - 5.0, y],
            font(Anchor::End),
            &rulers.row(row),
        );
    }
    let digits = rulers.column(size.columns() - 1).len();
    for column in (0..size.columns()).step_by(digits / 5 + 1) {
        let at = [left + (column as f64 + 0.5) * CELL, (top - margin) / 2.0];
        svg.text(at, font(Anchor::Middle), &rulers.column(column));
    }
}

fn draw_tile(svg: &mut Svg, tile: &Tile, center: [f64; 2]) {
    let backdrop = tile.backdrop.map_or(EMPTY.into(), |paint| paint.css(60));
    square(svg, center, 15.5, &format!(r#"fill="{backdrop}""#));
    if let Some((figure, paint)) = tile.figure {
        // A square shrinks to leave its backdrop in sight.
        let half = if tile.backdrop.is_some() { 11.5 } else { 15.0 };
        let fill = format!(r#"fill="{}""#, paint.css(0));
        draw_figure(svg, figure, center, half, &fill);
    }
    if let Some((frame, paint)) = tile.frame {
        let stroke = format!(r#"fill="none" stroke="{}" stroke-width"#, paint.css(0));
        match frame {
            Frame::Solid => square(svg, center, 14.5, &format!(r#"{stroke}="2.5""#)),
            Frame::Dashed => {
                let dashed = format!(r#"{stroke}="2" stroke-dasharray="4 3""#);
                square(svg, center, 14.0, &dashed);
            }
            Frame::Double => {
                square(svg, center, 14.5, &format!(r#"{stroke}="2.5""#));
                square(svg, center, 10.5, &format!(r#"{stroke}="1.5""#));
            }
        }
    }
    let on_dark = tile.figure.is_some_and(|(_, paint)| paint.is_dark());
    let fitting = (CELL - 7.0) / (tile.label.chars().count().max(1) as f64 * CHARACTER_WIDTH);
    let font = Font {
        size: fitting.min(15.0),
        color: if on_dark { PAPER } else { INK },
        anchor: Anchor::Middle,
    };
    svg.text(center, font, &tile.label);
    for badge in &tile.badges {
        draw_badge(svg, badge, center, CELL / 2.0);
    }
}

fn square(svg: &mut Svg, [x, y]: [f64; 2], half: f64, style: &str) {
    let (x, y, side) = (x - half, y - half, 2.0 * half);
    svg.push(format_args!(
        r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" rx="3" {style}/>"#
    ));
}

fn draw_figure(svg: &mut Svg, figure: Figure, [x, y]: [f64; 2], half: f64, fill: &str) {
    // A polygon's corners lie evenly around its center, at the radii in turn. The first is at
    // `start` turns from the top, and the center is `lower` pixels below the cell's.
    let (corners, radii, start, lower): (usize, &[f64], f64, f64) = match figure {
        Figure::Square => return square(svg, [x, y], half, fill),
        Figure::Circle => {
            return svg.push(format_args!(
                r#"<circle cx="{x}" cy="{y}" r="12.5" {fill}/>"#
            ));
        }
        Figure::Heart => {
            let outline = "m0 13l-11.5 -12.5a7.2 7.2 0 0 1 11.5 -8.5a7.2 7.2 0 0 1 11.5 8.5z";
            return svg.push(format_args!(r#"<path d="M{x} {y}{outline}" {fill}/>"#));
        }
        Figure::Diamond => (4, &[14.5], 0.0, 0.0),
        Figure::Triangle => (3, &[16.0], 0.0, 3.0),
        Figure::Wedge => (3, &[16.0], 0.5, -3.0),
        Figure::Chip => (4, &[14.5], 1.0 / 8.0, 0.0),
        Figure::Hexagon => (6, &[14.5], 1.0 / 12.0, 0.0),
        Figure::Star => (10, &[15.0, 8.0], 0.0, 1.0),
        Figure::Cross => (12, &[14.0, 9.0, 14.0], 1.0 / 24.0, 0.0),
    };
    let points: Vec<String> = (0..corners)
        .map(|corner| {
            let (sin, cos) = ((start + corner as f64 / corners as f64) * TAU).sin_cos();
            let radius = radii[corner % radii.len()];
            format!("{:.1},{:.1}", x + radius * sin, y + lower - radius * cos)
        })
        .collect();
    let points = points.join(" ");
    svg.push(format_args!(r#"<polygon points="{points}" {fill}/>"#));
}
