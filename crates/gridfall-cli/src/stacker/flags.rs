//! Flags and values that several stacker commands take.

use std::path::Path;
use std::str::FromStr;

use gridfall::stacker::fumen::{MAX_PAGES, Recording};
use gridfall::stacker::{Bag, Board, Piece, Position};
use gridfall::text::InputError;

use crate::failure::{Failure, note};
use crate::input::Input;
use crate::output::Output;

/// The most bytes in a file of weights or kicks.
const MAX_FILE_BYTES: usize = 1 << 16;

/// What a position has beside its board.
#[derive(clap::Args)]
pub(super) struct PositionFlags {
    /// The piece in hold
    #[arg(long, value_name = "PIECE", value_parser = one_piece)]
    pub(super) hold: Option<Piece>,
    /// How many of the latest pieces all cleared lines
    #[arg(long, value_name = "N", default_value_t = 0)]
    combo: u16,
    /// How many of the latest clears were all difficult ones
    #[arg(long, visible_alias = "b2b", value_name = "N", default_value_t = 0)]
    back_to_back: u32,
}

impl PositionFlags {
    pub(super) fn position(&self, board: Board) -> Position {
        Position::new(board)
            .with_held(self.hold)
            .with_combo(self.combo)
            .with_back_to_back(self.back_to_back)
    }
}

/// Reads the file that a flag names in place of something built in. It should hold `expected`, and
/// `unknown` gives the complaint where there is no such file.
pub(super) fn parse_file<T: FromStr<Err = InputError>>(
    name: &Path,
    expected: &str,
    unknown: impl FnOnce() -> String,
) -> Result<T, Failure> {
    if name.as_os_str() != "-" && !name.exists() {
        return Err(Failure::message(unknown()));
    }
    Input::open(Some(name), expected)?.parse(MAX_FILE_BYTES, str::parse)
}

/// A flag's list of [`pieces`]. Spelled as a `Vec`, it would be taken for a flag that repeats.
pub(super) type Pieces = std::vec::Vec<Piece>;

pub(super) fn one_piece(letter: &str) -> Result<Piece, String> {
    match pieces(letter)?[..] {
        [piece] => Ok(piece),
        _ => Err("give one letter".into()),
    }
}

/// The pieces that `letters` names. Commas and spaces are passed over.
pub(super) fn pieces(letters: &str) -> Result<Vec<Piece>, String> {
    let piece = |letter: char| {
        let unknown =
            || format!("{letter:?} is not a piece; the pieces are I, O, T, L, J, S and Z");
        Piece::from_letter(letter).ok_or_else(unknown)
    };
    let letters = letters.chars().filter(|&c| c != ',' && !c.is_whitespace());
    letters.map(piece).collect()
}

pub(super) fn bag(letters: &str) -> Result<Bag, String> {
    Bag::of(&pieces(letters)?).map_err(|error| error.to_string())
}

/// Opens the file behind `--save`, so that a bad path fails before the game.
pub(super) fn open_save(path: Option<&Path>) -> Result<Option<Output>, Failure> {
    path.map(|path| Output::create(Some(path))).transpose()
}

/// Writes a game's fumen to the file behind `--save`.
pub(super) fn save(file: Output, recording: &Recording) -> Result<(), Failure> {
    if recording.is_full() {
        note(format_args!("the fumen holds the first {MAX_PAGES} pieces"));
    }
    file.finish_with((recording.to_fumen() + "\n").as_bytes())
}
