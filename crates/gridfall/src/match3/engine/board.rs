//! The tiles and obstacles of a board.

use fearless_simd::Simd;

use super::bits::{Bits, Mask};
use super::digits::Digits;
use super::specials::Specials;
use crate::Cell;
use crate::match3::{Color, Obstacle, Swap, Tile};

/// The color is 0 wherever there is no tile, or a tile without a color.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) tiles: Bits,
    pub(super) colors: Digits,
    pub(crate) specials: Specials,
    /// The layers of each [`Obstacle`].
    pub(crate) layers: [Digits; 3],
}

impl Board {
    pub(crate) fn tile(&self, cell: Cell) -> Option<Tile> {
        let color = Color::ALL[usize::from(self.colors.get(cell))];
        let tile = Tile::new(color, self.specials.get(cell));
        self.tiles.contains(cell).then_some(tile)
    }

    pub(crate) fn set_tile(&mut self, cell: Cell, tile: Option<Tile>) {
        let color = tile.and_then(Tile::color).map_or(0, |color| color as u8);
        self.tiles.set(cell, tile.is_some());
        self.colors.set(cell, color);
        self.specials.set(cell, tile.and_then(Tile::special));
    }

    /// Whether `cell` holds a tile without a lock.
    pub(crate) fn is_movable(&self, cell: Cell) -> bool {
        self.tiles.contains(cell) && self.layers[Obstacle::Lock as usize].get(cell) == 0
    }

    /// The tiles that have a color.
    #[inline(always)]
    pub(super) fn colored<S: Simd>(&self, simd: S) -> Mask<S> {
        self.tiles.load(simd) - self.specials.colorless(simd)
    }

    #[inline(always)]
    pub(super) fn of_color<S: Simd>(&self, simd: S, color: u8) -> Mask<S> {
        self.colors.equal(self.colored(simd), color)
    }

    #[inline(always)]
    pub(super) fn covered<S: Simd>(&self, simd: S, obstacle: Obstacle) -> Mask<S> {
        self.layers[obstacle as usize].nonzero(simd)
    }

    /// The tiles that can move: those without a lock.
    #[inline(always)]
    pub(super) fn movable<S: Simd>(&self, simd: S) -> Mask<S> {
        self.tiles.load(simd) - self.covered(simd, Obstacle::Lock)
    }

    /// The bitboards that move with a tile.
    #[inline(always)]
    pub(super) fn planes(&mut self) -> [&mut Bits; 7] {
        let ([a, b, c], [d, e, f]) = (&mut self.colors.0, &mut self.specials.0.0);
        [&mut self.tiles, a, b, c, d, e, f]
    }

    /// Makes two tiles change places, by flipping both cells in each plane where they differ.
    #[inline(always)]
    pub(super) fn exchange<S: Simd>(&mut self, simd: S, swap: Swap) {
        let both = Mask::cell(simd, swap.from()) | Mask::cell(simd, swap.to());
        for plane in self.planes() {
            let differ = plane.contains(swap.from()) != plane.contains(swap.to());
            let flip = both & Mask::rows(simd, u16::from(differ).wrapping_neg());
            *plane = (flip ^ *plane).bits();
        }
    }
}
