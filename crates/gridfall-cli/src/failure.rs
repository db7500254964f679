//! Why a command ends without success, and how that is told.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use gridfall::text::{InputError, printable};
use gridfall::{Phrase, phrase};

use crate::locale::{self, say};

static ERROR: Phrase = Phrase::fixed("error", "错误");
static HELP: Phrase = Phrase::fixed("help", "建议");
static NOTE: Phrase = Phrase::fixed("note", "提示");

/// Why a command ends without success.
#[derive(Debug)]
pub(crate) enum Failure {
    /// Bad usage, or an I/O error.
    Message(String),
    /// A fault at a place in the named input.
    Input(String, InputError),
    /// Faults that were already reported, one by one.
    Reported,
    /// `check` found a wrong answer, and has shown it.
    WrongAnswer,
    /// Ctrl-C or another signal stopped the work. Partial results were already printed.
    Interrupted,
    /// Nobody reads standard output any more.
    ClosedPipe,
}

impl Failure {
    pub(crate) fn message(message: impl Display) -> Self {
        Self::Message(message.to_string())
    }

    /// A fault in the input called `name`.
    pub(crate) fn input(name: impl Display, error: InputError) -> Self {
        Self::Input(name.to_string(), error.in_language(locale::language()))
    }

    /// An I/O error, met while trying to `verb` the thing called `name`.
    pub(crate) fn io(verb: &str, name: impl Display, error: &io::Error) -> Self {
        Self::cannot(&Phrase::verbatim(format_args!("{verb} {name}")), error)
    }

    /// An I/O error, met while trying to read the thing called `name`.
    pub(crate) fn reading(name: impl Display, error: &io::Error) -> Self {
        Self::cannot(&phrase!("read {name}", "读取 {name}"), error)
    }

    /// An I/O error, met while trying to write the thing called `name`.
    pub(crate) fn writing(name: impl Display, error: &io::Error) -> Self {
        Self::cannot(&phrase!("write {name}", "写入 {name}"), error)
    }

    /// An I/O error, met during `action`, which is worded to follow `cannot`.
    pub(crate) fn cannot(action: &Phrase, error: &io::Error) -> Self {
        let cause = match error.kind() {
            io::ErrorKind::BrokenPipe => return Self::ClosedPipe,
            io::ErrorKind::NotFound => phrase!("{error}", "没有这个文件或文件夹"),
            io::ErrorKind::PermissionDenied => phrase!("{error}", "没有权限"),
            io::ErrorKind::IsADirectory => phrase!("{error}", "这是一个文件夹"),
            io::ErrorKind::StorageFull => phrase!("{error}", "磁盘已满"),
            _ => Phrase::verbatim(error),
        };
        let message = phrase!(
            "cannot {action}: {cause}",
            "无法{action}：{cause}",
            action,
            cause
        );
        Self::message(say(&message))
    }

    /// Tells the failure on standard error.
    pub(crate) fn report(&self) {
        let text = match self {
            Self::Message(message) => {
                let title = Level::ERROR
                    .with_name(say(&ERROR))
                    .primary_title(printable(message));
                Renderer::styled().render(&[Group::with_title(title)])
            }
            Self::Input(name, error) => diagnostic(name, error),
            _ => return,
        };

        // With standard error gone, there is nowhere left to complain.
        let _ = writeln!(anstream::stderr(), "{text}");
    }

    /// Reports the failure, and gives the process's exit code.
    pub(crate) fn exit(self) -> ExitCode {
        self.report();
        ExitCode::from(match self {
            Self::ClosedPipe => 0,
            Self::WrongAnswer => 1,
            Self::Message(_) | Self::Input(..) | Self::Reported => 2,
            Self::Interrupted => crate::interrupt::exit_code(),
        })
    }
}

fn diagnostic(name: &str, error: &InputError) -> String {
    let (line, column, excerpt) = (error.line(), error.column(), error.excerpt());
    let name = printable(name);
    let snippet = Snippet::source(excerpt)
        .path(&*name)
        .line_start(line as usize)
        .annotation(AnnotationKind::Primary.span(error.highlight()));
    let group = Group::with_title(
        Level::ERROR
            .with_name(say(&ERROR))
            .primary_title(error.message()),
    )
    .element(snippet)
    .elements(
        error
            .help()
            .map(|help| Level::HELP.with_name(say(&HELP)).message(help)),
    );
    // The renderer counts the column within the excerpt, which may be a part of the line.
    let counted = excerpt[..error.highlight().start].chars().count() + 1;
    let [wrong, right] = [counted as u64, column].map(|column| format!(":{line}:{column}\n"));
    Renderer::styled()
        .render(&[group])
        .replacen(&wrong, &right, 1)
}

/// Writes a remark on standard error.
pub(crate) fn note(message: impl Display) {
    let _ = writeln!(
        io::stderr(),
        "{}: {}",
        say(&NOTE),
        printable(&message.to_string())
    );
}
