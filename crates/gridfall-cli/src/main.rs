//! The `gridfall` command.

mod check;
mod clear;
mod draft;
mod drop;
mod editorial;
mod failure;
mod flags;
mod generate;
mod grade;
mod holes;
mod input;
mod interrupt;
mod judging;
mod locale;
mod match3;
mod memory;
mod output;
mod picture;
mod progress;
mod screen;
mod solve;
mod stacker;
#[cfg(unix)]
mod unix;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::failure::Failure;

/// An exact, fast engine for tile puzzles
#[derive(Parser)]
#[command(name = "gridfall", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    ascii: locale::Ascii,
}

#[derive(Subcommand)]
enum Command {
    Drop(drop::Args),
    Clear(clear::Args),
    Holes(holes::Args),
    Editorial(editorial::Args),
    Gen(generate::Args),
    Check(check::Args),
    Grade(grade::Args),
    Stacker(stacker::Args),
    Match3(match3::Args),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  gridfall completions bash > ~/.local/share/bash-completion/completions/gridfall"
    )]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    cli.ascii.apply();
    let result = match cli.command {
        Command::Drop(args) => drop::run(&args),
        Command::Clear(args) => clear::run(&args),
        Command::Holes(args) => holes::run(&args),
        Command::Editorial(args) => editorial::run(&args),
        Command::Gen(args) => generate::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Grade(args) => grade::run(&args),
        Command::Stacker(args) => stacker::run(&args),
        Command::Match3(args) => match3::run(&args),
        Command::Completions { shell } => completions(shell),
    };
    let code = result.map_or_else(Failure::exit, |()| ExitCode::SUCCESS);
    match interrupt::requested() {
        true => interrupt::exit_code().into(),
        false => code,
    }
}

fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "gridfall", &mut script);
    output::print(&String::from_utf8_lossy(&script))
}
