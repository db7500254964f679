//! The run finder and the cascade against cell-by-cell twins.

use proptest::prelude::*;

use super::finder::clear_at;
use super::{Cascade, Color, Direction, MinRun, Run, cascade, runs};
use crate::{Cell, Grid, Random, Size};

/// The literal twin: walks each row and column, and measures each stretch of one color.
fn twin_runs(board: &Grid<u32>, min_run: usize) -> Vec<Run> {
    let mut runs = Vec::new();
    for (direction, down, right) in [(Direction::Horizontal, 0, 1), (Direction::Vertical, 1, 0)] {
        for (start, color) in board.iter() {
            let nth = |n: usize| Cell::new(start.row() + n * down, start.column() + n * right);
            let before = Cell::new(
                start.row().wrapping_sub(down),
                start.column().wrapping_sub(right),
            );
            if *color != 0 && board.get(before) != Some(color) {
                let length = (0..)
                    .take_while(|&n| board.get(nth(n)) == Some(color))
                    .count();
                runs.extend(
                    (length >= min_run).then(|| Run::new(start, direction, length, *color)),
                );
            }
        }
    }
    runs
}

fn twin_clear(board: &mut Grid<u32>, min_run: usize) -> usize {
    let cells = twin_runs(board, min_run).into_iter().flat_map(Run::cells);
    cells
        .filter(|&cell| std::mem::take(board.get_mut(cell).unwrap()) != 0)
        .count()
}

fn twin_fall(board: &mut Grid<u32>) {
    let size = board.size();
    for column in 0..size.columns() {
        let cells = (0..size.rows()).rev().map(|row| Cell::new(row, column));
        let mut tiles: Vec<u32> = cells
            .clone()
            .map(|cell| *board.get(cell).unwrap())
            .collect();
        tiles.sort_by_key(|&color| color == 0);
        cells
            .zip(tiles)
            .for_each(|(cell, color)| *board.get_mut(cell).unwrap() = color);
    }
}

/// A board of `colors` colors, with a few empty cells.
fn board(seed: u64, rows: usize, columns: usize, colors: u32) -> Grid<u32> {
    let mut random = Random::new(seed, 0, 0);
    Grid::from_fn(Size::of(rows, columns), |_| match random.below(20) {
        0 => 0,
        _ => 1 + random.below(colors),
    })
}

/// Holds every vector level equal to the twin, with colors stored by `store`.
fn assert_clears<C: Color>(board: &Grid<u32>, min_run: usize, store: fn(&u32) -> C) {
    let mut expected = board.clone();
    let count = twin_clear(&mut expected, min_run);
    for (name, level) in crate::simd::levels() {
        let mut cleared = board.map(store);
        let counted = clear_at(level, &mut cleared, MinRun::new(min_run).unwrap());
        let same = cleared == expected.map(store) && counted == count;
        assert!(same, "{name} differs on {board:?} with runs of {min_run}");
    }
}

#[test]
fn every_level_clears_every_width_around_a_vector() {
    for columns in (1..=70).chain(125..=131).chain(190..=194) {
        for rows in [1, 2, 3, 4, 7] {
            let board = board(columns as u64, rows, columns, 2);
            assert_clears(&board, 3, |&color| color as u8);
            // These colors differ only in their highest byte.
            assert_clears(&board, 3, |&color| (color as u16) << 8);
            assert_clears(&board, 3, |&color| color << 24);
        }
    }
}

#[test]
fn a_huge_minimum_clears_nothing() {
    let mut board = Grid::from_fn(Size::of(5, 5), |_| 1u8);
    assert_eq!(
        super::clear(&mut board, MinRun::new(usize::MAX).unwrap()),
        0
    );
    assert_eq!(cascade(&mut board, MinRun::new(usize::MAX).unwrap()), 0);
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn any_minimum_matches_the_twin(
        seed: u64, rows in 1usize..80, columns in 1usize..80, colors in 1u32..4, min_run in 2usize..40,
    ) {
        let board = board(seed, rows, columns, colors);
        let min_run = if colors > 1 { 2 + min_run % 5 } else { min_run };
        assert_clears(&board, min_run, |&color| color as u8);
        let found: Vec<Run> = runs(&board, MinRun::new(min_run).unwrap()).collect();
        prop_assert_eq!(found, twin_runs(&board, min_run));
    }

    #[test]
    fn cascades_match_the_twin_wave_by_wave(
        seed: u64, rows in 1usize..150, columns in 1usize..12, colors in 2u32..7, min_run in 2usize..6,
    ) {
        let mut expected = board(seed, rows, columns, colors);
        let rule = MinRun::new(min_run).unwrap();
        let mut at_once = expected.map(|&color| color as u8);
        let mut cleared = cascade(&mut at_once, rule);
        let mut waves = Cascade::new(&expected, rule);
        while let Some(wave) = waves.next() {
            prop_assert_eq!(wave.runs(), twin_runs(&expected, min_run));
            prop_assert_eq!(wave.cleared(), twin_clear(&mut expected, min_run));
            twin_fall(&mut expected);
            prop_assert_eq!(&waves.board(), &expected);
            cleared -= wave.cleared();
        }
        prop_assert_eq!((twin_runs(&expected, min_run), cleared), (vec![], 0));
        prop_assert_eq!(at_once.map(|&color| u32::from(color)), expected);
    }
}

/// Checks every wave of `board`, and what a picture would show of it, against the twin.
fn assert_cascades(mut expected: Grid<u32>, min_run: usize) -> usize {
    let (rule, size) = (MinRun::new(min_run).unwrap(), expected.size());
    let mut at_once = expected.clone();
    cascade(&mut at_once, rule);
    let (mut waves, mut count) = (Cascade::new(&expected, rule), 0);
    loop {
        let (x, rows) = (
            count % size.columns(),
            size.rows() / 3..size.rows() - count % 2,
        );
        let column = rows
            .clone()
            .map(|row| *expected.get(Cell::new(row, x)).unwrap());
        assert_eq!(waves.column(x, rows), column.collect::<Vec<_>>());
        let Some(wave) = waves.next() else { break };
        assert_eq!(wave.runs(), twin_runs(&expected, min_run));
        assert_eq!(wave.cleared(), twin_clear(&mut expected, min_run));
        twin_fall(&mut expected);
        count += 1;
    }
    assert_eq!(twin_runs(&expected, min_run), []);
    assert!(at_once == expected && waves.board() == expected);
    count
}

#[test]
fn thin_boards_cascade_as_the_twin_does() {
    for seed in 0..120 {
        let (thin, min_run) = (1 + seed as usize % 5, 2 + seed as usize / 5 % 3);
        let (long, colors) = (100 + 7 * seed as usize, 2 + seed as u32 / 15 % 3);
        assert_cascades(board(seed, long, thin, colors), min_run);
        assert_cascades(board(seed, thin, long, colors), min_run);
    }
    assert_cascades(board(0, 9000, 2, 2), 3);
}

/// One column in which each wave clears one run, and so brings the next together.
fn nested_column(runs: u32) -> Grid<u32> {
    let color = |run: u32| 1 + run % 3;
    let above = (0..runs).rev().flat_map(|run| [color(run); 2]);
    let cells = above.chain((0..runs).map(color));
    Grid::from_rows(cells.map(|color| [color])).unwrap()
}

#[test]
fn a_tall_column_clears_one_run_in_each_wave() {
    assert_eq!(assert_cascades(nested_column(200), 3), 200);
    let mut tall = nested_column(100_000);
    assert_eq!(cascade(&mut tall, MinRun::THREE), 300_000);
    assert!(tall.as_slice().iter().all(|&color| color == 0));
}
