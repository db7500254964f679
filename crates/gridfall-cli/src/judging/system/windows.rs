//! A person's program as a job on Windows. Its time is the clock's, and its memory is not known.

use std::io;
use std::process::{Command, ExitStatus};
use std::time::Instant;

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};

use super::usage::{Fault, Usage};

/// A process that ends, with all that it started, when this is dropped.
pub(crate) struct Process {
    child: Box<dyn ChildWrapper>,
    start: Instant,
}

impl Process {
    /// Starts `command`. The size of its stack is fixed when it is linked.
    pub(crate) fn spawn(command: Command, _stack: Option<u64>) -> io::Result<Self> {
        let child = CommandWrap::from(command).wrap(JobObject).spawn()?;
        let start = Instant::now();
        Ok(Self { child, start })
    }

    /// What it has used so far, and whether it is running.
    pub(crate) fn sample(&self) -> (Usage, bool) {
        let (time, memory) = (self.start.elapsed(), None);
        (Usage { time, memory }, true)
    }

    /// Does nothing, since a job can't be paused.
    pub(crate) fn set_paused(&self, _paused: bool) {}

    /// How it ended and what it used in all, once it has ended.
    pub(crate) fn try_wait(&mut self) -> io::Result<Option<(ExitStatus, Usage)>> {
        // The wrapper would wait for the whole job.
        let status = self.child.inner_mut().try_wait()?;
        Ok(status.map(|status| (status, self.sample().0)))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // These fail where nothing is left to end.
        let _ = self.child.start_kill();
        let _ = self.child.wait();
    }
}

pub(super) fn fault(status: ExitStatus) -> Option<Fault> {
    match status.code()? as u32 {
        0xc000_0005 | 0xc000_00fd => Some(Fault::BadAccess),
        0xc000_0094 => Some(Fault::BadDivision),
        0xc000_0374 | 0xc000_0409 => Some(Fault::Abort),
        _ => None,
    }
}
