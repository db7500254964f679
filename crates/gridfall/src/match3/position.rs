//! What a player sees of a game.

use super::engine::{AnyState, CHANNELS, Counts, with_state};
use super::{Game, Goal, Kind, Level, Square, Status, Swap};
use crate::{Cell, Grid, GridError, Random};

/// All of a [`Game`] but the tiles to come. It is all that a [`Bot`](super::Bot) is given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) level: Level,
    pub(super) state: AnyState,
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
        self.counts().status
    }

    /// What each cell holds.
    pub fn board(&self) -> Grid<Square> {
        with_state!(&self.state, state => self.level.setup().squares(&state.board))
    }

    /// What `cell` holds, if it is on the board.
    pub fn square(&self, cell: Cell) -> Option<Square> {
        let (setup, inside) = (self.level.setup(), self.level.size().contains(cell));
        inside.then(|| with_state!(&self.state, state => setup.square(&state.board, cell)))
    }

    /// The layers of `kind` on the whole board. A kind that is not the level's has none.
    pub fn blockers(&self, kind: Kind) -> u32 {
        match self.level.setup().kinds.present.contains(&kind) {
            true => with_state!(&self.state, state => state.layers(kind)),
            false => 0,
        }
    }

    /// Whether `swap` can be played now.
    #[inline]
    pub fn is_legal(&self, swap: Swap) -> bool {
        with_state!(&self.state, state => state.is_legal(self.level.setup(), swap))
    }

    /// Each legal move once, with swaps dragged right or down. There are none once the game is over.
    ///
    /// Swaps to the right come first and taps last. Each kind goes column by column, from the top.
    pub fn legal_swaps(&self) -> impl Iterator<Item = Swap> + use<> {
        with_state!(&self.state, state => state.legal_moves(self.level.setup()))
    }

    /// The moves played.
    pub fn moves_played(&self) -> u32 {
        self.counts().moves
    }

    /// The moves left. It stays 0 while a playtest plays on past the limit.
    pub fn moves_left(&self) -> u32 {
        self.counts().moves_left(self.level.setup())
    }

    /// The level's move limit, plus the moves that boosters added.
    pub fn move_limit(&self) -> u32 {
        self.level.moves() + self.counts().extra_moves
    }

    /// The points scored.
    pub fn score(&self) -> u64 {
        self.counts().score
    }

    /// How many of the level's [star scores](Level::stars) the score has reached.
    pub fn stars(&self) -> u32 {
        let stars = self.level.stars().iter();
        stars.filter(|&&score| self.score() >= score).count() as u32
    }

    /// The times that a board with no legal move was shuffled or redealt.
    pub fn shuffles(&self) -> u32 {
        self.counts().shuffles()
    }

    /// Each goal with how much of it is done, from 0 to its [target](Goal::target).
    pub fn progress(&self) -> impl ExactSizeIterator<Item = (Goal, u64)> {
        let done = |goal: Goal| {
            let done = with_state!(&self.state, state => state.progress(self.level.setup(), goal));
            done.min(goal.target())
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
    /// | 2, 3, 4 | the layers of jelly, crate and lock, or of what lies under, fills or is loose, and covers |
    /// | 5 | 1 inside the outline, 0 in a gap |
    ///
    /// # Errors
    ///
    /// Fails where `out` is of another length.
    pub fn write_observation(&self, out: &mut [u8]) -> Result<(), GridError> {
        self.expect_planes(CHANNELS, out.len())?;
        with_state!(&self.state, state => state.observe(self.level.setup(), out));
        Ok(())
    }

    /// Writes which swaps are legal, in shape `[2, rows, columns]`: each cell with the one to its
    /// right, then with the one below. [`Swap::from_index`] reads a place in it.
    ///
    /// # Errors
    ///
    /// Fails where `out` is of another length.
    pub fn write_legal_mask(&self, out: &mut [bool]) -> Result<(), GridError> {
        self.write_mask(2, out)
    }

    /// Writes which moves are legal, in shape `[3, rows, columns]`: the two planes of
    /// [`write_legal_mask`](Self::write_legal_mask), then the cells that can be tapped.
    /// [`Swap::from_move_index`] reads a place in it.
    ///
    /// # Errors
    ///
    /// Fails where `out` is of another length.
    pub fn write_move_mask(&self, out: &mut [bool]) -> Result<(), GridError> {
        self.write_mask(3, out)
    }

    fn write_mask(&self, planes: usize, out: &mut [bool]) -> Result<(), GridError> {
        self.expect_planes(planes, out.len())?;
        with_state!(&self.state, state => state.write_legal_mask(self.level.setup(), out));
        Ok(())
    }

    #[inline]
    pub(super) fn counts(&self) -> &Counts {
        self.state.counts()
    }

    /// Cells with numbers that add up to what is left to do in each. For a `goal` those are the
    /// layers of its kind or, where that paints, 1 for a cell without it. With no goal, they are
    /// the layers of all kinds but paints.
    pub(super) fn layers_left(&self, goal: Option<Goal>) -> impl Iterator<Item = (Cell, u64)> {
        let (setup, kind) = (self.level.setup(), goal.and_then(Goal::kind));
        let any = setup.has_obstacles && goal.is_some() == kind.is_some();
        let layers = any.then(|| with_state!(&self.state, state => state.layers_left(setup, kind)));
        layers.into_iter().flat_map(|layers| layers.terms())
    }

    fn expect_planes(&self, planes: usize, length: usize) -> Result<(), GridError> {
        let fits = length == planes * self.level.size().area();
        fits.then_some(()).ok_or(GridError::WrongCount)
    }
}
