//! A match on the screen.

use std::time::{Duration, Instant};

use gridfall::stacker::Rules;
use gridfall::stacker::versus::Results;
use gridfall::text::printable;
use gridfall_app::stacker::versus::Bout;
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::layout::{Layout, Size};
use ratatui::widgets::Paragraph;

use crate::failure::Failure;
use crate::screen::{Screen, Waited};
use crate::stacker::play::boards::{self, RIVAL_WIDTH};

/// The milliseconds for which a move can be shown.
const PAUSES: [u64; 6] = [1000, 400, 150, 60, 20, 0];
/// How long the end of a game is shown.
const LAST_LOOK: Duration = Duration::from_secs(1);
const PANEL_WIDTH: u16 = 26;

pub(super) struct Audience {
    screen: Screen,
    names: [String; 2],
    size: Size,
    /// An index into [`PAUSES`].
    speed: usize,
    paused: bool,
}

impl Audience {
    pub(super) fn open(names: [&str; 2], rules: Rules) -> Result<Self, Failure> {
        Ok(Self {
            screen: Screen::open(false)?,
            names: names.map(|name| printable(name).to_string()),
            size: Size::new(2 * RIVAL_WIDTH + PANEL_WIDTH, boards::height(rules)),
            speed: 2,
            paused: false,
        })
    }

    /// Shows `bout` for a move's time, and tells whether the person wants to see more.
    pub(super) fn show(&mut self, bout: &Bout, results: Results) -> Result<bool, Failure> {
        let start = Instant::now();
        loop {
            let is_shown = self.draw(bout, results)?;
            let pause = match bout.duel().winner() {
                _ if self.paused || !is_shown => Duration::MAX,
                Some(_) => LAST_LOOK,
                None => Duration::from_millis(PAUSES[self.speed]),
            };
            match self.screen.wait(pause.saturating_sub(start.elapsed()))? {
                Waited::Quit => return Ok(false),
                Waited::Event(Event::Key(key)) if key.is_press() => match key.code {
                    KeyCode::Char('q') | KeyCode::Esc => return Ok(false),
                    KeyCode::Char('p' | ' ') => self.paused = !self.paused,
                    KeyCode::Char('+' | '=') => self.speed = (self.speed + 1).min(PAUSES.len() - 1),
                    KeyCode::Char('-') => self.speed = self.speed.saturating_sub(1),
                    _ => {}
                },
                _ if start.elapsed() >= pause => return Ok(true),
                _ => {}
            }
        }
    }

    fn draw(&mut self, bout: &Bout, results: Results) -> Result<bool, Failure> {
        let (duel, mut text) = (bout.duel(), String::new());
        for (player, (place, wins)) in [("Left", results.wins), ("Right", results.losses)]
            .into_iter()
            .enumerate()
        {
            let (side, name) = (bout.side(player), &self.names[player]);
            let (game, attack) = (duel.game(side), duel.exchange().attack(side));
            let held = game.held().map_or('-', |piece| piece.letter());
            let queue = String::from_iter(game.previews().iter().map(|piece| piece.letter()));
            text += &format!("\n {place}: {name}\n Won {wins}, attack {attack}\n");
            text += &format!(" Hold {held}, next {}{queue}\n", game.current());
        }
        text += &format!(
            "\n Drawn {}\n\n + -  speed\n p    pause\n q    quit",
            results.draws
        );
        let shown = self.screen.draw(self.size, |frame, area| {
            let [left, right, panel] =
                Layout::horizontal([RIVAL_WIDTH, RIVAL_WIDTH, PANEL_WIDTH]).areas(area);
            for (player, area) in [left, right].into_iter().enumerate() {
                let (side, field) = (bout.side(player), bout.recording(player).field());
                boards::draw_rival(
                    frame,
                    area,
                    duel.game(side).rules(),
                    field,
                    duel.exchange().pending(side),
                );
            }
            frame.render_widget(Paragraph::new(text), panel);
        })?;
        Ok(shown.is_some())
    }
}
