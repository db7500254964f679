//! A Unix without Linux's `/proc`, such as macOS. A process is measured only once it has ended, so
//! all its time until then counts as waiting, and its group is all that holds what it starts.

use nix::unistd::Pid;

use super::usage::Usage;

pub(super) fn adopt_orphans() {}

pub(super) fn end_with_parent() {}

pub(super) fn own_children() -> Vec<Pid> {
    Vec::new()
}

pub(super) fn sample(_: Pid) -> (Usage, bool) {
    (Usage::default(), false)
}

/// The bytes that a child's `ru_maxrss` stands for.
pub(super) fn peak_memory(reported: u64) -> Option<u64> {
    let unit = if cfg!(target_vendor = "apple") {
        1
    } else {
        1024
    };
    Some(reported * unit)
}
