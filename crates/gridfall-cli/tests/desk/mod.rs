//! A folder to run gridfall in, shared by all tests of the command.
#![allow(dead_code, reason = "each test program uses a part of this")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const GRIDFALL: &str = env!("CARGO_BIN_EXE_gridfall");

/// Variables that undo a developer's own language and characters.
pub(crate) const PLAIN: [(&str, &str); 2] = [("LANGUAGE", "en"), ("GRIDFALL_ASCII", "0")];

/// The path of a file of the project.
pub(crate) fn repository(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(name)
}

/// Runs gridfall in an empty folder, with the arguments in `words` and with `input`.
pub(crate) fn run(words: &str, input: &str) -> Ran {
    Desk::new().feed(words, input)
}

/// Lets children heed the signals that tests send, even where the tests were started to ignore
/// them: a child inherits an ignored signal, but no handler.
#[cfg(unix)]
fn heed_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT};
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        for signal in [SIGHUP, SIGINT] {
            let always = std::sync::Arc::new(true.into());
            signal_hook::flag::register_conditional_default(signal, always).unwrap();
        }
    });
}

/// Sends `signal` to `child`.
#[cfg(unix)]
pub(crate) fn send(child: &Child, signal: nix::sys::signal::Signal) {
    nix::sys::signal::kill(nix::unistd::Pid::from_raw(child.id() as i32), signal).unwrap();
}

/// A temporary folder.
pub(crate) struct Desk(TempDir);

impl Desk {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A folder that holds a copy of the project's `examples`.
    pub(crate) fn with_examples() -> Self {
        let desk = Self::new();
        snapbox::dir::copy_template(repository("examples"), desk.path("examples")).unwrap();
        desk
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    /// The names of the files here, sorted.
    pub(crate) fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap().map(Result::unwrap);
        let names = entries.map(|entry| entry.file_name().into_string().unwrap());
        let mut names: Vec<_> = names.collect();
        names.sort();
        names
    }

    /// gridfall with the arguments in `words`, which single spaces part.
    pub(crate) fn command(&self, words: &str) -> Command {
        #[cfg(unix)]
        heed_signals();
        let mut command = Command::new(GRIDFALL);
        command.args(words.split(' ')).current_dir(&self.0);
        command.env_remove("CLICOLOR_FORCE").envs(PLAIN);
        command
    }

    /// Runs `line` in a shell, where `$GRIDFALL` is the command.
    #[cfg(unix)]
    pub(crate) fn shell(&self, line: &str) -> Ran {
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).current_dir(&self.0);
        Ran::of(shell.env("GRIDFALL", GRIDFALL).envs(PLAIN))
    }

    /// Starts gridfall with a pipe on each of its three streams.
    pub(crate) fn spawn(&self, words: &str) -> Child {
        let mut command = self.command(words);
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        piped.stderr(Stdio::piped()).spawn().unwrap()
    }

    pub(crate) fn run(&self, words: &str) -> Ran {
        self.feed(words, "")
    }

    /// Runs gridfall with `input` on its standard input.
    pub(crate) fn feed(&self, words: &str, input: &str) -> Ran {
        let command = snapbox::cmd::Command::from_std(self.command(words));
        command.stdin(input.as_bytes()).output().unwrap().into()
    }

    /// The output of a command that succeeds.
    #[track_caller]
    pub(crate) fn ok(&self, words: &str) -> String {
        self.run(words).ok()
    }

    /// The output of a command that succeeds, run with `--json`.
    #[track_caller]
    pub(crate) fn json(&self, words: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{words} --json"))).unwrap()
    }

    /// The complaint of a command that is refused before it prints anything.
    #[track_caller]
    pub(crate) fn refused(&self, words: &str) -> String {
        let ran = self.run(words);
        assert_eq!((ran.code, &*ran.out), (2, ""), "{words}");
        ran.err
    }
}

/// How a command ended, and what it printed.
#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) code: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        Self {
            code: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Ran {
    /// Runs a [`Desk::command`] that was given more arguments or variables.
    pub(crate) fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    /// The output of a run that must succeed.
    #[track_caller]
    pub(crate) fn ok(self) -> String {
        assert_eq!(self.code, 0, "{}", self.err);
        self.out
    }

    #[track_caller]
    pub(crate) fn assert_refused(&self, words: &str) {
        assert!(self.code == 2 && self.err.contains(words), "{self:?}");
    }
}
