//! Start boards and shuffles. What a seed deals is a stored format: nothing here may change.

use fearless_simd::Simd;

use super::bits::Bits;
use super::board::Board;
use super::log::Log;
use super::mask::{Mask, RIGHT};
use super::mechanics::Mechanics;
use super::runs::{self, Lines, Runs};
use super::setup::Setup;
use super::swaps::Swaps;
use super::walls::Walls;
use crate::match3::Event;
use crate::match3::Side::{self, Above, Below, Left, Right};
use crate::match3::design::SIDE;
use crate::{Cell, Random};

/// The most rows rolled in search of a start board, before it is built cell by cell.
const MAX_ROLLS: u32 = 500;

/// The most times that a board is built cell by cell, in a deal or a shuffle.
const MAX_ARRANGEMENTS: u32 = 200;

/// A start board with no run and a legal move, if one is found.
///
/// Rows are rolled from the top. A row with a run in it is rolled again, and a whole board that
/// won't do is thrown away, which favors no board over another. With few colors or many cells
/// that seldom ends, and the board is [arranged](arrange).
#[inline(always)]
pub(super) fn deal<M: Mechanics, S: Simd>(
    simd: S,
    setup: &Setup,
    random: &mut Random,
) -> Option<Board<M>> {
    let start = setup.start.keeping::<M>();
    let (mut board, mut row) = (start, 0);
    for _ in 0..MAX_ROLLS {
        let cells = Mask::rows(simd, 1 << row) & setup.dealt;
        board.colors.fill(cells, 0);
        setup.dice.roll(random, cells, &mut board);
        let linked = runs::Colors::of(simd, setup, &board).linked::<M>(setup, RIGHT);
        if !Lines::of(linked, RIGHT).threes.is_empty() {
            continue;
        }
        row += 1;
        if row == setup.size.rows() {
            if Runs::find(simd, setup, &board).cells().is_empty() && has_a_move(simd, setup, &board)
            {
                return Some(board);
            }
            (board.tiles, board.colors, row) = (start.tiles, start.colors, 0);
        }
    }
    let supply = Supply::Endless(setup.dice.shares());
    arrange(simd, setup, &start, setup.dealt, supply, random)
}

/// The colors that the plain tiles get in a shuffle.
#[derive(Clone, Copy)]
pub(super) enum Colors {
    /// Those that they have between them.
    Same,
    /// Any, by the level's weights. This is a redeal.
    New,
}

/// Rearranges the plain tiles so that there is no run and a legal move, if a way is found.
#[inline(always)]
pub(super) fn shuffle<M: Mechanics, S: Simd>(
    simd: S,
    setup: &Setup,
    board: &mut Board<M>,
    colors: Colors,
    random: &mut Random,
    log: &mut Log,
) -> bool {
    let plain = board.plain(simd, setup);
    let mut counts = [0; 8];
    for (color, count) in (0..).zip(&mut counts) {
        *count = board.colors.equal(plain, color).count();
    }
    let supply = match colors {
        Colors::Same => Supply::Bag(counts),
        Colors::New => Supply::Endless(setup.dice.shares()),
    };
    let mut rest = *board;
    rest.tiles = (!plain & board.tiles).bits();
    let Some(shuffled) = arrange(simd, setup, &rest, plain.bits(), supply, random) else {
        return false;
    };
    *board = shuffled;
    log.tiles(plain, setup, board, |cell, tile| {
        Some(Event::Shuffled { cell, tile })
    });
    true
}

#[inline(always)]
fn has_a_move<M: Mechanics, S: Simd>(simd: S, setup: &Setup, board: &Board<M>) -> bool {
    Swaps::find(simd, setup, board).allow_a_move(simd, setup, board)
}

/// The weight of each color.
#[derive(Clone, Copy)]
enum Supply {
    Endless([u32; 8]),
    /// Each tile taken lowers its color's weight by one.
    Bag([u32; 8]),
}

/// Gives `board` tiles in its empty `cells`, again and again until it has a legal move.
#[inline(always)]
fn arrange<M: Mechanics, S: Simd>(
    simd: S,
    setup: &Setup,
    board: &Board<M>,
    cells: Bits,
    supply: Supply,
    random: &mut Random,
) -> Option<Board<M>> {
    let mut shown = Shown::default();
    for cell in board.matchable(simd, setup).bits().cells() {
        shown.set(cell, board.colors.get(cell));
    }
    let hidden = board.hidden(simd, setup).bits();
    for _ in 0..MAX_ARRANGEMENTS {
        if let Some(filled) = fill(setup, *board, shown, cells, hidden, supply, random)
            && has_a_move(simd, setup, &filled)
        {
            return Some(filled);
        }
    }
    None
}

