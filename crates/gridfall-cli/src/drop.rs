//! `gridfall drop`.

use gridfall::drop::{CONTEST_SIZE, Problem};
use gridfall::{Size, phrase};

use crate::failure::Failure;
use crate::output::Output;
use crate::solve::{Solve, parse_size};

/// Drop a piece on a board, and print the board with the piece at rest
///
/// The input is the board (15 rows of 10 cells, 0 empty and 1 full), a 4x4 pattern, and the
/// column of the pattern's left edge, from 1. This is contest problem CCF CSP 201604-2.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridfall drop examples/drop.txt --explain")]
pub(crate) struct Args {
    /// The board's size
    #[arg(long, value_name = "ROWSxCOLS", value_parser = parse_size, default_value_t = CONTEST_SIZE)]
    size: Size,
    /// Remove full rows afterward
    #[arg(long)]
    clear_lines: bool,
    #[command(flatten)]
    solve: Solve,
}

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    let expected = phrase!(
        "a {size} board of 0 and 1, a 4x4 pattern and a column",
        "由 0 和 1 组成的 {size} 棋盘、4x4 的板块图案和列号",
        size = args.size
    );
    let problem = args
        .solve
        .read(&expected, |input| Problem::read(input, args.size))?;
    let mut solution = problem.solve();
    if args.clear_lines {
        solution = solution.clear_lines();
    }
    let answer = |output: Output| match args.solve.json {
        true => output.finish_with_json(&solution),
        false => output.finish_after(|out| solution.write(out)),
    };
    args.solve.present(
        || solution.working(),
        |language| solution.page_in(language),
        answer,
    )
}
