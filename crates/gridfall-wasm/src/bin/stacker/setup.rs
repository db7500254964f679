//! The options that choose a game's rules and its start.

use gridfall::stacker::{Bag, Diagram, Field, Piece, Position, Rules};
use gridfall::text::printable;
use gridfall_app::stacker::play::Setup;
use serde::Deserialize;

use crate::values::Drawing;
use gridfall_wasm::convert::{Seed, choice};
use gridfall_wasm::error::{Error, Result};

/// The height of a research board, unless another is given.
const DEFAULT_HEIGHT: usize = 20;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    rules: Option<String>,
    height: Option<usize>,
    pub seed: Seed,
    pub game: Seed,
    level: Option<u8>,
    board: Option<Drawing>,
    queue: Option<String>,
    held: Option<Piece>,
}

impl Options {
    pub fn setup(&self) -> Result<Setup> {
        let mut field = field(self.board.as_ref())?;
        field.clear_full_rows();
        let queue = self.queue.as_deref().map(pieces).transpose()?;
        Ok(Setup {
            level: self.level.unwrap_or(1),
            position: Position::new(field.board()).with_held(self.held),
            field,
            queue: queue.map(|pieces| (pieces, Bag::FULL)),
            ..Setup::new(rules(self.rules.as_deref(), self.height)?)
        })
    }
}

/// The rules that the options `rules` and `height` name.
pub fn rules(name: Option<&str>, height: Option<usize>) -> Result<Rules> {
    let research = Rules::research(height.unwrap_or(DEFAULT_HEIGHT));
    let research = research.map_err(|error| Error::in_argument("height", error))?;
    let known = [Rules::GUIDELINE, Rules::TETRIO, research].map(|it| (it.name(), it));
    let rules = choice("rules", name.unwrap_or("guideline"), known)?;
    match height.is_some() && !rules.is_research() {
        true => Err(Error::in_argument("height", "only research rules take one")),
        false => Ok(rules),
    }
}

/// A drawn board, or the first board of a fumen.
pub fn field(board: Option<&Drawing>) -> Result<Field> {
    let diagram: Diagram = board.map(Drawing::text).unwrap_or_default().parse()?;
    Ok(diagram.into_pages().swap_remove(0).field)
}

fn pieces(letters: &str) -> Result<Vec<Piece>> {
    let piece = |letter: char| {
        Piece::from_letter(letter).ok_or_else(|| {
            let message = format!("`{letter}` is not one of I, O, T, L, J, S and Z");
            Error::in_argument("queue", printable(&message))
        })
    };
    let letters = letters
        .chars()
        .filter(|&it| it != ',' && !it.is_whitespace());
    letters.map(piece).collect()
}
