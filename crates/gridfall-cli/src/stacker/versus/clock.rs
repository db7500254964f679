//! The clock by which a match rations time.

use std::time::Duration;

use gridfall_app::stacker::versus::Timing;

/// Linux tells the CPU time of another process as it runs. Elsewhere all players go by the clock.
pub(super) const TIMING: Timing = match cfg!(target_os = "linux") {
    true => Timing::Cpu,
    false => Timing::Wall,
};

/// The time that the calling thread has used, by [`TIMING`].
#[cfg(target_os = "linux")]
pub(super) fn thread_time() -> Duration {
    let time = nix::time::ClockId::CLOCK_THREAD_CPUTIME_ID.now();
    time.expect("every thread has a clock").into()
}

/// The time that the calling thread has used, by [`TIMING`].
#[cfg(not(target_os = "linux"))]
pub(super) fn thread_time() -> Duration {
    wall_time()
}

/// The time since this was first called.
pub(super) fn wall_time() -> Duration {
    static START: std::sync::LazyLock<std::time::Instant> =
        std::sync::LazyLock::new(std::time::Instant::now);
    START.elapsed()
}
