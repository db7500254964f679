//! The inputs of drop that catch the most mistakes.

use super::kinds::KINDS;
use crate::cases::catalog::Series;
use crate::cases::cover::{Situations, choose};
use crate::cases::dice::Dice;
use crate::cases::puzzle::Puzzle;
use crate::cases::setup::{COLUMNS, PATTERN_SIDE, ROWS, STACK};
use crate::drop::Problem;
use crate::{Cell, Size};

/// The inputs to choose from.
const POOL: usize = 6000;

pub(super) fn suite(seed: u64, count: usize) -> Series {
    let pool = (0..POOL).map(|number| {
        let (kind, mut dice) = (&KINDS[number % KINDS.len()], Dice::new(seed, number));
        let rows = dice.roll(2..=2 * STACK).min(STACK);
        (kind.name, (kind.make)(&mut dice, Size::of(rows, 1)))
    });
    Box::new(choose(pool, count, situations).into_iter())
}

fn situations(puzzle: &Puzzle) -> Situations {
    let mut found = Situations::default();
    if let Puzzle::Drop(setup) = puzzle {
        let problem = setup.problem();
        of_pattern(&problem, &mut found);
        of_landing(&problem, &mut found);
    }
    found
}

fn of_pattern(problem: &Problem, found: &mut Situations) {
    let cells: Vec<Cell> = problem.shape().cells().collect();
    let lanes = || cells.iter().map(|cell| cell.column());
    let (left, right) = (lanes().min().unwrap_or(0), lanes().max().unwrap_or(0));
    let (top, column) = (cells[0].row(), problem.column() as usize);
    let bit = |cell: &Cell| 1 << ((cell.row() - top) * PATTERN_SIDE + cell.column() - left);
    let shape = cells.iter().map(bit).sum();
    found.add(3, "shape", shape);
    found.add(5, "first column of the piece", left);
    found.add(2, "last column of the piece", right);
    found.add(3, "first row of the piece", top);
    found.add(3, "last row of the piece", cells[3].row());
    found.add(2, "column", column);
    found.add_if(4, "at the left wall", column + left == 0);
    found.add_if(4, "at the right wall", column + right == COLUMNS - 1);
    if left == right {
        found.add(3, "upright bar", left.min(1));
    }
}

fn of_landing(problem: &Problem, found: &mut Situations) {
    let solution = problem.solve();
    let (landing, column) = (solution.landing(), problem.column() as usize);
    let (cells, top) = (landing.cells(), landing.row() as usize);
    let is_full = |row, column| problem.board().get(Cell::new(row, column)) == Some(&true);
    let bottom = cells[3].row();

    match landing.supports() {
        [] => {
            found.add(10, "floor under this row of the pattern", bottom - top);
            found.add(6, "floor from this column", column);
            if cells[2].row() < bottom {
                let lane = cells[3].column();
                let weight = if lane % (COLUMNS - 1) == 0 { 12 } else { 2 };
                found.add(weight, "floor in this column alone", lane);
            }
        }
        [support] if bottom < ROWS - 1 => {
            let (row, lane) = (support.row() - 1 - top, support.column() - column);
            let held = Cell::new(support.row() - 1, support.column());
            found.add(
                14,
                "held by its nth cell alone",
                cells.partition_point(|&cell| cell < held),
            );
            found.add(2, "held by this cell alone", row * PATTERN_SIDE + lane);
            found.add(5, "held by this row alone", row);
            found.add(5, "held by this column alone", lane);
            found.add(6, "held this far above its bottom", bottom - top - row);
            found.add(1, "held from this row of the board", support.row());
            found.add_if(6, "held by the lowest row", support.row() == ROWS - 1);
            found.add_if(6, "held by the highest row", support.row() == ROWS - STACK);
        }
        _ => {}
    }
    found.add_if(8, "cannot move", top == 0);
    found.add_if(4, "in the first row", cells[0].row() == 0);

    let fits = |lower: usize| {
        let is_free = |cell: &Cell| !is_full(cell.row() + lower, cell.column());
        bottom + lower < ROWS && cells.iter().all(is_free)
    };
    found.add_if(8, "room below", (1..ROWS).any(fits));
    found.add_if(3, "room right below", fits(2) && fits(3));

    for lane in column..column + PATTERN_SIDE {
        let is_used = cells.iter().any(|cell| cell.column() == lane);
        let in_frame = (top..top + PATTERN_SIDE).any(|row| is_full(row, lane));
        found.add_if(6, "a full cell within the pattern", in_frame);
        if !is_used && (0..=bottom).any(|row| is_full(row, lane)) {
            found.add(3, "an empty column passes a full cell", lane - column);
        }
    }
    let is_complete = |row: &[bool]| !row.contains(&false);
    let [before, after] = [problem.board(), solution.board()]
        .map(|board| board.rows().filter(|row| is_complete(row)).count());
    found.add_if(8, "completes a row", after > before);
    found.add_if(2, "a row is full already", before > 0);
}
