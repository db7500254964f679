//! Finds the legal moves.
//!
//! The simple way tries each swap. Here a few comparisons of the whole board with shifted copies of
//! itself say which tiles would complete a run by a step in each direction.

use fearless_simd::Simd;

use super::bits::{Bits, cell_at, pick};
use super::board::Board;
use super::mask::{DOWN, Mask, Offset, RIGHT, times};
use super::mechanics::Mechanics;
use super::runs::Colors;
use super::setup::Setup;
use crate::match3::{Place, Special, Swap};
use crate::{Cell, Random};

/// The legal swaps of a board with no run, each marked at its upper or left cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Swaps {
    pub(super) right: Bits,
    pub(super) down: Bits,
}

impl Swaps {
    pub(super) fn find<M: Mechanics, S: Simd>(simd: S, setup: &Setup, board: &Board<M>) -> Self {
        simd.vectorize(
            #[inline(always)]
            || {
                let [right, left, down, up] = completing_steps(simd, setup, board);
                Self {
                    right: legal_along(RIGHT, right, left, setup, board).bits(),
                    down: legal_along(DOWN, down, up, setup, board).bits(),
                }
            },
        )
    }

    /// Whether there is one of these swaps of `board`, or a special to tap.
    #[inline(always)]
    pub(super) fn allow_a_move<M: Mechanics, S: Simd>(
        &self,
        simd: S,
        setup: &Setup,
        board: &Board<M>,
    ) -> bool {
        !(taps(simd, setup, board) | self.right | self.down).is_empty()
    }

    #[inline]
    pub(super) fn contains(&self, swap: Swap) -> bool {
        let (from, to) = (swap.from(), swap.to());
        let first = Cell::new(from.row().min(to.row()), from.column().min(to.column()));
        [&self.right, &self.down][usize::from(swap.is_vertical())].contains(first)
    }

    /// The one of [`LegalMoves`] at a uniformly random index.
    #[inline(always)]
    pub(super) fn pick<M: Mechanics, S: Simd>(
        &self,
        simd: S,
        taps: &Bits,
        random: &mut Random,
    ) -> Option<Swap> {
        let [a, b, c, d] = self.right.load(simd).words();
        let [e, f, g, h] = self.down.load(simd).words();
        let [i, j, k, l] = taps.load(simd).words();
        let index = match M::ALL {
            true => pick([a, b, c, d, e, f, g, h, i, j, k, l], random),
            false => pick([a, b, c, d, e, f, g, h], random),
        };
        index.map(move_at)
    }
}

/// The move of the bit numbered `index` in the swaps to the right, those downward and the taps.
#[inline(always)]
fn move_at(index: usize) -> Swap {
    match index / 256 {
        plane @ 0..2 => Swap::onward(cell_at(index), plane == 1),
        _ => Swap::in_place(cell_at(index)),
    }
}

/// The swaps to the right, then those downward, then the taps, each kind column by column.
#[derive(Clone)]
pub(crate) struct LegalMoves {
    /// The moves to come.
    words: [[u64; 4]; 3],
    /// The first word that may have any.
    word: usize,
}

impl LegalMoves {
    #[inline]
    pub(super) fn new(swaps: &Swaps, taps: Bits) -> Self {
        let words = [swaps.right.words(), swaps.down.words(), taps.words()];
        Self { words, word: 0 }
    }
}

impl Iterator for LegalMoves {
    type Item = Swap;

    #[inline]
    fn next(&mut self) -> Option<Swap> {
        let words = self.words.as_flattened_mut();
        while *words.get(self.word)? == 0 {
            self.word += 1;
        }
        let bit = words[self.word].trailing_zeros() as usize;
        words[self.word] &= words[self.word] - 1;
        Some(move_at(64 * self.word + bit))
    }
}

/// The specials that can be tapped.
#[inline(always)]
pub(super) fn taps<M: Mechanics, S: Simd>(simd: S, setup: &Setup, board: &Board<M>) -> Mask<S> {
    (board.specials.all(simd) & board.movable(simd)).when(M::ALL && setup.rules.tap)
}

