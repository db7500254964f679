//! Running a person's program on one input.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

use gridfall::{Phrase, phrase};
use gridfall_app::judge::limits::Limits;
use gridfall_app::judge::run::{Observation, Run};
use gridfall_app::judge::source::Source;
use gridfall_app::judge::test::Test;
use tempfile::TempDir;

use super::flags::{Files, RunFlags};
use super::process;
use super::scratch::{self, Scratch};
use super::streams::Streams;
use super::system::Process;
use crate::failure::Failure;
use crate::locale::say;

/// The output beyond eight times the answer's length at which a program is stopped.
const SPARE_OUTPUT: u64 = 256 << 10;

/// A command that answers inputs.
pub(crate) struct Program {
    command: Vec<OsString>,
    source: Option<Source>,
    files: Option<Files>,
    /// Where each run gets a folder of its own. Without it, runs stay in the current folder.
    scratch: Option<Scratch>,
}

impl Program {
    /// The program that is the first word of `command`.
    pub(crate) fn new(command: &[OsString], flags: &RunFlags) -> Result<Self, Failure> {
        let mut program = Self {
            command: command.to_vec(),
            source: None,
            files: flags.files.clone(),
            scratch: None,
        };
        if let Some(files) = &flags.files {
            // Runs leave the current folder, so the words that name something in it need its path.
            program.scratch = Some(Scratch::new()?);
            for (at, word) in program.command.iter_mut().enumerate() {
                let path = Path::new(word);
                let is_on_path = at == 0 && path.components().count() == 1;
                let is_own_file = *word == *files.input || *word == *files.output;
                if path.exists() && !is_on_path && !is_own_file {
                    *word = std::path::absolute(path).map_err(scratch::failure)?.into();
                }
            }
        }
        Ok(program)
    }

    /// The program that `source` was compiled to in `folder`.
    pub(super) fn compiled(
        command: Vec<OsString>,
        source: Source,
        folder: Scratch,
        flags: &RunFlags,
    ) -> Self {
        Self {
            command,
            source: Some(source),
            files: flags.files.clone(),
            scratch: Some(folder),
        }
    }

    /// What its process may use, so that its own code has `limits`.
    pub(crate) fn allowance(&self, limits: Limits) -> Limits {
        self.source
            .as_ref()
            .map_or(limits, |source| source.allowance(limits))
    }

    /// Runs it on `test`. Gives nothing where it was stopped because it became `unneeded`.
    pub(crate) fn run(
        &self,
        test: &Test,
        limits: Limits,
        unneeded: impl Fn() -> bool,
    ) -> Result<Option<Run>, Failure> {
        let allowance = self.allowance(limits);
        let (command, streams, _folder) = self.prepare(test).map_err(scratch::failure)?;
        let process = Process::spawn(command, Some(limits.bytes()));
        let process = process.map_err(|error| self.cannot_start(&error))?;
        let Some((end, used)) = process::watch(process, &streams, allowance, unneeded)? else {
            return Ok(None);
        };
        let observation = Observation {
            end,
            output: streams.output().map_err(scratch::failure)?,
            errors: self.without_folder(streams.errors().map_err(scratch::failure)?),
            ignored_input: streams.is_input_unread().map_err(scratch::failure)?,
            time: used.time,
            memory: used.memory,
        };
        let limits = Limits {
            time: allowance.time,
            ..limits
        };
        Ok(Some(observation.judge(
            &test.answer,
            limits,
            self.source.as_ref(),
        )))
    }

    /// The command for one run, its streams, and its folder if it has one.
    fn prepare(&self, test: &Test) -> io::Result<(Command, Streams, Option<TempDir>)> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        let folder = self
            .scratch
            .as_ref()
            .map(|scratch| TempDir::new_in(scratch.path()));
        let folder = folder.transpose()?;
        if let Some(folder) = &folder {
            command.current_dir(folder);
            if let Some(source) = &self.source {
                command.envs(source.environment().iter().copied());
            } else if env::var_os("CLASSPATH").is_none() {
                // `java Main` looks for its class in the current folder, unless this names another.
                command.env("CLASSPATH", env::current_dir()?);
            }
        }
        let most_output = 8 * test.answer.len() as u64 + SPARE_OUTPUT;
        let streams = match self.files.as_ref().zip(folder.as_ref()) {
            Some((files, folder)) => {
                fs::write(folder.path().join(&files.input), &test.input)?;
                Streams::new("", Some(folder.path().join(&files.output)), most_output)?
            }
            None => Streams::new(&test.input, None, most_output)?,
        };
        streams.attach(&mut command)?;
        Ok((command, streams, folder))
    }

    /// `errors` with the source called by its own name, and not by its copy's path.
    fn without_folder(&self, errors: String) -> String {
        match &self.scratch {
            Some(scratch) => errors.replace(&*scratch.path().join("").to_string_lossy(), ""),
            None => errors,
        }
    }

    fn cannot_start(&self, error: &io::Error) -> Failure {
        let path = Path::new(&self.command[0]);
        let name = path.to_string_lossy();
        let is_missing = error.kind() == io::ErrorKind::NotFound;
        let is_source = ["py", "c", "cc", "cpp", "java", "js", "rs", "go"]
            .iter()
            .any(|ending| path.extension().is_some_and(|it| it == *ending));
        let mend = if is_missing && name.contains(' ') && !path.exists() {
            phrase!(
                "; no shell splits the command, so leave out the quotes around it",
                "；命令不经过 shell 拆分，请去掉两边的引号"
            )
        } else if is_source {
            phrase!(
                "; name its interpreter first, as in `python3 solution.py`, or leave out the `--` to have it compiled",
                "；请先写解释器，如 `python3 solution.py`，或者去掉 `--`，让 gridfall 来编译"
            )
        } else if is_missing && path.is_file() && path.components().count() == 1 {
            phrase!(
                "; for the file in this folder, write ./{name}",
                "；当前文件夹里的文件要写成 ./{name}"
            )
        } else {
            Phrase::default()
        };
        let message = phrase!(
            "cannot start `{name}`: {error}{mend}",
            "无法启动 `{name}`：{error}{mend}",
            mend
        );
        Failure::message(say(&message))
    }
}
