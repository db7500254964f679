//! What differs between systems: starting a process, measuring it, and how it ends.

use std::process::ExitStatus;

use gridfall::{Phrase, phrase};

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod process;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "no_proc.rs")]
#[cfg(unix)]
mod tree;
mod usage;

pub(crate) use process::Process;
use usage::Fault;
pub(super) use usage::Usage;

/// Whether a program touched memory that is not its own, as when its stack is full.
pub(super) fn is_bad_access(status: ExitStatus) -> bool {
    process::fault(status) == Some(Fault::BadAccess)
}

/// How a program failed, as a sentence.
pub(super) fn describe(status: ExitStatus) -> Phrase {
    let how = match status.code() {
        Some(code @ 0..) => phrase!("It exited with code {code}", "程序以退出码 {code} 结束"),
        _ => phrase!("It ended with {status}", "程序异常结束（{status}）"),
    };
    let cause = match process::fault(status) {
        None => return phrase!("{how}.", "{how}。", how),
        Some(Fault::BadAccess) => phrase!(
            "an index out of range, a bad pointer or too deep a recursion",
            "可能是下标越界、指针无效或递归过深"
        ),
        Some(Fault::BadDivision) => phrase!("a division by zero", "除数为零"),
        Some(Fault::Abort) => phrase!(
            "a failed assertion, an uncaught exception or damaged memory",
            "可能是断言失败、异常未捕获或内存被破坏"
        ),
    };
    phrase!("{how}: {cause}.", "{how}：{cause}。", how, cause)
}
