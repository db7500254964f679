//! Where on the board games leave a goal unfinished.

use gridfall::Grid;
use gridfall::draw::svg::{Anchor, Font, INK, PAPER, Svg};
use gridfall::match3::{GoalSummary, Square};

use crate::plot::label;
use crate::table::percent;

/// The side of a cell, and the room for the rulers and for the scale, in pixels.
const CELL: f64 = 36.0;
const RULER: f64 = 22.0;
const SCALE_HEIGHT: f64 = 44.0;

/// The shares of games that the scale shows. It is the same for every level.
const SCALE: [f64; 7] = [0.0, 0.01, 0.05, 0.1, 0.25, 0.5, 1.0];

/// Each cell of `board` with the percentage of games that missed `goal` and left work there, as
/// SVG. It is `None` where no game did.
pub(super) fn draw(board: &Grid<Square>, goal: &GoalSummary) -> Option<String> {
    goal.unfinished
        .iter()
        .flatten()
        .find(|&&share| share > 0.0)?;
    let (rows, columns) = (board.size().rows(), board.size().columns());
    let start = |index: usize| RULER + index as f64 * CELL;
    let bottom = start(rows);
    let mut svg = Svg::new(start(columns.max(SCALE.len())), bottom + SCALE_HEIGHT);
    for row in 0..rows {
        let at = [RULER - 6.0, start(row) + CELL / 2.0];
        svg.text(at, label(Anchor::End), &(row + 1).to_string());
    }
    for column in 0..columns {
        let at = [start(column) + CELL / 2.0, RULER / 2.0];
        svg.text(at, label(Anchor::Middle), &(column + 1).to_string());
    }
    for (cell, _) in board.iter().filter(|(_, square)| !square.is_gap()) {
        let share = goal.unfinished[cell.row()][cell.column()];
        let [x, y] = [cell.column(), cell.row()].map(start);
        let corners = [[x, y], [x + CELL - 1.0, y + CELL - 1.0]];
        svg.rectangle(
            corners,
            &fill(share),
            &format!("{cell}: {}", percent(share)),
        );
        let font = Font {
            color: if share > 0.5 { PAPER } else { INK },
            ..label(Anchor::Middle)
        };
        let text = match share {
            0.0 => String::new(),
            ..0.01 => "<1".into(),
            _ => format!("{:.0}", 100.0 * share),
        };
        svg.text([x + CELL / 2.0, y + CELL / 2.0], font, &text);
    }
    for (index, share) in SCALE.into_iter().enumerate() {
        let (x, text) = (start(index), format!("{}%", 100.0 * share));
        let corners = [[x, bottom + 12.0], [x + CELL, bottom + 22.0]];
        svg.rectangle(corners, &fill(share), &text);
        let at = [x + CELL / 2.0, bottom + 32.0];
        svg.text(at, label(Anchor::Middle), &text);
    }
    Some(svg.finish())
}

/// The square root spreads the small shares, which are all that an easy level has.
fn fill(share: f64) -> String {
    match share > 0.0 {
        true => format!(r#"fill="hsl(8 75% {:.0}%)""#, 93.0 - 58.0 * share.sqrt()),
        false => r##"fill="#eef0f4""##.into(),
    }
}
