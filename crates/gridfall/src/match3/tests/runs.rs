//! Holds the run finder to the general one, and to known counts.

use super::super::engine::Board;
use super::super::{Color, Level, Tile};
use super::random_levels;
use crate::clear::{MinRun, clear};
use crate::{Cell, Grid, Random, Size};

#[test]
fn the_run_finder_equals_that_of_clear() {
    let mut random = Random::new(6, 0, 0);
    for level in random_levels(6, 8)
        .collect::<Vec<_>>()
        .iter()
        .cycle()
        .take(2000)
    {
        let [rows, columns] = [(); 2].map(|()| 16 - random.below(16) as usize);
        let colors = 2 + random.below(8);
        let before = Grid::from_fn(Size::of(rows, columns), |_| random.below(colors) as u8);
        let mut board = Board::default();
        for (cell, &color) in before.iter().filter(|&(_, &color)| color > 0) {
            board.set_tile(
                cell,
                Some(Tile::new(Color::ALL[usize::from(color) - 1], None)),
            );
        }
        let mut after = before.clone();
        clear(&mut after, MinRun::default());
        let cleared = before
            .size()
            .cells()
            .filter(|&cell| before.get(cell) != after.get(cell));
        assert_eq!(board.pending_clears(level.setup()), cleared.collect());
    }
}

/// The ways to fill `cells` with two colors and no run.
fn fillings(level: &Level, board: Board, cells: &[Cell]) -> u32 {
    if board.pending_clears(level.setup()).count() > 0 {
        return 0;
    }
    let Some((&cell, rest)) = cells.split_first() else {
        return 1;
    };
    let with = |color| {
        let mut board = board;
        board.set_tile(cell, Some(Tile::new(color, None)));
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
