//! The game on the screen.

use gridfall::draw::Tile;
use gridfall::stacker::{Field, Orientation, Outcome, Piece, Placement, Spin};
use gridfall_app::stacker::play::Session;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Padding, Paragraph};

use crate::screen::style;

/// The visible rows, and the one above them that a new piece reaches into.
const ROWS: usize = 21;
const WIDTHS: [u16; 4] = [16, 22, 12, 20];
pub(super) const SIZE: Size = Size::new(70, ROWS as u16 + 2);

const PLAYER_KEYS: &[&str] = &[
    "← →    move",
    "↓      soft drop",
    "space  hard drop",
    "↑ x    turn right",
    "z      turn left",
    "c      hold",
    "h      hint",
];
const WATCHER_KEYS: &[&str] = &["+ -    speed"];
const COMMON_KEYS: &[&str] = &["p      pause", "q      quit"];

pub(super) fn draw(frame: &mut Frame<'_>, area: Rect, session: &Session) {
    let game = session.live.game();
    let [left, middle, right, help] = Layout::horizontal(WIDTHS).areas(area);
    let [hold, totals] = Layout::vertical([4, SIZE.height - 4]).areas(left);
    let [next, _] = Layout::vertical([16, SIZE.height - 16]).areas(right);

    let boxed = |title| Block::bordered().title(title).padding(Padding::left(1));
    let held = game.held().map(small).unwrap_or_default();
    frame.render_widget(Paragraph::new(held).block(boxed("Hold")), hold);
    frame.render_widget(Paragraph::new(status(session)), totals);
    frame.render_widget(
        Paragraph::new(board(session)).block(Block::bordered()),
        middle,
    );
    let spaced = |&piece: &Piece| small(piece).into_iter().chain([Line::default()]);
    let previews: Vec<_> = game.previews().iter().flat_map(spaced).collect();
    frame.render_widget(Paragraph::new(previews).block(boxed("Next")), next);

    let keys = if session.is_watched() {
        WATCHER_KEYS
    } else {
        PLAYER_KEYS
    };
    let keys = Paragraph::new([keys, COMMON_KEYS].concat().join("\n"));
    frame.render_widget(
        keys.block(Block::new().padding(Padding::new(2, 0, 1, 0))),
        help,
    );

    if !session.is_running() {
        let text = if game.is_over() {
            "Game over"
        } else {
            "Paused"
        };
        let banner = middle.centered(Constraint::Length(16), Constraint::Length(3));
        frame.render_widget(Clear, banner);
        let text = Paragraph::new(text).bold().centered();
        frame.render_widget(text.block(Block::bordered()), banner);
    }
}

fn span(tile: &Tile) -> Span<'static> {
    let text = Span::raw(tile.text().to_owned());
    match tile.paint() {
        Some(paint) => text.style(style(paint)),
        None => text.dim(),
    }
}

fn board(session: &Session) -> Vec<Line<'static>> {
    let (field, live) = (session.recording.field(), &session.live);
    let tiles = field.tiles(ROWS, live.falling(), live.ghost());
    let covers =
        |piece: Option<Placement>, cell| piece.is_some_and(|at| at.cells().contains(&cell));
    let line = |(y, row): (usize, &[Tile])| {
        let cell = |(x, tile)| match (x, y) {
            cell if covers(live.falling(), cell) || field.get(x, y).is_some() => {
                span(tile).reversed()
            }
            cell if covers(session.hint, cell) => span(tile).content("<>").not_dim().bold(),
            _ => span(tile),
        };
        row.iter().enumerate().map(cell).collect()
    };
    tiles.rows().rev().enumerate().map(line).rev().collect()
}

/// A piece on two lines of four cells.
fn small(piece: Piece) -> Vec<Line<'static>> {
    let tiles = Field::EMPTY.tiles(2, Placement::new(piece, Orientation::North, 0, 0), None);
    let cell = |tile: &Tile| match tile.paint() {
        Some(_) => span(tile).reversed(),
        None => Span::raw("  "),
    };
    tiles
        .rows()
        .map(|row| row[..4].iter().map(cell).collect())
        .collect()
}

fn status(session: &Session) -> String {
    let game = session.live.game();
    let mut text = format!(
        "\nScore\n{}\n\nLevel {}\nLines {}\nSeed {}\n\n",
        game.score(),
        game.level(),
        game.lines(),
        session.seed,
    );
    if session
        .hint
        .is_some_and(|hint| hint.piece() != game.current())
    {
        text += "Hint: hold\n\n";
    }
    text + &session
        .last_clear
        .as_ref()
        .map(action_text)
        .unwrap_or_default()
}

/// What a lock achieved, a phrase a line.
fn action_text(outcome: &Outcome) -> String {
    let combo = format!("Combo {}", outcome.combo);
    let score = format!("+{}", outcome.score);
    let phrases = [
        (outcome.back_to_back, "Back-to-back"),
        (outcome.placement.spin() == Spin::Mini, "Mini T-spin"),
        (outcome.placement.spin() == Spin::Full, "T-spin"),
        (
            outcome.lines > 0,
            ["", "Single", "Double", "Triple", "Quad"][outcome.lines],
        ),
        (outcome.combo > 0, &combo),
        (outcome.perfect_clear, "Perfect clear"),
        (true, &score),
    ];
    let shown = phrases
        .into_iter()
        .filter_map(|(shown, phrase)| shown.then_some(phrase));
    shown.collect::<Vec<_>>().join("\n")
}
