//! What a session starts from.

use gridfall::stacker::{Bag, Field, Game, Piece, Position, Rules, SetupError};

/// The start of a game, which a restart comes back to.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The rules.
    pub rules: Rules,
    /// The first level.
    pub level: u8,
    /// The position.
    pub position: Position,
    /// The colors of its board.
    pub field: Field,
    /// The first pieces, and the bag that follows them. With `None`, the seed deals all.
    pub queue: Option<(Vec<Piece>, Bag)>,
    /// Whether pieces fall and lock by themselves.
    pub gravity: bool,
}

impl Setup {
    /// An ordinary game under `rules`.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            level: 1,
            position: Position::default(),
            field: Field::EMPTY,
            queue: None,
            gravity: true,
        }
    }

    /// The game of `seed`, and how many pieces of the queue it has taken.
    pub(super) fn deal(&self, seed: u64) -> Result<(Game, usize), SetupError> {
        self.deal_numbered(seed, 0)
    }

    /// The game numbered `number` of `seed`, and how many pieces of the queue it has taken.
    ///
    /// # Errors
    ///
    /// Where the level is out of range, or the position doesn't suit the rules.
    pub fn deal_numbered(&self, seed: u64, number: u64) -> Result<(Game, usize), SetupError> {
        let game = Game::new(self.rules, seed, number).with_level(self.level)?;
        let mut game = game.with_position(self.position)?;
        let queue = self.queue.as_ref();
        let taken = queue.map_or(0, |(pieces, bag)| game.set_queue(pieces, *bag));
        Ok((game, taken))
    }

    /// The queue without its first `taken` pieces.
    pub fn queue_after(&self, taken: usize) -> &[Piece] {
        self.queue.as_ref().map_or(&[], |(all, _)| &all[taken..])
    }
}
