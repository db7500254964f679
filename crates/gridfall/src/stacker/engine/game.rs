//! A game, driven one placement at a time.

mod saved;

use serde::{Deserialize, Serialize};

use super::deal::Deal;
use super::score::Score;
use super::{Board, Outcome, Piece, Placement, Placements, Rules, SetupError, Spin};
use crate::Random;

/// The random stream of a game that deals its pieces.
const DEAL_STREAM: u64 = 0;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// A new piece overlapped the stack.
    BlockOut,
    /// A piece locked wholly above the visible rows.
    LockOut,
    /// Garbage, or a piece under research rules, went above the top of the board.
    Overflow,
}

/// Why a move was refused. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The piece is neither the current one nor one that a hold would bring.
    #[error("that piece is not in play")]
    WrongPiece,
    /// The piece can't get there, or wouldn't rest there.
    #[error("the piece can't come to rest there")]
    Unreachable,
    /// The piece can't move or turn that way.
    #[error("the piece is blocked")]
    Blocked,
    /// The rules have no hold, or it was used since the last lock.
    #[error("hold is not available")]
    NoHold,
    /// Garbage has too many rows, or its hole is off the board.
    #[error("garbage has at most 40 rows, and its hole in one of the 10 columns")]
    BadGarbage,
}

/// A game between two placements. It is small and `Copy`, and no move allocates.
///
/// Serde saves it whole, pieces to come included, and checks it on loading. For inputs, gravity
/// and lock delay, wrap it in a [`LiveGame`](super::LiveGame).
///
/// ```
/// use gridfall::stacker::{Game, Rules};
///
/// let mut game = Game::new(Rules::GUIDELINE, 7, 0);
/// loop {
///     let Some(lowest) = game.placements().iter().min_by_key(|p| p.y()) else { break };
///     game.place(lowest)?;
/// }
/// assert!(game.is_over() && game.pieces() > 20);
/// # Ok::<(), gridfall::stacker::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "saved::Saved", into = "saved::Saved")]
pub struct Game {
    rules: Rules,
    board: Board,
    deal: Deal,
    held: Option<Piece>,
    hold_used: bool,
    score: Score,
    ending: Option<Ending>,
}

impl Game {
    /// The highest level that a game can start at.
    pub const MAX_FIRST_LEVEL: u8 = 30;

    /// The game numbered `number` of `seed`, as a [`Sim`](crate::stacker::Sim) deals it.
    pub fn new(rules: Rules, seed: u64, number: u64) -> Self {
        Self {
            rules,
            board: Board::EMPTY,
            deal: Deal::new(rules, Random::new(seed, number, DEAL_STREAM)),
            held: None,
            hold_used: false,
            score: Score::ZERO,
            ending: None,
        }
    }

    /// The game with `board` for its stack.
    pub fn with_board(mut self, board: Board) -> Result<Self, SetupError> {
        if board.height() > self.rules.height() {
            return Err(SetupError::TooHigh);
        }
        self.board = board;
        self.check_spawn();
        Ok(self)
    }

    /// The game with up to six `pieces` in place of the current one and those after it.
    pub fn with_pieces(mut self, pieces: &[Piece]) -> Result<Self, SetupError> {
        let first = self.deal.queue.get_mut(..pieces.len());
        first
            .ok_or(SetupError::TooManyPieces)?
            .copy_from_slice(pieces);
        self.check_spawn();
        Ok(self)
    }

