//! `gridfall match3 replay`.

use std::path::PathBuf;

use gridfall::match3::Replay;
use gridfall_app::match3::replay::{self, PAGE_MOVES, Verified};

use crate::failure::{Failure, note};
use crate::input::Input;
use crate::picture::PictureFile;
use crate::{locale, output};

/// Verify a saved game by playing it again, and show it move by move
#[derive(clap::Args)]
#[command(after_help = "Example:
  gridfall match3 playtest examples/levels/4-warehouse.toml --save game.json
  gridfall match3 replay game.json --picture game.html")]
pub(super) struct Args {
    /// The replay's file [default: standard input]
    file: Option<PathBuf>,
    /// Write a picture of the last board (.svg or .png), or a page of all (.html)
    #[arg(long, value_name = "FILE", value_parser = PictureFile::parser())]
    picture: Option<PictureFile>,
    /// Print the result as JSON, in place of the boards
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let input = Input::open(args.file.as_deref(), "a replay in JSON")?;
    let replay: Replay = input.parse(Replay::MAX_BYTES, str::parse)?;
    if let Some(picture) = &args.picture {
        picture.write(|| replay.end().scene(), || page(&replay))?;
    }
    let verified = Verified::new(&replay);
    if args.json {
        return output::print_json(&verified);
    }
    if args.picture.is_none() {
        replay
            .scenes()
            .try_for_each(|scene| output::print(&(locale::text(&scene) + "\n")))?;
    }
    output::print(&format!("{verified}\n"))
}

fn page(replay: &Replay) -> String {
    if replay.actions().count() > PAGE_MOVES {
        note(format_args!("the page shows the first {PAGE_MOVES} moves"));
    }
    replay::page(replay)
}
