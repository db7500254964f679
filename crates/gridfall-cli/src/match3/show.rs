//! `gridfall match3 show`.

use std::path::PathBuf;

use gridfall::draw;
use gridfall::match3::Game;

use super::read_level;
use crate::failure::Failure;
use crate::output;
use crate::picture::PictureFile;

/// Check a level, and draw its layout or a dealt board
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  gridfall match3 show examples/levels/8-fortress.toml --picture fortress.png"
)]
pub(super) struct Args {
    /// The level's file [default: standard input]
    level: Option<PathBuf>,
    /// Deal the first game of this seed, in place of the bare layout
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Write a picture: .svg, .png or .html
    #[arg(long, value_name = "FILE", value_parser = PictureFile::parser())]
    picture: Option<PictureFile>,
    /// Print the level itself as JSON, in place of the drawing
    #[arg(long, conflicts_with_all = ["seed", "picture"])]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let level = read_level(args.level.as_deref())?;
    if args.json {
        return output::print(&format!("{}\n", level.to_json().trim_end()));
    }
    let scene = || match args.seed {
        Some(seed) => Game::new(&level, seed, 0).position().scene(),
        None => level.scene(),
    };
    match &args.picture {
        Some(picture) => picture.write(scene, || draw::page(level.name(), [scene()])),
        None => output::print_scene(&scene()),
    }
}
