//! The sample of drop, and fixed inputs at its edges.

use crate::cases::catalog::Named;
use crate::cases::dice::Dice;
use crate::cases::puzzle::Puzzle;
use crate::cases::setup::{LAST_COLUMN, PATTERN_SIDE, PATTERNS, Pattern, ROWS, STACK, Setup};
use crate::{Cell, Size};

/// Pieces that lie along each side of the pattern, and one that touches none.
const EXTREMES: [Pattern; 5] = [
    Pattern(0b1111_0000_0000_0000),
    Pattern(0b0000_0000_0000_1111),
    Pattern(0b1000_1000_1000_1000),
    Pattern(0b0001_0001_0001_0001),
    Pattern(0b0000_0110_0110_0000),
];

pub(super) fn all() -> Vec<Named> {
    let mut cases = vec![("sample", sample())];
    for pattern in EXTREMES {
        let top = |at: Cell| at.row() == ROWS - STACK;
        cases.extend([
            ("empty-board", Setup::new(pattern, 0, 0, |_| false)),
            (
                "empty-board",
                Setup::new(pattern, LAST_COLUMN, 0, |_| false),
            ),
            ("full-floor", Setup::new(pattern, 1, 1, |_| true)),
            ("high-roof", Setup::new(pattern, LAST_COLUMN, STACK, top)),
        ]);
    }
    cases.push(("full-board", Setup::new(EXTREMES[2], 0, STACK, |_| true)));
    cases.extend((PATTERNS.iter().enumerate()).map(|it| ("every-pattern", on_one_cell(it))));
    cases.extend(on_the_floor().map(|setup| ("floor", setup)));
    let cases = cases.into_iter();
    (cases.map(|(name, setup)| (name, Puzzle::Drop(setup)))).collect()
}

/// From each column, a piece that falls to the bare floor with each row of the pattern as its last.
fn on_the_floor() -> impl Iterator<Item = Setup> {
    let mut dice = Dice::new(0, 0);
    let places = Size::of(PATTERN_SIDE, LAST_COLUMN + 1).cells();
    places.map(move |place| {
        let empty_rows = |pattern: &Pattern| pattern.0.trailing_zeros() as usize / PATTERN_SIDE;
        let mut patterns = PATTERNS.clone();
        patterns.retain(|pattern| empty_rows(pattern) == place.row());
        Setup::new(dice.pick(&patterns), place.column(), 0, |_| false)
    })
}

fn sample() -> Setup {
    let stack = [
        b".......#..",
        b"......#...",
        b"......#...",
        b"###...####",
        b"....#.....",
    ];
    Setup::new(Pattern(0b0000_0111_0001_0000), 2, stack.len(), |at| {
        stack[at.row() + stack.len() - ROWS][at.column()] == b'#'
    })
}

/// `pattern` above one cell, with more cells beside its way.
///
/// A piece has several places in the pattern. Over those, the cell comes to lie under each of its
/// columns: first halfway down, then in the highest row, then near the floor.
fn on_one_cell((number, &pattern): (usize, &Pattern)) -> Setup {
    let piece = |pattern: &Pattern| pattern.0 >> pattern.0.trailing_zeros();
    let earlier = PATTERNS[..number].iter().map(piece);
    let place = earlier.filter(|other| *other == piece(&pattern)).count();

    let mut dice = Dice::new(0, number);
    let column = dice.roll(0..=LAST_COLUMN);
    let lanes = pattern.lanes(column);
    let height = match place / lanes.len() {
        0 => dice.roll(4..=STACK - 1),
        1 => STACK,
        _ => dice.roll(1..=3),
    };
    let stop = Cell::new(ROWS - height, lanes[place % lanes.len()]);
    Setup::new(pattern, column, STACK, |at| {
        at == stop || !lanes.contains(&at.column()) && dice.chance(20)
    })
}
