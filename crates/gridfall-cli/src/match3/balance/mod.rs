//! The commands that have a bot play levels: `playtest`, `calibrate`, `tune` and `compare`.

pub(super) mod calibrate;
pub(super) mod compare;
mod files;
mod flags;
pub(super) mod playtest;
pub(super) mod tune;

use std::time::Instant;

use gridfall::Runner;

use crate::failure::{Failure, note};

/// Notes how much work was `done` since `start`.
fn note_done(runner: &Runner, start: Instant, done: impl std::fmt::Display) {
    let stopped = match runner.is_canceled() {
        true => "stopped early: ",
        false => "",
    };
    note(format_args!("{stopped}{done} in {:.2?}", start.elapsed()));
}

/// How a command ends once it has printed what it has. `all_well` is false where it has reported
/// a fault in some file.
fn finish(runner: &Runner, all_well: bool) -> Result<(), Failure> {
    match (runner.is_canceled(), all_well) {
        (true, _) => Err(Failure::Interrupted),
        (_, false) => Err(Failure::Reported),
        _ => Ok(()),
    }
}
