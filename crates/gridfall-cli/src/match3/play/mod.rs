//! `gridfall match3 play`.

mod controls;
mod view;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use gridfall::match3::Level;
use gridfall_app::match3::play::Session;

use self::view::View;
use super::{create, read_level};
use crate::failure::Failure;
use crate::flags::FreshSeed;
use crate::output;
use crate::screen::{Screen, Waited};

/// Play a level in the terminal, by keyboard or mouse
///
/// Move with the arrow keys or w, a, s and d. Space picks a tile up, and a direction then swaps
/// it. Or drag a tile with the mouse, or click two. Where specials are tapped, t or a second click
/// fires one. b lists the boosters, h gives a hint, u undoes a move, n deals a new game and q quits.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridfall match3 play --seed 7 --save game.json")]
pub(super) struct Args {
    /// The level's file [default: a built-in level]
    level: Option<PathBuf>,
    #[command(flatten)]
    seed: FreshSeed,
    /// Save the game as a replay on quitting
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let level = match &args.level {
        Some(path) => read_level(Some(path))?,
        None => Level::default(),
    };
    let save = create(args.save.as_deref())?;
    let mut session = Session::new(&level, args.seed.pick());
    // A game is saved even where the terminal fails under it.
    let played = play(Screen::open(true)?, &mut session);
    let replay = session.replay();
    if let Some(save) = save {
        save.finish_with(replay.to_json().as_bytes())?;
    }
    played?;
    let (end, seed) = (replay.end(), replay.seed());
    let (moves, score) = (end.moves_played(), end.score());
    output::print(&format!(
        "Seed {seed}, move {moves}: {}, score {score}.\n",
        end.status()
    ))
}

fn play(mut screen: Screen, session: &mut Session) -> Result<(), Failure> {
    let mut shown_since = Instant::now();
    loop {
        let view = View::new(session);
        let area = screen.draw(view.need(), |frame, area| view.draw(frame, area))?;
        let duration = session.frame_duration().unwrap_or(Duration::MAX);
        match screen.wait(duration.saturating_sub(shown_since.elapsed()))? {
            Waited::Quit => return Ok(()),
            Waited::Event(event) if controls::quits(&event) => return Ok(()),
            Waited::Event(event) => {
                if let Some(area) = area
                    && let Some(action) = controls::action(&event, |at| view.cell_at(area, at))
                {
                    session.act(action);
                    shown_since = Instant::now();
                }
            }
            Waited::Nothing => {}
        }
        if shown_since.elapsed() >= duration {
            session.next_frame();
            shown_since = Instant::now();
        }
    }
}
