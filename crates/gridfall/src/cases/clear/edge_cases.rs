//! The samples of clear, and fixed inputs at its edges.

use super::board::{SIDE, swapped};
use crate::cases::catalog::Named;
use crate::cases::puzzle::Puzzle;
use crate::{Cell, Grid, Size};

const SAMPLES: [&str; 2] = ["22312 34514 23213 22244", "22312 31111 23213 22333"];

/// Boards with a space between their rows. Each is also used with rows and columns swapped.
const BOARDS: &[(&str, &str)] = &[
    ("one-cell", "9"),
    ("one-pair", "11"),
    ("one-run", "111"),
    ("run-of-four", "22221"),
    ("run-of-five", "122222"),
    ("gap", "11211"),
    ("pair-after-run", "666388"),
    ("run-after-run", "111222111"),
    ("run-between-pairs", "1122211"),
    ("square", "44 44"),
    ("wrap-around", "1211 3434"),
    ("wrap-to-next-line", "1244 4312"),
    ("run-after-wrap", "1555 5121"),
    ("diagonals", "121 313 121"),
    ("cross", "152 555 354"),
    ("corner", "127 217 777"),
    ("corner", "777 721 712"),
    ("tee", "333 132 231"),
    ("stub-on-run", "111 212 323"),
    ("block", "888 888"),
    ("run-after-falling", "123 444 132 123"),
    ("even-steps", "13579 12345 98765"),
    ("every-color", "111 222 333 444 555 666 777 888 999"),
];

/// Boards with a side of the greatest length: their other side, and the color of each cell.
type Formula = fn(usize, usize) -> usize;
const LONG_BOARDS: &[(&str, usize, Formula)] = &[
    ("one-line", 1, |_, _| 5),
    ("runs-to-the-end", 2, |row, column| {
        1 + (row + column / 3) % 9
    }),
    ("no-run", SIDE, |row, column| 1 + (row + column) % 2),
    ("most-runs", SIDE - 1, |row, column| {
        1 + (row / 3 + column / 3) % 9
    }),
    ("one-color", SIDE, |_, _| 9),
    ("far-corner", SIDE, |row, column| match row.min(column) {
        27.. => 9,
        _ => 1 + (row + column) % 2,
    }),
];

pub(super) fn all() -> Vec<Named> {
    let drawn = BOARDS.iter().map(|&(name, rows)| (name, board(rows)));
    let long = LONG_BOARDS.iter().map(|&(name, rows, color)| {
        let color = |at: Cell| color(at.row(), at.column()) as u32;
        (name, Grid::from_fn(Size::of(rows, SIDE), color))
    });
    let both_ways =
        (drawn.chain(long)).flat_map(|(name, grid)| [(name, swapped(&grid)), (name, grid)]);
    let samples = SAMPLES.into_iter().map(|rows| ("sample", board(rows)));
    let cases = samples.chain(both_ways);
    let mut cases: Vec<_> = (cases.map(|(name, grid)| (name, Puzzle::Clear(grid)))).collect();
    cases.dedup();
    cases
}

fn board(rows: &str) -> Grid<u32> {
    let rows = rows.split(' ');
    Grid::from_rows(rows.map(|row| row.bytes().map(|digit| u32::from(digit - b'0'))))
        .expect("the rows are equally long")
}
