//! Listing the files in a folder that a teacher was handed.

use std::fs;
use std::path::{Path, PathBuf};

use gridfall::{Phrase, phrase};
use gridfall_app::judge::source::decode;

use crate::failure::{Failure, note};
use crate::locale::say;

/// The most folders that may lie one inside another.
const DEEPEST: usize = 12;
/// The most files and folders in all.
const MOST_ENTRIES: usize = 100_000;
/// The folders that archivers, editors and build tools fill.
const TOOL_FOLDERS: [&str; 6] = [
    "__MACOSX",
    "__pycache__",
    "CMakeFiles",
    "node_modules",
    "target",
    "venv",
];

/// A file or folder below the one that is listed.
pub(super) struct Entry {
    pub(super) path: PathBuf,
    /// The names on the way to it, with its own. A name may have been in GBK.
    pub(super) names: Vec<String>,
    pub(super) is_file: bool,
}

impl Entry {
    pub(super) fn name(&self) -> String {
        self.names.join("/")
    }
}

/// All below `root` but what is hidden or a tool's, in the order of its names, with 2 before 10.
pub(super) fn walk(root: &Path) -> Result<Vec<Entry>, Failure> {
    let mut entries = Vec::new();
    list(root, &[], &mut entries)?;
    entries.sort_by_cached_key(|entry| {
        entry
            .names
            .iter()
            .map(|name| natural(name))
            .collect::<Vec<_>>()
    });
    Ok(entries)
}

fn list(folder: &Path, above: &[String], entries: &mut Vec<Entry>) -> Result<(), Failure> {
    let cannot_read = |error| {
        let folder = folder.display();
        Failure::cannot(
            &phrase!("read the folder {folder}", "读取文件夹 {folder}"),
            &error,
        )
    };
    for entry in fs::read_dir(folder).map_err(cannot_read)? {
        let entry = entry.map_err(cannot_read)?;
        let name = decode(entry.file_name().as_encoded_bytes()).into_owned();
        let (path, is_folder) = (entry.path(), entry.path().is_dir());
        if name.starts_with('.') || is_folder && TOOL_FOLDERS.contains(&name.as_str()) {
            continue;
        }
        let names = [above, &[name]].concat();
        // A link deeper down could lead in a circle, or out to the whole disk.
        let is_entered = is_folder && (above.is_empty() || !path.is_symlink());
        if is_entered && names.len() >= DEEPEST {
            let name = names.join("/");
            note(say(&phrase!(
                "{name} lies too deep, and was left out",
                "{name} 的层级太深，已略过"
            )));
        } else if is_entered && let Err(Failure::Message(why)) = list(&path, &names, entries) {
            if entries.len() >= MOST_ENTRIES {
                return Err(Failure::Message(why));
            }
            note(why);
        }
        if entries.len() >= MOST_ENTRIES {
            return Err(Failure::message(say(&phrase!(
                "the folder holds more than {MOST_ENTRIES} files",
                "文件夹里的文件超过了 {MOST_ENTRIES} 个"
            ))));
        }
        let is_file = path.is_file();
        if is_file || is_folder {
            entries.push(Entry {
                path,
                names,
                is_file,
            });
        }
    }
    Ok(())
}

/// A key that orders each run of digits in `name` by its length first.
fn natural(name: &str) -> Vec<(usize, Vec<u8>)> {
    let parts = name
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let key = |part: &[u8]| match part[0].is_ascii_digit() {
        true => (part.len(), part.to_vec()),
        false => (usize::MAX, part.to_vec()),
    };
    parts.map(key).collect()
}

/// Notes the first few of `names`, if there are any, in the sentence that `sentence` makes of them.
pub(super) fn note_some(names: &[String], sentence: impl FnOnce(&str) -> Phrase) {
    const NAMED: usize = 8;
    if !names.is_empty() {
        let more = if names.len() > NAMED { ", ..." } else { "" };
        note(say(&sentence(
            &(names[..names.len().min(NAMED)].join(", ") + more),
        )));
    }
}
