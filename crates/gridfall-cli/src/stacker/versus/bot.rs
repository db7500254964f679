//! `gridfall stacker bot`.

use std::path::PathBuf;
use std::sync::mpsc::TryRecvError;

use gridfall::stacker::{Search, SetupError};
use gridfall_app::stacker::versus::Responder;

use super::clock;
use super::lines::{Line, MAX_LINE, lines_of};
use crate::failure::{Failure, note};
use crate::output;
use crate::stacker::rules::RuleFlags;
use crate::stacker::thinking;

/// Run the bot `search` for a front end that speaks the Tetris Bot Protocol
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridfall stacker bot --nodes 5000 < messages.jsonl
  gridfall stacker match 'gridfall stacker bot' dt20 --games 2")]
pub(in crate::stacker) struct Args {
    /// Think only when asked, and value this many positions, so that a game can be repeated
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Use the evaluation in this file, which `tune` wrote
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

pub(in crate::stacker) fn run(args: &Args) -> Result<(), Failure> {
    let (rules, mut search) = (args.rules.rules()?, Search::default());
    if rules.is_research() {
        return Err(Failure::message(SetupError::NoAttack));
    }
    if let Some(path) = &args.network {
        search = search.with_network(thinking::network(path)?);
    }
    if std::io::IsTerminal::is_terminal(&std::io::stdin()) {
        note("this command expects the protocol's messages, a line of JSON each");
    }
    let mut responder = Responder::new(search, rules, args.nodes, clock::thread_time);
    let lines = lines_of(std::io::stdin());
    let lines = lines.map_err(|error| Failure::reading("standard input", &error))?;
    output::print_json(&Responder::info())?;
    loop {
        let line = match lines.try_recv() {
            Err(TryRecvError::Empty) if responder.think() => continue,
            Err(_) => lines.recv().ok(),
            Ok(line) => Some(line),
        };
        let reply = match line {
            None => return Ok(()),
            Some(Line::Text(line)) => responder.read(&line),
            Some(Line::TooLong) => {
                note(responder.lose_track(&format!("a line has over {MAX_LINE} bytes")));
                continue;
            }
        };
        reply.note.into_iter().for_each(note);
        reply.message.iter().try_for_each(output::print_json)?;
        if reply.quits {
            return Ok(());
        }
    }
}
