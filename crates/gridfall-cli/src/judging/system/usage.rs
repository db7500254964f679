//! What every system can tell of a process.

use std::time::Duration;

/// What a process and those below it have used.
#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    /// Their CPU time together.
    pub(crate) time: Duration,
    /// The peak memory of the largest, in bytes, where the system tells.
    pub(crate) memory: Option<u64>,
}

impl Usage {
    /// The greater time and the greater memory of two measurements.
    pub(crate) fn max(self, other: Self) -> Self {
        Self {
            time: self.time.max(other.time),
            memory: self.memory.max(other.memory),
        }
    }
}

/// Why the system ended a process.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fault {
    BadAccess,
    BadDivision,
    Abort,
}
