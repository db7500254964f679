//! The time and memory that a program has for one input.

use std::time::Duration;

use gridfall::cases::Mechanic;

/// The bytes of a megabyte, as judges count them.
pub const MEGABYTE: u64 = 1 << 20;

/// The limits of one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The CPU time.
    pub time: Duration,
    /// The memory in megabytes. The stack may take all of it.
    pub megabytes: u64,
}

impl Limits {
    /// The contest's limits for drop and clear. Those of holes leave room for Python.
    pub fn of(problem: Mechanic) -> Self {
        let (seconds, megabytes) = match problem {
            Mechanic::Holes => (10, 512),
            _ => (1, 256),
        };
        let time = Duration::from_secs(seconds);
        Self { time, megabytes }
    }

    /// The memory in bytes.
    pub fn bytes(self) -> u64 {
        self.megabytes * MEGABYTE
    }

    /// How long a program may sleep or wait, which takes no CPU time.
    pub fn idle_time(self) -> Duration {
        2 * self.time + Duration::from_secs(1)
    }
}
