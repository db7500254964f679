//! `gridfall holes`.

use gridfall::Phrase;
use gridfall::holes::{self, Drawing, Format, StreamError};

use crate::failure::Failure;
use crate::output::Output;
use crate::solve::{Solve, read_failure};

static EXPECTED: Phrase = Phrase::fixed(
    "the number of blocks, and then a line `L R H` for each",
    "积木数，以及每块积木一行 `L R H`",
);

/// Drop rectangles one by one, and print how many holes each seals
///
/// The input is the number of blocks and then a line `L R H` for each: its left edge, right edge
/// and height. Each block is answered as it arrives. This is contest problem HNOI 2009 积木游戏.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridfall holes examples/holes.txt --picture pile.html")]
pub(crate) struct Args {
    #[command(flatten)]
    solve: Solve,
}

pub(crate) fn run(Args { solve }: &Args) -> Result<(), Failure> {
    let format = if solve.json {
        Format::Json
    } else {
        Format::Counts
    };
    let (input, name) = solve.input(&EXPECTED)?;
    if !solve.draws() {
        return answer(solve.output()?, &name, |out| {
            holes::stream(input, out, format)
        });
    }
    let blocks = holes::read(input).map_err(|error| read_failure(&name, error))?;
    let drawing = Drawing::new(&blocks).map_err(Failure::message)?;
    let answers = |output| answer(output, &name, |out| holes::answer(&blocks, out, format));
    solve.present(
        || drawing.working(),
        |language| drawing.page_in(language),
        answers,
    )
}

/// Lets `write` answer the blocks of the input called `name`.
fn answer(
    mut output: Output,
    name: &str,
    write: impl FnOnce(&mut Output) -> Result<(), StreamError>,
) -> Result<(), Failure> {
    match write(&mut output) {
        Ok(()) => output.finish(),
        Err(StreamError::Read(error)) => Err(read_failure(name, error)),
        Err(StreamError::Write(error)) => Err(output.failure(&error)),
        Err(other) => Err(Failure::message(other)),
    }
}
