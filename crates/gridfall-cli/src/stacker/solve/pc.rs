//! `gridfall stacker pc`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::builder::{OsStringValueParser, TypedValueParser};
use gridfall::stacker::solve::SolveError;
use gridfall_app::solver::{PerfectClearAnswer, Wanted};

use super::Question;
use crate::failure::Failure;
use crate::stacker::source::{self, Blank};

/// Find the chance of a perfect clear, its solutions, or the moves for one queue
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    gridfall stacker pc examples/stacker/opener.txt --queue 'I,*p4' --minimal\n  \
    gridfall stacker pc empty --queue TILJSZOTILJ")]
pub(crate) struct Args {
    /// A fumen or a link to one, a file with a fumen or a drawn board, or `empty` [default:
    /// standard input]
    // The usual parser of paths refuses an empty argument, which is the empty board here.
    #[arg(value_parser = OsStringValueParser::new().map(PathBuf::from))]
    board: Option<PathBuf>,
    /// The fumen's page, counted from 1
    #[arg(long, value_name = "N", default_value_t = 1)]
    page: usize,
    /// The lines to clear, from 1 to 12 [default: the number above a drawn board, or 4]
    #[arg(long, value_name = "N")]
    lines: Option<usize>,
    /// List every solution, by how many queues it serves
    #[arg(long)]
    solutions: bool,
    /// List the fewest solutions that serve every queue that can be served
    #[arg(long)]
    minimal: bool,
    /// Settle for the best minimal set found in this time
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, requires = "minimal")]
    time_limit: Duration,
    /// Count, for each piece, the queues that can finish with it left over
    #[arg(long)]
    saves: bool,
    #[command(flatten)]
    question: Question,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().map(Duration::try_from_secs_f64);
    (seconds.and_then(Result::ok)).ok_or("expected a number of seconds, 0 or more")
}

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    let question = &args.question;
    let (solver, pattern) = (question.solver()?, question.pattern()?);
    let diagram = source::diagram(args.board.as_deref(), Blank::EmptyBoard)?;
    let field = &diagram.pages()[source::page_index(diagram.pages(), args.page)?].field;
    let lines = PerfectClearAnswer::lines(args.lines, &diagram);
    let problem = solver.perfect_clear(field, lines, &pattern);
    let problem = problem.map_err(|error| match (error, args.board.as_deref()) {
        (SolveError::Cells { .. } | SolveError::TooHigh { .. }, Some(path)) if path.is_file() => {
            Failure::message(format_args!("{}: {error}", path.display()))
        }
        _ => Failure::message(error),
    })?;
    let wanted = Wanted {
        solutions: args.solutions,
        minimal: args.minimal.then_some(args.time_limit),
        saves: args.saves,
        failing: question.failing,
    };
    let start = Instant::now();
    question.answer(&solver, &pattern, wanted.steps(), |runner| {
        PerfectClearAnswer::new(&problem, wanted, runner, || start.elapsed())
    })
}
