//! The files that one run reads and writes.
//!
//! Its three streams are files without names, as at a judge. So a program may ask for the size of
//! its input or never read it, and a child that holds a stream open keeps nobody waiting.

use std::fs::{self, File, FileTimes};
use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;
use std::process::Command;
use std::time::SystemTime;

/// The length at which standard error is emptied, so that it can't fill the disk.
const MOST_ERRORS: u64 = 16 << 20;

/// The files behind a program's standard streams. It shares their positions.
pub(super) struct Streams {
    input: File,
    output: File,
    errors: File,
    /// The file that holds the result in place of standard output.
    named_output: Option<PathBuf>,
    most_output: u64,
}

impl Streams {
    /// Streams with `text` on standard input, for a result of up to `most_output` bytes.
    pub(super) fn new(
        text: &str,
        named_output: Option<PathBuf>,
        most_output: u64,
    ) -> io::Result<Self> {
        let mut input = tempfile::tempfile()?;
        input.write_all(text.as_bytes())?;
        input.rewind()?;
        input.set_times(FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH))?;
        Ok(Self {
            input,
            output: tempfile::tempfile()?,
            errors: tempfile::tempfile()?,
            named_output,
            most_output,
        })
    }

    pub(super) fn attach(&self, command: &mut Command) -> io::Result<()> {
        command
            .stdin(self.input.try_clone()?)
            .stdout(self.output.try_clone()?)
            .stderr(self.errors.try_clone()?);
        Ok(())
    }

    /// Whether the result is too long. Too much on another stream is thrown away.
    pub(super) fn floods(&self) -> io::Result<bool> {
        let spare_output = self.named_output.as_ref().map(|_| &self.output);
        for mut stream in spare_output.into_iter().chain([&self.errors]) {
            if stream.metadata()?.len() > MOST_ERRORS {
                stream.set_len(0)?;
                stream.rewind()?;
            }
        }
        let length = match &self.named_output {
            Some(path) => fs::metadata(path).map_or(0, |file| file.len()),
            None => self.output.metadata()?.len(),
        };
        Ok(length > self.most_output)
    }

    /// Whether there was input, and the program read none of it. One that maps it or opens
    /// `/dev/stdin` leaves the position alone, but changes the time of the last access.
    pub(super) fn is_input_unread(&self) -> io::Result<bool> {
        let metadata = self.input.metadata()?;
        let is_untouched = metadata
            .accessed()
            .is_ok_and(|time| time == SystemTime::UNIX_EPOCH);
        Ok(metadata.len() > 0 && is_untouched && (&self.input).stream_position()? == 0)
    }

    /// The start of the result, or the name of its file where that can't be read.
    pub(super) fn output(&self) -> io::Result<Result<String, String>> {
        let Some(path) = &self.named_output else {
            return text(&self.output, self.most_output).map(Ok);
        };
        match path.is_file().then(|| File::open(path)) {
            Some(Ok(file)) => text(&file, self.most_output).map(Ok),
            _ => Ok(Err(path
                .file_name()
                .unwrap_or_default()
                .display()
                .to_string())),
        }
    }

    pub(super) fn errors(&self) -> io::Result<String> {
        text(&self.errors, 2 * MOST_ERRORS)
    }
}

fn text(mut file: &File, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
