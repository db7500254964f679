//! Draws a session, and finds the cell under the pointer.

use gridfall::Cell;
use gridfall::draw::{Lattice, Piece};
use gridfall::match3::Goal;
use gridfall::text::printable;
use gridfall_app::match3::play::{Highlight, Session};
use ratatui::Frame;
use ratatui::crossterm::terminal;
use ratatui::layout::{Constraint, Layout, Position, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use crate::screen::style;

/// The width that the lines of text around the board are wrapped to.
const TEXT_WIDTH: usize = 76;
const KEYS: &str = "arrows move  space picks up  h hint  u undo  b boosters  n new game  q quit";
const KEYS_WITH_TAP: &str =
    "arrows move  space picks  t taps  h hint  u undo  b boosters  n new  q quit";
const SIGNS: [&str; 6] = [
    "- | stripe",
    "* bomb",
    "@ color bomb",
    "~ jelly",
    "# lock",
    "[1] crate",
];

/// A session laid out for the window as it is now.
pub(super) struct View<'a> {
    session: &'a Session,
    above: Vec<Line<'static>>,
    board: Lattice,
    below: Vec<Line<'static>>,
}

impl<'a> View<'a> {
    /// The roomiest view that the window has lines for. A line between the rows makes cells about
    /// square, and the key of the signs takes what lines are left.
    pub(super) fn new(session: &'a Session) -> Self {
        let level = session.position().level();
        let above: Vec<_> = [heading(session)]
            .into_iter()
            .chain(wrapped(progress(session)))
            .collect();
        let keys = if session.has_taps() {
            KEYS_WITH_TAP
        } else {
            KEYS
        };
        let mut below = vec![
            Line::from(printable(&session.message()).into_owned()).bold(),
            Line::from(keys).dim(),
        ];

        let window = terminal::size().map_or(0, |(_, lines)| usize::from(lines));
        let room = window.saturating_sub(above.len() + below.len());
        let tiles = level.tiles(&session.board());
        let board = Some(Lattice::new(&tiles, true)).filter(|roomy| roomy.lines.len() < room);
        let board = board.unwrap_or_else(|| Lattice::new(&tiles, false));

        let signs = level.key().into_iter().chain(SIGNS.map(String::from));
        let signs = wrapped(signs.map(|sign| Line::from(sign).dim()));
        below.extend(
            signs
                .into_iter()
                .take(room.saturating_sub(board.lines.len())),
        );
        Self {
            session,
            above,
            board,
            below,
        }
    }

    pub(super) fn need(&self) -> Size {
        let height = self.above.len() + self.board.lines.len() + self.below.len();
        Size::new(self.board.width().max(TEXT_WIDTH) as u16, height as u16)
    }

    /// The places of the lines above the board, the board, and the lines below it.
    fn parts(&self, area: Rect) -> [Rect; 3] {
        let heights = [self.above.len(), self.board.lines.len(), self.below.len()];
        let heights = heights.map(|lines| Constraint::Length(lines as u16));
        let [above, board, below] = Layout::vertical(heights).areas(area);
        [
            above,
            board.centered_horizontally(Constraint::Length(self.board.width() as u16)),
            below,
        ]
    }

    pub(super) fn cell_at(&self, area: Rect, at: Position) -> Option<Cell> {
        let [_, board, _] = self.parts(area);
        let (line, column) = (at.y.checked_sub(board.y)?, at.x.checked_sub(board.x)?);
        self.board.cell_at(line.into(), column.into())
    }

    pub(super) fn draw(&self, frame: &mut Frame<'_>, area: Rect) {
        let [above, board, below] = self.parts(area);
        let line = |pieces: &Vec<Piece>| pieces.iter().map(|piece| self.span(piece)).collect();
        let lines: Vec<Line> = self.board.lines.iter().map(line).collect();
        frame.render_widget(Paragraph::new(self.above.clone()).centered(), above);
        frame.render_widget(Paragraph::new(lines), board);
        frame.render_widget(Paragraph::new(self.below.clone()).centered(), below);
    }

    /// The cursor and a flash are in reverse video, and a held or hinted tile is underlined, so
    /// that none of them needs color.
    fn span(&self, piece: &Piece) -> Span<'static> {
        let span = Span::styled(piece.text.clone(), piece.paint.map_or(Style::new(), style));
        match piece.cell.map(|cell| self.session.highlight(cell)) {
            None | Some(Highlight::None) => span,
            Some(Highlight::Cursor | Highlight::Hit) => span.reversed(),
            Some(Highlight::Hint) => span.underlined().bold(),
            Some(Highlight::Held) => span.reversed().underlined().bold(),
        }
    }
}

/// The name, cut to leave room for the moves left, the score and the seed.
fn heading(session: &Session) -> Line<'static> {
    let position = session.position();
    let (moves, score, seed) = (position.moves_left(), position.score(), session.seed());
    let name = printable(position.level().name());
    let name = Span::from(format!("{name:.20}")).bold();
    name + Span::from(format!("  moves {moves}  score {score}  seed {seed}"))
}

/// How far each goal has got. Each keeps its width through a game, so that the board stays put.
fn progress(session: &Session) -> impl Iterator<Item = Line<'static>> {
    let position = session.position();
    position.progress().map(|(goal, done)| {
        let name = match goal {
            Goal::Collect { color, .. } => {
                Span::styled(color.symbol().to_string(), style(color.paint()))
            }
            _ => position.level().goal_name(goal).to_owned().into(),
        };
        let (target, check) = (goal.target(), if done == goal.target() { '✓' } else { ' ' });
        let digits = target.to_string().len();
        name + Span::from(format!(" {done:>digits$}/{target}{check}"))
    })
}

/// `items` side by side, in as many lines as they need.
fn wrapped(items: impl Iterator<Item = Line<'static>>) -> Vec<Line<'static>> {
    const BETWEEN: &str = "  ";
    let mut lines: Vec<Line> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if line.width() + BETWEEN.len() + item.width() <= TEXT_WIDTH => {
                line.push_span(BETWEEN);
                line.extend(item.spans);
            }
            _ => lines.push(item),
        }
    }
    lines
}
