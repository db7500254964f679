//! Standard output, and files that are written whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use gridfall::Phrase;
use gridfall::draw::Scene;
use serde::Serialize;

use crate::draft::Draft;
use crate::failure::Failure;
use crate::locale::{self, say};

static STDOUT: Phrase = Phrase::fixed("standard output", "标准输出");

/// Prints `text`. Its color codes are dropped where `NO_COLOR` or the terminal says so.
pub(crate) fn print(text: &str) -> Result<(), Failure> {
    let mut out = anstream::stdout().lock();
    let written = out.write_all(text.as_bytes()).and_then(|()| out.flush());
    written.map_err(|error| Failure::writing(say(&STDOUT), &error))
}

/// Prints `scene`, in color where that is wanted.
pub(crate) fn print_scene(scene: &Scene) -> Result<(), Failure> {
    print(&locale::text(scene))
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
    /// A device, a pipe or a file that the caller opened for us, none of which is replaced.
    Stream(File),
    Draft(Draft),
}

impl Output {
    /// Opens `path`, or standard output where it is absent, `-` or `/dev/stdout`.
    pub(crate) fn create(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|path| !matches!(path.to_str(), Some("-" | "/dev/stdout")))
        else {
            return Ok(Self {
                name: say(&STDOUT).into(),
                sink: Sink::Stdout(io::stdout().lock()),
            });
        };
        let name = path.display().to_string();
        let sink = open(path).map_err(|error| Failure::writing(&name, &error))?;
        Ok(Self { name, sink })
    }

    /// The failure for an `error` met while writing here.
    pub(crate) fn failure(&self, error: &io::Error) -> Failure {
        Failure::writing(&self.name, error)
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
        let Sink::Draft(draft) = self.sink else {
            return Ok(());
        };
        let moved = draft.finish();
        moved.map_err(|error| Failure::writing(&self.name, &error))
    }

    fn writer(&mut self) -> &mut dyn Write {
        match &mut self.sink {
            Sink::Stdout(stdout) => stdout,
            Sink::Stream(file) => file,
            Sink::Draft(draft) => draft.file(),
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
    // This also refuses a circle of links, which the loop below would follow for ever.
    let existing = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        found => Some(found?),
    };
    // A link stays a link: the file behind it is written, whether it exists yet or not.
    let mut target = std::path::absolute(path)?;
    while let (Some(folder), Some(name)) = (target.parent(), target.file_name()) {
        let folder = fs::canonicalize(folder)?;
        #[cfg(unix)]
        if fs::canonicalize("/dev/fd").is_ok_and(|descriptors| descriptors == folder)
            && let Ok(descriptor) = name.to_string_lossy().parse()
        {
            return crate::unix::duplicate(descriptor).map(Sink::Stream);
        }
        let Ok(behind) = fs::read_link(&target) else {
            target = folder.join(name);
            break;
        };
        target = folder.join(behind);
    }
    if let Some(metadata) = &existing {
        // Opening it first also refuses a folder, and a file that is read-only.
        let file = File::options().write(true).open(path)?;
        if !metadata.is_file() {
            return Ok(Sink::Stream(file));
        }
    } else if path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    Draft::new(target, existing.as_ref()).map(Sink::Draft)
}
