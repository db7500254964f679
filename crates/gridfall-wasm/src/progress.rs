//! Tells a caller's function how far a long job is.

use std::cell::RefCell;

use gridfall::Runner;
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::ts;

#[wasm_bindgen(raw_module = "../host.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    fn report(on_progress: &JsValue, share: f64) -> std::result::Result<(), JsValue>;
}

/// A job that is being watched.
struct Watch {
    on_progress: JsValue,
    /// What [`Runner::finished`] reaches at the job's end.
    total: u64,
    thrown: Option<JsValue>,
}

thread_local! {
    /// The innermost job. A caller's function may start a job of its own.
    static WATCH: RefCell<Option<Watch>> = const { RefCell::new(None) };
}

/// Runs `job`, which takes `total` of a runner's steps. Where `on_progress` throws, the job stops,
/// and that is thrown on.
pub fn watched<T>(
    on_progress: Option<ts::OnProgress>,
    total: u64,
    job: impl FnOnce(&Runner) -> T,
) -> Result<T> {
    let outer = WATCH.replace(on_progress.map(|on_progress| Watch {
        on_progress: on_progress.into(),
        total,
        thrown: None,
    }));
    let result = job(&Runner::new(1).with_observer(observe));
    match WATCH.replace(outer).and_then(|watch| watch.thrown) {
        Some(thrown) => Err(thrown.into()),
        None => Ok(result),
    }
}

fn observe(runner: &Runner) {
    let Some(mut watch) = WATCH.take() else {
        return;
    };
    let share = (runner.finished() as f64 / watch.total as f64).min(1.0);
    if !runner.is_canceled()
        && let Err(thrown) = report(&watch.on_progress, share)
    {
        watch.thrown = Some(thrown);
        runner.cancel();
    }
    WATCH.set(Some(watch));
}
