//! `gridfall match3 calibrate`.

use std::path::PathBuf;
use std::time::Instant;

use clap::value_parser;
use gridfall::match3::Skill;
use gridfall::match3::balance::Calibrator;
use gridfall::match3::balance::sheet::Sheet;
use gridfall_app::match3::balance::calibration::Sample;

use super::files::{Levels, read_levels, read_rows};
use super::flags::parse_skill;
use crate::failure::{Failure, note};
use crate::flags::{Seed, Threads};
use crate::{output, progress};

/// Find the --skill that plays most like your players
///
/// It fits the skill to the players' win rates, tells how well that predicts a level left out of
/// the fit, and lists the levels where players and bot disagree most.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  gridfall match3 calibrate examples/episode --players examples/episode/players.csv"
)]
pub(crate) struct Args {
    /// Level files, or folders of them
    #[arg(value_name = "LEVEL", required = true)]
    levels: Vec<PathBuf>,
    /// A table of `level,attempts,wins` or `level,win_rate`; `level` is a name or a file
    #[arg(long, value_name = "FILE.csv")]
    players: PathBuf,
    /// Fit nothing, but tell how well this skill predicts the players
    #[arg(long, value_name = "S", value_parser = parse_skill, allow_negative_numbers = true)]
    skill: Option<Skill>,
    /// Games to play of each level at each skill that is tried
    #[arg(long, value_name = "N", default_value_t = Calibrator::DEFAULT_GAMES, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    threads: Threads,
    /// Print JSON: an object with `skill`, the errors, and every level
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    let Levels {
        levels, all_read, ..
    } = read_levels(&args.levels);
    if levels.is_empty() {
        return Err(Failure::Reported);
    }
    let rows = read_rows(&args.players, Sheet::players, &levels)?;
    let mut notes = Vec::new();
    let sample = Sample::new(levels, &rows, &mut notes);
    notes.iter().for_each(note);
    let sample = sample.map_err(Failure::message)?;
    let calibrator = Calibrator::new(args.seed.seed).with_games(args.games);
    let calibrator = args
        .skill
        .into_iter()
        .fold(calibrator, Calibrator::with_skill);

    let (runner, start) = (args.threads.runner(), Instant::now());
    let calibrate = || sample.calibrate(&calibrator, &runner);
    let report = progress::watch(&runner, 0, "calibrating", calibrate);
    super::note_done(&runner, start, format_args!("{} games", runner.finished()));
    match report {
        Some(report) if args.json => output::print_json(&report)?,
        Some(report) => output::print(&report.to_text(args.skill.is_none()))?,
        None => {}
    }
    super::finish(&runner, all_read)
}
