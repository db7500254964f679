//! The inputs of the mechanics' benchmarks, the same in every run.

use gridfall::holes::Block;
use gridfall::{Grid, Random, Size};

/// `count` blocks of the named shape.
pub(crate) fn blocks(shape: &str, count: i64) -> Vec<Block> {
    let mut random = Random::new(1, 0, 0);
    let mut below = move |bound: i64| i64::from(random.below(bound as u32));
    let block = |index: i64| {
        let mut within = |field: i64, widest: i64, tallest: i64| {
            let width = 1 + below(widest);
            let left = below(field - width + 1);
            (left, left + width, 1 + below(tallest))
        };
        let (left, right, height) = match shape {
            "wide" => {
                let [a, b] = [below(100_000), below(100_000)];
                (a.min(b), a.max(b) + 1, 1 + below(1000))
            }
            "narrow" => within(100_000, 20, 1000),
            "dense" => within(300, 4, 3),
            "spread" | "spread-wide" => {
                let widest = if shape == "spread" {
                    2000
                } else {
                    Block::LIMIT
                };
                let (left, right, height) = within(2 * Block::LIMIT, widest, Block::LIMIT);
                (left - Block::LIMIT, right - Block::LIMIT, height)
            }
            // Teeth from right to left, and a lid that seals every gap between them.
            "comb" if index == count - 1 => (0, 2 * count, 1),
            "comb" => (2 * (count - 1 - index), 2 * (count - 1 - index) + 1, 1),
            // Rungs on one post, and a wall that seals every gap between them.
            "ladder" if index == count - 1 => (2, 3, count),
            "ladder" => (0, 1 + index % 2, 1),
            _ => panic!("no shape is called {shape}"),
        };
        Block::new(left, right, height).unwrap()
    };
    (0..count).map(block).collect()
}

/// A board of five colors at random.
pub(crate) fn board(rows: usize, columns: usize) -> Grid<u32> {
    let mut random = Random::new(1, 0, 0);
    Grid::from_fn(Size::new(rows, columns).unwrap(), |_| 1 + random.below(5))
}

/// A board with no run but in its first column, which cascades in a wave for each three rows.
pub(crate) fn long_cascade(rows: usize, columns: usize) -> Grid<u32> {
    let turn = rows / 3;
    Grid::from_fn(Size::new(rows, columns).unwrap(), |cell| {
        match (cell.row(), cell.column()) {
            // Each color stands once above the turn and twice below, so each wave joins the next.
            (row, 0) if row < turn => 1 + (turn - 1 - row) as u32 % 2,
            (row, 0) => 1 + (row - turn) as u32 / 2 % 2,
            (row, column) => 3 + (row + column) as u32 % 2,
        }
    })
}
