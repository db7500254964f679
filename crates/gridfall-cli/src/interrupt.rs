//! Ctrl-C, and the signals that ask a process to end.
//!
//! By default they remove unfinished files and end the process. While a [`Grace`] lives, the first
//! one only raises a flag, so that the command can clean up and show what it has. A second one
//! always ends the process. A signal that the process was started to ignore stays ignored.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, Once, OnceLock, PoisonError};
use std::time::{Duration, Instant};

/// The number of the signal that Ctrl-C sends.
const CTRL_C: u8 = 2;

/// The time that a command gets to stop by itself, even where a second signal comes at once.
/// A closing terminal and `timeout` both send theirs twice.
const LEAST_GRACE: Duration = Duration::from_millis(400);

/// The first signal, and when it came.
static RECEIVED: OnceLock<(u8, Instant)> = OnceLock::new();
static GRACES: AtomicUsize = AtomicUsize::new(0);
static LEFTOVERS: Mutex<Leftovers> = Mutex::new(Leftovers {
    hooks: Vec::new(),
    paths: Vec::new(),
});

/// What must not outlive a process that a signal ends.
struct Leftovers {
    hooks: Vec<fn()>,
    paths: Vec<PathBuf>,
}

/// While this lives, its owner polls [`requested`] and stops by itself.
pub(crate) struct Grace(());

impl Grace {
    pub(crate) fn begin() -> Self {
        GRACES.fetch_add(1, SeqCst);
        install();
        Self(())
    }
}

impl Drop for Grace {
    fn drop(&mut self) {
        GRACES.fetch_sub(1, SeqCst);
    }
}

/// Whether the user asked to stop.
pub(crate) fn requested() -> bool {
    RECEIVED.get().is_some()
}

/// The exit code of an interrupted command: 128 plus the signal, as shells report it.
pub(crate) fn exit_code() -> u8 {
    128 + RECEIVED.get().map_or(CTRL_C, |&(signal, _)| signal)
}

/// Calls `hook` should a signal end the process, before unfinished files are removed.
pub(crate) fn at_exit(hook: fn()) {
    install();
    leftovers().hooks.push(hook);
}

/// Creates a file or folder with `create`, and removes it should a signal end the process
/// before [`keep`].
pub(crate) fn unfinished<F: AsRef<Path>, E>(create: impl FnOnce() -> Result<F, E>) -> Result<F, E> {
    install();
    let mut leftovers = leftovers();
    create().inspect(|made| leftovers.paths.push(made.as_ref().to_owned()))
}

/// Forgets a path of [`unfinished`] that is now renamed or removed.
pub(crate) fn keep(path: &Path) {
    leftovers().paths.retain(|unfinished| unfinished != path);
}

fn leftovers() -> MutexGuard<'static, Leftovers> {
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn install() {
    static INSTALL: Once = Once::new();
    // Where no handler can be set, the signal keeps its usual effect.
    INSTALL.call_once(|| _ = listen());
}

#[cfg(unix)]
fn listen() -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let heeded = [SIGHUP, SIGINT, SIGTERM].into_iter();
    let heeded = heeded.filter(|&signal| !crate::unix::is_ignored(signal));
    let mut signals = signal_hook::iterator::Signals::new(heeded)?;
    let handle = move || signals.forever().for_each(|signal| on_signal(signal as u8));
    std::thread::Builder::new().spawn(handle)?;
    Ok(())
}

#[cfg(not(unix))]
fn listen() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| on_signal(CTRL_C))
}

fn on_signal(signal: u8) {
    let is_first = !requested();
    let (_, since) = RECEIVED.get_or_init(|| (signal, Instant::now()));
    if !is_first {
        std::thread::sleep(LEAST_GRACE.saturating_sub(since.elapsed()));
    } else if GRACES.load(SeqCst) > 0 {
        return;
    }
    // The lock is held to the end, so that no new file appears.
    let leftovers = leftovers();
    leftovers.remove();
    std::process::exit(exit_code().into());
}

/// Ends the process with `code` as a signal would. It takes no lock that its caller may hold.
pub(crate) fn abandon(code: u8) -> ! {
    let leftovers = LEFTOVERS.try_lock();
    leftovers.iter().for_each(|leftovers| leftovers.remove());
    std::process::exit(code.into());
}

impl Leftovers {
    fn remove(&self) {
        self.hooks.iter().for_each(|hook| hook());
        for path in &self.paths {
            let _ = std::fs::remove_file(path).or_else(|_| std::fs::remove_dir_all(path));
        }
    }
}