/// Fills `cells` row by row, each with a color drawn by weight from those that make no match with
/// the tiles `shown` so far. Gives up at a cell where there is no such color.
fn fill<M: Mechanics>(
    setup: &Setup,
    mut board: Board<M>,
    mut shown: Shown,
    cells: Bits,
    hidden: Bits,
    mut supply: Supply,
    random: &mut Random,
) -> Option<Board<M>> {
    let has_walls = M::ALL && setup.walls != Walls::default();
    let squares = M::ALL && setup.rules.squares;
    for cell in setup.size.cells().filter(|&cell| cells.contains(cell)) {
        let color = if M::ALL && hidden.contains(cell) {
            supply.take(0, random)?
        } else {
            // Most levels have no walls, and get a copy of the search that looks for none.
            let banned = match has_walls {
                true => shown.matching(Some(&setup.walls), squares, cell),
                false => shown.matching(None, squares, cell),
            };
            let color = supply.take(banned, random)?;
            shown.set(cell, color);
            color
        };
        board.tiles.set(cell, true);
        board.colors.set(cell, color);
    }
    Some(board)
}

/// The cells around [`Shown`]'s board, which spare tests for the edge.
const BORDER: usize = 2;

/// The color of each tile that can match, as one set bit.
#[derive(Clone, Copy, Default)]
struct Shown([[u8; SIDE + 2 * BORDER]; SIDE + 2 * BORDER]);

impl Shown {
    #[inline(always)]
    fn set(&mut self, cell: Cell, color: u8) {
        self.0[cell.row() + BORDER][cell.column() + BORDER] = 1 << color;
    }

    /// The color that `cell` finds by going `first` and perhaps `then`, unless one of `walls` is
    /// in the way.
    #[inline(always)]
    fn after(&self, walls: Option<&Walls>, cell: Cell, first: Side, then: Option<Side>) -> u8 {
        let is_walled = walls.is_some_and(|walls| {
            // Past the edge there is no color, so the walls there don't matter.
            let next = first.of(cell).filter(|it| it.row().max(it.column()) < SIDE);
            walls.has(cell, first) || next.zip(then).is_some_and(|(it, then)| walls.has(it, then))
        });
        let ((down, right), more) = (first.offset(), then.map_or((0, 0), Side::offset));
        let row = (cell.row() % SIDE + BORDER).wrapping_add_signed((down + more.0) as isize);
        let column = (cell.column() % SIDE + BORDER).wrapping_add_signed((right + more.1) as isize);
        if is_walled { 0 } else { self.0[row][column] }
    }

    /// The colors that would put `cell` in a run or, with `squares`, in a square.
    #[inline(always)]
    fn matching(&self, walls: Option<&Walls>, squares: bool, cell: Cell) -> u8 {
        let mut colors = 0;
        for (side, next) in [(Above, Right), (Right, Below), (Below, Left), (Left, Above)] {
            let mut third = self.after(walls, cell, side, Some(side))
                | self.after(walls, cell, side.opposite(), None);
            if squares {
                third |= self.after(walls, cell, next, None)
                    & self.after(walls, cell, side, Some(next))
                    & self.after(walls, cell, next, Some(side));
            }
            colors |= self.after(walls, cell, side, None) & third;
        }
        colors
    }
}

impl Supply {
    /// Draws a color whose bit is not set in `banned`.
    fn take(&mut self, banned: u8, random: &mut Random) -> Option<u8> {
        let (Self::Endless(weights) | Self::Bag(weights)) = *self;
        let mut total = 0;
        let sums: [u32; 8] = std::array::from_fn(|color| {
            total += weights[color] * u32::from(banned >> color & 1 == 0);
            total
        });
        if total == 0 {
            return None;
        }
        let drawn = random.below(total);
        let color = sums.iter().filter(|&&sum| sum <= drawn).count();
        if let Self::Bag(counts) = self {
            counts[color] -= 1;
        }
        Some(color as u8)
    }
}
