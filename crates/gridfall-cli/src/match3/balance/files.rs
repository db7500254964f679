//! Finds and reads the levels and the tables that the arguments name.

use std::path::{Path, PathBuf};

use gridfall::match3::balance::sheet::{Entry, Sheet};
use gridfall::text::InputError;
use gridfall_app::match3::balance::rows_for;
use gridfall_app::match3::levels::{LevelFile, files_in};

use crate::failure::{Failure, note};
use crate::input::Input;
use crate::match3::read_level;

/// The levels that could be read.
pub(super) struct Levels {
    pub(super) levels: Vec<LevelFile>,
    /// Each one's path.
    pub(super) paths: Vec<PathBuf>,
    /// Whether no level had to be left out.
    pub(super) all_read: bool,
}

/// Reads files and folders, or standard input where there are none. Each fault is reported.
pub(super) fn read_levels(arguments: &[PathBuf]) -> Levels {
    let standard_input = [PathBuf::from("-")];
    let arguments = match arguments {
        [] => &standard_input,
        _ => arguments,
    };
    let (mut levels, mut paths, mut all_read) = (Vec::new(), Vec::new(), true);
    let mut report = |failure: Failure| {
        failure.report();
        all_read = false;
    };
    for argument in arguments {
        for path in files(argument).map_err(&mut report).unwrap_or_default() {
            match read_level(Some(&path)) {
                Ok(level) => {
                    let file = Some(path.display().to_string());
                    levels.push(LevelFile { level, file });
                    paths.push(path);
                }
                Err(failure) => report(failure),
            }
        }
    }
    Levels {
        levels,
        paths,
        all_read,
    }
}

/// `path` itself, or the levels in it.
fn files(path: &Path) -> Result<Vec<PathBuf>, Failure> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    match files_in(path) {
        Ok(files) if files.is_empty() => Err(Failure::message(format_args!(
            "{} holds no .toml files, and no levels in .json",
            path.display()
        ))),
        listed => listed.map_err(|error| Failure::io("read", path.display(), &error)),
    }
}

/// Each level's row in the CSV file at `path`, which `parse` reads. Rows left over are noted.
pub(super) fn read_rows(
    path: &Path,
    parse: fn(&str) -> Result<Sheet, InputError>,
    levels: &[LevelFile],
) -> Result<Vec<Option<Entry>>, Failure> {
    let mut notes = Vec::new();
    let read = |text: &str| rows_for(&parse(text)?, levels, &mut notes);
    let rows = Input::open(Some(path), "a table in CSV")?.parse(Sheet::MAX_BYTES, read)?;
    if notes.is_empty() && rows.iter().all(Option::is_none) {
        notes.push(format!("{} has no rows", path.display()));
    }
    notes.iter().for_each(note);
    Ok(rows)
}
