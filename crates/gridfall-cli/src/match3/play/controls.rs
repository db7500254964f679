//! What keys and the mouse mean.

use gridfall::Cell;
use gridfall::match3::Side;
use gridfall_app::match3::play::Action;
use ratatui::crossterm::event::{Event, KeyCode, MouseButton, MouseEventKind};
use ratatui::layout::Position;

pub(super) fn quits(event: &Event) -> bool {
    matches!(event, Event::Key(key) if matches!(key.code, KeyCode::Char('q' | 'Q') | KeyCode::Esc))
}

/// `cell_at` finds the cell under the pointer.
pub(super) fn action(event: &Event, cell_at: impl Fn(Position) -> Option<Cell>) -> Option<Action> {
    match event {
        Event::Key(key) => Some(match key.code {
            KeyCode::Up => Action::Move(Side::Above),
            KeyCode::Down => Action::Move(Side::Below),
            KeyCode::Left => Action::Move(Side::Left),
            KeyCode::Right => Action::Move(Side::Right),
            KeyCode::Enter => Action::Pick,
            KeyCode::Backspace => Action::Undo,
            KeyCode::Char(character) => Action::of_key(character)?,
            _ => return None,
        }),
        Event::Mouse(mouse) => {
            let cell = cell_at(Position::new(mouse.column, mouse.row))?;
            match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Some(Action::Click(cell)),
                MouseEventKind::Drag(MouseButton::Left) => Some(Action::Drag(cell)),
                _ => None,
            }
        }
        _ => None,
    }
}
