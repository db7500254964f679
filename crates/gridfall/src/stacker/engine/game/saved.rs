//! A game as it is stored. Later releases must read this form.

use serde::{Deserialize, Serialize};

use super::{Board, Deal, Ending, Game, Piece, Position, Rules, Score};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    version: u32,
    rules: Rules,
    board: Board,
    deal: Deal,
    held: Option<Piece>,
    hold_used: bool,
    score: SavedScore,
    ending: Option<Ending>,
}

#[derive(Serialize, Deserialize)]
struct SavedScore {
    #[serde(with = "crate::word")]
    points: u64,
    #[serde(with = "crate::word")]
    lines: u64,
    #[serde(with = "crate::word")]
    pieces: u64,
    first_level: u8,
    #[serde(rename = "streak")]
    combo: u32,
    /// Whether the latest clear was a difficult one.
    difficult: bool,
    /// How many difficult clears came straight before that one. Older saves don't say.
    #[serde(default)]
    earlier_difficult: u32,
}

impl From<Game> for Saved {
    fn from(game: Game) -> Self {
        let (position, score) = (game.position, game.score);
        Self {
            version: VERSION,
            rules: game.rules,
            board: position.board,
            deal: game.deal,
            held: position.held(),
            hold_used: position.hold_used,
            score: SavedScore {
                points: score.points,
                lines: score.lines,
                pieces: score.pieces,
                first_level: score.first_level,
                combo: position.combo().into(),
                difficult: position.back_to_back() > 0,
                earlier_difficult: position.back_to_back().saturating_sub(1),
            },
            ending: game.ending,
        }
    }
}

impl TryFrom<Saved> for Game {
    type Error = &'static str;

    fn try_from(saved: Saved) -> Result<Self, Self::Error> {
        let score = saved.score;
        let back_to_back = match score.difficult {
            true => score.earlier_difficult.saturating_add(1),
            false => 0,
        };
        let mut position = Position::new(saved.board)
            .with_held(saved.held)
            .with_combo(score.combo.try_into().unwrap_or(u16::MAX))
            .with_back_to_back(back_to_back);
        position.hold_used = saved.hold_used;
        let game = Self {
            rules: saved.rules,
            position,
            deal: saved.deal,
            score: Score {
                points: score.points,
                lines: score.lines,
                pieces: score.pieces,
                first_level: score.first_level,
            },
            ending: saved.ending,
        };
        if saved.version != VERSION {
            Err("the saved game is not of version 1")
        } else if game.with_level(score.first_level).is_err() {
            Err("the first level is out of range")
        } else if !game.rules.has_hold() && saved.held.is_some() {
            Err("research rules have no hold")
        } else if saved.hold_used && saved.held.is_none() {
            Err("hold was used, but no piece is held")
        } else if game.is_over() || game.with_board(saved.board) == Ok(game) {
            Ok(game)
        } else {
            Err("the stack is too high for a game that goes on")
        }
    }
}
