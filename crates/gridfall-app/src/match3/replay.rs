//! What a person is shown of a replay.

use std::fmt;

use gridfall::draw;
use gridfall::match3::{Replay, Status};
use serde::Serialize;

/// The most moves and boosters on a page, which holds a whole picture for each.
pub const PAGE_MOVES: usize = 1000;

/// How a replay ends, as JSON or as a sentence.
#[derive(Serialize)]
pub struct Verified<'a> {
    level: &'a str,
    seed: u64,
    game: u64,
    moves_played: u32,
    score: u64,
    status: Status,
    stars: u32,
    boosters: usize,
}

impl<'a> Verified<'a> {
    /// The end of `replay`, which was checked when it was read.
    pub fn new(replay: &'a Replay) -> Self {
        let end = replay.end();
        Self {
            level: end.level().name(),
            seed: replay.seed(),
            game: replay.number(),
            moves_played: end.moves_played(),
            score: end.score(),
            status: end.status(),
            stars: end.stars(),
            boosters: replay.actions().count() - replay.swaps().len(),
        }
    }
}

impl fmt::Display for Verified<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (moves, status, score) = (self.moves_played, self.status, self.score);
        write!(f, "Verified to move {moves}: {status}, score {score}")?;
        match self.boosters {
            0 => write!(f, "."),
            1 => write!(f, ", with 1 booster."),
            boosters => write!(f, ", with {boosters} boosters."),
        }
    }
}

/// An HTML page that steps through the first [`PAGE_MOVES`] moves and boosters.
pub fn page(replay: &Replay) -> String {
    let scenes = replay.scenes().take(PAGE_MOVES + 1);
    draw::page(replay.end().level().name(), scenes)
}
