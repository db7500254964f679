//! A process and those below it, as Linux shows them in `/proc`.

use std::fs;
use std::path::Path;
use std::time::Duration;

use nix::sys::prctl::{set_child_subreaper, set_pdeathsig};
use nix::sys::signal::Signal;
use nix::time::clock_getcpuclockid;
use nix::unistd::Pid;

use super::usage::Usage;

/// The unit of the times in `/proc`.
const TICK: Duration = Duration::from_millis(10);

/// Makes this process the parent of each below it that loses its own, so that none can slip away.
/// That lasts through `exec`.
pub(super) fn adopt_orphans() {
    // Without it, the groups still hold all but those that leave theirs.
    let _ = set_child_subreaper(true);
}

/// Has this process killed when its parent is, which leaves that no time to do it.
pub(super) fn end_with_parent() {
    let _ = set_pdeathsig(Signal::SIGKILL);
}

/// The children of the main thread of this process. Orphans go to that thread.
pub(super) fn own_children() -> Vec<Pid> {
    children(format!("/proc/self/task/{}", Pid::this()).as_ref())
}

/// What `root` and those below it have used, and whether any is running or waiting for a
/// processor or a disk.
pub(super) fn sample(root: Pid) -> (Usage, bool) {
    let (mut usage, mut is_busy) = (Usage::default(), false);
    let mut processes = vec![root];
    while let Some(process) = processes.pop() {
        let folder = Path::new("/proc").join(process.to_string());
        usage.time += cpu_time(process, &folder).unwrap_or_default();
        usage.memory = usage.memory.max(peak(&folder));
        for thread in fs::read_dir(folder.join("task"))
            .into_iter()
            .flatten()
            .flatten()
        {
            let thread = thread.path();
            is_busy = is_busy || stat(&thread).is_some_and(|stat| stat.starts_with(['R', 'D']));
            processes.extend(children(&thread));
        }
    }
    (usage, is_busy)
}

/// The bytes that a child's `ru_maxrss` stands for.
///
/// That figure is never less than what the child had as a copy of this process. So it is the
/// program's own only where it exceeds our peak. Below that, the samples are all there is.
pub(super) fn peak_memory(kilobytes: u64) -> Option<u64> {
    // The kernel's counts run behind by a few pages a core.
    let floor = peak("/proc/self".as_ref())? * 9 / 8;
    Some(kilobytes * 1024).filter(|&bytes| bytes > floor)
}

fn children(thread: &Path) -> Vec<Pid> {
    let list = fs::read_to_string(thread.join("children")).unwrap_or_default();
    let ids = list.split(' ').filter_map(|id| id.parse().ok());
    ids.map(Pid::from_raw).collect()
}

/// The fields of `stat` from the state on. The name before them may hold any bytes.
fn stat(folder: &Path) -> Option<String> {
    let bytes = fs::read(folder.join("stat")).ok()?;
    Some(
        String::from_utf8_lossy(&bytes)
            .rsplit_once(") ")?
            .1
            .to_owned(),
    )
}

/// The user and system time of a process, and of the children that it has waited for.
fn cpu_time(process: Pid, folder: &Path) -> Option<Duration> {
    // Its own clock is finer than the ticks, which a bot's few milliseconds a move need.
    let own = clock_getcpuclockid(process).ok()?.now().ok()?;
    let stat = stat(folder)?;
    let ticks = stat.split(' ').skip(13).take(2);
    let ticks = ticks.map(|ticks| ticks.parse::<u32>().ok());
    Some(Duration::from(own) + TICK * ticks.sum::<Option<u32>>()?)
}

fn peak(process: &Path) -> Option<u64> {
    let status = fs::read(process.join("status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kilobytes: u64 = line.trim().strip_suffix(" kB")?.parse().ok()?;
    Some(kilobytes * 1024)
}
