//! A game, driven one placement at a time.

mod saved;
mod setup;

use serde::{Deserialize, Serialize};

use super::deal::Deal;
use super::score::Score;
use super::spins::corner_spin;
use super::{
    Board, Ending, MoveError, Outcome, Piece, Placement, Placements, Position, Rules, Spin, View,
};

/// A game between two placements: a [`Position`], the pieces to come and a score. It is small and
/// `Copy`, and no move allocates.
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
    position: Position,
    deal: Deal,
    score: Score,
    ending: Option<Ending>,
}

impl Game {
    /// The rules.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The board, hold, combo and back-to-back count.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What a player sees, or `None` when the game is over.
    #[inline]
    pub fn view(&self) -> Option<View<'_>> {
        let shown = &self.deal.queue[..=self.rules.previews()];
        let view = View::new(self.rules, &self.position, shown).filter(|_| !self.is_over())?;
        Some(view.with_bag(self.deal.bag(self.rules.randomizer)))
    }

    /// The stack.
    #[inline]
    pub fn board(&self) -> &Board {
        self.position.board()
    }

    /// The piece to place.
    #[inline]
    pub fn current(&self) -> Piece {
        self.deal.queue[0]
    }

    /// The pieces after it: five, or none under research rules.
    #[inline]
    pub fn previews(&self) -> &[Piece] {
        &self.deal.queue[1..=self.rules.previews()]
    }

    /// The piece in hold.
    #[inline]
    pub fn held(&self) -> Option<Piece> {
        self.position.held()
    }

    /// The piece that [`hold`](Self::hold) would bring into play, or `None` where it can't be used.
    #[inline]
    pub fn alternate(&self) -> Option<Piece> {
        let available = self.position.can_hold(self.rules) && !self.is_over();
        available.then(|| self.held().unwrap_or(self.deal.queue[1]))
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
        self.position.combo().into()
    }

    /// Whether a difficult clear would now score as back-to-back.
    #[inline]
    pub fn back_to_back(&self) -> bool {
        self.position.back_to_back() > 0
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
            return Placements::none(self.rules, self.board(), self.current());
        }
        self.position.placements(self.rules, self.current())
    }

    /// Locks a piece at the cells of `placement`, with the best spin that reaches them, and brings
    /// on the next. Where the piece is the [`alternate`](Self::alternate), it holds first.
    ///
    /// # Errors
    ///
    /// Where the game is over, the piece is not in play, or it can't come to rest there.
    #[inline]
    pub fn place(&mut self, placement: Placement) -> Result<Outcome, MoveError> {
        self.place_as(placement, None)
    }

    /// As [`place`](Self::place), but the piece locks with `spin`, which may be [`Spin::None`].
    /// [`Placements::spins`] lists those that can be named.
    ///
    /// # Errors
    ///
    /// Also [`MoveError::NoSuchSpin`] where no path gives that spin there.
    pub fn place_with_spin(
        &mut self,
        placement: Placement,
        spin: Spin,
    ) -> Result<Outcome, MoveError> {
        self.place_as(placement, Some(spin))
    }

    /// Swaps the current piece with the held one, or with the next where none is held. It can be
    /// used once between locks.
    ///
    /// # Errors
    ///
    /// Where the game is over, or hold is not available.
    pub fn hold(&mut self) -> Result<(), MoveError> {
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        self.alternate().ok_or(MoveError::NoHold)?;
        match self.position.hold(self.current()) {
            Some(held) => self.deal.queue[0] = held,
            None => self.deal.advance(self.rules.randomizer),
        }
        self.check_spawn();
        Ok(())
    }

    /// Pushes `rows` rows in from below, each full but for column `hole`. This can end the game.
    ///
    /// # Errors
    ///
    /// Where the game is over, there are over 40 rows, or the hole is off the board.
    pub fn add_garbage(&mut self, rows: usize, hole: usize) -> Result<(), MoveError> {
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        if rows > Board::HEIGHT || hole >= Board::WIDTH {
            return Err(MoveError::BadGarbage);
        }
        if !self.position.board.raise(rows, hole) || self.board().height() > self.rules.height() {
            self.end(Ending::Overflow);
        }
        self.check_spawn();
        Ok(())
    }

    #[inline(always)]
    fn place_as(&mut self, placement: Placement, spin: Option<Spin>) -> Result<Outcome, MoveError> {
        let view = self.view().ok_or(MoveError::GameOver)?;
        let holds = view.needs_hold(placement.piece())?;
        let placement = self.resolve(placement, spin)?;
        if holds {
            self.hold()?;
        }
        Ok(self.lock(placement))
    }

    /// As [`Placements::resolve`]. A straight drop that can't be a spin needs no search.
    #[inline(always)]
    fn resolve(&self, placement: Placement, spin: Option<Spin>) -> Result<Placement, MoveError> {
        let (rules, board) = (&self.rules, self.board());
        let dropped = placement.canonical().with_spin(Spin::None);
        if board.landing(placement).y() == placement.y()
            && spin.is_none_or(|spin| spin == Spin::None)
            && (rules.reaches_every_drop(board) || self.has_direct_path(dropped))
            && (rules.drops_straight() || corner_spin(board, dropped, false) == Spin::None)
        {
            return Ok(dropped);
        }
        self.search_for(placement, spin)
    }

    /// Whether a new piece gets to `target` by turning where it spawns, shifting and dropping.
    #[inline(never)]
    fn has_direct_path(&self, target: Placement) -> bool {
        let start = self.position.spawn(self.rules, target.piece());
        let above = start.and_then(|it| self.rules.steer(self.board(), it, target));
        // Against the ceiling, even a straight drop can be immobile, and so a spin.
        above.is_some_and(|it| it.y() >= target.y()) && target.top() < Board::HEIGHT
    }

    #[inline(never)]
    fn search_for(&self, placement: Placement, spin: Option<Spin>) -> Result<Placement, MoveError> {
        let resolve = |all: &Placements| all.resolve(placement, spin);
        (self.position).with_placements(self.rules, placement.piece(), resolve)
    }

    /// Locks the current piece at a resting place that it is known to reach.
    #[inline(always)]
    pub(super) fn lock(&mut self, placement: Placement) -> Outcome {
        let mut outcome = self.position.lock(self.rules, placement);
        self.ending = outcome.ending;
        if outcome.ending != Some(Ending::Overflow) {
            if self.rules.scores_points() {
                outcome.score = outcome.score.saturating_mul(self.level());
            }
            self.score.count(&outcome);
            self.deal.advance(self.rules.randomizer);
            self.check_spawn();
        }
        outcome.ending = self.ending;
        outcome
    }

    /// Adds the points for a soft or hard drop, under rules that have them.
    pub(super) fn add_drop_points(&mut self, points: u64) {
        if self.rules.scores_points() {
            self.score.add_points(points);
        }
    }

    #[inline]
    pub(super) fn end(&mut self, ending: Ending) {
        self.ending.get_or_insert(ending);
    }

    /// Ends the game where the current piece has no room to appear.
    #[inline]
    fn check_spawn(&mut self) {
        if self.position.spawn(self.rules, self.current()).is_none() {
            self.end(Ending::BlockOut);
        }
    }
}
