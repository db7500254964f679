//! The two things that the command asks of a Unix system for which Rust has no safe call.
#![allow(unsafe_code, reason = "each block says why it is sound")]

use std::fs::File;
use std::io;
use std::mem::MaybeUninit;
use std::os::fd::{FromRawFd, RawFd};

use nix::errno::Errno;
use nix::libc::{self, c_int};

/// Whether `signal` is ignored, as `nohup` arranges for the hangup.
pub(crate) fn is_ignored(signal: c_int) -> bool {
    let mut action = MaybeUninit::<libc::sigaction>::zeroed();
    // SAFETY: With no new action, the call changes nothing and only writes to `action`. That is
    // plain data, which is valid both as zeros and as the call leaves it.
    let action = unsafe {
        libc::sigaction(signal, std::ptr::null(), action.as_mut_ptr());
        action.assume_init()
    };
    action.sa_sigaction == libc::SIG_IGN
}

/// A second handle on the open file numbered `descriptor`, which shares its offset and mode.
pub(crate) fn duplicate(descriptor: RawFd) -> io::Result<File> {
    // SAFETY: The call takes any number, and fails where it is no open descriptor.
    let copy = Errno::result(unsafe { libc::fcntl(descriptor, libc::F_DUPFD_CLOEXEC, 0) })?;
    // SAFETY: The copy is open, and nothing else owns it.
    Ok(unsafe { File::from_raw_fd(copy) })
}
