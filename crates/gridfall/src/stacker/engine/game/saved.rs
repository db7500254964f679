//! A game as it is stored. Later releases must read this form.

use serde::{Deserialize, Serialize};

use super::{Board, Deal, Ending, Game, Piece, Rules, Score};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    version: u32,
    rules: Rules,
    board: Board,
    deal: Deal,
    held: Option<Piece>,
    hold_used: bool,
    score: Score,
    ending: Option<Ending>,
}

impl From<Game> for Saved {
    fn from(game: Game) -> Self {
        Self {
            version: VERSION,
            rules: game.rules,
            board: game.board,
            deal: game.deal,
            held: game.held,
            hold_used: game.hold_used,
            score: game.score,
            ending: game.ending,
        }
    }
}

impl TryFrom<Saved> for Game {
    type Error = &'static str;

    fn try_from(saved: Saved) -> Result<Self, Self::Error> {
        let game = Self {
            rules: saved.rules,
            board: saved.board,
            deal: saved.deal,
            held: saved.held,
            hold_used: saved.hold_used,
            score: saved.score,
            ending: saved.ending,
        };
        if saved.version != VERSION {
            Err("the saved game is not of version 1")
        } else if !game.deal.is_valid() {
            Err("the bag is empty or holds an unknown piece")
        } else if game.with_level(game.score.first_level).is_err() {
            Err("the first level is out of range")
        } else if game.rules.is_research() && game.held.is_some() {
            Err("research rules have no hold")
        } else if game.hold_used && game.held.is_none() {
            Err("hold was used, but no piece is held")
        } else if game.is_over() || game.with_board(game.board) == Ok(game) {
            Ok(game)
        } else {
            Err("the stack is too high for a game that goes on")
        }
    }
}
