//! What specials clear, alone and in pairs.

use fearless_simd::Simd;

use super::board::Board;
use super::log::Log;
use super::mask::{DOWN, Mask, Offset, RIGHT};
use super::mechanics::Mechanics;
use super::setup::Setup;
use crate::Cell;
use crate::match3::Special::{
    self, Bomb, ColorBomb, ColumnStripe, Flyer, LitBomb, LitPair, RowStripe,
};
use crate::match3::{Event, Swap};

/// The work of all specials in one wave.
#[derive(Clone, Copy)]
pub(super) struct Blast<S: Simd> {
    /// The cells hit. It may reach past the outline.
    pub(super) area: Mask<S>,
    /// The specials that have gone off, each on its own.
    pub(super) fired: Mask<S>,
    /// The specials that were used up in a pair.
    paired: Mask<S>,
    /// The two cells of a swapped pair, and what they hit together.
    pair_cells: Mask<S>,
    pair_area: Mask<S>,
    /// Where two swapped bombs went off.
    pub(super) two_bombs: Mask<S>,
    /// The tiles that a color bomb turned into specials.
    pub(super) converted: Mask<S>,
    pub(super) launch: Launch,
}

/// The flyers that a pair sends off from a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Launch {
    None,
    Carrying(Cell, Special),
    Three(Cell),
}

impl<S: Simd> Blast<S> {
    #[inline(always)]
    pub(super) fn none(simd: S) -> Self {
        let none = Mask::none(simd);
        Self {
            area: none,
            fired: none,
            paired: none,
            pair_cells: none,
            pair_area: none,
            two_bombs: none,
            converted: none,
            launch: Launch::None,
        }
    }

    /// Sets off the tiles of `swap`, which has been made, as a pair if they are one: two
    /// specials, or a color bomb and anything.
    #[inline(always)]
    pub(super) fn combine<M: Mechanics>(
        &mut self,
        swap: Swap,
        setup: &Setup,
        board: &mut Board<M>,
        log: &mut Log,
    ) {
        let simd = self.area.simd();
        let (cell, center) = (swap.to(), Mask::cell(simd, swap.to()));
        let both = center | Mask::cell(simd, swap.from());
        let (dragged, other) = (board.specials.get(cell), board.specials.get(swap.from()));
        let color_bomb = dragged == Some(ColorBomb) || other == Some(ColorBomb);
        if !color_bomb && (dragged.is_none() || other.is_none()) {
            return;
        }
        log.with(|events| {
            let tiles = board.tile(setup, cell).zip(board.tile(setup, swap.from()));
            events.extend(tiles.map(|(dragged, other)| Event::Combined {
                cell,
                dragged,
                other,
            }));
        });
        self.paired = both;
        let area = match (dragged, other) {
            (Some(ColorBomb), Some(ColorBomb)) => !Mask::none(simd),
            (Some(ColorBomb), partner) | (partner, Some(ColorBomb)) => {
                // A partner that is a special fires on its own, as the tiles that become like it do.
                self.paired = board.specials.among(both, ColorBomb);
                let color = board.colors.get(cell) | board.colors.get(swap.from());
                let tiles = match !M::ALL || both.meets(board.colored(simd, setup)) {
                    true => board.of_color(simd, setup, color),
                    false => commonest(simd, setup, board),
                };
                if let Some(partner) = partner {
                    self.converted = tiles & board.plain(simd, setup);
                    convert(self.converted, partner, setup, board, log);
                }
                tiles
            }
            (Some(Flyer), Some(partner)) | (Some(partner), Some(Flyer)) if M::ALL => {
                self.launch = match partner {
                    Flyer => Launch::Three(cell),
                    _ => Launch::Carrying(cell, partner),
                };
                plus(center)
            }
            (Some(Bomb), Some(Bomb)) => {
                self.two_bombs = center;
                center.squares().squares()
            }
            _ => {
                let wide = (center.squares()).when(dragged == Some(Bomb) || other == Some(Bomb));
                lines(center | wide & center.whole_columns(), RIGHT, setup, board)
                    | lines(center | wide & center.whole_rows(), DOWN, setup, board)
            }
        };
        (self.pair_cells, self.pair_area) = (both, both | area);
        self.area = self.area | self.pair_area;
    }

