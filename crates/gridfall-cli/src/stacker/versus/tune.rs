//! `gridfall stacker tune`.

use std::path::PathBuf;

use gridfall::Runner;
use gridfall::stacker::{Network, Tuner, TunerRound};
use serde::Serialize;

use crate::failure::{Failure, note};
use crate::flags::{Seed, Threads};
use crate::output::{self, Output};
use crate::progress;
use crate::stacker::rules::RuleFlags;
use crate::stacker::thinking;

/// The parts of a run, after each of which it reports and saves.
const PARTS: u64 = 10;

/// Learn an evaluation for the bot `search` by self-play
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  gridfall stacker tune --from built-in --spins all --pieces 2000000 -o mine.net\n  \
    gridfall stacker match mine.net search --spins all --nodes 5000"
)]
pub(in crate::stacker) struct Args {
    /// The file to write the network to
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The network to go on from: a file, or `built-in` [default: start from nothing]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The pieces to play in all
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    pieces: u64,
    /// The positions that the players keep at each depth
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u16).range(1..=1000))]
    width: u16,
    /// The pieces that the players look ahead
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=6))]
    depth: u8,
    /// The learning rate at the start
    #[arg(long, value_name = "R", default_value_t = 0.001, value_parser = rate)]
    rate: f32,
    /// The learning rate at the end [default: a tenth of --rate]
    #[arg(long, value_name = "R", value_parser = rate)]
    last_rate: Option<f32>,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    threads: Threads,
    /// Print each row as a line of JSON
    #[arg(long)]
    json: bool,
}

fn rate(text: &str) -> Result<f32, &'static str> {
    let rate = text.parse().ok().filter(|rate| (0.0..=0.1).contains(rate));
    rate.ok_or("give a number from 0 to 0.1")
}

/// How the games of one part went.
#[derive(Serialize)]
struct Row {
    /// The pieces so far, in all parts.
    pieces: u64,
    attack_per_piece: f64,
    top_outs: u64,
    error: f64,
}

pub(in crate::stacker) fn run(args: &Args) -> Result<(), Failure> {
    let rules = args.rules.rules()?;
    let from = match &args.from {
        Some(name) if name.as_os_str() == "built-in" => Some(Network::built_in(rules)),
        name => name.as_deref().map(thinking::network).transpose()?,
    };
    let mut tuner = Tuner::new(rules, from, args.seed.seed).map_err(Failure::message)?;
    tuner.set_beam(args.width.into(), args.depth.into());
    let (runner, mut played) = (args.threads.runner(), 0);
    while played < args.pieces && !runner.is_canceled() {
        let file = Output::create(Some(&args.output))?;
        if played == 0 && !args.json {
            output::print("    pieces  attack a piece  top-outs  error\n")?;
        }
        let row = progress::watch(&runner, 0, "tuning", || {
            part(args, &mut tuner, played, &runner)
        });
        file.finish_with(&tuner.network().to_bytes())?;
        played = row.pieces;
        let Row {
            attack_per_piece,
            top_outs,
            error,
            ..
        } = row;
        match args.json {
            true => output::print_json(&row)?,
            false => output::print(&format!(
                "{played:>10}  {attack_per_piece:>14.3}  {top_outs:>8}  {error:>5.2}\n"
            ))?,
        }
    }
    if runner.is_canceled() {
        note("interrupted: the file holds the network so far");
        return Err(Failure::Interrupted);
    }
    Ok(())
}

/// Plays the part of the run that follows `played` pieces.
fn part(args: &Args, tuner: &mut Tuner, played: u64, runner: &Runner) -> Row {
    let size = args.pieces.div_ceil(PARTS);
    let end = (played / size + 1).saturating_mul(size).min(args.pieces);
    let last_rate = args.last_rate.unwrap_or(args.rate / 10.0);
    let (mut all, mut rounds) = (TunerRound::default(), 0_u32);
    while played + all.pieces < end && !runner.is_canceled() {
        let done = (played + all.pieces) as f32 / args.pieces as f32;
        let round = tuner.round(args.rate + (last_rate - args.rate) * done, runner);
        all.pieces += round.pieces;
        all.attack += round.attack;
        all.top_outs += round.top_outs;
        all.error += round.error;
        rounds += 1;
    }
    Row {
        pieces: played + all.pieces,
        attack_per_piece: all.attack as f64 / all.pieces.max(1) as f64,
        top_outs: all.top_outs,
        error: all.error / f64::from(rounds.max(1)),
    }
}
