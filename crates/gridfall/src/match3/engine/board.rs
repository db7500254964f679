//! The tiles and blockers of a board.

use fearless_simd::Simd;

use super::bits::Bits;
use super::digits::Digits;
use super::mask::Mask;
use super::mechanics::{Extras, Mechanics};
use super::setup::Setup;
use super::specials::Specials;
use crate::Cell;
use crate::match3::{Blocker, Color, Kind, Place, Square, Swap, Tile};

/// Between waves, the color is 0 wherever there is no tile, or a tile without a color.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Board<M> {
    /// The cells that hold a tile or a loose blocker.
    pub(super) tiles: Bits,
    pub(super) colors: Digits,
    pub(crate) specials: Specials,
    /// The layers at each of [`Place::FIXED`].
    pub(super) layers: [Digits; 3],
    pub(crate) more: M,
}

/// The cells in which something lies on top of each place.
#[derive(Clone, Copy)]
pub(super) struct Shields<S: Simd> {
    covers: Mask<S>,
    /// Covers, fillings and loose blockers.
    all: Mask<S>,
}

impl<S: Simd> Shields<S> {
    #[inline(always)]
    pub(super) fn of(&self, place: Place) -> Mask<S> {
        match place {
            Place::Over => Mask::none(self.all.simd()),
            Place::Cell | Place::Loose => self.covers,
            Place::Under => self.all,
        }
    }
}

impl Board<Extras> {
    /// The board with only what the mechanics `M` hold.
    #[inline(always)]
    pub(super) fn keeping<M: Mechanics>(&self) -> Board<M> {
        Board {
            tiles: self.tiles,
            colors: self.colors,
            specials: self.specials,
            layers: self.layers,
            more: M::keeping(&self.more),
        }
    }
}

/// One cell at a time.
impl<M: Mechanics> Board<M> {
    pub(crate) fn tile(&self, setup: &Setup, cell: Cell) -> Option<Tile> {
        if !self.tiles.contains(cell) {
            return None;
        }
        if let Some(blocker) = self.blocker(setup, cell, Place::Loose) {
            return Some(Tile::loose(blocker));
        }
        let color = Color::ALL[usize::from(self.colors.get(cell))];
        Some(Tile {
            countdown: self.more.extras().and_then(|it| it.countdowns.get(cell)),
            ..setup.rules.tile(color, self.specials.get(cell))
        })
    }

    pub(crate) fn blocker(&self, setup: &Setup, cell: Cell, place: Place) -> Option<Blocker> {
        let kind = match self.more.extras() {
            None => Kind::BUILT_IN.get(place as usize),
            Some(extras) => (setup.kinds.present.iter())
                .find(|kind| kind.place() == place && extras.kinds[kind.index()].contains(cell)),
        };
        Blocker::new(*kind?, self.layers_at(place).get(cell))
    }

    /// Gives `cell`, which holds nothing yet, the tile and the blockers of `square`.
    pub(crate) fn put(&mut self, cell: Cell, square: &Square) {
        if let Some(tile) = square.tile {
            self.tiles.set(cell, true);
            self.colors.set(cell, tile.color.map_or(0, |it| it as u8));
            self.specials.set(cell, tile.special);
            if let Some(extras) = self.more.extras_mut() {
                extras.countdowns.set(cell, tile.countdown);
            }
        }
        for Blocker { kind, layers } in Place::ALL.into_iter().filter_map(|it| square.blocker(it)) {
            self.layers_mut(kind.place()).set(cell, layers);
            if let Some(extras) = self.more.extras_mut() {
                extras.kinds[kind.index()].set(cell, true);
            }
        }
    }

    /// Whether `cell` holds a tile without a cover.
    pub(crate) fn is_movable(&self, cell: Cell) -> bool {
        self.tiles.contains(cell) && self.layers_at(Place::Over).get(cell) == 0
    }
}

/// All cells at once.
impl<M: Mechanics> Board<M> {
    #[inline(always)]
    pub(super) fn layers_at(&self, place: Place) -> &Digits {
        match (place, self.more.extras()) {
            (Place::Loose, Some(extras)) => &extras.loose,
            (Place::Loose, None) => &Digits::ZERO,
            _ => &self.layers[place as usize],
        }
    }

    /// Only a board with extras has layers at [`Place::Loose`].
    #[inline(always)]
    pub(super) fn layers_mut(&mut self, place: Place) -> &mut Digits {
        match self.more.extras_mut() {
            Some(extras) if place == Place::Loose => &mut extras.loose,
            _ => &mut self.layers[place as usize],
        }
    }

    /// The layers of `kind` in each cell.
    #[inline(always)]
    pub(super) fn layers_of(&self, kind: Kind) -> Digits {
        let layers = *self.layers_at(kind.place());
        match self.more.extras() {
            Some(extras) => layers.within(&extras.kinds[kind.index()]),
            None => layers,
        }
    }

    /// The cells that have a blocker at `place`.
    #[inline(always)]
    pub(super) fn covered<S: Simd>(&self, simd: S, place: Place) -> Mask<S> {
        self.layers_at(place).nonzero(simd)
    }

