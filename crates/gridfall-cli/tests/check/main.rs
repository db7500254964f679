//! `gridfall gen`, `check` and `grade`, as a person runs them. These tests need Python 3.10.

#[path = "../desk/mod.rs"]
mod desk;
mod generate;
mod grade;
mod misbehaving;
mod reports;
mod solutions;
mod sources;

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use desk::{Desk, GRIDFALL, Ran};

const BIG_STACK: &str = include_str!("programs/big_stack.c");

/// The interpreter itself: a version manager's script before it would take most of each run.
static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let ask = |name| {
        let script = "import sys; print(sys.executable)";
        let output = Command::new(name).args(["-c", script]).output().ok()?;
        output.status.success().then(|| Ran::from(output).out)
    };
    let path = ["python3", "python"].into_iter().find_map(ask);
    path.expect("these tests need Python").trim().to_owned()
});

/// The folder of example solutions to `problem`.
fn solutions(problem: &str) -> PathBuf {
    desk::repository("examples/solutions").join(problem)
}

/// The command that runs the example solution `name`.
fn solution(problem: &str, name: &str) -> Vec<String> {
    let path = solutions(problem).join(format!("{name}.py"));
    vec![PYTHON.clone(), "-S".into(), path.display().to_string()]
}

/// The command that runs Python `code`, in which `solve()` answers an input of clear.
fn script(code: &str) -> Vec<String> {
    let code = format!(
        "import os, sys, time\nsolve = lambda: exec(open(sys.argv[1]).read(), {{}})\n{code}"
    );
    let mut command = solution("clear", "right");
    command.splice(2..2, ["-c".into(), code]);
    command
}

impl Desk {
    /// The command that checks `program`.
    fn checker(&self, flags: &str, program: &[impl AsRef<OsStr>]) -> Command {
        let mut command = self.command(&format!("check {flags} --"));
        command.args(program);
        command
    }

    fn check(&self, flags: &str, program: &[impl AsRef<OsStr>]) -> Ran {
        Ran::of(&mut self.checker(flags, program))
    }

    /// The JSON of a check, whose exit code must agree with its verdict.
    fn report(&self, flags: &str, program: &[impl AsRef<OsStr>]) -> Value {
        self.verdict(&mut self.checker(&format!("{flags} --json"), program))
    }

    /// The JSON that the check in `command` prints.
    fn verdict(&self, command: &mut Command) -> Value {
        let ran = Ran::of(command);
        let report: Value = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"));
        assert_eq!(ran.code, i32::from(report["verdict"] != "AC"), "{ran:?}");
        report
    }
}
