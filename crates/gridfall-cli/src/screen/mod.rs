//! The full-screen terminal that both games play in.

mod events;
mod layouts;

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use gridfall::draw::Paint;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyModifiers, KeyboardEnhancementFlags,
};
use ratatui::crossterm::{cursor, execute, terminal};
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::widgets::{Paragraph, Wrap};
use ratatui::{DefaultTerminal, Frame, Terminal};

use self::events::Events;
use crate::failure::Failure;
use crate::interrupt::{self, Grace};
use crate::locale;

/// The terminal in raw mode on its alternate screen. Dropping it restores the terminal.
pub(crate) struct Screen {
    /// Its own drop would panic on a terminal that is gone.
    terminal: ManuallyDrop<DefaultTerminal>,
    events: Events,
    modes: Modes,
    has_color: bool,
    _grace: Grace,
}

/// What came while waiting.
pub(crate) enum Waited {
    /// A key, a mouse event or a resize. A letter is the one that its key has on a US keyboard,
    /// where the layout has no Latin letters.
    Event(Event),
    Nothing,
    /// Ctrl-C, a signal to end, or the loss of the terminal.
    Quit,
}

/// What the terminal is asked to report beside key presses.
#[derive(Clone, Copy)]
struct Modes {
    mouse: bool,
    releases: bool,
}

/// The modes that are on while the terminal is taken over. A signal's handler needs them too.
static TAKEN: Mutex<Option<Modes>> = Mutex::new(None);

impl Screen {
    /// Takes over the terminal, and its mouse where `mouse` is set.
    pub(crate) fn open(mouse: bool) -> Result<Self, Failure> {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Err(Failure::message(
                "playing needs a terminal on standard input and output",
            ));
        }
        let terminal = Terminal::new(CrosstermBackend::new(io::stdout()));
        let screen = Self {
            terminal: ManuallyDrop::new(terminal.map_err(failure)?),
            events: Events::start(),
            modes: Modes {
                mouse,
                releases: false,
            },
            has_color: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            _grace: Grace::begin(),
        };
        interrupt::at_exit(give_back);
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report_panic(panic);
        }));
        take_over(screen.modes).map_err(failure)?;
        Ok(screen)
    }

    /// Asks the terminal to report the repeats and releases of keys and the loss of focus too, and
    /// returns whether it can. Call it before the first [`draw`](Self::draw).
    pub(crate) fn report_releases(&mut self) -> bool {
        // A Windows console reports releases unasked.
        self.modes.releases = cfg!(windows) || events::can_report_releases();
        if self.modes.releases {
            give_back();
            self.modes.releases = take_over(self.modes).is_ok();
        }
        self.modes.releases
    }

    /// Calls `draw` with an area of size `need` in the middle of the window, and returns that
    /// area. In a smaller window it says so instead and returns `None`: the game should wait.
    pub(crate) fn draw(
        &mut self,
        need: Size,
        draw: impl FnOnce(&mut Frame<'_>, Rect),
    ) -> Result<Option<Rect>, Failure> {
        let mut shown = None;
        let drawn = self.terminal.draw(|frame| {
            let window = frame.area();
            if window.width < need.width || window.height < need.height {
                let message = format!(
                    "The window is too small: it is {}x{}, and the game needs {}x{}. \
                     Enlarge it, or press q to quit.",
                    window.width, window.height, need.width, need.height
                );
                frame.render_widget(Paragraph::new(message).wrap(Wrap { trim: true }), window);
            } else {
                let area = window.centered(
                    Constraint::Length(need.width),
                    Constraint::Length(need.height),
                );
                shown = Some(area);
                draw(frame, area);
            }
            if locale::is_ascii() {
                for cell in &mut frame.buffer_mut().content {
                    let symbol = locale::signs(cell.symbol());
                    cell.set_symbol(&symbol);
                }
            }
            // Left to drop colors itself, the terminal library would reset the other styles too.
            if !self.has_color {
                frame
                    .buffer_mut()
                    .set_style(window, Style::new().fg(Color::Reset).bg(Color::Reset));
            }
        });
        drawn.map_err(failure)?;
        Ok(shown)
    }

    /// Waits for an event, for at most `timeout` and seldom longer than a tenth of a second.
    pub(crate) fn wait(&mut self, timeout: Duration) -> Result<Waited, Failure> {
        let Some(polled) = self.events.poll(timeout) else {
            return Ok(Waited::Quit);
        };
        match polled.map_err(failure)? {
            Some(Event::Key(key)) => self.on_key(key),
            Some(event) => Ok(Waited::Event(event)),
            None => Ok(Waited::Nothing),
        }
    }

    fn on_key(&mut self, mut key: KeyEvent) -> Result<Waited, Failure> {
        if key.is_release() && !self.modes.releases {
            return Ok(Waited::Nothing);
        }
        if let KeyCode::Char(typed) = &mut key.code {
            *typed = layouts::latin(*typed);
        }
        // Windows reports AltGr as both, and that key types ordinary characters.
        let held = |modifier| key.modifiers.contains(modifier);
        let is_shortcut = held(KeyModifiers::CONTROL) != held(KeyModifiers::ALT);
        match key.code {
            // A key that was pressed alone must be seen to go up, whatever is held by then.
            KeyCode::Char(_) if key.is_release() => Ok(Waited::Event(Event::Key(key))),
            KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => Ok(Waited::Quit),
            #[cfg(unix)]
            KeyCode::Char('z') if key.modifiers == KeyModifiers::CONTROL => self.suspend(),
            KeyCode::Char(_) if is_shortcut => Ok(Waited::Nothing),
            _ => Ok(Waited::Event(Event::Key(key))),
        }
    }

    /// Stops the job as Ctrl-Z does outside raw mode, until the shell continues it.
    #[cfg(unix)]
    fn suspend(&mut self) -> Result<Waited, Failure> {
        use nix::sys::signal::{Signal, killpg};

        give_back();
        let _ = killpg(nix::unistd::getpgrp(), Signal::SIGTSTP);
        take_over(self.modes).map_err(failure)?;
        // The alternate screen is blank again, so the next frame must be drawn whole.
        self.terminal.swap_buffers();
        // No key is held any more.
        Ok(Waited::Event(Event::FocusLost))
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        give_back();
    }
}

