//! How a single game of a playtest went.

use serde::Serialize;

use super::activity::Activity;
use crate::match3::{Position, Status};

/// One game of a playtest. All but `moves_to_win` is taken at the level's move limit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GameRecord {
    /// The game's number under its seed.
    pub game: u64,
    /// How it ended. A game in which the bot gave up is still [`Status::Playing`].
    pub status: Status,
    /// The moves played.
    pub moves: u32,
    /// The move on which it was won, which may lie past the limit.
    pub moves_to_win: Option<u32>,
    /// The points scored.
    pub score: u64,
    /// The stars earned. A lost game earns none.
    pub stars: u32,
    /// The tiles cleared.
    pub cleared: u64,
    /// The times that the board was shuffled.
    pub shuffles: u32,
    /// The stripes made.
    pub stripes: u64,
    /// The bombs made.
    pub bombs: u64,
    /// The color bombs made.
    pub color_bombs: u64,
    /// The flyers made.
    pub flyers: u64,
    /// How much was done of each of the level's goals, up to its target.
    pub progress: Vec<u64>,
}

/// A game that a playtest has finished.
pub(super) struct Played {
    pub(super) number: u64,
    /// The position at the move limit, or at the game's end if that came first.
    pub(super) end: Position,
    /// What the moves up to there did.
    pub(super) activity: Activity,
    pub(super) moves_to_win: Option<u32>,
}

impl Played {
    /// The stars earned, where the game is won or its level has no goals to win.
    pub(super) fn stars(&self) -> Option<u32> {
        let end = &self.end;
        (end.status() == Status::Won || end.level().goals().is_empty()).then(|| end.stars())
    }

    pub(super) fn record(&self) -> GameRecord {
        let [stripes, bombs, color_bombs, flyers] = self.activity.specials;
        GameRecord {
            game: self.number,
            status: self.end.status(),
            moves: self.end.moves_played(),
            moves_to_win: self.moves_to_win,
            score: self.end.score(),
            stars: self.stars().unwrap_or(0),
            cleared: self.activity.cleared,
            shuffles: self.end.shuffles(),
            stripes,
            bombs,
            color_bombs,
            flyers,
            progress: self.end.progress().map(|(_, done)| done).collect(),
        }
    }
}
