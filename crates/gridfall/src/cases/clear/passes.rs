//! The ways to simplify a board.

use super::board::{COLORS, lone_colors, paint};
use crate::cases::puzzle::Puzzle;
use crate::cases::shrink::Pass;
use crate::{Cell, Grid};

/// Removes rows and columns, and renames colors. A cell can't be empty, so one goes by taking a
/// color unlike its neighbors'.
pub(in crate::cases) fn passes(grid: &Grid<u32>) -> Vec<Pass<'_>> {
    let paired = (grid.iter()).filter(|(cell, color)| !lone_colors(grid, *cell).contains(color));
    let paired: Vec<Cell> = paired.map(|(cell, _)| cell).collect();
    vec![
        Pass::new(grid.size().rows(), |cut| {
            let rows = grid.rows();
            let kept = (rows.take(cut.start)).chain(grid.rows().skip(cut.end));
            Grid::from_rows(kept.map(<[u32]>::to_vec))
                .ok()
                .map(Puzzle::Clear)
        }),
        Pass::new(grid.size().columns(), |cut| {
            let kept = |row: &[u32]| [&row[..cut.start], &row[cut.end..]].concat();
            Grid::from_rows(grid.rows().map(kept))
                .ok()
                .map(Puzzle::Clear)
        }),
        Pass::new(paired.len(), move |cut| {
            let mut grid = grid.clone();
            for &cell in &paired[cut] {
                let color = lone_colors(&grid, cell)[0];
                paint(&mut grid, cell, color);
            }
            Some(Puzzle::Clear(grid))
        }),
        Pass::whole(|| Some(Puzzle::Clear(renamed(grid)))),
    ]
}

/// `grid` with its colors numbered in the order in which they first appear.
fn renamed(grid: &Grid<u32>) -> Grid<u32> {
    let mut names = [None; COLORS.len() + 1];
    let mut last = 0;
    grid.map(|&color| {
        *names[color as usize].get_or_insert_with(|| {
            last += 1;
            last
        })
    })
}
