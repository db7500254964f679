//! What specials clear, alone and in pairs.

use fearless_simd::Simd;

use super::bits::Mask;
use super::board::Board;
use super::log::Log;
use crate::match3::Special::{Bomb, ColorBomb, ColumnStripe, LitBomb, LitPair, RowStripe};
use crate::match3::{Event, Swap};

/// The work of all specials in one wave.
#[derive(Clone, Copy)]
pub(super) struct Blast<S: Simd> {
    /// The cells hit. It may reach past the outline.
    pub(super) area: Mask<S>,
    /// The specials that have gone off.
    spent: Mask<S>,
    /// The bombs that went off alone.
    pub(super) bombs: Mask<S>,
    /// Where two swapped bombs went off.
    pub(super) pair: Mask<S>,
}

impl<S: Simd> Blast<S> {
    #[inline(always)]
    pub(super) fn none(simd: S) -> Self {
        let none = Mask::none(simd);
        Self {
            area: none,
            spent: none,
            bombs: none,
            pair: none,
        }
    }

    /// Sets off the tiles of `swap`, which has been made, as a pair if they are one: two
    /// specials, or a color bomb and anything.
    #[inline(always)]
    pub(super) fn combine(&mut self, swap: Swap, board: &mut Board, log: &mut Log) {
        let simd = self.area.simd();
        let center = Mask::cell(simd, swap.to());
        let both = center | Mask::cell(simd, swap.from());
        let (dragged, other) = (
            board.specials.get(swap.to()),
            board.specials.get(swap.from()),
        );
        let color_bomb = dragged == Some(ColorBomb) || other == Some(ColorBomb);
        if !color_bomb && (dragged.is_none() || other.is_none()) {
            return;
        }
        log.with(|events| {
            let cell = swap.to();
            let tiles = board.tile(cell).zip(board.tile(swap.from()));
            events.extend(tiles.map(|(dragged, other)| Event::Combined {
                cell,
                dragged,
                other,
            }));
        });
        self.spent = both;
        self.area = match (dragged, other) {
            (Some(ColorBomb), Some(ColorBomb)) => !Mask::none(simd),
            (Some(ColorBomb), partner) | (partner, Some(ColorBomb)) => {
                // The partner is one of its color's tiles, and fires as they do.
                self.spent = board.specials.among(both, ColorBomb);
                let color = board.colors.get(swap.to()) | board.colors.get(swap.from());
                let tiles = board.of_color(simd, color);
                if let Some(partner) = partner {
                    convert(tiles, partner == Bomb, board, log);
                }
                both | tiles
            }
            (Some(Bomb), Some(Bomb)) => {
                self.pair = center;
                center.squares().squares()
            }
            (Some(Bomb), _) | (_, Some(Bomb)) => cross(center.squares()),
            _ => cross(center),
        };
    }

    /// Fires the movable specials in `struck` or in the area, then those that they reach, and so on.
    /// All of one generation fire at once, as the order changes nothing.
    #[inline(always)]
    pub(super) fn spread(&mut self, struck: Mask<S>, board: &Board, log: &mut Log) {
        let simd = struck.simd();
        let armed = board.specials.all(simd) & board.movable(simd);
        loop {
            let firing = ((struck | self.area) & armed) - self.spent;
            if firing.is_empty() {
                return;
            }
            log.tiles(firing, board, |cell, tile| {
                let special = tile.special()?;
                Some(Event::Fired { cell, special })
            });
            let bombs = board.specials.among(firing, Bomb);
            let centers = bombs
                | board.specials.among(firing, LitBomb)
                | board.specials.among(firing, LitPair).squares();
            self.area = self.area
                | centers.squares()
                | board.specials.among(firing, RowStripe).whole_rows()
                | board.specials.among(firing, ColumnStripe).whole_columns();
            if !board.specials.among(firing, ColorBomb).is_empty() {
                self.area = self.area | commonest(simd, board);
            }
            self.bombs = self.bombs | bombs;
            self.spent = self.spent | firing;
        }
    }
}

#[inline(always)]
fn cross<S: Simd>(cells: Mask<S>) -> Mask<S> {
    cells.whole_rows() | cells.whole_columns()
}

/// Turns the plain movable ones of `tiles` into bombs, or else into stripes that alternate like a
/// chessboard, with a row stripe at the top left.
#[inline(always)]
fn convert<S: Simd>(tiles: Mask<S>, to_bombs: bool, board: &mut Board, log: &mut Log) {
    let simd = tiles.simd();
    let plain = (tiles & board.movable(simd)) - board.specials.all(simd);
    if to_bombs {
        board.specials.fill(plain, Bomb);
    } else {
        let even = Mask::chessboard(simd);
        board.specials.fill(plain & even, RowStripe);
        board.specials.fill(plain - even, ColumnStripe);
    }
    log.tiles(plain, board, |cell, tile| Some(Event::Made { cell, tile }));
}

/// The tiles of the color that has most, or of the first such color.
#[inline(always)]
fn commonest<S: Simd>(simd: S, board: &Board) -> Mask<S> {
    let (mut best, mut most) = (0, 0);
    for color in 0..8 {
        let count = board.of_color(simd, color).count();
        if count > most {
            (best, most) = (color, count);
        }
    }
    board.of_color(simd, best)
}
