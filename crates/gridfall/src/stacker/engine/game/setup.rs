//! Starting a game, from the empty board or from a position that a caller sets.

use super::{Deal, Game, Score};
use crate::Random;
use crate::stacker::{Bag, Board, Ending, Piece, Position, Rules, SetupError};

/// The random stream of a game that deals its pieces.
const DEAL_STREAM: u64 = 0;

impl Game {
    /// The highest level that a game can start at.
    pub const MAX_FIRST_LEVEL: u8 = 30;

    /// The game numbered `number` of `seed`, as a [`Sim`](crate::stacker::Sim) deals it.
    pub fn new(rules: Rules, seed: u64, number: u64) -> Self {
        Self {
            rules,
            position: Position::new(Board::EMPTY),
            deal: Deal::new(rules.randomizer, Random::new(seed, number, DEAL_STREAM)),
            score: Score::ZERO,
            ending: None,
        }
    }

    /// The game with `board` for its stack.
    ///
    /// # Errors
    ///
    /// [`SetupError::TooHigh`] where the stack is higher than the rules' board.
    pub fn with_board(mut self, board: Board) -> Result<Self, SetupError> {
        if board.height() > self.rules.height() {
            return Err(SetupError::TooHigh);
        }
        self.position.board = board;
        self.check_spawn();
        Ok(self)
    }

    /// The game with the board, hold, combo and back-to-back count of `position`.
    ///
    /// # Errors
    ///
    /// Where the stack is higher than the rules' board, or the position has more than a board and
    /// the rules have no place for it.
    pub fn with_position(mut self, position: Position) -> Result<Self, SetupError> {
        let has_chain = position.combo() > 0 || position.back_to_back() > 0;
        if position.held().is_some() && !self.rules.has_hold()
            || has_chain && !self.rules.scores_points()
        {
            return Err(SetupError::Position);
        }
        self.position = position;
        self.forget_block_out();
        self.with_board(position.board)
    }

    /// The game with up to six `pieces` in place of the current one and those after it. The later
    /// pieces are dealt as they would have been. For more, see [`set_queue`](Self::set_queue).
    ///
    /// # Errors
    ///
    /// [`SetupError::TooManyPieces`] where there are over six.
    pub fn with_pieces(mut self, pieces: &[Piece]) -> Result<Self, SetupError> {
        let first = self.deal.queue.get_mut(..pieces.len());
        first
            .ok_or(SetupError::TooManyPieces)?
            .copy_from_slice(pieces);
        self.check_spawn();
        Ok(self)
    }

    /// Deals `pieces`, from the current one on, and after them the pieces of `bag` and then whole
    /// bags. Rules that have no bag go on with their own deal.
    ///
    /// A game is `Copy`, so it takes only the first 27 pieces, and gives the number that it took.
    /// For a longer queue, offer it the rest after each move:
    ///
    /// ```
    /// use gridfall::stacker::{Bag, Game, Piece, Rules};
    ///
    /// let (mut game, queue) = (Game::new(Rules::GUIDELINE, 7, 0), [Piece::O; 100]);
    /// let mut taken = game.set_queue(&queue, Bag::FULL);
    /// for _ in 0..100 {
    ///     assert_eq!(game.current(), Piece::O);
    ///     let lowest = game.placements().iter().min_by_key(|p| p.y()).unwrap();
    ///     game.place(lowest)?;
    ///     taken += game.extend_queue(&queue[taken..]);
    /// }
    /// # Ok::<(), gridfall::stacker::MoveError>(())
    /// ```
    #[must_use = "the pieces that were not taken must be offered to `extend_queue`"]
    pub fn set_queue(&mut self, pieces: &[Piece], bag: Bag) -> usize {
        let taken = self.deal.set(self.rules.randomizer, pieces, bag);
        self.forget_block_out();
        self.check_spawn();
        taken
    }

    /// Adds `pieces` after those already dealt or [set](Self::set_queue), as far as there is room,
    /// and gives the number that it took.
    #[must_use = "the pieces that were not taken must be offered again"]
    pub fn extend_queue(&mut self, pieces: &[Piece]) -> usize {
        self.deal.extend(pieces)
    }

    /// The game with `level` as its first level.
    ///
    /// # Errors
    ///
    /// [`SetupError::Level`] unless it is from 1 to [`MAX_FIRST_LEVEL`](Self::MAX_FIRST_LEVEL).
    pub fn with_level(mut self, level: u8) -> Result<Self, SetupError> {
        if !(1..=Self::MAX_FIRST_LEVEL).contains(&level) {
            return Err(SetupError::Level);
        }
        self.score.first_level = level;
        Ok(self)
    }

    /// A block-out is judged anew when its piece or position is replaced, so that the two can be
    /// set in either order.
    fn forget_block_out(&mut self) {
        self.ending.take_if(|ending| *ending == Ending::BlockOut);
    }
}
