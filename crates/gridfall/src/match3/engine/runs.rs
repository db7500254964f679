//! Finds runs and squares.
//!
//! The simple way walks each row and column. Here, comparing the three color planes with shifted
//! copies of themselves says for all cells at once, and for all colors at once, whether the tile at
//! some offset is of the same color.

use fearless_simd::Simd;

use super::board::Board;
use super::mask::{DOWN, Mask, Offset, RIGHT, times};
use super::mechanics::Mechanics;
use super::setup::Setup;

/// The tiles that can match, and their colors.
#[derive(Clone, Copy)]
pub(super) struct Colors<S: Simd> {
    matchable: Mask<S>,
    planes: [Mask<S>; 3],
}

impl<S: Simd> Colors<S> {
    #[inline(always)]
    pub(super) fn of<M: Mechanics>(simd: S, setup: &Setup, board: &Board<M>) -> Self {
        let [ones, twos, fours] = &board.colors.0;
        Self {
            matchable: board.matchable(simd, setup),
            planes: [ones.load(simd), twos.load(simd), fours.load(simd)],
        }
    }

    /// The cells whose tile has the color of the tile at `offset` from them.
    #[inline(always)]
    pub(super) fn alike(&self, offset: Offset) -> Mask<S> {
        let mut alike = self.matchable & self.matchable.at(offset);
        for plane in self.planes {
            alike = alike - (plane ^ plane.at(offset));
        }
        alike
    }

    /// The cells whose tile has the color of the next along `axis`, with no wall between.
    #[inline(always)]
    pub(super) fn linked<M: Mechanics>(&self, setup: &Setup, axis: Offset) -> Mask<S> {
        setup.walls.open::<M, S>(self.alike(axis), axis)
    }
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
    /// The runs of the cells that are `linked` to the next along `axis`.
    #[inline(always)]
    pub(super) fn of(linked: Mask<S>, axis: Offset) -> Self {
        let threes = linked & linked.at(axis);
        let links = threes | threes.moved(axis);
        let cells = links | threes.moved(times(2, axis));
        Self {
            threes,
            links,
            cells,
        }
    }
}

/// All runs of a board, and its squares where the level has them.
#[derive(Clone, Copy)]
pub(super) struct Runs<S: Simd> {
    pub(super) across: Lines<S>,
    pub(super) down: Lines<S>,
    /// The top left cell of each 2x2 of one color.
    pub(super) squares: Mask<S>,
}

impl<S: Simd> Runs<S> {
    #[inline(always)]
    pub(super) fn find<M: Mechanics>(simd: S, setup: &Setup, board: &Board<M>) -> Self {
        let colors = Colors::of(simd, setup, board);
        let (right, down) = (
            colors.linked::<M>(setup, RIGHT),
            colors.linked::<M>(setup, DOWN),
        );
        let squares = right & down & right.at(DOWN) & down.at(RIGHT);
        Self {
            across: Lines::of(right, RIGHT),
            down: Lines::of(down, DOWN),
            squares: squares.when(M::ALL && setup.rules.squares),
        }
    }

    #[inline(always)]
    pub(super) fn cells(&self) -> Mask<S> {
        let tops = self.squares | self.squares.moved(RIGHT);
        self.across.cells | self.down.cells | tops | tops.moved(DOWN)
    }
}
