//! A progress bar over a long job, which Ctrl-C cancels.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use gridfall::Runner;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::interrupt::{self, Grace};

const POLL: Duration = Duration::from_millis(50);
/// A job shorter than this shows no bar.
const QUIET: Duration = Duration::from_millis(250);

/// Runs `work`, which takes `runner` through `total` more `things`, under a bar on a terminal's
/// standard error. With a `total` of 0 the bar shows the time alone.
///
/// Ctrl-C cancels `runner`, so `work` returns early. The caller then prints what there is, and
/// returns `Failure::Interrupted` where `runner.is_canceled()`.
pub(crate) fn watch<T>(runner: &Runner, total: u64, things: &str, work: impl FnOnce() -> T) -> T {
    let before = runner.finished();
    watch_count(runner, total, things, || runner.finished() - before, work)
}

/// Does what [`watch`] does, for `things` that are not the runner's games: `count` tells how many
/// are done.
pub(crate) fn watch_count<T>(
    runner: &Runner,
    total: u64,
    things: &str,
    count: impl Fn() -> u64 + Send,
    work: impl FnOnce() -> T,
) -> T {
    let _grace = Grace::begin();
    let (done, wait) = mpsc::channel::<()>();
    let start = Instant::now();
    let poll = move || {
        let bar = bar(total, things);
        while wait.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
            if interrupt::requested() {
                runner.cancel();
            }
            if start.elapsed() > QUIET {
                if bar.is_hidden() {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                }
                bar.set_position(count());
            }
        }
        bar.finish_and_clear();
    };
    std::thread::scope(|scope| {
        // Dropping the sender ends the polling, after a panic too.
        let _done = done;
        scope.spawn(poll);
        work()
    })
}

fn bar(total: u64, things: &str) -> ProgressBar {
    let template = match total {
        0 => "{spinner} {msg}  {elapsed}",
        _ => "{wide_bar} {human_pos}/{human_len} {msg}  {elapsed}, {eta} left",
    };
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden())
        .with_style(style)
        .with_message(things.to_owned())
}
