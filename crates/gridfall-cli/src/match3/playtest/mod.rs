//! `gridfall match3 playtest`.

mod files;

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Instant;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use gridfall::match3::{BuiltinBot, Level, Playtest, Replay};
use gridfall_app::match3::playtest::{self, LevelReport, Settings};

use super::create;
use crate::failure::{Failure, note};
use crate::flags::{FirstGame, Seed, Threads};
use crate::output;
use crate::progress;

const MAX_BUDGET: i64 = 10_000;

/// Have a bot play levels many times, and tell how hard they are
///
/// Games with goals play on past the level's limit, which gives the win rate at every move limit.
/// All other figures stop at the limit. The output is the same on any number of threads.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  gridfall match3 playtest examples/levels --bot greedy --games 2000 --target-win-rate 0.4"
)]
pub(super) struct Args {
    /// Level files, or folders of .toml files [default: standard input]
    #[arg(value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// Who plays
    #[arg(long, value_name = "NAME", default_value = "greedy", value_parser = bot_parser())]
    bot: BuiltinBot,
    /// Swaps that the search bot plays out for each move [default: 100]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MAX_BUDGET))]
    budget: Option<u32>,
    /// Games to play of each level
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    first_game: FirstGame,
    #[command(flatten)]
    threads: Threads,
    /// Recommend the lowest move limit that wins this share of games, as in 0.4 or 40%
    #[arg(long, value_name = "RATE", value_parser = parse_rate)]
    target_win_rate: Option<f64>,
    /// How far games play on, and never less than the level's limit [default: three times it]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(Playtest::MAX_MOVES)))]
    max_moves: Option<u32>,
    /// Print JSON: an array with an object a level
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print CSV: a row a level
    #[arg(long)]
    csv: bool,
    /// Also write a web page with charts
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// Also save the first game as a replay (one level only)
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

fn bot_parser() -> impl TypedValueParser<Value = BuiltinBot> {
    PossibleValuesParser::new(BuiltinBot::names())
        .try_map(|name| BuiltinBot::named(&name).ok_or("no such bot"))
}

fn parse_rate(text: &str) -> Result<f64, &'static str> {
    // Shifting the point in the text makes 7% exactly the number that 0.07 is.
    let rate = match text.strip_suffix('%') {
        Some(percent) => format!("{percent}e-2").parse().ok(),
        None => text.parse().ok(),
    };
    rate.filter(|&rate| rate > 0.0 && rate <= 1.0)
        .ok_or("expected a share above 0 and up to 1, as in 0.4 or 40%")
}

impl Args {
    fn bot(&self) -> Result<BuiltinBot, Failure> {
        match (self.bot, self.budget.and_then(NonZeroU32::new)) {
            (bot, None) => Ok(bot),
            (BuiltinBot::Search(_), Some(budget)) => Ok(BuiltinBot::Search(budget)),
            _ => Err(Failure::message("--budget goes with --bot search")),
        }
    }
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let (mut bot, seed) = (args.bot()?, args.seed.seed);
    let games = args.first_game.range(args.games)?;
    let (levels, all_read) = files::read_levels(&args.levels);
    if args.save.is_some() && levels.len() > 1 {
        return Err(Failure::message("--save takes one level at a time"));
    }
    let report = create(args.report.as_deref())?;
    let save = create(args.save.as_deref())?;

    let (runner, start) = (args.threads.runner(), Instant::now());
    let total = args.games.saturating_mul(levels.len() as u64);
    let settings = Settings {
        bot,
        seed,
        games: games.clone(),
        max_moves: args.max_moves,
        target_win_rate: args.target_win_rate,
    };
    let test = |(file, level): (String, Level)| {
        let tally = settings.playtest(&level).run(&bot, games.clone(), &runner);
        LevelReport::new(&settings, level, Some(file), tally.summary())
    };
    let results: Vec<_> = progress::watch(&runner, total, "games", || {
        let tested = levels.into_iter().map(test);
        tested
            .take_while(|tested| tested.summary.games > 0)
            .collect()
    });

    // Standard output comes last, so that a closed pipe loses no file.
    let mut written = Ok(());
    if let Some(first) = results.first() {
        let played: u64 = results.iter().map(|tested| tested.summary.games).sum();
        let stopped = if runner.is_canceled() {
            "stopped early: "
        } else {
            ""
        };
        note(format_args!(
            "{stopped}{played} of {total} games in {:.2?}",
            start.elapsed()
        ));
        if let Some(report) = report {
            written = report.finish_with(playtest::to_html(&results).as_bytes());
        }
        if let Some(save) = save.filter(|_| !runner.is_canceled()) {
            let replay = Replay::of_bot(&first.level, seed, games.start, &mut bot);
            written = written.and(save.finish_with(replay.to_json().as_bytes()));
        }
    }
    written.and(match (args.json, args.csv) {
        (true, _) => output::print_json(&results),
        (_, true) => output::print(&playtest::to_csv(&results)),
        _ => output::print(&playtest::to_text(&results)),
    })?;
    match (runner.is_canceled(), all_read) {
        (true, _) => Err(Failure::Interrupted),
        (_, false) => Err(Failure::Reported),
        _ => Ok(()),
    }
}
