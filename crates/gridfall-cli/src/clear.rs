//! `gridfall clear`.

use gridfall::clear::{Board, MinRun, Solution};
use gridfall::{Size, phrase};

use crate::failure::Failure;
use crate::output::Output;
use crate::solve::{Solve, parse_size};

/// Erase every run of three or more of one color, and print the board
///
/// The input is a line `ROWS COLUMNS` and then the rows of colors, where 0 is empty. This is
/// contest problem CCF CSP 201512-2.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridfall clear examples/clear.txt --cascade --explain")]
pub(crate) struct Args {
    /// The board's size, for an input without a size line
    #[arg(long, value_name = "ROWSxCOLS", value_parser = parse_size)]
    size: Option<Size>,
    /// The length from which a run clears
    #[arg(long, value_name = "N", value_parser = parse_min_run, default_value = "3")]
    min_run: MinRun,
    /// Let tiles fall and clear again until nothing clears, with no refill
    #[arg(long)]
    cascade: bool,
    #[command(flatten)]
    solve: Solve,
}

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    let expected = match args.size {
        Some(size) => phrase!("a {size} board of colors", "大小为 {size} 的棋盘"),
        None => phrase!(
            "a line `ROWS COLUMNS` and then the rows of colors",
            "一行 `行数 列数`，以及各行的颜色"
        ),
    };
    let mut board = args
        .solve
        .read(&expected, |input| Board::read(input, args.size))?;
    if !args.solve.json && !args.solve.draws() {
        // The bare answer needs no record of the runs.
        let clear = if args.cascade {
            Board::cascade
        } else {
            Board::clear
        };
        clear(&mut board, args.min_run);
        return args
            .solve
            .output()?
            .finish_after(|out| board.write_rows(out));
    }
    let solve = if args.cascade {
        Solution::cascade
    } else {
        Solution::new
    };
    let solution = solve(board.into(), args.min_run);
    let answer = |output: Output| match args.solve.json {
        true => output.finish_with_json(&solution),
        false => output.finish_after(|out| Board::from(solution.board().clone()).write_rows(out)),
    };
    args.solve.present(
        || solution.working(),
        |language| solution.page_in(language),
        answer,
    )
}

fn parse_min_run(text: &str) -> Result<MinRun, &'static str> {
    let length = text.parse().ok();
    length
        .and_then(MinRun::new)
        .ok_or("a run is a whole number of cells, 2 or more")
}
