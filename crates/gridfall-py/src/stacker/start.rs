//! The arguments that set a game's position.

use gridfall::stacker::fumen::Page;
use gridfall::stacker::{Bag, Field, Game, Piece, Position};
use pyo3::prelude::*;

use super::placement::piece;
use crate::arguments::{Int, invalid, invalid_at};

pub(super) struct Start<'a, 'py> {
    pub(super) board: Option<&'a Bound<'py, PyAny>>,
    pub(super) queue: &'a str,
    pub(super) bag: Option<&'a str>,
    pub(super) held: Option<char>,
    pub(super) combo: Int,
    pub(super) back_to_back: Int,
}

impl Start<'_, '_> {
    /// `game` from this start, its colors, and the pieces of the queue that it has no room for yet.
    pub(super) fn apply(&self, mut game: Game) -> PyResult<(Game, Field, Vec<Piece>)> {
        let board = self.board.map(|board| super::page("board", board));
        let mut page: Page = board.transpose()?.unwrap_or_default();
        page.field.clear_full_rows();
        let mut queue = pieces("queue", self.queue)?;
        let mut held = self.held.map(|letter| piece("held", letter)).transpose()?;
        if let Some((quiz_hold, quiz_queue)) = page.quiz().filter(|_| queue.is_empty()) {
            held = held.or(quiz_hold.filter(|_| game.rules().has_hold()));
            queue = quiz_queue;
        }
        let bag = self.bag.map(bag).transpose()?;
        // A short queue with no bag only replaces the first pieces, and the seed deals the others.
        let taken = match game.with_pieces(&queue).ok().filter(|_| bag.is_none()) {
            Some(replaced) => {
                game = replaced;
                queue.len()
            }
            None => game.set_queue(&queue, bag.unwrap_or(Bag::FULL)),
        };
        let position = Position::new(page.field.board())
            .with_held(held)
            .with_combo(self.combo.within("combo", 0..=u16::MAX)?)
            .with_back_to_back(self.back_to_back.within("back_to_back", 0..=u32::MAX)?);
        let stacked = game.with_board(*position.board());
        let stacked = stacked.map_err(|error| invalid_at("board", error))?;
        let game = stacked.with_position(position).map_err(invalid)?;
        Ok((game, page.field, queue.split_off(taken)))
    }
}

fn pieces(name: &str, letters: &str) -> PyResult<Vec<Piece>> {
    letters.chars().map(|letter| piece(name, letter)).collect()
}

fn bag(letters: &str) -> PyResult<Bag> {
    Bag::of(&pieces("bag", letters)?).map_err(|error| invalid_at("bag", error))
}
