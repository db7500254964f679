//! Running a person's program on one input.
//!
//! Its three streams are files without names, as at a judge. So a program may ask for the size of
//! its input or never read it, and a child that holds a stream open keeps nobody waiting.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::ExitStatus;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use gridfall::cases::Case;
use gridfall_app::judge::verdict::{self, Verdict};
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::system::{self, Descendants};
use crate::failure::Failure;

/// The output beyond eight times the answer's length at which a program is stopped.
const SPARE_OUTPUT: u64 = 256 << 10;
/// The length at which standard error is emptied, so that it can't fill the disk.
const MOST_ERRORS: u64 = 16 << 20;
/// How much of the end of standard error is kept.
const KEPT_ERRORS: u64 = 4 << 10;
/// The time between two looks at a running program.
const SHORTEST_PAUSE: Duration = Duration::from_millis(1);
const LONGEST_PAUSE: Duration = Duration::from_millis(10);

/// A command, and the most that its runs have used.
pub(super) struct Program<'a> {
    command: &'a [OsString],
    descendants: Descendants,
    slowest: Mutex<Option<Duration>>,
}

/// What a program did with one input.
pub(super) struct Run {
    pub(super) verdict: Verdict,
    /// The verdict's cause, as a sentence.
    pub(super) reason: String,
    pub(super) output: String,
    /// The end of its standard error.
    pub(super) errors: String,
    pub(super) time: Duration,
}

enum End {
    Exit(ExitStatus),
    OutOfTime,
    Flood,
}

impl<'a> Program<'a> {
    /// The program that is the first word of `command`.
    pub(super) fn new(command: &'a [OsString]) -> Self {
        Self {
            command,
            descendants: Descendants::adopt(),
            slowest: Mutex::new(None),
        }
    }

    /// The time of the slowest run that ended within its limit.
    pub(super) fn slowest(&self) -> Option<Duration> {
        *self.slowest.lock().expect("no run panics")
    }

    /// The most bytes of memory that a run has used, where the system tells.
    pub(super) fn peak_memory(&self) -> Option<u64> {
        self.descendants.peak_memory()
    }

    /// Ends whatever the runs left behind. None may be under way.
    pub(super) fn clean_up(&self) {
        self.descendants.end_strays();
    }

    /// Runs it on `case`. Gives nothing where it was stopped because it became `unneeded`.
    pub(super) fn run(
        &self,
        case: &Case,
        limit: Duration,
        unneeded: impl Fn() -> bool,
    ) -> Result<Option<Run>, Failure> {
        let scratch = |error| {
            let folder = std::env::temp_dir();
            Failure::io("use a temporary file in", folder.display(), &error)
        };
        let answer = case.answer();
        let streams = Streams::new(&case.input(), &answer).map_err(scratch)?;
        let mut command = self.command(&streams).map_err(scratch)?;
        let mut child = Running(command.spawn().map_err(|error| self.cannot_start(&error))?);
        let waited = self.wait(&mut child, &streams, limit, unneeded);
        drop(child);
        let waited = waited.map_err(|error| Failure::io("watch", "the program", &error))?;
        let Some((end, time)) = waited else {
            return Ok(None);
        };
        let (output, errors) = streams.read().map_err(scratch)?;

        let (verdict, reason) = match end {
            End::Flood => (Verdict::WrongAnswer, verdict::FLOOD.into()),
            End::OutOfTime => {
                let seconds = limit.as_secs_f64();
                (
                    Verdict::TimeLimit,
                    format!("It was still running after {seconds} s."),
                )
            }
            End::Exit(status) if !status.success() => {
                (Verdict::RuntimeError, system::describe(status))
            }
            End::Exit(_) => verdict::judge(&answer, &output),
        };
        if verdict != Verdict::TimeLimit {
            let mut slowest = self.slowest.lock().expect("no run panics");
            *slowest = slowest.max(Some(time));
        }
        Ok(Some(Run {
            verdict,
            reason,
            output,
            errors,
            time,
        }))
    }

