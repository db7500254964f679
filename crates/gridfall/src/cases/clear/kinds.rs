//! The kinds of generated input of clear.

use super::board::{COLORS, color_at, lone_colors, paint};
use crate::cases::catalog::Kind;
use crate::cases::dice::Dice;
use crate::cases::puzzle::Puzzle;
use crate::{Cell, Grid, Size};

pub(super) const KINDS: &[Kind] = &[
    Kind {
        name: "random",
        aim: "two to four colors, so that runs are common",
        make: random,
    },
    Kind {
        name: "crossings",
        aim: "rows and columns that share a cell, as in L, T and +",
        make: crossings,
    },
    Kind {
        name: "edges",
        aim: "runs along the border, and pairs that would join across it",
        make: edges,
    },
    Kind {
        name: "pairs",
        aim: "pairs, gaps and squares that look like runs, among a few real ones",
        make: pairs,
    },
    Kind {
        name: "long",
        aim: "runs of any length, end to end and side by side",
        make: long,
    },
    Kind {
        name: "largest",
        aim: "the largest board, with all nine colors",
        make: largest,
    },
];

fn palette(dice: &mut Dice, colors: usize) -> Vec<u32> {
    let mut all = COLORS;
    dice.shuffle(&mut all);
    all[..colors].to_vec()
}

/// A board that is colored cell by cell, row by row, by looking at those before.
fn grown(size: Size, mut color: impl FnMut(&Grid<u32>, Cell) -> u32) -> Grid<u32> {
    let mut grid = Grid::from_fn(size, |_| 0);
    for cell in size.cells() {
        let color = color(&grid, cell);
        paint(&mut grid, cell, color);
    }
    grid
}

/// A board on which no two neighbors are alike.
fn without_pairs(dice: &mut Dice, size: Size) -> Grid<u32> {
    grown(size, |grid, cell| dice.pick(&lone_colors(grid, cell)))
}

/// Paints up to `length` cells, rightward or downward from `start`.
fn stroke(grid: &mut Grid<u32>, start: Cell, down: bool, length: usize, color: u32) {
    for step in 0..length {
        let (rows, columns) = if down { (step, 0) } else { (0, step) };
        let cell = Cell::new(start.row() + rows, start.column() + columns);
        paint(grid, cell, color);
    }
}

fn random(dice: &mut Dice, size: Size) -> Puzzle {
    let colors = dice.roll(2..=4);
    let palette = palette(dice, colors);
    Puzzle::Clear(Grid::from_fn(size, |_| dice.pick(&palette)))
}

fn crossings(dice: &mut Dice, size: Size) -> Puzzle {
    let mut grid = without_pairs(dice, size);
    for _ in 0..=size.area() / 20 {
        let (tall, wide) = (dice.roll(3..=5), dice.roll(3..=5));
        let (tall, wide) = (tall.min(size.rows()), wide.min(size.columns()));
        let top = dice.roll(0..=size.rows() - tall);
        let left = dice.roll(0..=size.columns() - wide);
        let (row, column) = (top + dice.index(tall), left + dice.index(wide));
        let color = dice.pick(&COLORS);
        stroke(&mut grid, Cell::new(row, left), false, wide, color);
        stroke(&mut grid, Cell::new(top, column), true, tall, color);
    }
    Puzzle::Clear(grid)
}

fn edges(dice: &mut Dice, size: Size) -> Puzzle {
    let mut grid = without_pairs(dice, size);
    for _ in 0..2 + (size.rows() + size.columns()) / 4 {
        let down = dice.chance(50);
        let (lines, length) = match down {
            true => (size.columns(), size.rows()),
            false => (size.rows(), size.columns()),
        };
        let color = dice.pick(&COLORS);
        let mut draw = |line, from, cells| {
            let start = if down { (from, line) } else { (line, from) };
            stroke(&mut grid, Cell::new(start.0, start.1), down, cells, color);
        };
        if dice.chance(50) {
            let line = dice.pick(&[0, lines - 1]);
            draw(line, dice.pick(&[0, length.saturating_sub(3)]), 3);
        } else {
            // Three cells, split between a line's end and the start of the same or the next.
            let (line, at_end) = (dice.index(lines), dice.roll(1..=2));
            draw(line, length.saturating_sub(at_end), at_end);
            draw(line + dice.roll(0..=1), 0, 3 - at_end);
        }
    }
    Puzzle::Clear(grid)
}

fn pairs(dice: &mut Dice, size: Size) -> Puzzle {
    let palette = palette(dice, 3);
    Puzzle::Clear(grown(size, |grid, cell| {
        let (row, column) = (cell.row(), cell.column());
        let ends_run = |color: &u32| {
            let left = |back| color_at(grid, row, column.wrapping_sub(back));
            let up = |back| color_at(grid, row.wrapping_sub(back), column);
            [[left(1), left(2)], [up(1), up(2)]].contains(&[*color; 2])
        };
        let mut colors = palette.clone();
        if dice.chance(85) {
            colors.retain(|color| !ends_run(color));
        }
        dice.pick(&colors)
    }))
}

fn long(dice: &mut Dice, size: Size) -> Puzzle {
    let along = dice.roll(70..=92);
    let [left, up] = dice.pick(&[[along, 0], [0, along], [along, along]]);
    streaks(dice, size, left, up)
}

pub(super) fn largest(dice: &mut Dice, size: Size) -> Puzzle {
    streaks(dice, size, 35, 50)
}

/// A board whose cells copy the one to their `left`, or else the one `up`, with these chances.
fn streaks(dice: &mut Dice, size: Size, left: usize, up: usize) -> Puzzle {
    Puzzle::Clear(grown(size, |grid, cell| {
        match (cell.row(), cell.column()) {
            (row, column @ 1..) if dice.chance(left) => color_at(grid, row, column - 1),
            (row @ 1.., column) if dice.chance(up) => color_at(grid, row - 1, column),
            _ => dice.pick(&COLORS),
        }
    }))
}
