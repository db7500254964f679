//! Kick files, in the format of solution-finder's `kicks/*.properties`.

use std::str::FromStr;

use super::error_at;
use crate::stacker::engine::kicks::{Kick, Table, Turn};
use crate::stacker::{Kicks, Orientation, Piece};
use crate::text::{InputError, clipped};

const FORM: &str = "write a turn and its offsets on each line, as in `T.NE=(0,0)(-1,+1)(@-1,-2)`, \
    or borrow another turn's, as in `J.NE=&L.NE`";

/// The farthest that an offset in a file may go. That of the bounding box is within 3 of it.
const MAX_OFFSET: u8 = Table::MAX_OFFSET - 3;

/// A piece, the orientation that it starts in, and its turn.
type Key = (Piece, Orientation, Turn);

/// A line of the file, as slices of its text.
struct Entry<'a> {
    key: Key,
    name: &'a str,
    value: &'a str,
}

/// Reads a kick file of solution-finder's.
///
/// A line such as `T.NE=(0,0)(-1,0)(@-1,-2)` gives the offsets that a T tries as it turns from
/// north to east, to the right and up. They move the cell that the piece turns about, so an I or O
/// needs an offset to turn in place. `@` marks a kick that makes a T-spin full. `J.NE=&L.NE` borrows
/// another line's offsets, and `#` begins a comment.
///
/// A file has all 56 quarter turns, and all 28 half turns or none. A turn has at most 32 offsets,
/// each from -9 to 9.
impl FromStr for Kicks {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let entries = entries(text)?;
        let has_half_turns = entries.iter().any(|entry| entry.key.2 == Turn::Half);
        let mut table = Table::EMPTY;
        for key in Table::turns().filter(|key| key.2 != Turn::Half || has_half_turns) {
            let Some(entry) = entries.iter().find(|entry| entry.key == key) else {
                let end = &text[text.trim_end().len()..][..0];
                let error = error_at(text, end, format!("`{}` is missing", name(key)));
                return Err(error
                    .with_help("a file has all 56 quarter turns, and all 28 half turns or none"));
            };
            let list = offsets_of(text, &entries, entry)?;
            for written in list.split_inclusive(')').map(str::trim) {
                if !table.push(key.0, key.1, key.2, kick(text, written, key)?) {
                    let message = format!("a turn has at most {} offsets", Table::MAX_KICKS);
                    return Err(error_at(text, written, message));
                }
            }
        }
        Ok(Self::of(table))
    }
}

fn entries(text: &str) -> Result<Vec<Entry<'_>>, InputError> {
    let mut entries: Vec<Entry<'_>> = Vec::new();
    for line in text.trim_start_matches('\u{feff}').split(['\n', '\r']) {
        let line = line.split(['#', '!']).next().unwrap_or(line).trim();
        if line.is_empty() {
            continue;
        }
        let error = |part, message: &str| error_at(text, part, message).with_help(FORM);
        let parts = line.split_once(['=', ':']);
        let (name, value) = parts.ok_or_else(|| error(line, "this line has no `=`"))?;
        let (name, value) = (name.trim(), value.trim());
        let key = key(text, name)?;
        if value.is_empty() {
            return Err(error(name, "this turn has no offsets"));
        }
        if entries.iter().any(|entry| entry.key == key) {
            let message = format!("`{name}` is given twice");
            return Err(error_at(text, name, message));
        }
        entries.push(Entry { key, name, value });
    }
    Ok(entries)
}

/// The turn that `name`, such as `T.NE`, stands for.
fn key(text: &str, name: &str) -> Result<Key, InputError> {
    let orientation = |letter: u8| {
        let index = b"NESW0R2L"
            .iter()
            .position(|&it| it == letter.to_ascii_uppercase())?;
        Some(Orientation::ALL[index % 4])
    };
    let parse = || {
        let &[piece, b'.', from, to] = name.as_bytes() else {
            return None;
        };
        let (from, to) = (orientation(from)?, orientation(to)?);
        let turn = Turn::ALL.into_iter().find(|turn| turn.apply(from) == to)?;
        Some((Piece::from_letter(piece.into())?, from, turn))
    };
    parse().ok_or_else(|| {
        let message = format!("expected a turn, found `{}`", clipped(name));
        error_at(text, name, message)
            .with_help("a turn is a piece, a dot, and two of N, E, S and W, as in `T.NE`")
    })
}

fn name((piece, from, turn): Key) -> String {
    let [from, to] = [from, turn.apply(from)].map(|it| char::from(b"NESW"[it as usize]));
    format!("{piece}.{from}{to}")
}

/// The text of the offsets of `entry`, once its references are followed.
fn offsets_of<'a>(
    text: &str,
    entries: &[Entry<'a>],
    entry: &Entry<'a>,
) -> Result<&'a str, InputError> {
    let mut value = entry.value;
    for _ in entries {
        let Some(name) = value.strip_prefix('&').map(str::trim) else {
            return Ok(value);
        };
        let wanted = key(text, name)?;
        let missing = || error_at(text, name, format!("`{name}` is not in the file"));
        let found = entries.iter().find(|entry| entry.key == wanted);
        value = found.ok_or_else(missing)?.value;
    }
    let message = "the references from this turn go around in a circle";
    Err(error_at(text, entry.name, message))
}

/// The kick that `written`, such as `(@-1,+2)`, gives a turn.
fn kick(text: &str, written: &str, (piece, from, turn): Key) -> Result<Kick, InputError> {
    let parse = || {
        let compact = written.replace(char::is_whitespace, "").replace('−', "-");
        let inside = compact.strip_prefix('(')?.strip_suffix(')')?;
        let unmarked = inside.strip_prefix('@');
        let (dx, dy) = unmarked.unwrap_or(inside).split_once(',')?;
        let number = |text: &str| {
            text.parse::<i8>()
                .ok()
                .filter(|n| n.unsigned_abs() <= MAX_OFFSET)
        };
        let (before, after) = (piece.center(from), piece.center(turn.apply(from)));
        Some(Kick {
            dx: number(dx)? + before.0 - after.0,
            dy: number(dy)? + before.1 - after.1,
            upgrades: unmarked.is_some() && piece == Piece::T,
        })
    };
    parse().ok_or_else(|| {
        let message = format!("expected an offset, found `{}`", clipped(written));
        let help = format!("an offset is `(x,y)`, with each from -{MAX_OFFSET} to {MAX_OFFSET}");
        error_at(text, written, message).with_help(help)
    })
}
