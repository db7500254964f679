//! What a game has been through, for its fumen.

use std::sync::Arc;

use gridfall::stacker::fumen::{MAX_PAGES, Recording};
use gridfall::stacker::{Field, Game, MoveError, Piece, Placement};
use serde::{Deserialize, Serialize};

/// The most moves that a copy doesn't share.
const RECENT: usize = 64;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Move {
    Place(Placement),
    Hold,
    Garbage { rows: u8, hole: u8 },
}

/// A start and the moves since. Unlike a [`Recording`] it can be saved, and a search can copy it
/// at the same cost however long the game is.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct History {
    start: Arc<(Game, Field)>,
    /// The pieces of a long queue that the game had no room for at its start.
    #[serde(default)]
    queue: Arc<[Piece]>,
    /// How many of those it has taken since.
    #[serde(default)]
    taken: usize,
    earlier: Arc<Vec<Move>>,
    recent: Vec<Move>,
}

impl History {
    pub(super) fn new(game: Game, field: Field, queue: Vec<Piece>) -> Self {
        Self {
            start: Arc::new((game, field)),
            queue: queue.into(),
            taken: 0,
            earlier: Arc::default(),
            recent: Vec::new(),
        }
    }

    /// Adds a move that `game` has just made, unless a fumen has no room for it, and offers the
    /// game more of its queue.
    pub(super) fn push(&mut self, game: &mut Game, made: Move) {
        self.taken += game.extend_queue(self.queue.get(self.taken..).unwrap_or_default());
        if game.pieces() <= MAX_PAGES as u64 {
            self.recent.push(made);
        }
        if self.recent.len() >= RECENT {
            Arc::make_mut(&mut self.earlier).append(&mut self.recent);
        }
    }

    pub(super) fn to_fumen(&self) -> Result<String, MoveError> {
        let (mut game, mut recording) = (self.start.0, Recording::new(self.start.1.clone()));
        let mut taken = 0;
        for &made in self.earlier.iter().chain(&self.recent) {
            match made {
                Move::Place(placement) => recording.push(&game.place(placement)?),
                Move::Hold => game.hold()?,
                Move::Garbage { rows, hole } => {
                    game.add_garbage(rows.into(), hole.into())?;
                    recording.add_garbage(rows.into(), hole.into());
                }
            }
            taken += game.extend_queue(&self.queue[taken..]);
        }
        Ok(recording.to_fumen())
    }
}
