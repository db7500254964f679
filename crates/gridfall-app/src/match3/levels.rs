//! Sets of levels: which files of a folder are levels, and what to call each one.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use gridfall::match3::Level;
use gridfall::text::{decode, printable};
use serde_json::Value;

/// A level, with the file that it was read from.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelFile {
    /// The level. One without a name of its own has its file's.
    pub level: Level,
    /// The file's path as it was given, if there is one.
    pub file: Option<String>,
}

/// The levels in `folder`, with `level2` before `level10`: its `.toml` files, and those `.json`
/// files that are levels. Hidden files and subfolders are left out.
///
/// # Errors
///
/// Fails where the folder can't be listed.
pub fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut files = entries.collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| {
        let name = lowercase_name(file);
        !name.starts_with('.')
            && !file.is_dir()
            && (name.ends_with(".toml") || name.ends_with(".json") && is_json_level(file))
    });
    files.sort_by_cached_key(|file| (natural_order(&lowercase_name(file)), file.clone()));
    Ok(files)
}

/// Replays, results and the schema are JSON too, and often lie beside levels. A damaged or
/// unreadable file that may be a level counts as one, so that its fault is reported.
fn is_json_level(path: &Path) -> bool {
    const KEYS: [&str; 2] = ["layout", "colors"];
    let mut bytes = Vec::new();
    let limit = Level::MAX_BYTES as u64;
    let read = File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes));
    let text = decode(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into());
    match serde_json::from_str::<Value>(&text) {
        Ok(json) => KEYS.iter().any(|key| json.get(key).is_some()),
        Err(_) => read.is_err() || KEYS.iter().any(|key| text.contains(&format!("\"{key}\""))),
    }
}

fn lowercase_name(file: &Path) -> String {
    let name = file.file_name().unwrap_or_default();
    name.to_string_lossy().to_lowercase()
}

/// A key that puts `level2` before `level10`: the name with its numbers padded to one width.
fn natural_order(name: &str) -> Vec<u8> {
    const WIDTH: usize = 20;
    let mut key = Vec::new();
    let same_class = |a: &u8, b: &u8| a.is_ascii_digit() == b.is_ascii_digit();
    for part in name.as_bytes().chunk_by(same_class) {
        if part[0].is_ascii_digit() {
            key.resize(key.len() + WIDTH.saturating_sub(part.len()), b'0');
        }
        key.extend(part);
    }
    key
}

/// A printable name for each level. Levels that share a name get their files too.
pub(crate) fn labels<'a>(levels: impl Iterator<Item = &'a LevelFile> + Clone) -> Vec<String> {
    let mut uses = HashMap::new();
    for LevelFile { level, .. } in levels.clone() {
        *uses.entry(level.name()).or_insert(0) += 1;
    }
    let label = |LevelFile { level, file }: &LevelFile| match file {
        Some(file) if uses[level.name()] > 1 => format!("{} ({file})", level.name()),
        _ => level.name().to_owned(),
    };
    levels.map(|one| printable(&label(one)).into()).collect()
}
