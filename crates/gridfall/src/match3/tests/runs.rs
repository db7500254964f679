//! Holds the run finder to the general one, and to known counts.

use std::collections::BTreeSet;

use super::super::engine::{Basic, Board};
use super::super::{Color, Level, Square, Tile};
use super::random_levels;
use crate::clear::{MinRun, clear};
use crate::{Cell, Grid, Random, Size};

fn holding(color: Color) -> Square {
    Square {
        tile: Some(Tile::new(color, None)),
        ..Square::default()
    }
}

#[test]
fn the_run_finder_equals_that_of_clear() {
    let mut random = Random::new(6, 0, 0);
    for level in random_levels(6)
        .filter(|level| level.setup().is_basic)
        .take(8)
        .collect::<Vec<_>>()
        .iter()
        .cycle()
        .take(2000)
    {
        let [rows, columns] = [(); 2].map(|()| 16 - random.below(16) as usize);
        let colors = 2 + random.below(8);
        let before = Grid::from_fn(Size::of(rows, columns), |_| random.below(colors) as u8);
        let mut board = Board::<Basic>::default();
        for (cell, &color) in before.iter().filter(|&(_, &color)| color > 0) {
            board.put(cell, &holding(Color::ALL[usize::from(color) - 1]));
        }
        let mut after = before.clone();
        clear(&mut after, MinRun::default());
        let cleared = before
            .size()
            .cells()
            .filter(|&cell| before.get(cell) != after.get(cell));
        assert_eq!(
            board.pending_clears(level.setup()).collect::<BTreeSet<_>>(),
            cleared.collect()
        );
    }
}

/// The ways to fill `cells` with two colors and no run.
fn fillings(level: &Level, board: Board<Basic>, cells: &[Cell]) -> u32 {
    if board.pending_clears(level.setup()).count() > 0 {
        return 0;
    }
    let Some((&cell, rest)) = cells.split_first() else {
        return 1;
    };
    let with = |color| {
        let mut board = board;
        board.put(cell, &holding(color));
        fillings(level, board, rest)
    };
    with(Color::Green) + with(Color::Purple)
}

#[test]
fn boards_without_a_run_are_as_many_as_oeis_a203407_says() {
    let count = |side| {
        let cells: Vec<_> = Size::of(side, side).cells().collect();
        fillings(&Level::default(), Board::default(), &cells)
    };
    assert_eq!([3, 4, 5].map(count), [102, 2030, 60232]);
}
