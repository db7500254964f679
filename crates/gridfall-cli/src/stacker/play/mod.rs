//! `gridfall stacker play`.

pub(super) mod boards;
mod keys;
mod view;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use gridfall::stacker::fumen::Page;
use gridfall::stacker::{Bag, BuiltinBot, LiveGame, bot_random};
use gridfall_app::stacker::play::{Action, Bindings, Session, Setup};
use ratatui::crossterm::{event::Event, terminal};

use self::keys::KeyFlags;
use super::flags::{self, Pieces, PositionFlags};
use super::rules::RuleFlags;
use super::source;
use super::thinking::{self, Thinking};
use super::versus::player::VersusFlags;
use crate::failure::{Failure, note};
use crate::flags::FreshSeed;
use crate::output;
use crate::screen::{Screen, Waited};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / LiveGame::TICKS_PER_SECOND as u64);
/// After a longer stall, such as a suspended laptop, the game goes on from where it was.
const LONGEST_STALL: Duration = Duration::from_millis(250);

/// Play or practice in the terminal, take on a bot, or watch one
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridfall stacker play --seed 7 --save game.fumen")]
pub(super) struct Args {
    #[command(flatten)]
    seed: FreshSeed,
    /// The level to start at, from 1 to 30
    #[arg(long, value_name = "N", default_value_t = 1)]
    level: u8,
    /// Watch random, dellacherie, bcts, dt10, dt20, search, or a file of weights or a network play
    #[arg(long, value_name = "NAME", num_args = 0..=1, default_missing_value = "dellacherie")]
    bot: Option<PathBuf>,
    /// Play against a built-in bot, a file of weights or a network, or a command that speaks the bot protocol
    #[arg(long, value_name = "BOT", num_args = 0..=1, default_missing_value = "search")]
    against: Option<String>,
    #[command(flatten)]
    thinking: Thinking,
    #[command(flatten)]
    versus: VersusFlags,
    /// Save the game as a fumen when it is left
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    practice: Practice,
    #[command(flatten)]
    keys: KeyFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Practice")]
struct Practice {
    /// Start from a fumen, or from a file with a fumen or a drawn board
    #[arg(long, value_name = "BOARD")]
    board: Option<PathBuf>,
    /// The page of a fumen to take the board from, counted from 1
    #[arg(long, value_name = "N", default_value_t = 1, requires = "board")]
    page: usize,
    /// The first pieces, such as TIOSZ [default: those of a fumen's quiz]
    #[arg(long, value_name = "PIECES", value_parser = flags::pieces)]
    queue: Option<Pieces>,
    /// What is left in the bag after them [default: a full bag]
    #[arg(long, value_name = "PIECES", value_parser = flags::bag)]
    bag: Option<Bag>,
    #[command(flatten)]
    position: PositionFlags,
    /// Let a piece wait until it is hard-dropped
    #[arg(long)]
    no_gravity: bool,
}

fn setup(args: &Args) -> Result<Setup, Failure> {
    let (rules, practice) = (args.rules.rules()?, &args.practice);
    let mut page = match &practice.board {
        Some(board) => source::page(Some(board), practice.page)?,
        None => Page::default(),
    };
    let position = practice.position.position(source::board(&mut page));
    let (quiz_hold, quiz_queue) = page.quiz().filter(|_| practice.queue.is_none()).unzip();
    let held = position
        .held()
        .or(quiz_hold.flatten().filter(|_| rules.has_hold()));
    let queue = practice.queue.clone().or(quiz_queue);
    let is_set = queue.is_some() || practice.bag.is_some();
    Ok(Setup {
        rules,
        level: args.level,
        position: position.with_held(held),
        field: page.field,
        queue: is_set.then(|| (queue.unwrap_or_default(), practice.bag.unwrap_or(Bag::FULL))),
        gravity: !practice.no_gravity,
    })
}

fn session(args: &Args) -> Result<Session, Failure> {
    let (setup, seed) = (setup(args)?, args.seed.pick());
    let watched = match (&args.bot, &args.against) {
        (Some(name), None) => Some(args.thinking.bot(name)?),
        (None, None) => args.thinking.unused().map(|()| None)?,
        // With an opponent, a budget need not be for the watched bot.
        (name, Some(_)) => match name.as_deref().map(thinking::bot).transpose()? {
            Some(BuiltinBot::Search(search)) => Some(args.thinking.given_to(search)),
            other => other,
        },
    };
    let (rules, session) = (setup.rules, Session::new(setup, seed, watched));
    let session = session.map_err(Failure::message)?;
    let Some(against) = &args.against else {
        return Ok(session);
    };
    let bot = args
        .versus
        .player(against, &args.thinking)?
        .start(rules, bot_random(seed, 1))?;
    session
        .against(bot, args.versus.attack(rules)?)
        .map_err(Failure::message)
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let mut session = session(args)?;
    let file = flags::open_save(args.save.as_deref())?;
    let mut screen = Screen::open(false)?;
    let reports_releases = screen.report_releases();
    if reports_releases {
        session.repeat_keys(args.keys.handling());
    }
    // The game is saved even if the terminal goes away.
    let played = play(screen, &mut session, &args.keys.bindings());
    if let Some(file) = file {
        flags::save(file, session.recording())?;
    }
    played?;
    if args.keys.need_releases() && !reports_releases {
        note(
            "this terminal reports no key releases, so keys repeated at its own rate, and shift alone was no key",
        );
    }
    let (game, seed) = (session.live().game(), session.seed());
    let (score, lines, pieces) = (game.score(), game.lines(), game.pieces());
    let mut text = format!("score {score}, lines {lines}, pieces {pieces}, seed {seed}\n");
    if let Some(opponent) = session.opponent() {
        if let Some(forfeit) = opponent.forfeit() {
            note(format_args!("the bot {}", forfeit.detail));
        }
        let ([own, other], result) = (opponent.attack(), view::result(&session));
        text += &format!(
            "{}, attack {own} to {other}\n",
            result.unwrap_or("Unfinished")
        );
    }
    output::print(&text)
}

fn play(mut screen: Screen, session: &mut Session, bindings: &Bindings) -> Result<(), Failure> {
    let mut next_tick = Instant::now() + TICK;
    loop {
        let size = view::size(session, terminal::size().map_or(0, |(width, _)| width));
        let shown = screen.draw(size, |frame, area| {
            view::draw(frame, area, session, bindings)
        })?;
        let running = shown.is_some() && session.is_running();
        let until_tick = next_tick.saturating_duration_since(Instant::now());
        match screen.wait(if running { until_tick } else { Duration::MAX })? {
            Waited::Quit => return Ok(()),
            Waited::Event(Event::Key(key)) => match keys::action(bindings, &key) {
                Some(Action::Quit) if key.is_press() => return Ok(()),
                Some(action) if shown.is_some() || key.is_release() => {
                    keys::pass_on(session, action, key.kind);
                }
                _ => {}
            },
            Waited::Event(Event::FocusLost) => session.release_all(),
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
