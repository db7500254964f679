//! A person's program as a process group on Unix.
#![allow(
    unsafe_code,
    reason = "limits are set between fork and exec, and only wait4 tells one child's usage"
)]

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use nix::libc;
use nix::sys::resource::{Resource, getrlimit, rlim_t, setrlimit};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::wait::waitpid;
use nix::unistd::Pid;

use super::tree;
use super::usage::{Fault, Usage};
use crate::interrupt;

/// The longest file that a program may write, so that a loop without end can't fill the disk.
const LONGEST_FILE: u64 = 1 << 30;

/// The children of this process that are no strays.
struct Children {
    running: Vec<Pid>,
    /// Those that a shell had before it became this process, such as the `tee` of `>(tee log)`.
    inherited: Vec<Pid>,
}

fn children() -> MutexGuard<'static, Children> {
    static CHILDREN: LazyLock<Mutex<Children>> = LazyLock::new(|| {
        tree::adopt_orphans();
        interrupt::at_exit(end_all);
        let (running, inherited) = (Vec::new(), tree::own_children());
        Mutex::new(Children { running, inherited })
    });
    CHILDREN.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Children {
    /// Ends the processes that outlived their run. Each run keeps its own orphans while it lasts,
    /// so those that have come to this process belong to no run that is under way.
    fn end_strays(&self) {
        let is_stray =
            |child: &Pid| !self.running.contains(child) && !self.inherited.contains(child);
        // The end of one makes its children ours.
        while tree::own_children()
            .into_iter()
            .filter(is_stray)
            .filter(|&child| end(child))
            .count()
            > 0
        {}
    }
}

/// Ends `child` and any group that it leads, and waits for it. Says whether that worked.
fn end(child: Pid) -> bool {
    let _ = killpg(child, Signal::SIGKILL);
    kill(child, Signal::SIGKILL)
        .and_then(|()| waitpid(child, None))
        .is_ok()
}

/// Ends every run, just before a signal ends this process.
fn end_all() {
    let mut children = children();
    for child in children.running.drain(..) {
        end(child);
    }
    children.end_strays();
    // The lock is never given back, so that no new run starts.
    std::mem::forget(children);
}

/// A process that ends, with all that it started, when this is dropped.
pub(crate) struct Process {
    id: Pid,
    has_ended: bool,
}

impl Process {
    /// Starts `command`, with a stack of `stack` bytes or as many as the system allows.
    pub(crate) fn spawn(mut command: Command, stack: Option<u64>) -> io::Result<Self> {
        let prepare = move || {
            tree::adopt_orphans();
            tree::end_with_parent();
            limit(Resource::RLIMIT_CORE, 0);
            limit(Resource::RLIMIT_FSIZE, LONGEST_FILE);
            if let Some(bytes) = stack {
                limit(Resource::RLIMIT_STACK, bytes);
            }
            Ok(())
        };
        // SAFETY: `prepare` only makes system calls. It takes no lock and allocates nothing.
        unsafe { command.process_group(0).pre_exec(prepare) };
        // The lock keeps other threads from taking the new child for a stray.
        let mut children = children();
        let id = Pid::from_raw(command.spawn()?.id() as i32);
        children.running.push(id);
        let has_ended = false;
        Ok(Self { id, has_ended })
    }

    /// What it has used so far, and whether it is running or waiting for a processor.
    pub(crate) fn sample(&self) -> (Usage, bool) {
        tree::sample(self.id)
    }

    /// Stops it and its group, or lets them go on.
    pub(crate) fn set_paused(&self, paused: bool) {
        let signal = if paused {
            Signal::SIGSTOP
        } else {
            Signal::SIGCONT
        };
        // This fails where nothing is left of it.
        let _ = killpg(self.id, signal);
    }

    /// How it ended and what it used in all, once it has ended.
    pub(crate) fn try_wait(&mut self) -> io::Result<Option<(ExitStatus, Usage)>> {
        let mut status = 0;
        // SAFETY: `rusage` holds only integers, for which zero is valid.
        let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
        // SAFETY: Both pointers are to local variables of the types that `wait4` writes.
        match unsafe { libc::wait4(self.id.as_raw(), &mut status, libc::WNOHANG, &mut usage) } {
            -1 => return Err(io::Error::last_os_error()),
            0 => return Ok(None),
            _ => self.has_ended = true,
        }
        let duration =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let usage = Usage {
            time: duration(usage.ru_utime) + duration(usage.ru_stime),
            memory: tree::peak_memory(usage.ru_maxrss as u64),
        };
        Ok(Some((ExitStatus::from_raw(status), usage)))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // This fails where nothing is left to end.
        let _ = killpg(self.id, Signal::SIGKILL);
        if !self.has_ended {
            end(self.id);
        }
        let mut children = children();
        children.running.retain(|&child| child != self.id);
        children.end_strays();
    }
}

/// Sets a limit of this process, as far as its hard limit allows.
fn limit(resource: Resource, wanted: u64) {
    if let Ok((_, hard)) = getrlimit(resource) {
        let _ = setrlimit(resource, hard.min(wanted as rlim_t), hard);
    }
}

pub(super) fn fault(status: ExitStatus) -> Option<Fault> {
    match Signal::try_from(status.signal()?).ok()? {
        Signal::SIGSEGV | Signal::SIGBUS => Some(Fault::BadAccess),
        Signal::SIGFPE => Some(Fault::BadDivision),
        Signal::SIGABRT => Some(Fault::Abort),
        _ => None,
    }
}
