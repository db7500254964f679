//! A small number in every cell, kept as a bitboard for each binary digit.

use fearless_simd::{prelude::*, u8x16};

use super::bits::Bits;
use super::mask::Mask;
use crate::Cell;
use crate::match3::design::SIDE;

/// The ones, twos, fours and so on of each cell's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Digits<const PLACES: usize = 3>(pub(super) [Bits; PLACES]);

impl<const PLACES: usize> Default for Digits<PLACES> {
    fn default() -> Self {
        Self::ZERO
    }
}

impl<const PLACES: usize> Digits<PLACES> {
    pub(super) const ZERO: Self = Self([Bits::NONE; PLACES]);

    #[inline(always)]
    pub(crate) fn get(&self, cell: Cell) -> u8 {
        let mut number = 0;
        for (place, plane) in self.0.iter().enumerate() {
            number |= u8::from(plane.contains(cell)) << place;
        }
        number
    }

    pub(crate) fn set(&mut self, cell: Cell, number: u8) {
        for (place, plane) in self.0.iter_mut().enumerate() {
            plane.set(cell, number >> place & 1 == 1);
        }
    }

    #[inline(always)]
    pub(super) fn nonzero<S: Simd>(&self, simd: S) -> Mask<S> {
        let mut cells = Mask::none(simd);
        for &plane in &self.0 {
            cells = cells | plane;
        }
        cells
    }

    /// Those of `cells` that hold `number`.
    #[inline(always)]
    pub(super) fn equal<S: Simd>(&self, cells: Mask<S>, number: u8) -> Mask<S> {
        let mut equal = cells;
        for (place, &plane) in self.0.iter().enumerate() {
            equal = equal - (spread(cells.simd(), number, place) ^ plane);
        }
        equal
    }

    /// Puts `number` in all of `cells`.
    #[inline(always)]
    pub(super) fn fill<S: Simd>(&mut self, cells: Mask<S>, number: u8) {
        for (place, plane) in self.0.iter_mut().enumerate() {
            let set = cells & spread(cells.simd(), number, place);
            *plane = (!cells & *plane | set).bits();
        }
    }

    /// Takes one from each of `cells`, none of which holds 0.
    #[inline(always)]
    pub(super) fn decrement<S: Simd>(&mut self, cells: Mask<S>) {
        let mut borrow = cells;
        for plane in &mut self.0 {
            (*plane, borrow) = ((borrow ^ *plane).bits(), borrow - *plane);
        }
    }
}

impl Digits {
    /// The sum over all cells.
    #[inline(always)]
    pub(crate) fn sum(&self) -> u32 {
        let [ones, twos, fours] = &self.0;
        ones.count() + 2 * twos.count() + 4 * fours.count()
    }

    /// Cells with the powers of two that add up to their numbers.
    pub(crate) fn terms(self) -> impl Iterator<Item = (Cell, u64)> {
        let planes = self.0.into_iter().zip([1, 2, 4]);
        planes.flat_map(|(plane, term)| plane.cells().map(move |cell| (cell, term)))
    }

    /// The numbers of `cells`, and 0 elsewhere.
    #[inline(always)]
    pub(super) fn within(self, cells: &Bits) -> Self {
        let [ones, twos, fours] = self.0;
        Self([ones.within(cells), twos.within(cells), fours.within(cells)])
    }

    /// The numbers of one row.
    #[inline(always)]
    pub(super) fn row<S: Simd>(&self, simd: S, row: usize) -> u8x16<S> {
        let mut numbers = Mask::none(simd).0;
        for plane in self.0.iter().rev() {
            numbers = numbers << 1 | plane.load(simd).0 >> (row % SIDE) as u32 & 1;
        }
        let (left, right) = simd.split_u16x16(numbers);
        simd.narrow_u16x8(left, right)
    }
}

/// Every cell where `number` has a 1 at `place`, and else none.
#[inline(always)]
fn spread<S: Simd>(simd: S, number: u8, place: usize) -> Mask<S> {
    Mask::rows(simd, u16::from(number >> place & 1).wrapping_neg())
}
