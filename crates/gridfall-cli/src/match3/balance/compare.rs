//! `gridfall match3 compare`.

use std::path::PathBuf;
use std::slice;
use std::time::Instant;

use clap::value_parser;
use gridfall_app::match3::balance::comparison::{self, PairReport, pair_up};
use gridfall_app::match3::playtest::Settings;

use super::files::read_levels;
use super::flags::{BotFlags, max_moves_parser};
use crate::failure::{Failure, note};
use crate::flags::{FirstGame, Seed, Threads};
use crate::match3::create;
use crate::{output, progress};

/// Tell whether one draft of a level, or of a folder of levels, is harder than another
///
/// Both drafts play the same games. The levels of two folders are paired by their files' names,
/// or else by their own.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  gridfall match3 compare old/ new/ --skill 0.4 --report changes.html"
)]
pub(crate) struct Args {
    /// The first draft: a level file or a folder
    a: PathBuf,
    /// The second draft
    b: PathBuf,
    #[command(flatten)]
    bot: BotFlags,
    /// Games to play of each draft
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    first_game: FirstGame,
    #[command(flatten)]
    threads: Threads,
    /// How far games play on, and never less than a level's limit [default: three times it]
    #[arg(long, value_name = "N", value_parser = max_moves_parser())]
    max_moves: Option<u32>,
    /// Print JSON: an array with an object a pair
    #[arg(long)]
    json: bool,
    /// Also write a web page with the curves overlaid
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    let bot = args.bot.bot()?;
    let settings = Settings {
        player: bot.into(),
        seed: args.seed.seed,
        games: args.first_game.range(args.games)?,
        max_moves: args.max_moves,
    };
    let [a, b] = [&args.a, &args.b].map(|path| read_levels(slice::from_ref(path)));
    if a.levels.is_empty() || b.levels.is_empty() {
        return Err(Failure::Reported);
    }
    let mut notes = Vec::new();
    let all_read = a.all_read && b.all_read;
    let are_files = !args.a.is_dir() && !args.b.is_dir();
    let pairs = pair_up([a.levels, b.levels], are_files, &mut notes);
    notes.iter().for_each(note);
    let pairs = pairs.map_err(Failure::message)?;
    let page = create(args.report.as_deref())?;

    let (runner, start) = (args.threads.runner(), Instant::now());
    let total = args.games.saturating_mul(pairs.len() as u64);
    let reports: Vec<_> = progress::watch(&runner, total, "pairs of games", || {
        let compare = |pair| PairReport::run(&settings, pair, &bot, &runner);
        let reports = pairs.into_iter().map(compare);
        reports.take_while(|report| report.games > 0).collect()
    });
    let played: u64 = reports.iter().map(|report| report.games).sum();
    let done = format_args!("{played} of {total} pairs of games");
    super::note_done(&runner, start, done);

    // Standard output comes last, so that a closed pipe loses no file.
    let [a, b] = [&args.a, &args.b].map(|path| path.to_string_lossy());
    let written = match page.filter(|_| played > 0) {
        Some(page) => page.finish_with(comparison::to_html([&a, &b], &reports).as_bytes()),
        None => Ok(()),
    };
    written.and(match args.json {
        true => output::print_json(&reports),
        false => output::print(&comparison::to_text([&a, &b], &reports)),
    })?;
    super::finish(&runner, all_read)
}
