//! A game driven by inputs and ticks, with gravity and lock delay.

mod saved;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::{Board, Ending, Game, Input, MoveError, Outcome, Piece, Placement};

/// How many ticks a piece may lie on the stack before it locks.
const LOCK_DELAY: u8 = 30;
/// How many moves may restart that delay, until the piece reaches a new lowest row.
const MAX_RESETS: u8 = 15;
/// One row, in the units of [`GRAVITY`].
const ROW: u32 = 1 << 16;

/// The fall in one tick at levels 1 to 20, up to 20 rows. By the guideline, a row takes
/// `(0.8 - 0.007 * n)^n` seconds, where `n` is the level less one.
const GRAVITY: [u32; 20] = {
    let mut gravity = [0; 20];
    const_for!(n in 0..20 => {
        let mut ticks = LiveGame::TICKS_PER_SECOND as f64;
        const_for!(_factor in 0..n => { ticks *= 0.8 - 0.007 * n as f64; });
        gravity[n] = (ROW as f64 / ticks).min(20.0 * ROW as f64 - 1.0) as u32 + 1;
    });
    gravity
};

/// A [`Game`] with a falling piece. Call [`tick`](Self::tick) 60 times a second.
///
/// A piece locks after half a second on the stack. A move or turn restarts that delay, at most 15
/// times for each new lowest row; after that, it runs out whatever the piece does. A soft drop
/// scores 1 a row and a hard drop 2. Under research rules the piece waits above the board until
/// it is hard-dropped.
///
/// ```
/// use gridfall::stacker::{Game, Input, LiveGame, Rules};
///
/// let mut live = LiveGame::new(Game::new(Rules::GUIDELINE, 7, 0));
/// live.input(Input::Left)?;
/// let outcome = std::iter::repeat_with(|| live.tick()).flatten().next().unwrap();
/// assert_eq!(outcome.placement.y(), 0);
/// # Ok::<(), gridfall::stacker::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "saved::Saved", into = "saved::Saved")]
pub struct LiveGame {
    game: Game,
    /// `None` once the game is over.
    falling: Option<Placement>,
    clock: Clock,
}

/// How far the falling piece is from its next fall, and from locking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Clock {
    /// The part of a row that gravity has built up.
    fallen: u16,
    /// The ticks spent on the stack since the delay last started.
    waited: u8,
    resets: u8,
    /// The lowest row that the piece has reached.
    lowest: u8,
}

impl LiveGame {
    /// The number of ticks in a second.
    pub const TICKS_PER_SECOND: u32 = 60;

    /// Spawns the current piece of `game`.
    pub fn new(game: Game) -> Self {
        let mut live = Self {
            game,
            falling: None,
            clock: Clock::default(),
        };
        live.spawn();
        live
    }

    /// The game, without the falling piece's position.
    #[inline]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The falling piece, or `None` when the game is over.
    #[inline]
    pub fn falling(&self) -> Option<Placement> {
        self.falling
    }

    /// Where a hard drop would lock it.
    pub fn ghost(&self) -> Option<Placement> {
        Some(self.game.rules().ghost(self.game.board(), self.falling?))
    }

    /// Whether [`input`](Self::input) would succeed.
    #[inline(always)]
    pub fn allows(&self, input: Input) -> bool {
        let Some(piece) = self.falling else {
            return false;
        };
        match input {
            Input::Hold => self.game.alternate().is_some(),
            Input::HardDrop => true,
            Input::HalfTurn => self.step(piece, input).is_some(),
            _ => {
                self.game.rules().is_in_the_open(self.game.board(), piece)
                    || self.step(piece, input).is_some()
            }
        }
    }

