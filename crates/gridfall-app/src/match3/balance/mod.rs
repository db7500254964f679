//! The results of calibrating, tuning and comparing levels, as text, JSON and web pages.

pub mod calibration;
pub mod comparison;
mod saved_form;
pub mod tuning;

use gridfall::match3::balance::sheet::{Entry, Sheet};
use gridfall::text::InputError;

use super::levels::LevelFile;
pub use saved_form::in_the_form_of;

/// Each level's row in `sheet`. A note on the rows that name none of them is added to `notes`.
///
/// # Errors
///
/// Fails where a row fits two levels, or a level two rows.
pub fn rows_for(
    sheet: &Sheet,
    levels: &[LevelFile],
    notes: &mut Vec<String>,
) -> Result<Vec<Option<Entry>>, InputError> {
    let names = levels
        .iter()
        .map(|one| (one.level.name(), one.file.as_deref()));
    let matches = sheet.matches(&names.collect::<Vec<_>>())?;
    let unmatched: Vec<_> = matches.unmatched.iter().map(|row| &row.level).collect();
    notes.extend(listed("rows that name none of the levels", &unmatched));
    Ok(matches.rows.into_iter().map(Option::<&_>::cloned).collect())
}

/// A note that gives the first few of `names` after `what` they are, if there are any.
fn listed(what: &str, names: &[impl AsRef<str>]) -> Option<String> {
    const SHOWN: usize = 5;
    const MOST_CHARACTERS: usize = 60;
    let shown = names.iter().take(SHOWN).map(|name| {
        // A long path is known by its end.
        let name = name.as_ref();
        match name.char_indices().nth_back(MOST_CHARACTERS) {
            Some((cut, _)) if cut > 0 => format!("`...{}`", &name[cut..]),
            _ => format!("`{name}`"),
        }
    });
    let shown = shown.reduce(|all, name| format!("{all}, {name}"))?;
    Some(match names.len().saturating_sub(SHOWN) {
        0 => format!("{what}: {shown}"),
        more => format!("{what}: {shown} and {more} more"),
    })
}

/// A difference of two shares in percentage points, with its sign.
fn points(difference: f64) -> String {
    format!("{:+.1}", 100.0 * difference)
}
