//! `gridfall match3 tune`.

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use gridfall::match3::Level;
use gridfall::match3::balance::{Tuner, Vary};
use gridfall_app::match3::balance::tuning::{self, PARTS, TuningReport};
use gridfall_app::match3::player::Player;

use super::files::read_levels;
use super::flags::{BotFlags, Targets};
use crate::failure::{Failure, note};
use crate::flags::{Seed, Threads};
use crate::{output, progress};

/// Change levels until they are won at their target rates
///
/// It varies the move limit, then the goals' counts, then the colors' weights, as far as --vary
/// allows. It sets `stars` from the scores of the games won, and confirms each level on the games
/// of the next seed. Nothing is changed without --write.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  gridfall match3 tune examples/episode --targets examples/episode/targets.csv --moves 12..25 --skill 0.35"
)]
pub(crate) struct Args {
    /// Level files, or folders of them [default: standard input]
    #[arg(value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    #[command(flatten)]
    targets: Targets,
    /// The move limits allowed, both ends included [default: 10..50, widened to a level's own]
    #[arg(long, value_name = "LOW..HIGH", value_parser = parse_moves)]
    moves: Option<RangeInclusive<u32>>,
    /// What may be changed
    #[arg(long, value_name = "LIST", value_delimiter = ',', default_value = "moves,goals", value_parser = part_parser())]
    vary: Vec<Vary>,
    /// Leave `stars` as it is
    #[arg(long)]
    keep_stars: bool,
    /// Make the changes in the files, keeping their comments and layout
    #[arg(long)]
    write: bool,
    #[command(flatten)]
    bot: BotFlags,
    /// Games in each full playtest of a draft
    #[arg(long, value_name = "N", default_value_t = Tuner::DEFAULT_GAMES, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    threads: Threads,
    /// Print JSON: an array with an object a level
    #[arg(long)]
    json: bool,
}

fn parse_moves(text: &str) -> Result<RangeInclusive<u32>, String> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let ends = low
        .parse()
        .ok()
        .zip(high.trim_start_matches('=').parse().ok());
    let most = Level::MAX_MOVES;
    match ends {
        Some((low, high)) if 1 <= low && low <= high && high <= most => Ok(low..=high),
        _ => Err(format!(
            "expected rising limits from 1 to {most}, as in 15..30"
        )),
    }
}

fn part_parser() -> impl TypedValueParser<Value = Vary> {
    PossibleValuesParser::new(PARTS.map(|(name, _)| name)).try_map(|given| {
        let part = PARTS.into_iter().find(|&(name, _)| name == given);
        part.map(|(_, part)| part).ok_or("no such part")
    })
}

impl Args {
    fn tuner(&self) -> Result<Tuner, Failure> {
        let tuner = Tuner::new(self.seed.seed).with_games(self.games);
        let tuner = tuner.with_vary(&self.vary).with_stars(!self.keep_stars);
        match self.moves.clone() {
            None => Ok(tuner),
            Some(moves) if tuner.varies(Vary::Moves) => Ok(tuner.with_moves(moves)),
            Some(_) => Err(Failure::message("--moves needs `moves` in --vary")),
        }
    }
}

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    let (bot, tuner) = (args.bot.bot()?, args.tuner()?);
    let is_standard_input = |path: &PathBuf| path.as_path() == Path::new("-");
    if args.write && (args.levels.is_empty() || args.levels.iter().any(is_standard_input)) {
        return Err(Failure::message("--write needs files, not standard input"));
    }
    let read = read_levels(&args.levels);
    if read.levels.is_empty() {
        return Err(Failure::Reported);
    }
    let targets = args.targets.of(&read.levels)?;
    let own_targets = read.levels.iter().map(|one| one.level.target_win_rate());
    if own_targets
        .chain(targets.clone())
        .all(|rate| rate.is_none())
    {
        return Err(Failure::message(
            "no level has a target: give --target-win-rate or --targets, or set `target_win_rate` in the levels",
        ));
    }

    let (runner, start) = (args.threads.runner(), Instant::now());
    let (total, tuned) = (read.levels.len() as u64, AtomicU64::new(0));
    let (mut reports, mut failures) = (Vec::new(), Vec::new());
    let tune_all = || {
        for ((source, path), target) in read.levels.into_iter().zip(&read.paths).zip(targets) {
            let Some(mut report) = TuningReport::run(&tuner, source, target, &bot, &runner) else {
                break;
            };
            if args.write && report.has_changes() {
                report.written = write(path, &report).map_err(|it| failures.push(it)).is_ok();
            }
            reports.push(report);
            tuned.fetch_add(1, Relaxed);
        }
    };
    progress::watch_count(&runner, total, "levels", || tuned.load(Relaxed), tune_all);

    failures.iter().for_each(Failure::report);
    let count = |test: fn(&TuningReport) -> bool| reports.iter().filter(|&it| test(it)).count();
    let done = format_args!("{} of {total} levels met their targets", count(|it| it.met));
    super::note_done(&runner, start, done);
    match (args.write, count(TuningReport::has_changes)) {
        (_, 0) => {}
        (true, changed) => note(format_args!(
            "wrote {} of {changed} changed levels",
            count(|it| it.written)
        )),
        (false, _) => note("nothing was changed; --write makes these changes"),
    }
    match args.json {
        true => output::print_json(&reports)?,
        false => output::print(&tuning::to_text(
            &Player::from(bot),
            args.seed.seed,
            &reports,
        ))?,
    }
    super::finish(&runner, read.all_read && failures.is_empty())
}

/// Replaces the file at `path` by its tuned form, or leaves it as it was.
fn write(path: &Path, report: &TuningReport) -> Result<(), Failure> {
    let name = path.display();
    let old = fs::read(path).map_err(|error| Failure::io("read", &name, &error))?;
    let new = report.rewrite(&old);
    let new =
        new.map_err(|error| Failure::message(format_args!("cannot write {name}: {error}")))?;
    output::write_file(path, new)
}
