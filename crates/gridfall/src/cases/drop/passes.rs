//! The ways to simplify a drop.

use std::ops::Range;

use crate::Cell;
use crate::cases::puzzle::Puzzle;
use crate::cases::setup::{COLUMNS, ROWS, Setup};
use crate::cases::shrink::Pass;

/// Empties cells, rows and columns.
pub(in crate::cases) fn passes(setup: &Setup) -> Vec<Pass<'_>> {
    let full = setup.full_cells();
    let lines = |line: fn(Cell) -> usize| {
        move |cut: Range<usize>| Some(Puzzle::Drop(setup.without(|at| cut.contains(&line(at)))))
    };
    vec![
        Pass::new(full.len(), move |cut| {
            let gone = &full[cut];
            Some(Puzzle::Drop(setup.without(|cell| gone.contains(&cell))))
        }),
        Pass::new(ROWS, lines(Cell::row)),
        Pass::new(COLUMNS, lines(Cell::column)),
    ]
}
