//! Boards on the screen.

use gridfall::draw::Tile;
use gridfall::stacker::{Field, Rules};
use ratatui::Frame;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Paragraph};

use crate::screen::style;

/// The columns of a board with its borders.
pub(super) const WIDTH: u16 = 22;
/// The columns of a board with its meter of garbage.
pub(in crate::stacker) const RIVAL_WIDTH: u16 = WIDTH + 1;
/// The lines that the panels beside the board need.
pub(super) const LEAST_HEIGHT: u16 = 23;

/// The rows of the board that are shown: up to the top of a new piece.
pub(super) fn rows(rules: Rules) -> usize {
    rules.spawn_y() + if rules.drops_straight() { 4 } else { 2 }
}

/// The borders of the board. A high one is open at the top, to fit a window of 24 lines.
fn borders(rules: Rules) -> Borders {
    match rows(rules) + 2 > LEAST_HEIGHT.into() {
        true => Borders::ALL - Borders::TOP,
        false => Borders::ALL,
    }
}

/// The lines of a board with its borders.
pub(in crate::stacker) fn height(rules: Rules) -> u16 {
    rows(rules) as u16 + 1 + u16::from(borders(rules).contains(Borders::TOP))
}

pub(super) fn span(tile: &Tile) -> Span<'static> {
    let text = Span::raw(tile.text().to_owned());
    match tile.paint() {
        Some(paint) => text.style(style(paint)),
        None => text.dim(),
    }
}

/// Draws the `lines` of a board within its borders.
pub(super) fn draw(frame: &mut Frame<'_>, area: Rect, rules: Rules, lines: Vec<Line<'static>>) {
    let (height, block) = (height(rules), Block::new().borders(borders(rules)));
    frame.render_widget(Paragraph::new(lines).block(block), Rect { height, ..area });
}

/// Draws a mark for each line of `pending` garbage, up from the level of the floor, in the last
/// column of `area`.
pub(super) fn draw_meter(frame: &mut Frame<'_>, area: Rect, rules: Rules, pending: u32) {
    let marks = pending.min(rows(rules) as u32) as u16;
    let meter = Rect::new(
        area.right() - 1,
        area.y + height(rules) - 1 - marks,
        1,
        marks,
    );
    frame.render_widget(
        Paragraph::new("!\n".repeat(marks.into())).red().reversed(),
        meter,
    );
}

/// Draws a bot's board and its meter.
pub(in crate::stacker) fn draw_rival(
    frame: &mut Frame<'_>,
    area: Rect,
    rules: Rules,
    field: &Field,
    pending: u32,
) {
    let [meter, board] = Layout::horizontal([1, WIDTH]).areas(area);
    let cell = |tile: &Tile| match tile.paint() {
        Some(_) => span(tile).reversed(),
        None => span(tile),
    };
    let tiles = field.tiles(rows(rules), None, None);
    draw(
        frame,
        board,
        rules,
        tiles
            .rows()
            .map(|row| row.iter().map(cell).collect())
            .collect(),
    );
    draw_meter(frame, meter, rules, pending);
}
