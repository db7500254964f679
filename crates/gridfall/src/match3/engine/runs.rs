//! Finds runs, and the swaps that would make one.
//!
//! The simple way walks each row and column, and tries each swap. Here, comparing the three color
//! planes with shifted copies of themselves says for all cells at once, and for all colors at
//! once, whether the tile at some offset is of the same color.

use fearless_simd::Simd;

use super::bits::{Bits, DOWN, Mask, Offset, RIGHT, cell_at, times};
use super::board::Board;
use crate::match3::{Special, Swap};
use crate::{Cell, Random};

/// The cells whose tile has the color of the tile at `offset` from them.
#[inline(always)]
fn alike<S: Simd>(simd: S, board: &Board, offset: Offset) -> Mask<S> {
    let colored = board.colored(simd);
    let mut alike = colored & colored.at(offset);
    for plane in &board.colors.0 {
        let plane = plane.load(simd);
        alike = alike - (plane ^ plane.at(offset));
    }
    alike
}

/// The runs along one axis.
#[derive(Clone, Copy)]
pub(super) struct Lines<S: Simd> {
    /// The cells that begin three of a color.
    pub(super) threes: Mask<S>,
    /// The cells that share a run with the next cell.
    pub(super) links: Mask<S>,
    pub(super) cells: Mask<S>,
}

impl<S: Simd> Lines<S> {
    #[inline(always)]
    pub(super) fn find(simd: S, board: &Board, axis: Offset) -> Self {
        let pairs = alike(simd, board, axis);
        let threes = pairs & pairs.at(axis);
        let links = threes | threes.moved(axis);
        let cells = links | threes.moved(times(2, axis));
        Self {
            threes,
            links,
            cells,
        }
    }
}

/// All runs of a board.
#[derive(Clone, Copy)]
pub(super) struct Runs<S: Simd> {
    pub(super) across: Lines<S>,
    pub(super) down: Lines<S>,
}

impl<S: Simd> Runs<S> {
    #[inline(always)]
    pub(super) fn find(simd: S, board: &Board) -> Self {
        Self {
            across: Lines::find(simd, board, RIGHT),
            down: Lines::find(simd, board, DOWN),
        }
    }

    #[inline(always)]
    pub(super) fn cells(&self) -> Mask<S> {
        self.across.cells | self.down.cells
    }
}

/// The legal swaps of a board with no run, each marked at its upper or left cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Swaps {
    pub(super) right: Bits,
    pub(super) down: Bits,
}

impl Swaps {
    pub(super) fn find<S: Simd>(simd: S, board: &Board) -> Self {
        simd.vectorize(
            #[inline(always)]
            || {
                let [right, left, down, up] = completing_steps(simd, board);
                Self {
                    right: legal_along(RIGHT, right, left, board).bits(),
                    down: legal_along(DOWN, down, up, board).bits(),
                }
            },
        )
    }

    #[inline(always)]
    pub(super) fn is_empty<S: Simd>(&self, simd: S) -> bool {
        (self.right.load(simd) | self.down).is_empty()
    }

    #[inline]
    pub(crate) fn contains(&self, swap: Swap) -> bool {
        let (from, to) = (swap.from(), swap.to());
        let first = Cell::new(from.row().min(to.row()), from.column().min(to.column()));
        [&self.right, &self.down][usize::from(swap.is_vertical())].contains(first)
    }

    /// The swaps to the right and then those downward, each kind column by column.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Swap> + use<> {
        let right = self.right.cells().map(|cell| Swap::onward(cell, false));
        right.chain(self.down.cells().map(|cell| Swap::onward(cell, true)))
    }

    /// The swap of [`iter`](Self::iter) at a uniformly random index. It has no branch that
    /// depends on the index, since none could be predicted.
    #[inline(always)]
    pub(super) fn pick<S: Simd>(&self, simd: S, random: &mut Random) -> Option<Swap> {
        let words = [self.right.load(simd).words(), self.down.load(simd).words()];
        let words = words.as_flattened();
        let mut before = [0; 9];
        for (index, word) in words.iter().enumerate() {
            before[index + 1] = before[index] + word.count_ones();
        }
        if before[8] == 0 {
            return None;
        }
        let rank = random.below(before[8]);
        let mut word = 0;
        for &count in &before[1..8] {
            word += usize::from(count <= rank);
        }
        let bit = nth_bit(words[word], rank - before[word]);
        Some(Swap::onward(cell_at(64 * word + bit), word >= 4))
    }
}

/// The place of the set bit of `word` that has `rank` others below it, by binary search.
#[inline(always)]
fn nth_bit(word: u64, rank: u32) -> usize {
    let mut place = 0;
    for width in [32, 16, 8, 4, 2, 1] {
        let below = word & ((1 << (place + width)) - 1);
        place += width * usize::from(below.count_ones() <= rank);
    }
    place
}

/// The cells that may be swapped with the next along `axis`, given the tiles that complete a run
/// by a step `forward` or `backward`.
#[inline(always)]
fn legal_along<S: Simd>(
    axis: Offset,
    forward: Mask<S>,
    backward: Mask<S>,
    board: &Board,
) -> Mask<S> {
    let movable = board.movable(forward.simd());
    let specials = board.specials.all(forward.simd());
    let color_bombs = board.specials.among(movable, Special::ColorBomb);
    let useful = forward | color_bombs | (backward | color_bombs).at(axis);
    (useful | specials & specials.at(axis)) & movable & movable.at(axis)
}

/// The tiles that would lie in a run after a step right, left, down and up: with two more of
/// their color ahead, two to one side, or one to each side.
///
/// Each name is the set of tiles that find their color in that direction, north being up.
#[inline(always)]
fn completing_steps<S: Simd>(simd: S, board: &Board) -> [Mask<S>; 4] {
    const SE: Offset = (1, 1);
    const NE: Offset = (-1, 1);
    let (e, s) = (alike(simd, board, RIGHT), alike(simd, board, DOWN));
    let (se, ne) = (alike(simd, board, SE), alike(simd, board, NE));
    let (w, n, nw, sw) = (e.moved(RIGHT), s.moved(DOWN), se.moved(SE), ne.moved(NE));
    let (two_right, two_down) = (times(2, RIGHT), times(2, DOWN));
    let (ee, ss) = (alike(simd, board, two_right), alike(simd, board, two_down));
    [
        ee & e.at(two_right) | se & s.at(SE) | ne & n.at(NE) | se & ne,
        (ee & w).moved(two_right) | sw & s.moved(NE) | nw & n.moved(SE) | sw & nw,
        ss & s.at(two_down) | se & e.at(SE) | sw & w.moved(NE) | se & sw,
        (ss & n).moved(two_down) | ne & e.at(NE) | nw & w.moved(SE) | ne & nw,
    ]
}
