//! Standard output, and files that are written whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use gridfall::draw::Scene;
use serde::Serialize;
use tempfile::NamedTempFile;

use crate::failure::Failure;
use crate::interrupt;

const STDOUT: &str = "standard output";

/// Prints `text`. Its color codes are dropped where `NO_COLOR` or the terminal says so.
pub(crate) fn print(text: &str) -> Result<(), Failure> {
    let mut out = anstream::stdout().lock();
    let written = out.write_all(text.as_bytes()).and_then(|()| out.flush());
    written.map_err(|error| Failure::io("write", STDOUT, &error))
}

/// Prints `scene`, in color where that is wanted.
pub(crate) fn print_scene(scene: &Scene) -> Result<(), Failure> {
    print(&scene.to_ansi())
}

/// Prints `value` as one line of JSON.
pub(crate) fn print_json(value: &impl Serialize) -> Result<(), Failure> {
    Output::create(None)?.finish_with_json(value)
}

/// Writes the file `path` whole, or leaves it as it was.
pub(crate) fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Failure> {
    Output::create(Some(path))?.finish_with(contents.as_ref())
}

/// Where a result goes. A file takes its place only at [`finish`](Self::finish).
///
/// Create it before long work, so that a path that can't be written fails early.
pub(crate) struct Output {
    name: String,
    sink: Sink,
}

enum Sink {
    Stdout(io::StdoutLock<'static>),
    /// A device or a pipe, which has nothing to replace.
    Stream(File),
    /// A draft beside the file that it will replace.
    Draft(NamedTempFile, PathBuf),
}

impl Output {
    /// Opens `path`, or standard output where it is absent, `-` or `/dev/stdout`.
    pub(crate) fn create(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|path| !matches!(path.to_str(), Some("-" | "/dev/stdout")))
        else {
            return Ok(Self {
                name: STDOUT.into(),
                sink: Sink::Stdout(io::stdout().lock()),
            });
        };
        let name = path.display().to_string();
        let sink = open(path).map_err(|error| Failure::io("write", &name, &error))?;
        Ok(Self { name, sink })
    }

    /// The failure for an `error` met while writing here.
    pub(crate) fn failure(&self, error: &io::Error) -> Failure {
        Failure::io("write", &self.name, error)
    }

    /// Lets `write` write here, and finishes.
    pub(crate) fn finish_after(
        mut self,
        write: impl FnOnce(&mut Self) -> io::Result<()>,
    ) -> Result<(), Failure> {
        write(&mut self).map_err(|error| self.failure(&error))?;
        self.finish()
    }

    /// Writes `contents`, and finishes.
    pub(crate) fn finish_with(self, contents: &[u8]) -> Result<(), Failure> {
        self.finish_after(|output| output.write_all(contents))
    }

    /// Writes `value` as one line of JSON, and finishes. The text is never whole in memory.
    pub(crate) fn finish_with_json(self, value: &impl Serialize) -> Result<(), Failure> {
        self.finish_after(|output| {
            let mut buffered = BufWriter::with_capacity(1 << 16, output);
            serde_json::to_writer(&mut buffered, value)?;
            writeln!(buffered).and_then(|()| buffered.flush())
        })
    }

    /// Flushes what was written, and puts a file in its place.
    pub(crate) fn finish(mut self) -> Result<(), Failure> {
        self.flush().map_err(|error| self.failure(&error))?;
        let Sink::Draft(draft, path) = self.sink else {
            return Ok(());
        };
        let draft_path = draft.path().to_owned();
        let moved = draft.persist(path);
        interrupt::keep(&draft_path);
        moved.map_err(|failed| Failure::io("write", &self.name, &failed.error))?;
        Ok(())
    }

    fn writer(&mut self) -> &mut dyn Write {
        match &mut self.sink {
            Sink::Stdout(stdout) => stdout,
            Sink::Stream(file) => file,
            Sink::Draft(draft, _) => draft.as_file_mut(),
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}

fn open(path: &Path) -> io::Result<Sink> {
    let existing = fs::metadata(path).ok();
    if let Some(metadata) = &existing {
        // Opening it first also refuses a folder, and a file that is read-only.
        let file = File::options().write(true).open(path)?;
        if !metadata.is_file() {
            return Ok(Sink::Stream(file));
        }
    }
    // A link stays a link: the file behind it is replaced.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    // `create_new` gives the permissions of an ordinary new file, not a temporary one's.
    let draft = interrupt::unfinished(|| {
        let mut builder = tempfile::Builder::new();
        builder
            .prefix(".gridfall-")
            .make_in(folder, |path| File::create_new(path))
    })?;
    if let Some(metadata) = existing {
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    Ok(Sink::Draft(draft, target))
}
