//! Reading keys and the mouse.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use ratatui::crossterm::event::{self, Event, KeyCode};
use ratatui::crossterm::terminal::supports_keyboard_enhancement;

use crate::interrupt;

/// The longest wait for an event, so that a signal is seen soon.
pub(super) const LONGEST_WAIT: Duration = Duration::from_millis(100);

/// The longest gap between the bytes of one key, as a slow connection makes it. The Esc key
/// takes effect this much later.
const LONGEST_GAP: Duration = Duration::from_millis(300);

/// Polls for events on a thread of its own, because the terminal library's poll never returns
/// once the terminal's window is closed.
pub(super) struct Events {
    timeouts: Sender<Duration>,
    polled: Receiver<io::Result<Option<Event>>>,
}

impl Events {
    pub(super) fn start() -> Self {
        let ((timeouts, asked), (answer, polled)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || {
            asked
                .iter()
                .try_for_each(|timeout| answer.send(whole_event(timeout)))
        });
        Self { timeouts, polled }
    }

    /// The result of one poll, or `None` after a signal to end or the loss of the terminal.
    pub(super) fn poll(&self, timeout: Duration) -> Option<io::Result<Option<Event>>> {
        self.timeouts.send(timeout.min(LONGEST_WAIT)).ok()?;
        wait_for(&self.polled)
    }
}

/// Asks the terminal whether it can report releases. The library polls for the answer, so this
/// takes a thread too.
pub(super) fn can_report_releases() -> bool {
    let (answer, answered) = mpsc::channel();
    std::thread::spawn(move || answer.send(supports_keyboard_enhancement().unwrap_or(false)));
    wait_for(&answered).unwrap_or(false)
}

/// The next of `answers`, or `None` after a signal to end or the loss of the terminal.
fn wait_for<T>(answers: &Receiver<T>) -> Option<T> {
    while !interrupt::requested() && io::stdin().is_terminal() {
        if let Ok(answer) = answers.recv_timeout(LONGEST_WAIT) {
            return Some(answer);
        }
    }
    None
}

/// The next event. Arrow keys and clicks arrive as several bytes, of which the first is Esc. Where
/// the rest is late, the terminal library reports the Esc key and then letters. This joins them.
fn whole_event(timeout: Duration) -> io::Result<Option<Event>> {
    let next = |timeout| event::poll(timeout)?.then(event::read).transpose();
    let key = |event: &Option<Event>| Some(event.as_ref()?.as_key_press_event()?.code);
    let first = next(timeout)?;
    if key(&first) != Some(KeyCode::Esc) {
        return Ok(first);
    }
    let mut sequence = String::from('\x1b');
    while let Some(KeyCode::Char(character)) = key(&next(LONGEST_GAP)?) {
        sequence.push(character);
        if !sequence[1..].starts_with(['[', 'O']) {
            return Ok(first);
        }
        match terminput::Event::parse_from(sequence.as_bytes()) {
            Ok(None) => {}
            Ok(Some(event)) => return Ok(terminput_crossterm::to_crossterm(event).ok()),
            Err(_) => break,
        }
    }
    Ok(first.filter(|_| sequence.len() == 1))
}
