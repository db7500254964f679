//! The answer to how a shape can be filled.

use gridfall::stacker::solve::{Setup, Setups};
use gridfall::stacker::{Field, Fill, Piece};
use serde::Serialize;

use super::Answer;
use super::figures::{Card, Counts};
use super::sheet::{Gallery, Sheet};

/// The color that `name` stands for: a piece's letter, or `X` for gray.
///
/// # Errors
///
/// Where it is neither. The error says what is expected.
pub fn color(name: &str) -> Result<Fill, &'static str> {
    let fill = name.parse().ok().and_then(|letter| match letter {
        'X' | 'x' => Some(Fill::Garbage),
        letter => Piece::from_letter(letter).map(Fill::Piece),
    });
    fill.ok_or("a color is one of the letters I, O, T, L, J, S and Z, or X for gray")
}

/// The ways to fill a shape.
#[derive(Serialize)]
pub struct SetupAnswer {
    #[serde(skip)]
    board: Field,
    #[serde(flatten)]
    counts: Counts,
    complete: bool,
    /// The number of ways to place all pieces, over all setups.
    completions: usize,
    solutions: Vec<Filling>,
}

/// A setup: the pieces that touch the cells to fill, and the queues that can complete them.
#[derive(Serialize)]
struct Filling {
    #[serde(flatten)]
    card: Card,
    completions: Vec<Card>,
}

impl SetupAnswer {
    /// The answer that `setups` gives for the shape on `board`. It lists at most `failing` queues.
    pub fn new(board: &Field, setups: &Setups, failing: Option<usize>) -> Self {
        let filling = |setup: &Setup| Filling {
            card: Card::new(setup.build(), setup.chance().success()),
            completions: setup.solutions().iter().map(Card::of).collect(),
        };
        let solutions: Vec<Filling> = setups.all().iter().map(filling).collect();
        Self {
            board: board.clone(),
            counts: Counts::new(setups.chance(), failing),
            complete: setups.is_complete(),
            completions: solutions.iter().map(|one| one.completions.len()).sum(),
            solutions,
        }
    }
}

impl Answer for SetupAnswer {
    fn sheet(&self) -> Sheet<'_> {
        let mut facts = self.counts.facts("success");
        let (setups, completions) = (self.solutions.len(), self.completions);
        let text = format!("{setups}, and {completions} with the other pieces in the margin");
        facts.push(("setups", text));
        let cards = self.solutions.iter().map(|setup| &setup.card);
        Sheet {
            title: "Setups",
            board: Some((&self.board, self.board.height())),
            facts,
            galleries: vec![Gallery::numbered("The setups", cards)],
            total: self.counts.total,
        }
    }
}
