//! Watching a process until it ends or passes a limit.
//!
//! The time limit is on CPU time, so a busy machine changes no verdict. A program that sleeps uses
//! none, so the time in which it does not even ask for a processor has a limit of its own.

use std::time::{Duration, Instant};

use gridfall::phrase;
use gridfall_app::judge::limits::Limits;
use gridfall_app::judge::run::End;

use super::streams::Streams;
use super::system::{self, Process, Usage};
use crate::failure::Failure;

/// The time between two looks at a running program.
const SHORTEST_PAUSE: Duration = Duration::from_micros(500);
const LONGEST_PAUSE: Duration = Duration::from_millis(10);
/// The most that one pause counts for. After a longer one, gridfall itself was held up.
const LONGEST_COUNTED: Duration = Duration::from_millis(100);

/// Waits for `process`, and gives how it ended and what it used, unless it became `unneeded`
/// before. Either way, nothing that it started is left afterward.
pub(super) fn watch(
    mut process: Process,
    streams: &Streams,
    limits: Limits,
    unneeded: impl Fn() -> bool,
) -> Result<Option<(End, Usage)>, Failure> {
    let lost = |error| Failure::cannot(&phrase!("watch the program", "监视程序"), &error);
    let start = Instant::now();
    let (mut used, mut idle, mut last_look) = (Usage::default(), Duration::ZERO, start);
    while !unneeded() {
        let (sample, is_busy) = process.sample();
        used = used.max(sample);
        let pause = std::mem::replace(&mut last_look, Instant::now()).elapsed();
        if !is_busy {
            idle += pause.min(LONGEST_COUNTED);
        }
        let exit = process.try_wait().map_err(lost)?;
        used = exit.map_or(used, |(_, total)| used.max(total));

        // A recursion without end fills the stack just as it passes the memory limit. It gets a
        // little room, so that it always ends as the crash that it is.
        let is_over = |bytes| used.memory > Some(bytes);
        let end = match exit.map(|(status, _)| status) {
            _ if streams.floods().map_err(lost)? => End::Flood,
            _ if used.time > limits.time => End::OutOfTime,
            Some(status) if system::is_bad_access(status) => End::Failure(system::describe(status)),
            Some(_) if is_over(limits.bytes()) => End::OutOfMemory,
            Some(status) if status.success() => End::Success,
            Some(status) => End::Failure(system::describe(status)),
            None if is_over(limits.bytes() / 8 * 9) => End::OutOfMemory,
            None if idle > limits.idle_time() => match is_over(limits.bytes()) {
                true => End::OutOfMemory,
                false => End::Idle,
            },
            None => {
                std::thread::sleep((start.elapsed() / 16).clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
                continue;
            }
        };
        return Ok(Some((end, used)));
    }
    Ok(None)
}
