//! `gridfall editorial`.

use gridfall::cases::Mechanic;
use gridfall_app::editorial;

use crate::failure::Failure;
use crate::generate::problem_parser;
use crate::locale::{self, Lang};
use crate::output;

/// Print how a contest problem is solved, with a solution in C++
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridfall editorial holes --lang zh
  gridfall editorial holes --code > holes.cpp")]
pub(crate) struct Args {
    /// The contest problem
    #[arg(value_parser = problem_parser())]
    problem: Mechanic,
    /// Print the solution alone
    #[arg(long)]
    code: bool,
    #[command(flatten)]
    lang: Lang,
}

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    args.lang.apply();
    match args.code {
        true => output::print(editorial::solution(args.problem)),
        false => output::print(&editorial::markdown(args.problem, locale::language())),
    }
}
