//! Every pattern over every column, on the floor and on a cell.

use crate::Cell;
use crate::cases::catalog::{Named, Series};
use crate::cases::puzzle::Puzzle;
use crate::cases::setup::{LAST_COLUMN, PATTERNS, ROWS, STACK, Setup};

const PLACES: usize = LAST_COLUMN + 1;

/// The inputs come in seven rounds. Each round has all patterns, and moves each one column on. So
/// a run that stops early has still met every pattern and every column.
pub(super) fn all() -> Series {
    Box::new((0..2 * PLACES * PATTERNS.len()).map(input))
}

fn input(number: usize) -> Named {
    let (pair, on_floor) = (number / 2, number.is_multiple_of(2));
    let (round, index) = (pair / PATTERNS.len(), pair % PATTERNS.len());
    let (pattern, column) = (PATTERNS[index], (index + round) % PLACES);
    if on_floor {
        let setup = Setup::new(pattern, column, 0, |_| false);
        return ("every-floor", Puzzle::Drop(setup));
    }
    let lanes = pattern.lanes(column);
    let on_cell = |height| {
        let stop = Cell::new(ROWS - height, lanes[round % lanes.len()]);
        Setup::new(pattern, column, STACK, |at| at == stop)
    };
    // A low cell under an overhang is out of reach, since the floor comes first.
    let mut setups = (1 + pair % STACK..=STACK).map(on_cell);
    let setup = setups.find(|setup| !setup.is_held_by_floor_alone());
    (
        "every-cell",
        Puzzle::Drop(setup.expect("the highest cell stops any piece")),
    )
}
