//! From a source file to a program.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use gridfall::{Phrase, phrase};
use gridfall_app::judge::finding::CompileError;
use gridfall_app::judge::limits::Limits;
use gridfall_app::judge::run::End;
use gridfall_app::judge::source::{self, LARGEST_SOURCE, Source, Toolchain};

use super::flags::RunFlags;
use super::process;
use super::program::Program;
use super::scratch::{self, Scratch};
use super::streams::Streams;
use super::system::Process;
use crate::failure::Failure;
use crate::interrupt;

/// What a compiler may use.
const LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    megabytes: 2048,
};
/// The most characters of a compiler's messages that are kept.
const KEPT_MESSAGES: usize = 8000;

/// Why a source gave no program.
pub(crate) enum Unbuilt {
    /// The source is at fault.
    Rejected(CompileError),
    /// This machine lacks a tool.
    NoTool(Phrase),
    /// Anything else, such as a file that can't be read, or Ctrl-C.
    Failed(Failure),
}

impl From<Failure> for Unbuilt {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

/// Compiles the file `path` in a folder of its own.
pub(crate) fn compile(
    path: &Path,
    toolchain: Toolchain,
    flags: &RunFlags,
    limits: Limits,
) -> Result<Program, Unbuilt> {
    let name = source::decode(path.file_name().unwrap_or_default().as_encoded_bytes());
    let source = Source::new(toolchain, &name, &read(path)?, flags.sanitize);
    let folder = Scratch::new()?;
    let saved = fs::write(folder.path().join(source.file_name()), source.text());
    saved.map_err(scratch::failure)?;

    let mut first_error = None;
    for words in source.compile_commands(limits) {
        match run_compiler(&words, &source, folder.path())? {
            Ok(printed) => {
                let command = source.run_command(folder.path(), &printed, limits);
                return Ok(Program::compiled(command, source, folder, flags));
            }
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    let error = first_error.expect("every language has a command");
    Err(Unbuilt::Rejected(error))
}

/// Runs the command `words` in `folder`. Gives the compiler's standard output, or its refusal.
/// Anything else that goes wrong is not worth another try.
fn run_compiler(
    words: &[OsString],
    source: &Source,
    folder: &Path,
) -> Result<Result<String, CompileError>, Unbuilt> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).current_dir(folder);
    // What a stopped compiler leaves behind then goes with the folder.
    command.env("TMPDIR", folder);
    let streams = Streams::new("", None, LARGEST_SOURCE).map_err(scratch::failure)?;
    streams.attach(&mut command).map_err(scratch::failure)?;
    let compiler = words[0].display();
    let process = Process::spawn(command, None).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => no_compiler(source.toolchain(), &compiler.to_string()),
        _ => Failure::cannot(&phrase!("start {compiler}", "启动 {compiler}"), &error).into(),
    })?;
    let watched = process::watch(process, &streams, LIMITS, interrupt::requested)?;
    let (end, _) = watched.ok_or(Failure::Interrupted)?;

    if end == End::Success {
        let printed = streams.output().map_err(scratch::failure)?;
        return Ok(Ok(printed.unwrap_or_default()));
    }
    let messages = streams.errors().map_err(scratch::failure)?;
    if source.has_sanitizers() && (messages.contains("-lasan") || messages.contains("libasan")) {
        return Err(Unbuilt::NoTool(phrase!(
            "this {compiler} has no sanitizers; install libasan and libubsan, or leave out --sanitize",
            "这个 {compiler} 不带 sanitizer；请安装 libasan 和 libubsan，或去掉 --sanitize"
        )));
    }
    let messages = messages.chars().take(KEPT_MESSAGES).collect();
    if let End::Failure(_) = end {
        let reason = phrase!("{compiler} refused it.", "{compiler} 编译未通过。");
        return Ok(Err(CompileError { reason, messages }));
    }
    let reason = phrase!(
        "{compiler} needed too much time or memory for it.",
        "{compiler} 编译所需的时间或内存过多。"
    );
    Err(Unbuilt::Rejected(CompileError { reason, messages }))
}

fn read(path: &Path) -> Result<Vec<u8>, Unbuilt> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(LARGEST_SOURCE + 1).read_to_end(&mut bytes));
    read.map_err(|error| Failure::reading(path.display(), &error))?;
    if bytes.len() as u64 <= LARGEST_SOURCE {
        return Ok(bytes);
    }
    Err(Unbuilt::Rejected(CompileError {
        reason: phrase!("The source is larger than 1 MB.", "源文件超过了 1 MB。"),
        messages: String::new(),
    }))
}

fn no_compiler(toolchain: Toolchain, compiler: &str) -> Unbuilt {
    let language = toolchain.name();
    Unbuilt::NoTool(phrase!(
        "{language} needs the compiler `{compiler}`, which was not found; install it, or add its folder to PATH",
        "{language} 需要编译器 `{compiler}`，但没有找到；请安装它，或把它所在的文件夹加入 PATH"
    ))
}
