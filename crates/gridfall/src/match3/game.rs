//! A game in play.

use serde::{Deserialize, Serialize};

use super::engine::{AnyState, Counts, Log, Report, with_state};
use super::saved::Saved;
use super::{
    Action, ActionError, BoostError, Booster, Event, Level, MoveError, Position, Side, SpecialGoal,
    Status, Swap,
};
use crate::Random;

/// The stream of a game's [`Random`] numbers that deals its tiles.
const DEAL_STREAM: u64 = 0;

/// A [`Position`] and the hidden stream of tiles to come.
///
/// It is serialized whole, level included, and checked when it is read back.
///
/// ```
/// use gridfall::match3::{Game, Level, Status};
///
/// let (seed, number) = (7, 0);
/// let mut game = Game::new(&Level::default(), seed, number);
/// while let Some(swap) = game.position().legal_swaps().next() {
///     assert!(game.play(swap)?.cleared() > 0);
/// }
/// assert_ne!(game.position().status(), Status::Playing);
/// # Ok::<(), gridfall::match3::MoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Saved", into = "Saved")]
pub struct Game {
    pub(super) position: Position,
    pub(super) random: Random,
}

/// What one move or booster did.
///
/// It is serialized as `cleared`, `waves` and `score`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Outcome {
    cleared: u64,
    waves: u64,
    #[serde(with = "crate::word")]
    score: u64,
    #[serde(skip)]
    report: Report,
}

impl Game {
    /// Deals the game numbered `number` under `seed`. It is the same on every platform and in
    /// every release.
    pub fn new(level: &Level, seed: u64, number: u64) -> Self {
        let mut random = Random::new(seed, number, DEAL_STREAM);
        let (level, state) = (level.clone(), AnyState::deal(level.setup(), &mut random));
        let position = Position { level, state };
        Self { position, random }
    }

    /// Deals another game of the same level in place of this one.
    pub fn restart(&mut self, seed: u64, number: u64) {
        self.random = Random::new(seed, number, DEAL_STREAM);
        let Position { level, state } = &mut self.position;
        with_state!(state, state => state.deal(level.setup(), &mut self.random));
    }

    /// The board, the legal swaps and the progress so far.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Plays `swap` and all that follows from it, and shuffles where that leaves no legal move.
    ///
    /// # Errors
    ///
    /// Fails where the game is over or the swap is illegal.
    #[inline]
    pub fn play(&mut self, swap: Swap) -> Result<Outcome, MoveError> {
        self.play_into(swap, Log(None))
    }

    /// Does what [`play`](Self::play) does, and appends all that happens to `events`.
    ///
    /// # Errors
    ///
    /// Fails as `play` does, and then appends nothing.
    pub fn play_with_events(
        &mut self,
        swap: Swap,
        events: &mut Vec<Event>,
    ) -> Result<Outcome, MoveError> {
        self.play_into(swap, Log(Some(events)))
    }

    /// It is not inlined, or each crate that plays would compile the engine anew.
    fn play_into(&mut self, swap: Swap, log: Log) -> Result<Outcome, MoveError> {
        if !self.position.is_legal(swap) {
            return Err(self.refusal(swap));
        }
        let Position { level, state } = &mut self.position;
        with_state!(state, state => {
            let before = Outcome::of(&state.counts, Report::default());
            let report = state.play(level.setup(), swap, &mut self.random, log);
            Ok(Outcome::of(&state.counts, report).since(before))
        })
    }

    #[cold]
    fn refusal(&self, swap: Swap) -> MoveError {
        let (position, cells) = (&self.position, [swap.from(), swap.to()]);
        let movable = |cell| with_state!(&position.state, state => state.board.is_movable(cell));
        let walled = |side: Side| {
            side.of(swap.from()) == Some(swap.to())
                && position.level.setup().walls.has(swap.from(), side)
        };
        if position.status() != Status::Playing {
            MoveError::GameOver
        } else if swap.is_tap() {
            MoveError::NothingToTap
        } else if !cells.into_iter().all(movable) {
            MoveError::Immovable
        } else if Side::ALL.into_iter().any(walled) {
            MoveError::Wall
        } else {
            MoveError::NoRun
        }
    }

