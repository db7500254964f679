//! A game between moves.

use fearless_simd::dispatch;

use super::bits::Bits;
use super::board::Board;
use super::deal::{self, Colors};
use super::digits::Digits;
use super::log::Log;
use super::mechanics::Mechanics;
use super::runs::Runs;
use super::setup::Setup;
use super::swaps::{LegalMoves, Swaps, taps};
use crate::match3::{Goal, Kind, Place, Status, Swap};
use crate::{Cell, Random};

/// All of a game but its level and its random stream.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct State<M> {
    pub(crate) board: Board<M>,
    /// Empty once the game is over.
    pub(super) swaps: Swaps,
    pub(crate) counts: Counts,
}

/// How a game stands, apart from its board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts {
    pub(crate) status: Status,
    pub(crate) moves: u32,
    /// The moves that boosters added to the limit.
    pub(crate) extra_moves: u32,
    /// The boosters used.
    pub(crate) boosters: u32,
    /// The times that the board had no legal move while moves were left.
    pub(crate) dead_boards: u32,
    pub(crate) score: u64,
    pub(crate) cleared: u64,
    pub(crate) waves: u64,
    /// The tiles cleared of each color that a goal names.
    pub(crate) collected: [u64; 8],
}

impl Counts {
    /// Every dead board was shuffled, but for one that ended the game.
    pub(crate) fn shuffles(&self) -> u32 {
        self.dead_boards - u32::from(self.status == Status::NoLegalSwap)
    }

    #[inline(always)]
    pub(crate) fn moves_left(&self, setup: &Setup) -> u32 {
        (setup.moves + self.extra_moves).saturating_sub(self.moves)
    }
}

impl<M: Mechanics> State<M> {
    /// Becomes the start of a game.
    pub(crate) fn deal(&mut self, setup: &Setup, random: &mut Random) {
        self.counts = Counts::default();
        dispatch!(setup.simd, simd => match deal::deal(simd, setup, random) {
            Some(board) => (self.board, self.swaps) = (board, Swaps::find(simd, setup, &board)),
            None => self.give_up_dealing(setup),
        });
    }

    /// Leaves only the blockers that don't fall.
    #[cold]
    fn give_up_dealing(&mut self, setup: &Setup) {
        (self.board, self.swaps) = (setup.start.keeping(), Swaps::default());
        self.board
            .each_tile_plane(setup, |plane| *plane = Bits::default());
        self.counts.status = Status::Undealt;
    }

    /// Grants a game that is out of moves one more.
    #[inline]
    pub(crate) fn play_on(&mut self, setup: &Setup, random: &mut Random) {
        if self.counts.status == Status::OutOfMoves {
            self.resume(setup, random, Log(None));
        }
    }

    /// Goes on from a board at rest, with a shuffle or else a redeal if one is needed. Says whether
    /// it took a redeal.
    pub(super) fn resume(&mut self, setup: &Setup, random: &mut Random, mut log: Log) -> bool {
        self.counts.status = Status::Playing;
        if self.find_moves(setup) {
            return false;
        }
        self.counts.dead_boards += 1;
        let rules = &setup.rules;
        if rules.shuffle && self.rearrange(setup, Colors::Same, random, &mut log) {
            return false;
        }
        let redealt =
            rules.shuffle && rules.redeal && self.rearrange(setup, Colors::New, random, &mut log);
        if !redealt {
            self.counts.status = Status::NoLegalSwap;
        }
        redealt
    }

    /// Arranges the plain tiles so that there is a legal move, and says whether a way was found.
    pub(super) fn rearrange(
        &mut self,
        setup: &Setup,
        colors: Colors,
        random: &mut Random,
        log: &mut Log,
    ) -> bool {
        let board = &mut self.board;
        dispatch!(setup.simd, simd => deal::shuffle(simd, setup, board, colors, random, log))
            && self.find_moves(setup)
    }

    /// Lists the legal swaps, and says whether there is any swap or tap.
    pub(crate) fn find_moves(&mut self, setup: &Setup) -> bool {
        dispatch!(setup.simd, simd => {
            self.swaps = Swaps::find(simd, setup, &self.board);
            self.swaps.allow_a_move(simd, setup, &self.board)
        })
    }

