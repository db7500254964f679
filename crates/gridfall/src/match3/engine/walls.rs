//! Walls between cells.

use fearless_simd::Simd;

use super::bits::Bits;
use super::mask::{DOWN, Mask, Offset, RIGHT};
use super::mechanics::Mechanics;
use crate::Cell;
use crate::match3::Side;
use crate::match3::design::Design;

/// The cells that have a wall on each [`Side`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Walls([Bits; 4]);

impl Walls {
    pub(super) fn new(design: &Design) -> Self {
        let mut walls = Self::default();
        for (cell, mark) in design.cells.iter() {
            for side in Side::ALL.into_iter().filter(|&it| mark.walls[it as usize]) {
                walls.0[side as usize].set(cell, true);
                if let Some(next) = side.of(cell).filter(|&it| design.cells.size().contains(it)) {
                    walls.0[side.opposite() as usize].set(next, true);
                }
            }
        }
        walls
    }

    pub(crate) fn has(&self, cell: Cell, side: Side) -> bool {
        self.0[side as usize].contains(cell)
    }

    /// Those of `cells` that have no wall toward their neighbor at `step`.
    #[inline(always)]
    pub(super) fn open<M: Mechanics, S: Simd>(&self, cells: Mask<S>, step: Offset) -> Mask<S> {
        match M::ALL {
            true => cells - self.0[side_at(step) as usize],
            false => cells,
        }
    }

    /// Those of `cells` whose neighbor at `step` has no wall toward its own neighbor at `then`.
    #[inline(always)]
    pub(super) fn open_after<M: Mechanics, S: Simd>(
        &self,
        cells: Mask<S>,
        step: Offset,
        then: Offset,
    ) -> Mask<S> {
        match M::ALL {
            true => cells - self.0[side_at(then) as usize].load(cells.simd()).at(step),
            false => cells,
        }
    }

    /// The cells that touch one of `cells` along a side without a wall.
    #[inline(always)]
    pub(super) fn neighbors<M: Mechanics, S: Simd>(&self, cells: Mask<S>) -> Mask<S> {
        self.open::<M, S>(cells, DOWN).moved(DOWN)
            | self.open::<M, S>(cells, RIGHT).moved(RIGHT)
            | self.open::<M, S>(cells.at(DOWN), DOWN)
            | self.open::<M, S>(cells.at(RIGHT), RIGHT)
    }
}

#[inline(always)]
fn side_at(step: Offset) -> Side {
    match step {
        DOWN => Side::Below,
        RIGHT => Side::Right,
        (_, 0) => Side::Above,
        _ => Side::Left,
    }
}
