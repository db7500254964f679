//! Opening a file or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use gridfall::text::{InputError, decode};
use gridfall::{Phrase, phrase};

use crate::failure::{Failure, note};
use crate::locale::say;

/// An open input, with the name that messages call it by.
pub(crate) struct Input {
    pub(crate) name: String,
    pub(crate) reader: Box<dyn Read>,
}

impl Input {
    /// Opens `path`, or standard input where it is absent or `-`. A person at a terminal is
    /// told to type `expected`.
    pub(crate) fn open(path: Option<&Path>, expected: &str) -> Result<Self, Failure> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) {
                    phrase!("Ctrl-Z and Enter", "Ctrl-Z 再按回车")
                } else {
                    Phrase::verbatim("Ctrl-D")
                };
                note(say(&phrase!(
                    "type or paste {expected}; end with {end}",
                    "请输入或粘贴{expected}，最后按 {end}",
                    end
                )));
            }
            return Ok(Self {
                name: say(&phrase!("standard input", "标准输入")).into(),
                reader: Box::new(io::stdin().lock()),
            });
        };
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| Failure::reading(&name, &error))?;
        let reader = Box::new(file);
        Ok(Self { name, reader })
    }

    /// Reads the whole input, refusing more than `limit` bytes, and gives its decoded text to
    /// `parse`.
    pub(crate) fn parse<T>(
        self,
        limit: usize,
        parse: impl FnOnce(&str) -> Result<T, InputError>,
    ) -> Result<T, Failure> {
        let Self { name, reader } = self;
        let mut bytes = Vec::new();
        let read = reader.take(limit as u64 + 1).read_to_end(&mut bytes);
        read.map_err(|error| Failure::reading(&name, &error))?;
        if bytes.len() > limit {
            return Err(Failure::message(format_args!(
                "{name} is larger than the limit of {limit} bytes"
            )));
        }
        let parsed = decode(&bytes).and_then(|text| parse(&text));
        parsed.map_err(|error| Failure::input(name, error))
    }
}