    /// Uses `booster`.
    ///
    /// ```
    /// use gridfall::Cell;
    /// use gridfall::match3::{Booster, Game, Level};
    ///
    /// let mut game = Game::new(&Level::default(), 7, 0);
    /// game.boost(Booster::Moves(5))?;
    /// assert!(game.boost(Booster::Hammer(Cell::new(4, 4)))?.cleared() > 0);
    /// assert_eq!(game.position().moves_left(), Level::default().moves() + 5);
    /// # Ok::<(), gridfall::match3::BoostError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails where the booster would do nothing, or can't be used at this point of the game.
    pub fn boost(&mut self, booster: Booster) -> Result<Outcome, BoostError> {
        self.boost_with_events(booster, &mut Vec::new())
    }

    /// Does what [`boost`](Self::boost) does, and appends all that happens to `events`.
    ///
    /// # Errors
    ///
    /// Fails as `boost` does, and then appends nothing.
    pub fn boost_with_events(
        &mut self,
        booster: Booster,
        events: &mut Vec<Event>,
    ) -> Result<Outcome, BoostError> {
        let Position { level, state } = &mut self.position;
        let before = Outcome::of(state.counts(), Report::default());
        let (setup, random) = (level.setup(), &mut self.random);
        let report = with_state!(state, state => state.boost(setup, booster, random, events))?;
        Ok(Outcome::of(state.counts(), report).since(before))
    }

    /// Plays a move or uses a booster.
    ///
    /// # Errors
    ///
    /// Fails as [`play`](Self::play) or [`boost`](Self::boost) does.
    pub fn act(&mut self, action: Action) -> Result<Outcome, ActionError> {
        Ok(match action {
            Action::Move(swap) => self.play(swap)?,
            Action::Boost(booster) => self.boost(booster)?,
        })
    }

    /// Does what [`act`](Self::act) does, and appends all that happens to `events`.
    ///
    /// # Errors
    ///
    /// Fails as `act` does, and then appends nothing.
    pub fn act_with_events(
        &mut self,
        action: Action,
        events: &mut Vec<Event>,
    ) -> Result<Outcome, ActionError> {
        Ok(match action {
            Action::Move(swap) => self.play_with_events(swap, events)?,
            Action::Boost(booster) => self.boost_with_events(booster, events)?,
        })
    }

    /// Grants a game that is out of moves one more.
    pub(super) fn play_on(&mut self) {
        let Position { level, state } = &mut self.position;
        with_state!(state, state => state.play_on(level.setup(), &mut self.random));
    }
}

impl Outcome {
    /// The game's totals so far, with the `report` of its last move.
    #[inline]
    fn of(counts: &Counts, report: Report) -> Self {
        Self {
            cleared: counts.cleared,
            waves: counts.waves,
            score: counts.score,
            report,
        }
    }

    #[inline]
    fn since(self, before: Self) -> Self {
        Self {
            cleared: self.cleared - before.cleared,
            waves: self.waves - before.waves,
            score: self.score - before.score,
            ..self
        }
    }

    /// The tiles cleared.
    pub const fn cleared(self) -> u64 {
        self.cleared
    }

    /// The waves, the first included.
    pub const fn waves(self) -> u64 {
        self.waves
    }

    /// The points scored.
    pub const fn score(self) -> u64 {
        self.score
    }

    /// How many of `special` matches made.
    pub const fn made(self, special: SpecialGoal) -> u32 {
        self.report.made[special as usize]
    }

    /// The cells that blockers spread to or were made in.
    pub const fn grown(self) -> u32 {
        self.report.grown
    }

    /// The items that left.
    pub const fn items(self) -> u32 {
        self.report.items
    }

    /// Whether the plain tiles then got new colors, since no shuffle left a legal move.
    pub const fn redealt(self) -> bool {
        self.report.redealt
    }
}