    #[inline(always)]
    pub(super) fn holding<S: Simd>(&self, simd: S, kind: Kind) -> Mask<S> {
        match self.more.extras() {
            Some(extras) => extras.kinds[kind.index()].load(simd),
            None => self.covered(simd, kind.place()),
        }
    }

    /// The cells that hold any of `kinds`, which are a level's own.
    #[inline(always)]
    pub(super) fn holding_any<S: Simd>(&self, simd: S, kinds: &[Kind]) -> Mask<S> {
        let mut cells = Mask::none(simd);
        if M::ALL {
            for &kind in kinds {
                cells = cells | self.holding(simd, kind);
            }
        }
        cells
    }

    /// The cells that nothing falls into or out of.
    #[inline(always)]
    pub(super) fn blocked<S: Simd>(&self, simd: S) -> Mask<S> {
        self.covered(simd, Place::Cell) | self.covered(simd, Place::Over)
    }

    #[inline(always)]
    pub(super) fn shields<S: Simd>(&self, simd: S) -> Shields<S> {
        Shields {
            covers: self.covered(simd, Place::Over),
            all: self.blocked(simd) | self.covered(simd, Place::Loose),
        }
    }

    /// The cells where `kind` is the top blocker.
    #[inline(always)]
    pub(super) fn exposed<S: Simd>(&self, simd: S, kind: Kind) -> Mask<S> {
        self.holding(simd, kind) - self.shields(simd).of(kind.place())
    }

    /// The tiles that have a color.
    #[inline(always)]
    pub(super) fn colored<S: Simd>(&self, simd: S, setup: &Setup) -> Mask<S> {
        let colorless = match M::ALL && setup.rules.tap {
            true => self.specials.all(simd),
            false => self.specials.colorless::<M, S>(simd),
        };
        self.tiles.load(simd) - colorless - self.covered(simd, Place::Loose)
    }

    /// The tiles that have a color which no cover hides.
    #[inline(always)]
    pub(super) fn matchable<S: Simd>(&self, simd: S, setup: &Setup) -> Mask<S> {
        self.colored(simd, setup) - self.hidden(simd, setup)
    }

    #[inline(always)]
    pub(super) fn hidden<S: Simd>(&self, simd: S, setup: &Setup) -> Mask<S> {
        self.holding_any(simd, &setup.kinds.hiding)
    }

    /// The tiles that match as `color`.
    #[inline(always)]
    pub(super) fn of_color<S: Simd>(&self, simd: S, setup: &Setup, color: u8) -> Mask<S> {
        self.colors.equal(self.matchable(simd, setup), color)
    }

    /// The tiles and loose blockers that have no cover.
    #[inline(always)]
    pub(super) fn movable<S: Simd>(&self, simd: S) -> Mask<S> {
        self.tiles.load(simd) - self.covered(simd, Place::Over)
    }

    /// The tiles that a hit clears.
    #[inline(always)]
    pub(super) fn clearable<S: Simd>(&self, simd: S) -> Mask<S> {
        self.movable(simd) - self.covered(simd, Place::Loose)
    }

    /// The tiles that have a color and nothing else: no special, countdown or cover.
    #[inline(always)]
    pub(super) fn plain<S: Simd>(&self, simd: S, setup: &Setup) -> Mask<S> {
        let plain = self.clearable(simd) - self.specials.all(simd);
        match self.more.extras() {
            Some(extras) if setup.has_countdowns => plain - extras.countdowns.all(simd),
            _ => plain,
        }
    }

    /// Calls `change` on each bitboard that moves with a tile, and that the level can use.
    #[inline(always)]
    pub(super) fn each_tile_plane(&mut self, setup: &Setup, mut change: impl FnMut(&mut Bits)) {
        let ([a, b, c], [d, e, f]) = (&mut self.colors.0, &mut self.specials.0.0);
        for plane in [&mut self.tiles, a, b, c, d, e, f] {
            change(plane);
        }
        let Some(extras) = self.more.extras_mut() else {
            return;
        };
        if !setup.kinds.loose.is_empty() {
            for kind in &setup.kinds.loose {
                change(&mut extras.kinds[kind.index()]);
            }
            for plane in &mut extras.loose.0[..setup.kinds.loose_digits] {
                change(plane);
            }
        }
        if setup.has_countdowns {
            extras.countdowns.each_plane(change);
        }
    }

    /// Makes two tiles change places, by flipping both cells in each plane where they differ.
    #[inline(always)]
    pub(super) fn exchange<S: Simd>(&mut self, simd: S, setup: &Setup, swap: Swap) {
        let both = Mask::cell(simd, swap.from()) | Mask::cell(simd, swap.to());
        self.each_tile_plane(
            setup,
            #[inline(always)]
            |plane| {
                let differ = plane.contains(swap.from()) != plane.contains(swap.to());
                *plane = (both.when(differ) ^ *plane).bits();
            },
        );
    }
}