    /// The specials that can be tapped now.
    #[inline]
    pub(super) fn taps(&self, setup: &Setup) -> Bits {
        match M::ALL && setup.rules.tap && self.counts.status == Status::Playing {
            true => dispatch!(setup.simd, simd => taps(simd, setup, &self.board).bits()),
            false => Bits::default(),
        }
    }

    #[inline]
    pub(crate) fn is_legal(&self, setup: &Setup, swap: Swap) -> bool {
        match swap.is_tap() {
            true => self.taps(setup).contains(swap.to()),
            false => self.swaps.contains(swap),
        }
    }

    /// The swaps to the right, those downward and the taps, each kind column by column.
    #[inline]
    pub(crate) fn legal_moves(&self, setup: &Setup) -> LegalMoves {
        LegalMoves::new(&self.swaps, self.taps(setup))
    }

    /// A uniformly random legal move.
    #[inline]
    pub(crate) fn random_move(&self, setup: &Setup, random: &mut Random) -> Option<Swap> {
        let taps = self.taps(setup);
        dispatch!(setup.simd, simd => self.swaps.pick::<M, _>(simd, &taps, random))
    }

    /// How much of `goal` is done. It may be more than the goal asks.
    #[inline(always)]
    pub(crate) fn progress(&self, setup: &Setup, goal: Goal) -> u64 {
        match (goal, self.board.more.extras()) {
            (Goal::Collect { color, .. }, _) => self.counts.collected[color.index()],
            (Goal::Score { .. }, _) => self.counts.score,
            (Goal::Remove { obstacle, .. }, None) => {
                let index = obstacle as usize;
                u64::from(setup.layers[index] - self.board.layers[index].sum())
            }
            (Goal::Remove { obstacle, .. }, Some(extras)) => extras.removed[obstacle as usize],
            (Goal::Count { kind, .. }, Some(extras)) => match setup.kinds.of(kind).paints {
                true => extras.kinds[kind.index()].count().into(),
                false => extras.removed[kind.index()],
            },
            (Goal::Eliminate { kind, layers }, Some(_)) => {
                layers.saturating_sub(self.layers(kind).into())
            }
            (Goal::Make { special, .. }, Some(extras)) => extras.made[special as usize],
            (_, None) => unreachable!("a level with this goal is not basic"),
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

    /// The layers of `kind`, which is one of the level's, on the whole board.
    #[inline(always)]
    pub(crate) fn layers(&self, kind: Kind) -> u32 {
        self.board.layers_of(kind).sum()
    }

    /// Cells with numbers that add up to what is left to do in each: the layers of `kind` or, where
    /// that paints, 1 for a cell without it. With no `kind`, the layers of all kinds but paints.
    pub(crate) fn layers_left(&self, setup: &Setup, kind: Option<Kind>) -> LayersLeft {
        let mut layers = [Digits::ZERO; 4];
        match kind {
            Some(kind) if setup.kinds.of(kind).paints => {
                layers[0].0[0] = setup.outline.without(&self.board.layers_of(kind).0[0]);
            }
            Some(kind) => layers[0] = self.board.layers_of(kind),
            None => {
                layers = Place::ALL.map(|place| *self.board.layers_at(place));
                for &kind in &setup.kinds.painting {
                    layers[0].0[0] = layers[0].0[0].without(&self.board.layers_of(kind).0[0]);
                }
            }
        }
        LayersLeft(layers)
    }
}

/// See [`State::layers_left`].
pub(crate) struct LayersLeft([Digits; 4]);

impl LayersLeft {
    pub(crate) fn terms(self) -> impl Iterator<Item = (Cell, u64)> {
        self.0
            .into_iter()
            .filter(|layers| *layers != Digits::ZERO)
            .flat_map(Digits::terms)
    }
}

impl<M: Mechanics> Board<M> {
    /// The cells that would begin a wave: those in runs and squares, and lit bombs.
    pub(crate) fn pending_clears(&self, setup: &Setup) -> impl Iterator<Item = Cell> + use<M> {
        let cells = dispatch!(setup.simd, simd => {
            (Runs::find(simd, setup, self).cells() | self.specials.lit(simd)).bits()
        });
        cells.cells()
    }
}
