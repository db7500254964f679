//! `gridfall stacker`.

mod flags;
mod listed;
mod moves;
mod perft;
mod plan;
mod play;
mod rules;
mod show;
mod sim;
mod solve;
mod source;
mod thinking;
mod versus;

use crate::failure::Failure;

/// Play, simulate and analyze the falling-tetromino game
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridfall stacker play")]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Play(play::Args),
    Moves(moves::Args),
    Pc(solve::pc::Args),
    Cover(solve::cover::Args),
    Setup(solve::setup::Args),
    Sim(sim::Args),
    Match(versus::matches::Args),
    Bot(versus::bot::Args),
    Tune(versus::tune::Args),
    Show(show::Args),
    Perft(perft::Args),
}

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    match &args.command {
        Command::Play(args) => play::run(args),
        Command::Moves(args) => moves::run(args),
        Command::Pc(args) => solve::pc::run(args),
        Command::Cover(args) => solve::cover::run(args),
        Command::Setup(args) => solve::setup::run(args),
        Command::Sim(args) => sim::run(args),
        Command::Match(args) => versus::matches::run(args),
        Command::Bot(args) => versus::bot::run(args),
        Command::Tune(args) => versus::tune::run(args),
        Command::Show(args) => show::run(args),
        Command::Perft(args) => perft::run(args),
    }
}
