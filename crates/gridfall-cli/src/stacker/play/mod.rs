//! `gridfall stacker play`.

mod view;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use gridfall::stacker::{Game, Input, LiveGame, Rules};
use gridfall_app::stacker::play::Session;
use ratatui::crossterm::event::{Event, KeyCode};

use super::flags;
use crate::failure::Failure;
use crate::flags::FreshSeed;
use crate::output;
use crate::screen::{Screen, Waited};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / LiveGame::TICKS_PER_SECOND as u64);
/// After a longer stall, such as a suspended laptop, the game goes on from where it was.
const LONGEST_STALL: Duration = Duration::from_millis(250);

/// Play in the terminal under guideline rules, or watch a bot
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridfall stacker play --seed 7 --save game.fumen")]
pub(super) struct Args {
    #[command(flatten)]
    seed: FreshSeed,
    /// The level to start at, from 1 to 30
    #[arg(long, value_name = "N", default_value_t = 1)]
    level: u8,
    /// Watch random, dellacherie, bcts, dt10, dt20 or a weights file play
    #[arg(long, value_name = "NAME", num_args = 0..=1, default_missing_value = "dellacherie")]
    bot: Option<PathBuf>,
    /// Save the game as a fumen when it is left
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let seed = args.seed.pick();
    let game = Game::new(Rules::GUIDELINE, seed, 0).with_level(args.level);
    let bot = args.bot.as_deref().map(flags::bot).transpose()?;
    let mut session = Session::new(game.map_err(Failure::message)?, seed, bot);
    let file = flags::open_save(args.save.as_deref())?;
    // The game is saved even if the terminal goes away.
    let played = play(&mut Screen::open(false)?, &mut session);
    if let Some(file) = file {
        flags::save(file, &session.recording)?;
    }
    played?;
    let game = session.live.game();
    let (score, lines, pieces) = (game.score(), game.lines(), game.pieces());
    output::print(&format!(
        "score {score}, lines {lines}, pieces {pieces}, seed {seed}\n"
    ))
}

fn play(screen: &mut Screen, session: &mut Session) -> Result<(), Failure> {
    let mut next_tick = Instant::now() + TICK;
    loop {
        let shown = screen.draw(view::SIZE, |frame, area| view::draw(frame, area, session))?;
        let running = shown.is_some() && session.is_running();
        let until_tick = next_tick.saturating_duration_since(Instant::now());
        match screen.wait(if running { until_tick } else { Duration::MAX })? {
            Waited::Quit => return Ok(()),
            Waited::Event(Event::Key(key)) => match lowercase(key.code) {
                KeyCode::Char('q') | KeyCode::Esc => return Ok(()),
                key if shown.is_some() => press(session, key),
                _ => {}
            },
            Waited::Event(_) | Waited::Nothing => {}
        }
        if !running || next_tick.elapsed() > LONGEST_STALL {
            next_tick = Instant::now() + TICK;
        }
        while next_tick <= Instant::now() {
            session.tick();
            next_tick += TICK;
        }
    }
}

fn lowercase(key: KeyCode) -> KeyCode {
    key.as_char()
        .map_or(key, |c| KeyCode::Char(c.to_ascii_lowercase()))
}

fn press(session: &mut Session, key: KeyCode) {
    match key {
        KeyCode::Left => session.press(Input::Left),
        KeyCode::Right => session.press(Input::Right),
        KeyCode::Down => session.press(Input::SoftDrop),
        KeyCode::Up | KeyCode::Char('x') => session.press(Input::Clockwise),
        KeyCode::Char('z') => session.press(Input::Counterclockwise),
        KeyCode::Char(' ') => session.press(Input::HardDrop),
        KeyCode::Char('c') => session.press(Input::Hold),
        KeyCode::Char('h') => session.toggle_hint(),
        KeyCode::Char('p') => session.paused = !session.paused,
        KeyCode::Char('+' | '=') => session.change_speed(1),
        KeyCode::Char('-') => session.change_speed(-1),
        _ => {}
    }
}
