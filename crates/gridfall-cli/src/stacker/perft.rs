//! `gridfall stacker perft`.

use std::path::PathBuf;
use std::time::Instant;

use gridfall::stacker::Perft;

use super::rules::RuleFlags;
use super::{flags, source};
use crate::failure::{Failure, note};
use crate::flags::Threads;
use crate::{output, progress};

/// Count the ways to place a queue of pieces, to test and time the move generator
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridfall stacker perft IOLJSZ --threads 1")]
pub(super) struct Args {
    /// The pieces in order, such as IOLJSZT; at most 16
    queue: String,
    /// Start from a fumen's first page, or from a file with a fumen or a drawn board
    #[arg(long, value_name = "BOARD")]
    board: Option<PathBuf>,
    /// The lowest row of a new piece, from 0 at the floor [default: 19; 21 for tetrio]
    #[arg(long, value_name = "Y", value_parser = clap::value_parser!(u8).range(..=Perft::MAX_SPAWN_Y as i64))]
    spawn_y: Option<u8>,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    threads: Threads,
    /// Print the count as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let queue = flags::pieces(&args.queue).map_err(Failure::message)?;
    if !(1..=Perft::MAX_DEPTH).contains(&queue.len()) {
        let most = Perft::MAX_DEPTH;
        return Err(Failure::message(format_args!(
            "a queue has from 1 to {most} pieces"
        )));
    }
    let rules = args.rules.rules()?;
    let mut perft = Perft::new(&queue).with_rules(rules);
    if let Some(spawn_y) = args.spawn_y {
        if rules.drops_straight() {
            return Err(Failure::message(
                "research rules drop pieces straight, from no --spawn-y",
            ));
        }
        perft = perft.with_spawn_y(spawn_y.into());
    }
    if let Some(board) = &args.board {
        perft = perft.with_board(source::board(&mut source::page(Some(board), 1)?));
    }
    let (runner, start) = (args.threads.runner(), Instant::now());
    let count = progress::watch(&runner, perft.parts(), "branches", || perft.count(&runner));
    let count = count.ok_or(Failure::Interrupted)?;
    let seconds = start.elapsed().as_secs_f64();
    if seconds >= 0.1 {
        let speed = count as f64 / seconds / 1e6;
        note(format_args!("{seconds:.2} s, {speed:.0}M nodes a second"));
    }
    if args.json {
        return output::print_json(&serde_json::json!({ "nodes": count }));
    }
    output::print(&format!("{count}\n"))
}
