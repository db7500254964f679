//! The special of every cell, kept as a code of three bits.
//!
//! The codes are this file's own business. They are chosen so that the common questions take an
//! operation or two, and neither observations nor saved games show them.

use fearless_simd::Simd;

use super::digits::Digits;
use super::mask::Mask;
use super::mechanics::Mechanics;
use crate::Cell;
use crate::match3::Special;

/// The code of `special`. The fours mark those with no color, but for the flyer, and 0 is a cell
/// without one.
const fn code(special: Special) -> u8 {
    match special {
        Special::RowStripe => 0b001,
        Special::ColumnStripe => 0b010,
        Special::Bomb => 0b011,
        Special::ColorBomb => 0b100,
        Special::LitBomb => 0b101,
        Special::LitPair => 0b110,
        Special::Flyer => 0b111,
    }
}

const BY_CODE: [Option<Special>; 8] = {
    let mut specials = [None; 8];
    let mut index = 0;
    while index < Special::ALL.len() {
        specials[code(Special::ALL[index]) as usize] = Some(Special::ALL[index]);
        index += 1;
    }
    specials
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Specials(pub(super) Digits);

impl Specials {
    #[inline(always)]
    pub(crate) fn get(&self, cell: Cell) -> Option<Special> {
        BY_CODE[usize::from(self.0.get(cell))]
    }

    pub(super) fn set(&mut self, cell: Cell, special: Option<Special>) {
        self.0.set(cell, special.map_or(0, code));
    }

    /// Puts `special` in all of `cells`.
    #[inline(always)]
    pub(super) fn fill<S: Simd>(&mut self, cells: Mask<S>, special: Special) {
        self.0.fill(cells, code(special));
    }

    #[inline(always)]
    pub(super) fn remove<S: Simd>(&mut self, cells: Mask<S>) {
        self.0.fill(cells, 0);
    }

    /// The cells that hold any special.
    #[inline(always)]
    pub(super) fn all<S: Simd>(&self, simd: S) -> Mask<S> {
        self.0.nonzero(simd)
    }

    /// Those of `cells` that hold `special`.
    #[inline(always)]
    pub(super) fn among<S: Simd>(&self, cells: Mask<S>, special: Special) -> Mask<S> {
        self.0.equal(cells, code(special))
    }

    /// The color bombs and lit bombs.
    #[inline(always)]
    pub(super) fn colorless<M: Mechanics, S: Simd>(&self, simd: S) -> Mask<S> {
        let [ones, twos, fours] = self.0.0;
        fours.load(simd) - (ones.load(simd) & twos).when(M::ALL)
    }

    /// The bombs that are about to fire a second time.
    #[inline(always)]
    pub(super) fn lit<S: Simd>(&self, simd: S) -> Mask<S> {
        let [ones, twos, fours] = self.0.0;
        (ones.load(simd) ^ twos) & fours
    }

    /// Each special's public number.
    #[inline(always)]
    pub(super) fn numbers<S: Simd>(&self, simd: S) -> Digits {
        let mut numbers = Digits::ZERO;
        for special in Special::ALL {
            numbers.fill(self.among(self.all(simd), special), special as u8);
        }
        numbers
    }
}
