//! The keyboard: its flags, and its events as a session's actions.

use gridfall_app::stacker::play::{Action, Bindings, Handling, Key, Session};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyEventKind, ModifierKeyCode};

#[derive(clap::Args)]
#[command(next_help_heading = "Keys")]
pub(super) struct KeyFlags {
    /// Rebind keys, as in 'left=j right=l hold=shift,c'
    ///
    /// The actions are left, right, soft_drop, hard_drop, clockwise, counterclockwise, half_turn,
    /// hold, hint, undo, restart, new_game, faster, slower, pause and quit. A key is a character, or
    /// left, right, up, down, space, comma, enter, tab, backspace, esc or shift.
    #[arg(long, value_name = "BINDINGS", value_parser = str::parse::<Bindings>)]
    keys: Option<Bindings>,
    /// Milliseconds until a held left or right repeats, where the terminal reports key releases
    #[arg(long, value_name = "MS", default_value_t = Handling::DEFAULT.das)]
    das: u16,
    /// Milliseconds between its repeats; 0 goes to the wall at once
    #[arg(long, value_name = "MS", default_value_t = Handling::DEFAULT.arr)]
    arr: u16,
    /// Milliseconds between the rows of a held soft drop; 0 goes to the stack at once
    #[arg(long, value_name = "MS", default_value_t = Handling::DEFAULT.soft_drop)]
    soft_drop: u16,
}

impl KeyFlags {
    pub(super) fn bindings(&self) -> Bindings {
        self.keys.clone().unwrap_or_default()
    }

    pub(super) fn handling(&self) -> Handling {
        Handling {
            das: self.das,
            arr: self.arr,
            soft_drop: self.soft_drop,
        }
    }

    /// Whether something is asked for that only a terminal that reports releases can give.
    pub(super) fn need_releases(&self) -> bool {
        self.handling() != Handling::DEFAULT || self.bindings().action(Key::Shift).is_some()
    }
}

/// The action of the key that `event` is about.
pub(super) fn action(bindings: &Bindings, event: &KeyEvent) -> Option<Action> {
    bindings.action(match event.code {
        KeyCode::Char(character) => Key::typing(character),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab | KeyCode::BackTab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Esc => Key::Esc,
        KeyCode::Modifier(ModifierKeyCode::LeftShift | ModifierKeyCode::RightShift) => Key::Shift,
        _ => return None,
    })
}

/// Tells `session` that the key of `action` went down, repeated or went up.
pub(super) fn pass_on(session: &mut Session, action: Action, kind: KeyEventKind) {
    match kind {
        KeyEventKind::Release => session.release(action),
        KeyEventKind::Repeat if !action.repeats() => {}
        KeyEventKind::Press | KeyEventKind::Repeat => session.press(action),
    }
}
