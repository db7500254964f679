//! `gridfall match3 playtest`.

use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use clap::value_parser;
use gridfall::Runner;
use gridfall::match3::{BuiltinBot, Replay, Tally};
use gridfall_app::csv;
use gridfall_app::match3::levels::LevelFile;
use gridfall_app::match3::playtest::{self, GameRows, LevelReport, Pick, Settings};

use super::files::{Levels, read_levels};
use super::flags::{BotFlags, Targets, max_moves_parser};
use crate::failure::Failure;
use crate::flags::{FirstGame, Seed, Threads};
use crate::match3::create;
use crate::output::{self, Output};
use crate::progress;

/// Have a bot play levels many times, and tell how hard they are
///
/// Games with goals play on past the level's limit, which gives the win rate at every move limit.
/// All other figures stop at the limit. For a level with a target win rate, it recommends the
/// lowest limit that reaches it. The output is the same on any number of threads.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  gridfall match3 playtest examples/levels --skill 0.4 --games 2000 --target-win-rate 0.4"
)]
pub(crate) struct Args {
    /// Level files, or folders of them [default: standard input]
    #[arg(value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    #[command(flatten)]
    bot: BotFlags,
    /// Games to play of each level
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    first_game: FirstGame,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    targets: Targets,
    /// How far games play on, and never less than the level's limit [default: three times it]
    #[arg(long, value_name = "N", value_parser = max_moves_parser())]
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
    /// Also write CSV with a row a game
    #[arg(long, value_name = "FILE.csv")]
    games_csv: Option<PathBuf>,
    /// Also save a game as a replay (one level only)
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The game to save: its number, or the first that is `lost`, `won`, or has an ending such as
    /// `no_legal_swap` [default: the first game]
    #[arg(long, value_name = "WHICH", requires = "save")]
    save_game: Option<Pick>,
}

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    let mut bot = args.bot.bot()?;
    let settings = Settings {
        player: bot.into(),
        seed: args.seed.seed,
        games: args.first_game.range(args.games)?,
        max_moves: args.max_moves,
    };
    let Levels {
        levels, all_read, ..
    } = read_levels(&args.levels);
    if args.save.is_some() && levels.len() > 1 {
        return Err(Failure::message("--save takes one level at a time"));
    }
    let targets = args.targets.of(&levels)?;
    let page = create(args.report.as_deref())?;
    let save = create(args.save.as_deref())?;
    let games_csv = create(args.games_csv.as_deref())?;
    let games_csv = games_csv.map(|out| GamesCsv::new(out, &levels, settings.seed));
    let mut games_csv = games_csv.transpose()?;

    let (runner, start) = (args.threads.runner(), Instant::now());
    let total = args.games.saturating_mul(levels.len() as u64);
    let mut reports = Vec::new();
    progress::watch(&runner, total, "games", || {
        for (source, target) in levels.into_iter().zip(targets) {
            let tally = match &mut games_csv {
                Some(games_csv) => games_csv.play(&settings, &source, bot, &runner)?,
                None => {
                    (settings.playtest(&source.level)).run(&bot, settings.games.clone(), &runner)
                }
            };
            let summary = tally.summary();
            if summary.games == 0 {
                break;
            }
            reports.push(LevelReport::new(&settings, source, target, summary));
        }
        Ok(())
    })?;

    // Standard output comes last, so that a closed pipe loses no file.
    let mut written = Ok(());
    if let Some(first) = reports.first() {
        let played: u64 = reports.iter().map(|report| report.summary.games).sum();
        super::note_done(&runner, start, format_args!("{played} of {total} games"));
        if let Some(page) = page {
            written = page.finish_with(playtest::to_html(&reports).as_bytes());
        }
        if let Some(games_csv) = games_csv {
            written = written.and(games_csv.out.finish());
        }
        if let Some(save) = save.filter(|_| !runner.is_canceled()) {
            let pick = args.save_game.unwrap_or(Pick::Number(settings.games.start));
            let number = pick.number(&first.summary);
            let number = number.map_err(|why| Failure::message(format!("no game to save: {why}")));
            written = written.and(number.and_then(|number| {
                let replay = Replay::of_bot(&first.source.level, settings.seed, number, &mut bot);
                save.finish_with(replay.to_json().as_bytes())
            }));
        }
    }
    written.and(match (args.json, args.csv) {
        (true, _) => output::print_json(&reports),
        (_, true) => output::print(&playtest::to_csv(&reports)),
        _ => output::print(&playtest::to_text(&reports)),
    })?;
    super::finish(&runner, all_read)
}

/// The file of `--games-csv`.
struct GamesCsv {
    out: Output,
    rows: GameRows,
}

impl GamesCsv {
    /// The games that are played between writes, so that memory doesn't grow with the run.
    const BATCH: u64 = 8192;

    fn new(out: Output, levels: &[LevelFile], seed: u64) -> Result<Self, Failure> {
        let rows = GameRows::new(levels, seed);
        let mut file = Self { out, rows };
        file.write(&csv::headings(&file.rows.headings()))?;
        Ok(file)
    }

    /// Plays a level's games, and writes a row for each.
    fn play(
        &mut self,
        settings: &Settings,
        source: &LevelFile,
        bot: BuiltinBot,
        runner: &Runner,
    ) -> Result<Tally, Failure> {
        let (playtest, mut games) = (settings.playtest(&source.level), settings.games.clone());
        let mut all = playtest.run(&bot, 0..0, runner);
        while !games.is_empty() && !runner.is_canceled() {
            let batch = games.start..games.end.min(games.start.saturating_add(Self::BATCH));
            games.start = batch.end;
            let (tally, records) = playtest.run_with_records(&bot, batch, runner);
            all.merge(&tally).map_err(Failure::message)?;
            let row = |record| csv::row(self.rows.values(source, record));
            self.write(&records.iter().map(row).collect::<String>())?;
        }
        Ok(all)
    }

    fn write(&mut self, text: &str) -> Result<(), Failure> {
        let written = self.out.write_all(text.as_bytes());
        written.map_err(|error| self.out.failure(&error))
    }
}
