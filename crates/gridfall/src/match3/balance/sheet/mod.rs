//! Reads a win rate for each level from CSV, as spreadsheets save it. It is public only for
//! gridfall's own front ends, and may change in any release.

mod cell;
mod table;

use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::text::{InputError, clipped, decode};
use table::{Row, Table};

/// The headings that may name a row's level, best first.
const LEVEL_HEADINGS: [&str; 5] = ["level", "level_name", "level_id", "file", "name"];

/// The rows of a file that give a level a win rate.
#[derive(Clone, Debug)]
pub struct Sheet {
    text: String,
    entries: Vec<Entry>,
}

/// A level's row.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The level's name or file, as it is written.
    pub level: String,
    /// The win rate, or `None` where the row leaves it blank or has no attempts.
    pub win_rate: Option<f64>,
    /// The attempts, where the file has them.
    pub attempts: Option<u64>,
    /// Where the level's cell stands in the text.
    span: Range<usize>,
}

/// Which row belongs to which level.
#[derive(Clone, Debug)]
pub struct Matches<'a> {
    /// For each level, its row.
    pub rows: Vec<Option<&'a Entry>>,
    /// The rows that name none of the levels.
    pub unmatched: Vec<&'a Entry>,
}

impl Sheet {
    /// The most bytes in a file.
    pub const MAX_BYTES: usize = 1 << 26;

    /// Reads `level,attempts,wins` or `level,win_rate`.
    ///
    /// # Errors
    ///
    /// Fails where those headings are missing, or a cell is wrong or ambiguous.
    pub fn players(text: &str) -> Result<Self, InputError> {
        let wanted: [&[&str]; 2] = [&["attempts", "wins"], &["win_rate"]];
        Self::read(text, &wanted, |row| {
            let attempts = row.get("attempts").map(cell::count).transpose()?;
            let win_rate = match (attempts, row.get("wins")) {
                (Some(attempts), Some(cell)) => match cell::count(cell)? {
                    wins if wins <= attempts => Some(wins as f64 / attempts as f64),
                    wins => return Err(cell.error(format!("{wins} wins in {attempts} attempts"))),
                },
                _ => row.get("win_rate").map(cell::rate).transpose()?,
            };
            let has_count = attempts.is_some_and(|all| all > 0) || row.get("wins").is_some();
            if win_rate.is_none() && has_count {
                return Err(row.error("this row has only one of `attempts` and `wins`"));
            }
            Ok((win_rate.filter(|_| attempts != Some(0)), attempts))
        })
    }

    /// Reads `level,target_win_rate`.
    ///
    /// # Errors
    ///
    /// Fails where those headings are missing, or a cell is wrong or ambiguous.
    pub fn targets(text: &str) -> Result<Self, InputError> {
        Self::read(text, &[&["target_win_rate"]], |row| {
            let target = |cell| match cell::rate(cell)? {
                0.0 => Err(cell.error("a target win rate must be above 0")),
                rate => Ok(rate),
            };
            Ok((row.get("target_win_rate").map(target).transpose()?, None))
        })
    }

