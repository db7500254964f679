//! Flags and values that several stacker commands take.

use std::path::Path;

use gridfall::stacker::fumen::{MAX_PAGES, Recording};
use gridfall::stacker::{BuiltinBot, Piece, Rules};

use crate::failure::{Failure, note};
use crate::input::Input;
use crate::output::Output;

const MAX_WEIGHTS_BYTES: usize = 1 << 16;
const DEFAULT_HEIGHT: usize = 20;

#[derive(clap::Args)]
pub(super) struct RuleFlags {
    /// The rule set
    #[arg(long, value_enum, default_value_t = RuleSet::Guideline)]
    rules: RuleSet,
    /// Rows of the board under research rules, from 4 to 40 [default: 20]
    #[arg(long, value_name = "H")]
    height: Option<usize>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum RuleSet {
    /// 7-bag, hold, SRS, spins and scoring
    Guideline,
    /// Uniform pieces, dropped straight
    Research,
}

impl RuleFlags {
    pub(super) fn rules(&self) -> Result<Rules, Failure> {
        match (self.rules, self.height) {
            (RuleSet::Guideline, None) => Ok(Rules::GUIDELINE),
            (RuleSet::Guideline, Some(_)) => Err(Failure::message(
                "--height is for research rules: add --rules research",
            )),
            (RuleSet::Research, height) => {
                Rules::research(height.unwrap_or(DEFAULT_HEIGHT)).map_err(Failure::message)
            }
        }
    }
}

/// The built-in bot called `name`, or else the one in the weights file of that name.
pub(super) fn bot(name: &Path) -> Result<BuiltinBot, Failure> {
    if let Some(bot) = name.to_str().and_then(BuiltinBot::named) {
        return Ok(bot);
    }
    if name.as_os_str() != "-" && !name.exists() {
        let names: Vec<_> = BuiltinBot::names().collect();
        return Err(Failure::message(format_args!(
            "there is no bot or weights file called `{}`; the bots are {}",
            name.display(),
            names.join(", ")
        )));
    }
    let weights = Input::open(Some(name), "weights")?.parse(MAX_WEIGHTS_BYTES, str::parse)?;
    Ok(BuiltinBot::Weighted(weights))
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
