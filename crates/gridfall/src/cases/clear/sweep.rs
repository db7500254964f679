//! Runs of every length in every place, and boards of every size.

use super::board::{SIDE, swapped};
use super::kinds::largest;
use crate::cases::catalog::{Named, Series};
use crate::cases::dice::Dice;
use crate::cases::puzzle::Puzzle;
use crate::{Grid, Size};

/// The longest line of the small boards.
const SHORT: usize = 6;

pub(super) fn all() -> Series {
    let small = (2..=SHORT).flat_map(|width| {
        (2..=width).flat_map(move |length| (0..=width - length).map(move |at| (width, length, at)))
    });
    let lone = small.map(|(width, length, start)| lines(Size::of(1, width), length, |_| start));
    let grids = lone.chain((2..=SIDE).flat_map(every_place));
    let runs = grids.flat_map(|grid| [swapped(&grid), grid]);
    let runs = runs.map(|grid| ("every-run", Puzzle::Clear(grid)));
    Box::new(runs.chain(every_size()).collect::<Vec<_>>().into_iter())
}

/// Two of the largest boards, whose rows have a run of `length` at each place that it can have.
/// Between them, it lies in all four corners.
fn every_place(length: usize) -> [Grid<u32>; 2] {
    let last = SIDE - length;
    let start = move |row: usize| row * last / (SIDE - 1);
    let size = Size::of(SIDE, SIDE);
    [
        lines(size, length, start),
        lines(size, length, |row| last - start(row)),
    ]
}

/// A board with `length` equal cells in each row, from its `start` on, and no other equal neighbors.
fn lines(size: Size, length: usize, start: impl Fn(usize) -> usize) -> Grid<u32> {
    Grid::from_fn(size, |at| {
        let (row, column) = (at.row(), at.column());
        let in_run = (start(row)..start(row) + length).contains(&column);
        let color = if in_run {
            2 + row % 7
        } else {
            (row + column) % 2
        };
        (1 + (color + length) % 9) as u32
    })
}

/// Each small size, and each number of rows and of columns against the greatest.
fn every_size() -> impl Iterator<Item = Named> {
    let small = Size::of(SHORT, SHORT).cells();
    let small = small.map(|at| Size::of(at.row() + 1, at.column() + 1));
    let long = (1..SIDE).flat_map(|side| [Size::of(side, SIDE), Size::of(SIDE, side)]);
    let board = |(number, size)| ("every-size", largest(&mut Dice::new(0, number), size));
    small.chain(long).enumerate().map(board)
}
