//! `gridfall match3`.

mod balance;
mod play;
mod replay;
mod show;

use std::path::Path;

use gridfall::match3::Level;

use self::balance::{calibrate, compare, playtest, tune};
use crate::failure::Failure;
use crate::input::Input;
use crate::output::{self, Output};

/// Playtest, tune, show, play and replay match-3 levels
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridfall match3 playtest examples/levels --report levels.html")]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Playtest(playtest::Args),
    Calibrate(calibrate::Args),
    Tune(tune::Args),
    Compare(compare::Args),
    Show(show::Args),
    Play(play::Args),
    Replay(replay::Args),
    /// Print the JSON Schema of levels, for an editor
    #[command(after_help = "Example:\n  gridfall match3 schema > level.schema.json")]
    Schema,
}

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    match &args.command {
        Command::Playtest(args) => playtest::run(args),
        Command::Calibrate(args) => calibrate::run(args),
        Command::Tune(args) => tune::run(args),
        Command::Compare(args) => compare::run(args),
        Command::Show(args) => show::run(args),
        Command::Play(args) => play::run(args),
        Command::Replay(args) => replay::run(args),
        Command::Schema => output::print(Level::SCHEMA),
    }
}

/// Reads a level from `path` or standard input. One without a name takes its file's.
fn read_level(path: Option<&Path>) -> Result<Level, Failure> {
    let level: Level =
        Input::open(path, "a level in TOML or JSON")?.parse(Level::MAX_BYTES, str::parse)?;
    let stem = path.and_then(Path::file_stem).filter(|&stem| stem != "-");
    Ok(level.or_named(&stem.map_or("standard input".into(), |stem| stem.to_string_lossy())))
}

/// Opens the file that a flag names, if it was given. In `--save level.toml` the flag's own file
/// was most likely forgotten.
fn create(path: Option<&Path>) -> Result<Option<Output>, Failure> {
    let Some(path) = path else { return Ok(None) };
    if is_level(path) {
        return Err(Failure::message(format_args!(
            "writing {} would replace a level; a replay is a .json file of its own, and a report .html",
            path.display()
        )));
    }
    Output::create(Some(path)).map(Some)
}

/// Whether `path` is named as only levels are, or is a file that holds one.
fn is_level(path: &Path) -> bool {
    let ends_in = |ending| {
        path.extension()
            .is_some_and(|own| own.eq_ignore_ascii_case(ending))
    };
    ends_in("toml") || ends_in("json") && path.is_file() && read_level(Some(path)).is_ok()
}