    /// `wanted` holds the sets of headings that will do, and `figures` gives a row's win rate and
    /// attempts.
    fn read(
        text: &str,
        wanted: &[&[&str]],
        figures: impl Fn(&Row) -> Result<(Option<f64>, Option<u64>), InputError>,
    ) -> Result<Self, InputError> {
        let text = decode(text.as_bytes())?;
        let is_header = |headings: &[String]| {
            let has = |name: &&str| headings.iter().any(|heading| heading == name);
            LEVEL_HEADINGS.iter().any(has) && wanted.iter().any(|set| set.iter().all(has))
        };
        let Some(table) = Table::find(&text, is_header) else {
            let sets = wanted
                .iter()
                .map(|set| format!("`level,{}`", set.join(",")));
            let sets = sets.collect::<Vec<_>>().join(" or ");
            let line = 0..text.find('\n').unwrap_or(text.len());
            return Err(
                InputError::at(&text, line, "the table has no row of headings")
                    .with_help(format!("start it with {sets}")),
            );
        };
        let used = wanted.iter().copied().flatten().chain(&LEVEL_HEADINGS[..1]);
        table.refuse_repeats(used.copied())?;
        let mut entries = Vec::new();
        table.for_each_row(|row| {
            let (win_rate, attempts) = figures(row)?;
            match LEVEL_HEADINGS.iter().find_map(|heading| row.get(heading)) {
                Some(cell) => entries.push(Entry {
                    level: cell.text.to_owned(),
                    win_rate,
                    attempts,
                    span: cell.span(),
                }),
                None if win_rate.is_some() => return Err(row.error("this row names no level")),
                None => {}
            }
            Ok(())
        })?;
        Ok(Self { text, entries })
    }

    /// Finds the row of each of `levels`, which are given as a name and a file.
    ///
    /// A row may give the name, or the file with or without its ending and its first folders.
    /// Case doesn't matter, nor do the zeros in front of a number, which spreadsheets drop.
    ///
    /// # Errors
    ///
    /// Fails where a row fits two levels, or a level two rows.
    pub fn matches(&self, levels: &[(&str, Option<&str>)]) -> Result<Matches<'_>, InputError> {
        let mut known: HashMap<String, Vec<usize>> = HashMap::new();
        for (index, &(name, file)) in levels.iter().enumerate() {
            for alias in aliases(name, file) {
                let owners = known.entry(alias).or_default();
                owners.extend((owners.last() != Some(&index)).then_some(index));
            }
        }
        let mut matches = Matches {
            rows: vec![None; levels.len()],
            unmatched: Vec::new(),
        };
        for entry in &self.entries {
            let error = |message: String| InputError::at(&self.text, entry.span.clone(), message);
            let describe = |index: usize| levels[index].1.unwrap_or(levels[index].0);
            // A row may also hold more of a file's folders than the argument did.
            let key = plain(&entry.level);
            let is_file = key.ends_with(".toml") || key.ends_with(".json");
            let mut keys = tails(&key).take(if is_file { usize::MAX } else { 1 });
            match keys.find_map(|key| known.get(key)).map(Vec::as_slice) {
                Some(&[index]) => {
                    if matches.rows[index].replace(entry).is_some() {
                        let message = format!("an earlier row is for {} too", describe(index));
                        return Err(error(message).with_help("give each level one row"));
                    }
                }
                Some(&[first, second, ..]) => {
                    let (name, [a, b]) = (clipped(&entry.level), [first, second].map(describe));
                    return Err(error(format!("`{name}` fits both {a} and {b}"))
                        .with_help("write the level's file in place of its name"));
                }
                _ => matches.unmatched.push(entry),
            }
        }
        Ok(matches)
    }
}

/// The [plain] forms of all that a row may call a level.
fn aliases(name: &str, file: Option<&str>) -> Vec<String> {
    let mut aliases = vec![plain(name)];
    if let Some(file) = file {
        let without_ending = Path::new(file).with_extension("");
        for path in [file, &without_ending.to_string_lossy()] {
            aliases.extend(tails(&plain(path)).map(plain));
        }
    }
    aliases
}

/// `path`, and each end of it that follows a slash.
fn tails(path: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(path), |rest| Some(rest.split_once('/')?.1))
}

/// A name without what spreadsheets and systems change in it. The apostrophe is what keeps a
/// spreadsheet from running a name as a formula, and macOS splits the accents off files' names.
fn plain(name: &str) -> String {
    let name: String = name.nfkc().collect();
    let name = name.trim().trim_start_matches('\'').trim();
    match name.strip_suffix(".0").unwrap_or(name).parse::<u64>() {
        Ok(number) => number.to_string(),
        Err(_) => name.to_lowercase().replace('\\', "/"),
    }
}