    fn command(&self, streams: &Streams) -> io::Result<CommandWrap> {
        let mut command = std::process::Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .stdin(streams.input.try_clone()?)
            .stdout(streams.output.try_clone()?)
            .stderr(streams.errors.try_clone()?);
        Ok(system::grouped(command))
    }

    /// Waits for `child`, and gives how and when it ended, unless it became `unneeded` before.
    fn wait(
        &self,
        child: &mut Running,
        streams: &Streams,
        limit: Duration,
        unneeded: impl Fn() -> bool,
    ) -> io::Result<Option<(End, Duration)>> {
        let start = Instant::now();
        while !unneeded() {
            self.descendants.sample_memory(child.0.id());
            // The wrapper would wait for the whole group.
            let status = child.0.inner_mut().try_wait()?;
            let time = start.elapsed();
            let end = match status {
                _ if streams.floods()? => End::Flood,
                _ if time > limit => End::OutOfTime,
                Some(status) => End::Exit(status),
                None => {
                    std::thread::sleep((time / 64).clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
                    continue;
                }
            };
            return Ok(Some((end, time)));
        }
        Ok(None)
    }

    fn cannot_start(&self, error: &io::Error) -> Failure {
        let path = Path::new(&self.command[0]);
        let name = path.to_string_lossy();
        let is_missing = error.kind() == io::ErrorKind::NotFound;
        let is_source = ["py", "c", "cc", "cpp", "java", "js", "rs", "go"]
            .iter()
            .any(|ending| path.extension().is_some_and(|it| it == *ending));
        let mend = if is_missing && name.contains(' ') && !path.exists() {
            "; no shell splits the command, so leave out the quotes around it".into()
        } else if is_source {
            "; name its interpreter first, as in `python3 solution.py`, or compile it".into()
        } else if is_missing && path.is_file() && path.components().count() == 1 {
            format!("; for the file in this folder, write ./{name}")
        } else {
            String::new()
        };
        Failure::message(format_args!("cannot start `{name}`: {error}{mend}"))
    }
}

/// A process that ends with its whole group when this is dropped.
struct Running(Box<dyn ChildWrapper>);

impl Drop for Running {
    fn drop(&mut self) {
        // These fail where nothing is left to end. The second is for one that left its group.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().start_kill();
        let _ = self.0.wait();
    }
}

/// The files behind a program's standard streams. It shares their positions.
struct Streams {
    input: File,
    output: File,
    errors: File,
    most_output: u64,
}

impl Streams {
    fn new(text: &str, answer: &str) -> io::Result<Self> {
        let mut input = tempfile::tempfile()?;
        input.write_all(text.as_bytes())?;
        input.rewind()?;
        Ok(Self {
            input,
            output: tempfile::tempfile()?,
            errors: tempfile::tempfile()?,
            most_output: 8 * answer.len() as u64 + SPARE_OUTPUT,
        })
    }

    /// Whether there is too much output. Too much on standard error is thrown away.
    fn floods(&self) -> io::Result<bool> {
        if self.errors.metadata()?.len() > MOST_ERRORS {
            self.errors.set_len(0)?;
            (&self.errors).rewind()?;
        }
        Ok(self.output.metadata()?.len() > self.most_output)
    }

    /// The start of the output, and the end of the errors.
    fn read(&self) -> io::Result<(String, String)> {
        let text = |mut file: &File, from, length| {
            let mut bytes = Vec::new();
            file.seek(SeekFrom::Start(from))?;
            file.take(length).read_to_end(&mut bytes)?;
            io::Result::Ok(String::from_utf8_lossy(&bytes).into_owned())
        };
        let skipped = self.errors.metadata()?.len().saturating_sub(KEPT_ERRORS);
        Ok((
            text(&self.output, 0, self.most_output)?,
            text(&self.errors, skipped, KEPT_ERRORS)?,
        ))
    }
}