/// The cells that may be swapped with the next along `axis`, given the tiles that complete a run
/// by a step `forward` or `backward`.
#[inline(always)]
fn legal_along<M: Mechanics, S: Simd>(
    axis: Offset,
    forward: Mask<S>,
    backward: Mask<S>,
    setup: &Setup,
    board: &Board<M>,
) -> Mask<S> {
    let simd = forward.simd();
    let (movable, specials) = (board.movable(simd), board.specials.all(simd));
    let (taps, loose) = (taps(simd, setup, board), board.covered(simd, Place::Loose));
    // A color bomb needs a partner that is a tile, unless it fires with anything as all taps do.
    let color_bombs = board.specials.among(movable, Special::ColorBomb);
    let first = forward | taps | (color_bombs - loose.at(axis));
    let second = backward | taps | (color_bombs - loose.moved(axis));
    let useful = first | second.at(axis) | specials & specials.at(axis);
    (setup.walls).open::<M, S>(useful & movable & movable.at(axis), axis)
}

/// The tiles that would lie in a run or a square after a step right, left, down and up.
///
/// Each name is the set of tiles that find their color in that direction, north being up. The four
/// of one letter find it with no wall between.
#[inline(always)]
fn completing_steps<M: Mechanics, S: Simd>(
    simd: S,
    setup: &Setup,
    board: &Board<M>,
) -> [Mask<S>; 4] {
    const SE: Offset = (1, 1);
    const NE: Offset = (-1, 1);
    let (left, up) = (times(-1, RIGHT), times(-1, DOWN));
    let colors = Colors::of(simd, setup, board);
    let (e, s) = (
        colors.linked::<M>(setup, RIGHT),
        colors.linked::<M>(setup, DOWN),
    );
    let (se, ne) = (colors.alike(SE), colors.alike(NE));
    let (w, n, nw, sw) = (e.moved(RIGHT), s.moved(DOWN), se.moved(SE), ne.moved(NE));
    let (ee, ss) = (colors.alike(times(2, RIGHT)), colors.alike(times(2, DOWN)));
    let (ww, nn) = (ee.moved(times(2, RIGHT)), ss.moved(times(2, DOWN)));
    [
        completing::<M, S>(setup, [RIGHT, DOWN], [ee, se, ne], [e, s, n]),
        completing::<M, S>(setup, [left, DOWN], [ww, sw, nw], [w, s, n]),
        completing::<M, S>(setup, [DOWN, RIGHT], [ss, se, sw], [s, e, w]),
        completing::<M, S>(setup, [up, RIGHT], [nn, ne, nw], [n, e, w]),
    ]
}

/// The tiles that would lie in a run after a `step`: with two more of their color ahead, two to
/// one side, or one to each side. A square takes one ahead, one to a side and the one between.
///
/// `aside` is a step at a right angle. The arrays go ahead, to that side and to the other: first
/// the tiles that find their color there from where they would land, then the tiles that are linked
/// to their own neighbor there.
#[inline(always)]
fn completing<M: Mechanics, S: Simd>(
    setup: &Setup,
    [step, aside]: [Offset; 2],
    [ahead, one, other]: [Mask<S>; 3],
    [links_ahead, links_one, links_other]: [Mask<S>; 3],
) -> Mask<S> {
    let ahead = setup.walls.open_after::<M, S>(ahead, step, step);
    let one = setup.walls.open_after::<M, S>(one, step, aside);
    let other = (setup.walls).open_after::<M, S>(other, step, times(-1, aside));
    let at_ahead = times(2, step);
    let at_one = (step.0 + aside.0, step.1 + aside.1);
    let at_other = (step.0 - aside.0, step.1 - aside.1);
    let in_run = ahead & links_ahead.at(at_ahead)
        | one & links_one.at(at_one)
        | other & links_other.at(at_other)
        | one & other;
    if !(M::ALL && setup.rules.squares) {
        return in_run;
    }
    let by_one = one & links_one.at(at_ahead) & links_ahead.at(at_one);
    let by_other = other & links_other.at(at_ahead) & links_ahead.at(at_other);
    in_run | ahead & (by_one | by_other)
}
