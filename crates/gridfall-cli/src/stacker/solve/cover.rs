//! `gridfall stacker cover`.

use std::path::{Path, PathBuf};

use gridfall::stacker::solve::Build;
use gridfall_app::solver::CoverAnswer;

use super::Question;
use crate::failure::Failure;
use crate::stacker::source::{self, Blank};

/// Count the queues that can build the placements of fumens
#[derive(clap::Args)]
#[command(after_help = "Example:\n  \
    gridfall stacker cover 'v115@vhFRQJUGJKJJvMJTNJGBJ' --queue '*p7' --mirror")]
pub(crate) struct Args {
    /// Fumens with one piece a page, links to them, or files of them [default: standard input]
    #[arg(value_name = "FUMEN")]
    fumens: Vec<PathBuf>,
    /// Add the mirror image of each
    #[arg(long)]
    mirror: bool,
    #[command(flatten)]
    question: Question,
}

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    let question = &args.question;
    let (solver, pattern) = (question.solver()?, question.pattern()?);
    let mut sources: Vec<&Path> = args.fumens.iter().map(PathBuf::as_path).collect();
    if sources.is_empty() {
        sources.push(Path::new("-"));
    }
    let mut builds = Vec::new();
    for source in sources {
        for pages in source::diagram(Some(source), Blank::Refused)?.fumens() {
            let number = builds.len() + 1;
            let failure = |error| Failure::message(format_args!("fumen {number}: {error}"));
            builds.push(Build::from_pages(pages).map_err(failure)?);
        }
    }
    let (mirror, failing) = (args.mirror, question.failing);
    let steps = CoverAnswer::steps(&builds, mirror);
    question.answer(&solver, &pattern, steps, |runner| {
        CoverAnswer::new(&solver, &builds, mirror, &pattern, failing, runner)
    })
}
