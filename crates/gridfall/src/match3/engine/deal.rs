//! Start boards and shuffles. What a seed deals is a stored format: nothing here may change.

use fearless_simd::Simd;

use super::bits::{Bits, Mask, RIGHT};
use super::board::Board;
use super::log::Log;
use super::runs::{Lines, Runs, Swaps};
use super::setup::Setup;
use crate::match3::Event;
use crate::match3::design::SIDE;
use crate::{Random, Size};

/// The most rows rolled in search of a start board, before it is built cell by cell.
const MAX_ROLLS: u32 = 500;

/// The most times that a board is built cell by cell, in a deal or a shuffle.
const MAX_ARRANGEMENTS: u32 = 200;

/// A start board with no run and a legal swap, if one is found.
///
/// Rows are rolled from the top. A row with a run in it is rolled again, and a whole board that
/// won't do is thrown away, which favors no board over another. With few colors or many cells
/// that seldom ends, and the board is [arranged](arrange).
#[inline(always)]
pub(super) fn deal<S: Simd>(simd: S, setup: &Setup, random: &mut Random) -> Option<Board> {
    let mut board = setup.start;
    let mut row = 0;
    for _ in 0..MAX_ROLLS {
        let cells = Mask::rows(simd, 1 << row) & setup.dealt;
        board.colors.fill(cells, 0);
        setup.dice.roll(random, cells, &mut board);
        if !Lines::find(simd, &board, RIGHT).threes.is_empty() {
            continue;
        }
        row += 1;
        if row == setup.size.rows() {
            if Runs::find(simd, &board).cells().is_empty()
                && !Swaps::find(simd, &board).is_empty(simd)
            {
                return Some(board);
            }
            (board, row) = (setup.start, 0);
        }
    }
    let supply = Supply::Endless(setup.dice.shares());
    arrange(simd, setup.size, &setup.start, setup.dealt, supply, random)
}

/// Rearranges the plain movable tiles so that there is no run and a legal swap, if a way is found.
#[inline(always)]
pub(super) fn shuffle<S: Simd>(
    simd: S,
    size: Size,
    board: &mut Board,
    random: &mut Random,
    log: &mut Log,
) -> bool {
    let plain = board.movable(simd) - board.specials.all(simd);
    let mut counts = [0; 8];
    for (color, count) in (0..).zip(&mut counts) {
        *count = board.colors.equal(plain, color).count();
    }
    let mut rest = *board;
    rest.tiles = (!plain & board.tiles).bits();
    let Some(shuffled) = arrange(simd, size, &rest, plain.bits(), Supply::Bag(counts), random)
    else {
        return false;
    };
    *board = shuffled;
    log.tiles(plain, board, |cell, tile| {
        Some(Event::Shuffled { cell, tile })
    });
    true
}

/// The weight of each color.
#[derive(Clone, Copy)]
enum Supply {
    Endless([u32; 8]),
    /// Each tile taken lowers its color's weight by one.
    Bag([u32; 8]),
}

/// Gives `board` tiles in its empty `cells`, again and again until it has a legal swap.
#[inline(always)]
fn arrange<S: Simd>(
    simd: S,
    size: Size,
    board: &Board,
    cells: Bits,
    supply: Supply,
    random: &mut Random,
) -> Option<Board> {
    for _ in 0..MAX_ARRANGEMENTS {
        if let Some(filled) = fill(size, *board, cells, supply, random)
            && !Swaps::find(simd, &filled).is_empty(simd)
        {
            return Some(filled);
        }
    }
    None
}

/// Fills `cells` row by row, each with a color drawn by weight from those that make no run with
/// the tiles so far. Gives up at a cell where there is no such color.
fn fill(
    size: Size,
    mut board: Board,
    cells: Bits,
    mut supply: Supply,
    random: &mut Random,
) -> Option<Board> {
    // Each cell's color as one set bit, inside a border that spares tests for the edge.
    const BORDER: usize = 2;
    let mut colors = [[0_u8; SIDE + 2 * BORDER]; SIDE + 2 * BORDER];
    for cell in board.tiles.cells() {
        let color = board.tile(cell).and_then(|tile| tile.color());
        colors[cell.row() + BORDER][cell.column() + BORDER] = color.map_or(0, |c| 1 << c.index());
    }
    for cell in size.cells().filter(|&cell| cells.contains(cell)) {
        let (row, column) = (cell.row() + BORDER, cell.column() + BORDER);
        let completing = |[a, b, _, c, d]: [u8; 5]| a & b | b & c | c & d;
        let banned = completing(std::array::from_fn(|at| colors[row][column + at - BORDER]))
            | completing(std::array::from_fn(|at| colors[row + at - BORDER][column]));
        let color = supply.take(banned, random)?;
        colors[row][column] = 1 << color;
        board.tiles.set(cell, true);
        board.colors.set(cell, color);
    }
    Some(board)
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
