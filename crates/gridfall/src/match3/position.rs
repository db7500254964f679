//! What a player sees of a game.

use super::engine::{CHANNELS, State};
use super::{Game, Goal, Level, Square, Status, Swap};
use crate::{Grid, GridError, Random};

/// All of a [`Game`] but the tiles to come. It is all that a [`Bot`](super::Bot) is given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) level: Level,
    pub(super) state: State,
}

impl Position {
    /// The number of planes that [`write_observation`](Self::write_observation) fills.
    pub const CHANNELS: usize = CHANNELS;

    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Whether the game goes on, or why it ended.
    #[inline]
    pub fn status(&self) -> Status {
        self.state.status
    }

    /// What each cell holds.
    pub fn board(&self) -> Grid<Square> {
        self.level.setup().squares(&self.state.board)
    }

    /// Whether `swap` can be played now.
    #[inline]
    pub fn is_legal(&self, swap: Swap) -> bool {
        self.state.swaps.contains(swap)
    }

    /// Each legal swap once, dragged right or down. There are none once the game is over.
    ///
    /// Those to the right come first, and each kind goes column by column, from the top.
    pub fn legal_swaps(&self) -> impl Iterator<Item = Swap> + use<> {
        self.state.swaps.iter()
    }

    /// The moves played.
    pub fn moves_played(&self) -> u32 {
        self.state.moves
    }

    /// The moves left. It stays 0 while a playtest plays on past the limit.
    pub fn moves_left(&self) -> u32 {
        self.level.moves().saturating_sub(self.state.moves)
    }

    /// The points scored.
    pub fn score(&self) -> u64 {
        self.state.score
    }

    /// The times that the board was shuffled.
    pub fn shuffles(&self) -> u32 {
        self.state.shuffles()
    }

    /// Each goal with how much of it is done, from 0 to its [target](Goal::target).
    pub fn progress(&self) -> impl ExactSizeIterator<Item = (Goal, u64)> {
        let done = |goal: Goal| {
            self.state
                .progress(self.level.setup(), goal)
                .min(goal.target())
        };
        self.level
            .goals()
            .iter()
            .map(move |&goal| (goal, done(goal)))
    }

    /// A game that goes on from here with tiles drawn from `random`, for looking ahead.
    pub fn imagine(&self, random: Random) -> Game {
        let position = self.clone();
        Game { position, random }
    }

    /// Writes the board as bytes of shape `[CHANNELS, rows, columns]`, without allocating.
    ///
    /// | plane | holds |
    /// | --- | --- |
    /// | 0 | the color's [index](super::Color::index) plus 1, or 0 for none |
    /// | 1 | the [special](super::Special)'s number, or 0 for none |
    /// | 2, 3, 4 | the layers of jelly, crate and lock |
    /// | 5 | 1 inside the outline, 0 in a gap |
    ///
    /// # Errors
    ///
    /// Fails where `out` is of another length.
    pub fn write_observation(&self, out: &mut [u8]) -> Result<(), GridError> {
        self.expect_planes(CHANNELS, out.len())?;
        self.state.observe(self.level.setup(), out);
        Ok(())
    }

    /// Writes which swaps are legal, in shape `[2, rows, columns]`: each cell with the one to its
    /// right, then with the one below. [`Swap::from_index`] reads a place in it.
    ///
    /// # Errors
    ///
    /// Fails where `out` is of another length.
    pub fn write_legal_mask(&self, out: &mut [bool]) -> Result<(), GridError> {
        self.expect_planes(2, out.len())?;
        self.state.write_legal_mask(self.level.setup(), out);
        Ok(())
    }

    fn expect_planes(&self, planes: usize, length: usize) -> Result<(), GridError> {
        let fits = length == planes * self.level.size().area();
        fits.then_some(()).ok_or(GridError::WrongCount)
    }
}