    /// Carries out `input`. A hard drop gives the outcome of its lock.
    ///
    /// # Errors
    ///
    /// Where the game is over, the piece is blocked, or hold is not available.
    #[inline]
    pub fn input(&mut self, input: Input) -> Result<Option<Outcome>, MoveError> {
        let piece = self.falling.ok_or(MoveError::GameOver)?;
        match input {
            Input::Hold => {
                self.game.hold()?;
                self.spawn();
            }
            Input::HardDrop => {
                let ghost = self.game.rules().ghost(self.game.board(), piece);
                let rows = piece.y().saturating_sub(ghost.y());
                self.game.add_drop_points(2 * rows as u64);
                return Ok(Some(self.lock(ghost)));
            }
            _ => {
                let moved = self.step(piece, input).ok_or(MoveError::Blocked)?;
                if input == Input::SoftDrop {
                    self.game.add_drop_points(1);
                    self.clock.fallen = 0;
                } else if self.clock.waited > 0 && self.clock.resets < MAX_RESETS {
                    self.clock.waited = 0;
                    self.clock.resets += 1;
                }
                self.move_to(moved);
            }
        }
        Ok(None)
    }

    /// Lets a sixtieth of a second pass, and gives the outcome if the piece locks.
    pub fn tick(&mut self) -> Option<Outcome> {
        self.wait(1)
    }

    /// Lets `ticks` pass in one step. If the piece locks sooner, it stops there and gives the outcome.
    #[inline]
    pub fn wait(&mut self, mut ticks: u32) -> Option<Outcome> {
        let is_falling = !self.game.rules().drops_straight() && ticks > 0;
        let piece = self.falling.filter(|_| is_falling)?;
        let level = self.game.level().min(GRAVITY.len() as u64) as usize;
        let (gravity, before) = (u64::from(GRAVITY[level - 1]), u64::from(self.clock.fallen));
        let fallen = before + gravity * u64::from(ticks);
        let gap = self.game.board().gap_under(piece);
        let to_stack = gap as u64 * u64::from(ROW);
        if fallen < to_stack {
            self.clock.fallen = fallen as u16;
            self.move_to(piece.lowered((fallen / u64::from(ROW)) as usize));
            return None;
        }
        // The tick in which the piece lands already counts toward the lock delay.
        ticks -= (to_stack.saturating_sub(before + 1) / gravity) as u32;
        let piece = piece.lowered(gap);
        self.move_to(piece);
        self.clock.fallen = 0;
        let waited = u32::from(self.clock.waited).saturating_add(ticks);
        self.clock.waited = waited.min(LOCK_DELAY.into()) as u8;
        (self.clock.waited == LOCK_DELAY).then(|| self.lock(piece))
    }

    /// As [`Game::add_garbage`]. Where the stack meets the falling piece, it pushes the piece up.
    ///
    /// # Errors
    ///
    /// Those of [`Game::add_garbage`].
    pub fn add_garbage(&mut self, rows: usize, hole: usize) -> Result<(), MoveError> {
        let piece = self.falling.ok_or(MoveError::GameOver)?;
        self.game.add_garbage(rows, hole)?;
        if !self.game.rules().drops_straight() {
            let raised = |y| {
                if y == piece.y() {
                    piece
                } else {
                    piece.in_row(y)
                }
            };
            let mut higher = (piece.y()..Board::HEIGHT).map(raised);
            self.falling = higher.find(|&piece| self.game.board().fits(piece));
        }
        if self.falling.is_none() || self.game.is_over() {
            self.game.end(Ending::Overflow);
            self.falling = None;
        }
        Ok(())
    }

    /// As [`Game::extend_queue`].
    #[must_use = "the pieces that were not taken must be offered again"]
    pub fn extend_queue(&mut self, pieces: &[Piece]) -> usize {
        self.game.extend_queue(pieces)
    }

    #[inline]
    fn spawn(&mut self) {
        let spawned = self
            .game
            .position()
            .spawn(self.game.rules(), self.game.current());
        self.falling = spawned.filter(|_| !self.game.is_over());
        self.clock = Clock {
            lowest: self.falling.map_or(0, |piece| piece.y() as u8),
            ..Clock::default()
        };
    }

    #[inline(always)]
    fn step(&self, piece: Placement, input: Input) -> Option<Placement> {
        self.game.rules().step(self.game.board(), piece, input)
    }

    #[inline]
    fn move_to(&mut self, piece: Placement) {
        self.falling = Some(piece);
        if piece.y() < self.clock.lowest.into() {
            (self.clock.lowest, self.clock.waited, self.clock.resets) = (piece.y() as u8, 0, 0);
        }
    }

    fn lock(&mut self, piece: Placement) -> Outcome {
        let outcome = self.game.lock(piece);
        self.spawn();
        outcome
    }
}
