//! A bot's process, and the messages to and from it.
//!
//! Each stream has a thread, so that a bot that stops reading or never stops writing can't hold
//! the referee up.

use std::io::{self, Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use gridfall::stacker::versus::protocol::{FromBot, ToBot};
use gridfall_app::stacker::versus::{Fault, Forfeit};

use super::lines::{Line, MAX_LINE, lines_of};
use crate::interrupt;
use crate::judging::Process;

/// The most lines that may come before the message that is waited for.
const MAX_STRAY_LINES: usize = 1000;
/// The most characters of a bot's own text that a forfeit quotes.
const QUOTED: usize = 120;
/// The time between two looks at Ctrl-C, and the time that a bot gets to exit.
const MOMENT: Duration = Duration::from_millis(100);

pub(super) struct Pipes {
    pub(super) process: Process,
    input: Sender<String>,
    output: Receiver<Line>,
    /// Gives the end of the bot's standard error, once that closes.
    errors: Option<JoinHandle<Vec<u8>>>,
}

impl Pipes {
    /// Starts the program `words[0]`, with the other words as its arguments.
    pub(super) fn open(words: &[String]) -> io::Result<Self> {
        let ((stdin, mut to_bot), (from_bot, stdout)) = (io::pipe()?, io::pipe()?);
        let (errors, stderr) = io::pipe()?;
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(stdin)
            .stdout(stdout)
            .stderr(stderr);
        let process = Process::spawn(command, None)?;
        let (input, waiting) = mpsc::channel::<String>();
        let write = move || {
            waiting
                .iter()
                .try_for_each(|text| to_bot.write_all(text.as_bytes()))
        };
        thread::Builder::new().spawn(write)?;
        Ok(Self {
            process,
            input,
            output: lines_of(from_bot)?,
            errors: Some(thread::Builder::new().spawn(|| tail(errors))?),
        })
    }

    /// Sends `messages`. A bot that has ended is found out when its answer is due.
    pub(super) fn send(&self, messages: &[ToBot]) {
        let line =
            |message| serde_json::to_string(message).expect("a message is plain data") + "\n";
        let _ = self.input.send(messages.iter().map(line).collect());
    }

    /// Waits for the first message that is `wanted`. Others are passed over, as the protocol asks.
    pub(super) fn receive<T>(
        &mut self,
        patience: Duration,
        wanted: impl Fn(FromBot) -> Option<T>,
    ) -> Result<T, Forfeit> {
        let forfeit = |fault, detail| Err(Forfeit { fault, detail });
        let deadline = Instant::now() + patience;
        for _ in 0..MAX_STRAY_LINES {
            let line = match self.line(deadline) {
                Ok(Line::Text(line)) => line,
                Ok(Line::TooLong) => {
                    return forfeit(
                        Fault::Flood,
                        format!("wrote a line of over {MAX_LINE} bytes"),
                    );
                }
                Err(RecvTimeoutError::Timeout) => {
                    return forfeit(Fault::Stall, format!("gave no answer within {patience:?}"));
                }
                Err(RecvTimeoutError::Disconnected) => {
                    return forfeit(Fault::Crash, self.last_words());
                }
            };
            let line = line.trim_start_matches('\u{feff}').trim();
            match serde_json::from_str(line).map(&wanted) {
                Ok(Some(found)) => return Ok(found),
                Err(error) if !line.is_empty() => {
                    let (line, error) = (quote(line), quote(&error.to_string()));
                    return forfeit(
                        Fault::BadMessage,
                        format!("wrote `{line}`, which is no message: {error}"),
                    );
                }
                _ => {}
            }
        }
        forfeit(
            Fault::Flood,
            format!("wrote {MAX_STRAY_LINES} lines that answer nothing"),
        )
    }

    /// Asks the bot to exit, and gives it a moment to. Dropping this ends whatever is left.
    pub(super) fn quit(&self) {
        self.send(&[ToBot::Stop, ToBot::Quit]);
        let _ = self.output.recv_timeout(MOMENT);
    }

    fn line(&self, deadline: Instant) -> Result<Line, RecvTimeoutError> {
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            match self.output.recv_timeout(left.min(MOMENT)) {
                Err(RecvTimeoutError::Timeout) if left > MOMENT && !interrupt::requested() => {}
                ended => return ended,
            }
        }
    }

    /// How a bot whose output has closed ended, with the last line of its standard error.
    fn last_words(&mut self) -> String {
        let deadline = Instant::now() + 5 * MOMENT;
        let mut status = None;
        while Instant::now() < deadline
            && (status.is_none() || self.errors.as_ref().is_some_and(|it| !it.is_finished()))
        {
            status = status.or_else(|| Some(self.process.try_wait().ok()??.0));
            thread::sleep(Duration::from_millis(1));
        }
        let how = status.map_or("closed its output".into(), |it| format!("ended with {it}"));
        let errors = self
            .errors
            .take_if(|it| it.is_finished())
            .and_then(|it| it.join().ok());
        let errors = String::from_utf8_lossy(errors.as_deref().unwrap_or_default());
        match errors.lines().rfind(|line| !line.trim().is_empty()) {
            Some(line) => format!("{how}, and last wrote `{}`", quote(line)),
            None => how,
        }
    }
}

/// Reads `source` to its end, and gives its last few thousand bytes.
fn tail(mut source: impl Read) -> Vec<u8> {
    let (mut kept, mut buffer) = (Vec::new(), [0; 4096]);
    while let Ok(count @ 1..) = source.read(&mut buffer) {
        kept.drain(..kept.len().saturating_sub(buffer.len()));
        kept.extend(&buffer[..count]);
    }
    kept
}

/// The start of a bot's `text`.
pub(super) fn quote(text: &str) -> String {
    match text.char_indices().nth(QUOTED) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}