    /// The game with `level` as its first level.
    pub fn with_level(mut self, level: u8) -> Result<Self, SetupError> {
        if !(1..=Self::MAX_FIRST_LEVEL).contains(&level) {
            return Err(SetupError::Level);
        }
        self.score.first_level = level;
        Ok(self)
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The stack.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The piece to place.
    #[inline]
    pub fn current(&self) -> Piece {
        self.deal.queue[0]
    }

    /// The pieces after it: five under guideline rules, none under research rules.
    #[inline]
    pub fn previews(&self) -> &[Piece] {
        if self.rules.is_research() {
            &[]
        } else {
            &self.deal.queue[1..]
        }
    }

    /// The piece in hold.
    #[inline]
    pub fn held(&self) -> Option<Piece> {
        self.held
    }

    /// The piece that [`hold`](Self::hold) would bring into play, or `None` where it can't be used.
    #[inline]
    pub fn alternate(&self) -> Option<Piece> {
        let available = !self.rules.is_research() && !self.hold_used && !self.is_over();
        available.then(|| self.held.unwrap_or(self.deal.queue[1]))
    }

    /// The points so far.
    #[inline]
    pub fn score(&self) -> u64 {
        self.score.points
    }

    /// The rows cleared so far.
    #[inline]
    pub fn lines(&self) -> u64 {
        self.score.lines
    }

    /// The pieces locked so far.
    #[inline]
    pub fn pieces(&self) -> u64 {
        self.score.pieces
    }

    /// The level, which rises every ten lines.
    #[inline]
    pub fn level(&self) -> u64 {
        self.score.level()
    }

    /// The combo count that the next piece scores if it clears a line.
    #[inline]
    pub fn combo(&self) -> u32 {
        self.score.streak
    }

    /// Whether a difficult clear would now score as back-to-back.
    #[inline]
    pub fn back_to_back(&self) -> bool {
        self.score.difficult
    }

    /// How the game ended, if it has.
    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Whether the game has ended.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    /// The current piece's placements: none when the game is over, and at least one until then.
    #[inline]
    pub fn placements(&self) -> Placements {
        if self.is_over() {
            return Placements::none(self.rules, &self.board, self.current());
        }
        self.rules.placements(&self.board, self.current())
    }

    /// Locks a piece at the cells of `placement`, with the best spin that reaches them, and brings
    /// on the next. Where the piece is the [`alternate`](Self::alternate), it holds first.
    #[inline]
    pub fn place(&mut self, placement: Placement) -> Result<Outcome, MoveError> {
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        let holds = placement.piece() != self.current();
        if holds && self.alternate() != Some(placement.piece()) {
            return Err(MoveError::WrongPiece);
        }
        let placement = self.reached(placement).ok_or(MoveError::Unreachable)?;
        if holds {
            self.hold()?;
        }
        Ok(self.lock(placement))
    }

    /// Swaps the current piece with the held one, or with the next where none is held. It can be
    /// used once between locks.
    pub fn hold(&mut self) -> Result<(), MoveError> {
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        self.alternate().ok_or(MoveError::NoHold)?;
        match self.held.replace(self.current()) {
            Some(held) => self.deal.queue[0] = held,
            None => self.deal.advance(self.rules),
        }
        self.hold_used = true;
        self.check_spawn();
        Ok(())
    }

    /// Pushes `rows` rows in from below, each full but for column `hole`. This can end the game.
    pub fn add_garbage(&mut self, rows: usize, hole: usize) -> Result<(), MoveError> {
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        if rows > Board::HEIGHT || hole >= Board::WIDTH {
            return Err(MoveError::BadGarbage);
        }
        if !self.board.raise(rows, hole) || self.board.height() > self.rules.height() {
            self.end(Ending::Overflow);
        }
        self.check_spawn();
        Ok(())
    }

    /// Whether a listed placement, of the current piece or the alternate, ends the game.
    pub(crate) fn is_lost_by(&self, placement: Placement) -> bool {
        if placement.top().max(self.board.height()) <= self.rules.visible_height() {
            return false;
        }
        let mut trial = *self;
        let held = placement.piece() == self.current() || trial.hold().is_ok();
        !held || trial.lock(placement).ending.is_some()
    }

    /// Locks the current piece at a resting place that it is known to reach.
    #[inline(always)]
    pub(super) fn lock(&mut self, placement: Placement) -> Outcome {
        let out = self.rules.is_out(placement);
        let mut outcome = Outcome::plain(placement, 0, false);
        if out && self.rules.is_research() {
            self.end(Ending::Overflow);
        } else {
            let lines = self.board.put(placement);
            outcome = Outcome::plain(placement, lines, self.board.height() == 0);
            if !self.rules.is_research() {
                self.score.award(&mut outcome);
            }
            self.score.count(&outcome);
            self.deal.advance(self.rules);
            self.hold_used = false;
            if out {
                self.end(Ending::LockOut);
            }
            self.check_spawn();
        }
        outcome.ending = self.ending;
        outcome
    }

    pub(super) fn add_points(&mut self, points: u64) {
        self.score.add_points(points);
    }

    #[inline]
    pub(super) fn end(&mut self, ending: Ending) {
        self.ending.get_or_insert(ending);
    }

    /// Ends the game where the current piece has no room to appear.
    #[inline]
    fn check_spawn(&mut self) {
        if self.rules.spawn(&self.board, self.current()).is_none() {
            self.end(Ending::BlockOut);
        }
    }

    /// The listed form of `placement`. A straight drop from open sky that can't be a spin needs
    /// no search.
    #[inline(always)]
    fn reached(&self, placement: Placement) -> Option<Placement> {
        let straight = self.board.landing(placement).y() == placement.y();
        let dropped = placement.canonical().with_spin(Spin::None);
        if self.rules.is_research() {
            return straight.then_some(dropped);
        }
        let open_sky = self.board.height() + 3 <= self.rules.visible_height();
        if straight && open_sky && self.board.spin(dropped, false) == Spin::None {
            return Some(dropped);
        }
        self.rules
            .placements(&self.board, placement.piece())
            .find(placement)
    }
}
