//! A game as a fumen.

use super::write::Writer;
use super::{MAX_PAGES, Page, ROWS, action};
use crate::stacker::formats::field::EMPTY_ROW;
use crate::stacker::{Field, Outcome};

/// Follows a game, to keep its colors and write it as a fumen with a page for each piece.
///
/// It holds the first [`MAX_PAGES`] pieces, in about three bytes each. Cells above the format's
/// [`ROWS`] rows are left off a page until they come down.
///
/// ```
/// use gridfall::stacker::{Game, Rules, fumen};
///
/// let mut game = Game::new(Rules::GUIDELINE, 7, 0);
/// let mut recording = fumen::Recording::default();
/// for _ in 0..3 {
///     let first = game.placements().iter().next().unwrap();
///     recording.push(&game.place(first)?);
/// }
/// assert_eq!(fumen::decode(&recording.to_fumen())?.len(), 3);
/// assert_eq!(recording.field().board(), *game.board());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Recording {
    field: Field,
    writer: Writer,
}

impl Recording {
    /// The recording of a game that starts from `field`.
    pub fn new(field: Field) -> Self {
        let writer = Writer::default();
        Self { field, writer }
    }

    /// Adds the move that gave `outcome`.
    pub fn push(&mut self, outcome: &Outcome) {
        if !self.is_full() {
            let mut page = self.page();
            page.piece = Some(outcome.placement).filter(|&at| action::pack_piece(at).is_some());
            self.writer.push(&page).expect("the page is cut to fit");
        }
        self.field.follow(outcome);
    }

    /// Adds garbage, as [`Field::add_garbage`] does.
    pub fn add_garbage(&mut self, rows: usize, hole: usize) {
        self.field.add_garbage(rows, hole);
    }

    /// The game's board as it is now, in color.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// Whether later moves are left out of the fumen.
    pub fn is_full(&self) -> bool {
        self.writer.pages == MAX_PAGES
    }

    /// The fumen of the moves so far. Before the first, it is one page with the board.
    pub fn to_fumen(&self) -> String {
        match self.writer.pages {
            0 => super::encode([&self.page()]).expect("the page is cut to fit"),
            _ => self.writer.finish(),
        }
    }

    fn page(&self) -> Page {
        let mut field = self.field.clone();
        field.rows[ROWS..].fill(EMPTY_ROW);
        Page {
            field,
            ..Page::default()
        }
    }
}
