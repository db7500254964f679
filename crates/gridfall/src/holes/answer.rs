//! Writing one line for each block, as the blocks arrive.

use std::cell::RefCell;
use std::io::{self, Read, Write};

use super::format::Batches;
use super::{Block, Hole, Landing, Pile, Survey, TooTall};
use crate::text::{Input, ReadError, push_number};

/// The bytes of answers that gather before a write, while there is no need to wait for input.
const BUFFER: usize = 1 << 16;

/// What each line of the answer holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The number of holes sealed: the contest's output.
    #[default]
    Counts,
    /// An object with the block's number from 1, its place, and each hole's kind and area.
    Json,
}

/// Why answers stopped.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StreamError {
    /// The input is wrong or could not be read. The blocks before the fault are answered.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// The answers could not be written.
    #[error(transparent)]
    Write(io::Error),
    /// The pile is too high.
    #[error(transparent)]
    TooTall(#[from] TooTall),
}

/// Answers each block of the contest's input as it arrives.
///
/// All answers so far are flushed before each wait for input, so a program can talk to this
/// through a pipe a line at a time.
///
/// ```
/// use gridfall::holes::{Format, stream};
/// use gridfall::text::Input;
///
/// let mut out = Vec::new();
/// stream(Input::new("3\n0 1 1\n2 3 1\n0 3 1\n".as_bytes()), &mut out, Format::Counts)?;
/// assert_eq!(out, b"0\n0\n1\n");
/// # Ok::<(), gridfall::holes::StreamError>(())
/// ```
///
/// # Errors
///
/// Fails if the input is wrong or cannot be read, if `out` fails, or if the pile would be too tall.
/// The blocks before the fault are answered.
pub fn stream(input: Input<'_>, mut out: impl Write, format: Format) -> Result<(), StreamError> {
    stream_to(input, &mut out, format)
}

fn stream_to(input: Input<'_>, out: &mut dyn Write, format: Format) -> Result<(), StreamError> {
    let answers = RefCell::new(Answers::new(out, format));
    let input = input.wrapped(|input| FlushingInput {
        input,
        answers: &answers,
    });
    let streamed = || -> Result<(), StreamError> {
        let mut batches = Batches::new(input)?;
        let mut blocks = Vec::new();
        while batches.append_to(&mut blocks)? {
            answers.borrow_mut().push(&blocks)?;
            blocks.clear();
        }
        Ok(())
    };
    let result = streamed();
    answers.into_inner().finish().and(result)
}

/// Writes the answers for `blocks`, as [`stream`] does for their text.
///
/// # Errors
///
/// Fails if `out` does, or if the pile would be too tall.
pub fn answer(blocks: &[Block], mut out: impl Write, format: Format) -> Result<(), StreamError> {
    let mut answers = Answers::new(&mut out, format);
    let result = blocks
        .chunks(512)
        .try_for_each(|blocks| answers.push(blocks));
    answers.finish().and(result)
}

/// An input that flushes the answers before it waits.
struct FlushingInput<'a, 'b, R> {
    input: R,
    answers: &'a RefCell<Answers<'b>>,
}

impl<R: Read> Read for FlushingInput<'_, '_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut answers = self.answers.borrow_mut();
        if let Err(error) = answers.flush() {
            // `finish` reports the real error, as one of writing.
            answers.failure = Some(error);
            return Err(io::ErrorKind::Other.into());
        }
        self.input.read(buffer)
    }
}

struct Answers<'a> {
    solver: Solver,
    text: Vec<u8>,
    out: &'a mut dyn Write,
    failure: Option<io::Error>,
}

enum Solver {
    Counts(Pile),
    Json(Survey),
}

impl<'a> Answers<'a> {
    fn new(out: &'a mut dyn Write, format: Format) -> Self {
        Self {
            solver: match format {
                Format::Counts => Solver::Counts(Pile::new()),
                Format::Json => Solver::Json(Survey::new()),
            },
            text: Vec::new(),
            out,
            failure: None,
        }
    }

    fn push(&mut self, blocks: &[Block]) -> Result<(), StreamError> {
        let text = &mut self.text;
        match &mut self.solver {
            Solver::Counts(pile) => pile.place_all(blocks, |landing| match landing.sealed {
                digit @ 0..10 => text.extend_from_slice(&[b'0' + digit as u8, b'\n']),
                count => push_number(text, count, b"\n"),
            })?,
            Solver::Json(survey) => {
                for &block in blocks {
                    let number = survey.blocks() + 1;
                    let (landing, holes) = survey.place(block)?;
                    push_json(text, number, block, landing, holes);
                }
            }
        }
        if text.len() >= BUFFER {
            self.flush().map_err(StreamError::Write)?;
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        let written = self.out.write_all(&self.text);
        self.text.clear();
        written.and_then(|()| self.out.flush())
    }

    fn finish(mut self) -> Result<(), StreamError> {
        let result = self.failure.take().map_or_else(|| self.flush(), Err);
        result.map_err(StreamError::Write)
    }
}

fn push_json(text: &mut Vec<u8>, number: u64, block: Block, landing: Landing, holes: &[Hole]) {
    text.extend_from_slice(br#"{"block":"#);
    push_number(text, number, br#","left":"#);
    push_number(text, block.left(), br#","right":"#);
    push_number(text, block.right(), br#","bottom":"#);
    push_number(text, landing.bottom, br#","top":"#);
    push_number(text, landing.top, br#","holes":["#);
    for (index, hole) in holes.iter().enumerate() {
        let opening = if index == 0 {
            r#"{"kind":""#
        } else {
            r#",{"kind":""#
        };
        for part in [opening, hole.kind.name(), r#"","area":"#] {
            text.extend_from_slice(part.as_bytes());
        }
        push_number(text, hole.area, b"}");
    }
    text.extend_from_slice(b"]}\n");
}
