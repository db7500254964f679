//! Draws a session, and finds the cell under the pointer.

use gridfall::Cell;
use gridfall::match3::{Goal, Level, Square};
use gridfall::text::printable;
use gridfall_app::match3::play::{Highlight, Session};
use ratatui::Frame;
use ratatui::crossterm::terminal;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Paragraph, Wrap};

use crate::screen::style;

/// The characters of a cell's [look](Square::look).
const CELL_WIDTH: u16 = 4;
/// The lines around the board's cells and goals: the title, the frame, and three below it.
const OTHER_LINES: u16 = 6;
const KEYS: &str = "arrows move  space picks up  h hint  u undo  n new game  q quit";
const SIGNS: &str = "- | stripe  * bomb  @ color bomb  ~ jelly  # lock  [1] crate";

#[derive(Clone, Copy)]
pub(super) struct View {
    rows: u16,
    columns: u16,
    /// 2 leaves a line between rows, which makes cells about square.
    row_height: u16,
    goal_lines: u16,
}

impl View {
    /// The roomiest view of `level` that the window has lines for.
    pub(super) fn fitting(level: &Level) -> Self {
        let size = level.size();
        let (rows, columns) = (size.rows() as u16, size.columns() as u16);
        let roomy = Self {
            rows,
            columns,
            row_height: 2,
            goal_lines: if level.goals().len() > 3 { 2 } else { 1 },
        };
        match terminal::size() {
            Ok((_, lines)) if lines >= roomy.need().height => roomy,
            _ => Self {
                row_height: 1,
                ..roomy
            },
        }
    }

    fn cells_size(self) -> Size {
        Size::new(
            self.columns * CELL_WIDTH,
            (self.rows - 1) * self.row_height + 1,
        )
    }

    pub(super) fn need(self) -> Size {
        let cells = self.cells_size();
        Size::new(
            (cells.width + 2).max(KEYS.len() as u16),
            cells.height + self.goal_lines + OTHER_LINES,
        )
    }

    /// The title, the goals, the framed board, and the lines below it.
    fn parts(self, area: Rect) -> [Rect; 4] {
        let cells = self.cells_size();
        let heights = [1, self.goal_lines, cells.height + 2, 3].map(Constraint::Length);
        let [title, goals, board, footer] = Layout::vertical(heights).areas(area);
        [
            title,
            goals,
            board.centered_horizontally(Constraint::Length(cells.width + 2)),
            footer,
        ]
    }

    fn cells_area(self, area: Rect) -> Rect {
        self.parts(area)[2].inner(Margin::new(1, 1))
    }

    pub(super) fn cell_at(self, area: Rect, at: Position) -> Option<Cell> {
        let cells = self.cells_area(area);
        cells.contains(at).then(|| {
            let (row, column) = (
                (at.y - cells.y) / self.row_height,
                (at.x - cells.x) / CELL_WIDTH,
            );
            Cell::new(row.into(), column.into())
        })
    }

    pub(super) fn draw(self, frame: &mut Frame<'_>, area: Rect, session: &Session) {
        let [title, goals, border, footer] = self.parts(area);
        let progress = Paragraph::new(progress(session)).wrap(Wrap { trim: true });
        frame.render_widget(heading(session).centered(), title);
        frame.render_widget(progress.centered(), goals);
        frame.render_widget(Block::bordered(), border);

        let cells = self.cells_area(area);
        for (cell, &square) in session.board().iter() {
            let (x, y) = (
                cell.column() as u16 * CELL_WIDTH,
                cell.row() as u16 * self.row_height,
            );
            let place = Rect::new(cells.x + x, cells.y + y, CELL_WIDTH, 1);
            frame.render_widget(cell_span(square, session.highlight(cell)), place);
        }

        let lines = vec![
            Line::from(session.message()).bold(),
            Line::from(KEYS).dim(),
            Line::from(SIGNS).dim(),
        ];
        frame.render_widget(Paragraph::new(lines).centered(), footer);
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

/// How far each goal has got.
fn progress(session: &Session) -> Line<'static> {
    let (position, mut line) = (session.position(), Line::default());
    for (goal, done) in position.progress() {
        let check = if done == goal.target() { "✓" } else { "" };
        line.push_span("  ");
        line.push_span(match goal {
            Goal::Collect { color, .. } => {
                Span::styled(color.symbol().to_string(), style(color.paint()))
            }
            _ => goal.name().into(),
        });
        line.push_span(format!(" {done}/{}{check}", goal.target()));
    }
    line
}

/// The cursor and a flash are in reverse video, and a held or hinted tile is underlined, so that
/// none of them needs color.
fn cell_span(square: Square, highlight: Highlight) -> Span<'static> {
    let look = square.look();
    let text = format!("{:1$}", look.text(), CELL_WIDTH.into());
    let span = Span::styled(text, look.paint().map_or(Style::new(), style));
    match highlight {
        Highlight::None => span,
        Highlight::Cursor | Highlight::Hit => span.reversed(),
        Highlight::Hint => span.underlined().bold(),
        Highlight::Held => span.reversed().underlined().bold(),
    }
}
