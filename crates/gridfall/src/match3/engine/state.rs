//! A game between moves, and the course of one move.

use fearless_simd::{Simd, dispatch};

use super::bits::Bits;
use super::board::Board;
use super::log::Log;
use super::runs::{Runs, Swaps};
use super::setup::Setup;
use super::{deal, gravity};
use crate::Random;
use crate::match3::{Event, Goal, Status, Swap};

/// The most waves in a move. A cascade that is still going then ends the game.
pub(crate) const MAX_WAVES: u32 = 1000;

/// All of a game but its level and its random stream.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct State {
    pub(crate) board: Board,
    /// Empty once the game is over.
    pub(crate) swaps: Swaps,
    pub(crate) status: Status,
    pub(crate) moves: u32,
    /// The times that the board had no legal swap while moves were left.
    pub(crate) dead_boards: u32,
    pub(crate) score: u64,
    pub(crate) cleared: u64,
    pub(crate) waves: u64,
    /// The tiles cleared of each color that a goal names.
    pub(crate) collected: [u64; 8],
}

impl State {
    /// The start of a game.
    pub(crate) fn deal(setup: &Setup, random: &mut Random) -> Self {
        let mut state = Self::default();
        dispatch!(setup.simd, simd => match deal::deal(simd, setup, random) {
            Some(board) => (state.board, state.swaps) = (board, Swaps::find(simd, &board)),
            None => (state.board.layers, state.status) = (setup.start.layers, Status::Undealt),
        });
        state
    }

    /// Plays the legal `swap`.
    pub(crate) fn play(&mut self, setup: &Setup, swap: Swap, random: &mut Random, mut log: Log) {
        dispatch!(setup.simd, simd => self.play_with(simd, setup, swap, random, &mut log));
        if self.status == Status::NoLegalSwap {
            self.resume(setup, random, log);
        }
    }

    #[inline(always)]
    fn play_with<S: Simd>(
        &mut self,
        simd: S,
        setup: &Setup,
        swap: Swap,
        random: &mut Random,
        log: &mut Log,
    ) {
        self.swap(simd, swap, log);
        let settled = self.cascade(simd, setup, swap, random, log);
        self.judge(simd, setup, settled);
    }

    /// The first phase of a move: the two tiles change places.
    #[inline(always)]
    fn swap<S: Simd>(&mut self, simd: S, swap: Swap, log: &mut Log) {
        log.with(move |events| events.push(Event::Swapped(swap)));
        self.board.exchange(simd, swap);
        self.moves += 1;
    }

    /// The second phase: waves and falls take turns. Says whether the board came to rest.
    #[inline(always)]
    fn cascade<S: Simd>(
        &mut self,
        simd: S,
        setup: &Setup,
        swap: Swap,
        random: &mut Random,
        log: &mut Log,
    ) -> bool {
        let mut wave = 1;
        while wave <= MAX_WAVES && self.wave(simd, setup, swap, wave, log) {
            gravity::settle(simd, setup, &mut self.board, random, log);
            wave += 1;
        }
        wave <= MAX_WAVES
    }

    /// The third phase: the game ends, or its legal swaps are listed. The last phase, for a board
    /// that has none, is [`resume`](Self::resume).
    #[inline(always)]
    fn judge<S: Simd>(&mut self, simd: S, setup: &Setup, settled: bool) {
        self.swaps = Swaps::default();
        self.status = if self.meets_goals(setup) {
            Status::Won
        } else if !settled {
            Status::Unsettled
        } else if self.moves >= setup.moves {
            Status::OutOfMoves
        } else {
            self.swaps = Swaps::find(simd, &self.board);
            match self.swaps.is_empty(simd) {
                true => Status::NoLegalSwap,
                false => Status::Playing,
            }
        };
    }

    /// Grants a game that is out of moves one more.
    #[inline]
    pub(crate) fn play_on(&mut self, setup: &Setup, random: &mut Random) {
        if self.status == Status::OutOfMoves {
            self.resume(setup, random, Log(None));
        }
    }

    /// Goes on from a board at rest, with a shuffle if one is needed.
    fn resume(&mut self, setup: &Setup, random: &mut Random, mut log: Log) {
        self.status = Status::Playing;
        if self.find_swaps(setup) {
            return;
        }
        self.dead_boards += 1;
        let board = &mut self.board;
        if setup.rules.shuffle
            && dispatch!(setup.simd, simd => deal::shuffle(simd, setup.size, board, random, &mut log))
        {
            self.find_swaps(setup);
        } else {
            self.status = Status::NoLegalSwap;
        }
    }

    /// Lists the legal swaps, and says whether there are any.
    pub(crate) fn find_swaps(&mut self, setup: &Setup) -> bool {
        self.swaps = dispatch!(setup.simd, simd => Swaps::find(simd, &self.board));
        self.swaps != Swaps::default()
    }

    /// Makes the legal `swap` and clears its first wave, which takes no luck. Nothing falls, so
    /// the result is only fit to be judged.
    pub(crate) fn preview(&mut self, setup: &Setup, swap: Swap) {
        dispatch!(setup.simd, simd => {
            self.board.exchange(simd, swap);
            self.wave(simd, setup, swap, 1, &mut Log(None));
        });
    }

    /// A uniformly random legal swap.
    #[inline]
    pub(crate) fn random_swap(&self, setup: &Setup, random: &mut Random) -> Option<Swap> {
        dispatch!(setup.simd, simd => self.swaps.pick(simd, random))
    }

    /// Every dead board was shuffled, but for one that ended the game.
    pub(crate) fn shuffles(&self) -> u32 {
        self.dead_boards - u32::from(self.status == Status::NoLegalSwap)
    }

    /// How much of `goal` is done. It may be more than the goal asks.
    #[inline(always)]
    pub(crate) fn progress(&self, setup: &Setup, goal: Goal) -> u64 {
        match goal {
            Goal::Collect { color, .. } => self.collected[color.index()],
            Goal::Score { .. } => self.score,
            Goal::Remove { obstacle, .. } => {
                let index = obstacle as usize;
                u64::from(setup.layers[index] - self.board.layers[index].sum())
            }
        }
    }

    #[inline(always)]
    pub(crate) fn meets_goals(&self, setup: &Setup) -> bool {
        for &goal in &setup.goals {
            if self.progress(setup, goal) < goal.target() {
                return false;
            }
        }
        !setup.goals.is_empty()
    }
}

impl Board {
    /// The cells that would begin a wave: those in runs, and lit bombs.
    pub(crate) fn pending_clears(&self, setup: &Setup) -> Bits {
        dispatch!(setup.simd, simd => (Runs::find(simd, self).cells() | self.specials.lit(simd)).bits())
    }
}