    /// Fires the movable specials in `struck` or in the area, then those that they reach, and so
    /// on. All of one generation fire at once, as the order changes nothing.
    #[inline(always)]
    pub(super) fn spread<M: Mechanics>(
        &mut self,
        struck: Mask<S>,
        setup: &Setup,
        board: &Board<M>,
        log: &mut Log,
    ) {
        let simd = struck.simd();
        let armed = (board.specials.all(simd) & board.movable(simd)) - self.paired;
        loop {
            let firing = ((struck | self.area) & armed) - self.fired;
            if firing.is_empty() {
                return;
            }
            log.tiles(firing, setup, board, |cell, tile| {
                let special = tile.special()?;
                Some(Event::Fired { cell, special })
            });
            self.area = self.area | area_of_all(firing, setup, board);
            self.fired = self.fired | firing;
        }
    }

    /// The part of the area, flights apart, that the specials in `starts` hit.
    #[inline(always)]
    pub(super) fn area_from<M: Mechanics>(
        &self,
        starts: Mask<S>,
        setup: &Setup,
        board: &Board<M>,
    ) -> Mask<S> {
        area_of_all(starts & self.fired, setup, board)
            | self.pair_area.when(starts.meets(self.pair_cells))
    }
}

/// What the specials in `firing` hit, each on its own.
fn area_of_all<M: Mechanics, S: Simd>(firing: Mask<S>, setup: &Setup, board: &Board<M>) -> Mask<S> {
    firing.simd().vectorize(
        #[inline(always)]
        || {
            let specials = &board.specials;
            let centers = specials.among(firing, Bomb)
                | specials.among(firing, LitBomb)
                | specials.among(firing, LitPair).squares();
            let area = centers.squares()
                | lines(specials.among(firing, RowStripe), RIGHT, setup, board)
                | lines(specials.among(firing, ColumnStripe), DOWN, setup, board)
                | plus(specials.among(firing, Flyer).when(M::ALL));
            match specials.among(firing, ColorBomb).is_empty() {
                true => area,
                false => area | commonest(firing.simd(), setup, board),
            }
        },
    )
}

/// What a flyer hits by landing on `cell` with any stripe or bomb that it `carried`.
#[inline(always)]
pub(super) fn landing<M: Mechanics, S: Simd>(
    cell: Mask<S>,
    carried: Option<Special>,
    setup: &Setup,
    board: &Board<M>,
) -> Mask<S> {
    match carried {
        None => cell,
        Some(RowStripe) => lines(cell, RIGHT, setup, board),
        Some(ColumnStripe) => lines(cell, DOWN, setup, board),
        Some(_) => cell.squares(),
    }
}

/// `cells` and their four neighbors.
#[inline(always)]
fn plus<S: Simd>(cells: Mask<S>) -> Mask<S> {
    cells.widened(DOWN) | cells.widened(RIGHT)
}

/// The lines along `axis` through `starts`, each way as far as a blocker that stops stripes.
#[inline(always)]
fn lines<M: Mechanics, S: Simd>(
    starts: Mask<S>,
    axis: Offset,
    setup: &Setup,
    board: &Board<M>,
) -> Mask<S> {
    let whole = match axis {
        RIGHT => starts.whole_rows(),
        _ => starts.whole_columns(),
    };
    let stops = board.holding_any(starts.simd(), &setup.kinds.stopping) - starts;
    if !M::ALL || !whole.meets(stops) {
        return whole;
    }
    let mut reached = starts;
    loop {
        let further = (reached - stops).widened(axis) - reached;
        if further.is_empty() {
            return reached;
        }
        reached = reached | further;
    }
}

/// Turns the `plain` tiles into specials like `partner`. Stripes alternate like a chessboard, with
/// a row stripe at the top left.
#[inline(always)]
fn convert<M: Mechanics, S: Simd>(
    plain: Mask<S>,
    partner: Special,
    setup: &Setup,
    board: &mut Board<M>,
    log: &mut Log,
) {
    if matches!(partner, RowStripe | ColumnStripe) {
        let even = Mask::chessboard(plain.simd());
        board.specials.fill(plain & even, RowStripe);
        board.specials.fill(plain - even, ColumnStripe);
    } else {
        board.specials.fill(plain, partner);
    }
    log.tiles(plain, setup, board, |cell, tile| {
        Some(Event::Made { cell, tile })
    });
}

/// The tiles of the color that has most, or of the first such color.
#[inline(never)]
fn commonest<M: Mechanics, S: Simd>(simd: S, setup: &Setup, board: &Board<M>) -> Mask<S> {
    simd.vectorize(
        #[inline(always)]
        || {
            let matchable = board.matchable(simd, setup);
            let (mut best, mut most) = (Mask::none(simd), 0);
            for color in 0..setup.colors as u8 {
                let tiles = board.colors.equal(matchable, color);
                if tiles.count() > most {
                    (best, most) = (tiles, tiles.count());
                }
            }
            best
        },
    )
}