fn taken() -> MutexGuard<'static, Option<Modes>> {
    TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn take_over(modes: Modes) -> io::Result<()> {
    *taken() = Some(modes);
    terminal::enable_raw_mode()?;
    execute!(
        io::stdout(),
        terminal::EnterAlternateScreen,
        terminal::Clear(terminal::ClearType::All)
    )?;
    if modes.mouse {
        execute!(io::stdout(), event::EnableMouseCapture)?;
    }
    if modes.releases && cfg!(unix) {
        let flags = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
            | KeyboardEnhancementFlags::REPORT_EVENT_TYPES
            | KeyboardEnhancementFlags::REPORT_ALL_KEYS_AS_ESCAPE_CODES;
        execute!(
            io::stdout(),
            event::PushKeyboardEnhancementFlags(flags),
            event::EnableFocusChange
        )?;
    }
    Ok(())
}

/// Undoes [`take_over`]. Errors are dropped: a terminal that is gone needs no restoring.
fn give_back() {
    let Some(modes) = taken().take() else {
        return;
    };
    if modes.releases && cfg!(unix) {
        let _ = execute!(
            io::stdout(),
            event::PopKeyboardEnhancementFlags,
            event::DisableFocusChange
        );
    }
    if modes.mouse {
        let _ = execute!(io::stdout(), event::DisableMouseCapture);
    }
    let _ = execute!(io::stdout(), terminal::LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

/// Text in the color `paint`, which [`Screen::draw`] leaves out where color is not wanted.
pub(crate) fn style(paint: Paint) -> Style {
    Style::new().fg(Color::Indexed(paint.ansi()))
}

fn failure(error: io::Error) -> Failure {
    Failure::io("use", "the terminal", &error)
}
