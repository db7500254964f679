//! The contest's boards of clear: their limits, and their cells' colors.

use crate::{Cell, Grid, Size};

pub(super) const SIDE: usize = 30;
pub(super) const COLORS: [u32; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/// The color at a place, or 0 off the board.
pub(super) fn color_at(grid: &Grid<u32>, row: usize, column: usize) -> u32 {
    grid.get(Cell::new(row, column)).map_or(0, |color| *color)
}

/// Gives `cell` a color, where it is on the board.
pub(super) fn paint(grid: &mut Grid<u32>, cell: Cell, color: u32) {
    if let Some(old) = grid.get_mut(cell) {
        *old = color;
    }
}

/// The colors that no neighbor of `cell` has. There are at least five.
pub(super) fn lone_colors(grid: &Grid<u32>, cell: Cell) -> Vec<u32> {
    let (row, column) = (cell.row(), cell.column());
    let taken = [
        color_at(grid, row.wrapping_sub(1), column),
        color_at(grid, row + 1, column),
        color_at(grid, row, column.wrapping_sub(1)),
        color_at(grid, row, column + 1),
    ];
    (COLORS.into_iter().filter(|color| !taken.contains(color))).collect()
}

/// `grid` with its rows as columns.
pub(super) fn swapped(grid: &Grid<u32>) -> Grid<u32> {
    let size = Size::of(grid.size().columns(), grid.size().rows());
    Grid::from_fn(size, |at| color_at(grid, at.column(), at.row()))
}
