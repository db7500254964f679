//! `gridfall stacker setup`.

use std::path::PathBuf;

use gridfall::stacker::Fill;
use gridfall::stacker::solve::{STEPS, Shape};
use gridfall_app::solver::{SetupAnswer, color};

use super::Question;
use crate::failure::Failure;
use crate::stacker::source;

/// List the ways to fill a shape that is painted on a board
#[derive(clap::Args)]
#[command(after_help = "Example:\n  \
    gridfall stacker setup 'v115@2gWpCeWpDe0hQpxhAe4hAe2hJeAgH' --queue '*!' --fill I --margin O")]
pub(crate) struct Args {
    /// A fumen or a link to one, or a file with a fumen or a drawn board [default: standard input]
    board: Option<PathBuf>,
    /// The fumen's page, counted from 1
    #[arg(long, value_name = "N", default_value_t = 1)]
    page: usize,
    /// The color of the cells that must be filled: a piece's letter, or X for gray
    #[arg(long, value_name = "COLOR", value_parser = color)]
    fill: Fill,
    /// The color of the cells that may be filled
    #[arg(long, value_name = "COLOR", value_parser = color)]
    margin: Option<Fill>,
    /// The pieces to place [default: the whole queue, or as many as there are cells for]
    #[arg(long, value_name = "N")]
    pieces: Option<usize>,
    #[command(flatten)]
    question: Question,
}

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    let question = &args.question;
    let (solver, pattern) = (question.solver()?, question.pattern()?);
    let field = &source::page(args.board.as_deref(), args.page)?.field;
    let shape = Shape::new(field, args.fill, args.margin).map_err(Failure::message)?;
    let shape = args.pieces.into_iter().fold(shape, Shape::with_pieces);
    question.answer(&solver, &pattern, STEPS, |runner| {
        let setups = solver.setups(&shape, &pattern, runner)?;
        Ok(SetupAnswer::new(field, &setups, question.failing))
    })
}
