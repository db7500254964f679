//! The evaluation, written cell by cell and weight by weight, for the tests to hold the fast one to.

use super::inputs::*;
use super::network::{BITS, CLIP, Network, OUTPUT_BITS, UNITS};
use super::stack::ROWS;
use crate::stacker::Board;

/// The rows of a board that the evaluation sees, between two walls and over a floor.
struct Cells<'a>(&'a Board);

/// The number with these binary digits, highest first.
fn number(digits: impl IntoIterator<Item = bool>) -> i32 {
    digits
        .into_iter()
        .fold(0, |all, digit| 2 * all + i32::from(digit))
}

fn count<T>(items: impl Iterator<Item = T>) -> i32 {
    items.count() as i32
}

impl Cells<'_> {
    fn full(&self, x: i32, y: i32) -> bool {
        let is_outside = !(0..10).contains(&x) || y < 0;
        is_outside || y < ROWS as i32 && self.0.is_full(x as usize, y as usize)
    }

    fn height(&self, x: i32) -> i32 {
        (0..ROWS as i32)
            .rfind(|&y| self.full(x, y))
            .map_or(0, |y| y + 1)
    }

    fn is_hole(&self, x: i32, y: i32) -> bool {
        !self.full(x, y) && y < self.height(x)
    }

    fn is_covered(&self, y: i32) -> bool {
        (0..10).any(|x| self.is_hole(x, y))
    }

    fn lacking(&self, y: i32) -> i32 {
        count((0..10).filter(|&x| !self.full(x, y)))
    }

    /// The three cells from row `y` up, left of column `x` and then right of it.
    fn sides(&self, x: i32, y: i32) -> i32 {
        number(
            [x - 1, x + 1]
                .into_iter()
                .flat_map(|x| (y..y + 3).map(move |y| self.full(x, y))),
        )
    }

    fn lack(&self, y: i32) -> i32 {
        self.lacking(y).min(4) - 1
    }

    fn step(&self, x: i32, most: i32) -> i32 {
        (self.height(x + 1) - self.height(x)).clamp(-most, most) + most
    }

    fn of_column(&self, x: i32) -> Vec<(u32, i32)> {
        let top = self.height(x);
        let [first, second] = [top, top + 1].map(|y| self.lack(y));
        let lacks = number([first >= 2, second >= 2, first % 2 == 1, second % 2 == 1]);
        let mut on = vec![
            (HEIGHT, x * HEIGHTS as i32 + top),
            (SURFACE, 16 * self.sides(x, top) + lacks),
        ];
        if x < 9 {
            on.push((STEP, 13 * x + self.step(x, 6)));
        }
        if x < 7 {
            on.push((
                SHAPE,
                (x..x + 3).fold(0, |all, x| 5 * all + self.step(x, 2)),
            ));
        }
        if let Some(y) = (0..top).rfind(|&y| self.is_hole(x, y)) {
            let cover = (top - y - 1).min(8) - 1;
            let rank =
                ((count((y + 1..ROWS as i32).filter(|&y| self.is_covered(y))) + 1) / 2).min(3);
            let depth = count((0..=y).rev().take_while(|&y| self.is_hole(x, y))).min(4) - 1;
            on.push((COVER, 64 * cover + 16 * rank + 4 * depth + self.lack(y)));
            let below = i32::from(self.lacking(y - 1) == 1);
            on.push((HOLE, 8 * self.sides(x, y - 1) + 2 * self.lack(y) + below));
        }
        on
    }

    /// Whether an upright T fits at `(x, y)`, with its nub under the top cell of column `x + side`.
    fn is_slot(&self, x: i32, y: i32, side: i32) -> bool {
        (y - 1..=y + 2).all(|y| !self.full(x, y))
            && (y - 1..=y + 1).all(|y| self.full(x - side, y))
            && !self.full(x + side, y)
            && self.height(x + side) == y + 2
    }

    fn slot(&self) -> Option<i32> {
        let is_slot = |&(x, y): &(i32, i32)| self.is_slot(x, y, -1) || self.is_slot(x, y, 1);
        let mut slots: Vec<_> = cells().filter(is_slot).collect();
        let has_roof = |&(x, y): &(i32, i32)| self.full(x, y + 3);
        let roofed = slots.iter().any(has_roof);
        slots.retain(|slot| has_roof(slot) == roofed);
        let clears = |dy, cells| slots.iter().any(|&(_, y)| self.lacking(y + dy) == cells);
        (!slots.is_empty()).then(|| number([roofed, clears(1, 1), clears(0, 2), clears(-1, 1)]))
    }
}

fn cells() -> impl Iterator<Item = (i32, i32)> {
    (0..10).flat_map(|x| (0..ROWS as i32).map(move |y| (x, y)))
}

/// The inputs of `board`, sorted.
pub(super) fn inputs(board: &Board) -> Vec<u32> {
    let (it, rows) = (Cells(board), 0..ROWS as i32);
    let mut on: Vec<_> = (0..10).flat_map(|x| it.of_column(x)).collect();
    for lacking in 1..=4 {
        let ready = rows
            .clone()
            .filter(|&y| it.lacking(y) == lacking && !it.is_covered(y));
        on.push((READY, 16 * (lacking - 1) + count(ready).min(15)));
    }
    let full = count(cells().filter(|&(x, y)| it.full(x, y)));
    let gaps = count(cells().filter(|&(x, y)| !it.full(x, y) && it.full(x, y + 1)));
    let highest = |columns: std::ops::Range<i32>| columns.map(|x| it.height(x)).fold(0, i32::max);
    on.extend([
        (COVERED_ROWS, count(rows.filter(|&y| it.is_covered(y)))),
        (GAPS, gaps.min(23)),
        (
            CELLS,
            if full <= 48 {
                full
            } else {
                48 + (full - 48) / 4
            },
        ),
        (TOP, highest(0..10)),
        (MIDDLE, highest(3..7)),
    ]);
    on.extend(it.slot().map(|slot| (SLOT, slot)));
    let mut on: Vec<_> = on
        .iter()
        .map(|&(group, index)| group + index as u32)
        .collect();
    on.sort();
    on
}

/// What `network` makes of the inputs that are `on`, in numbers too wide to overflow.
pub(super) fn value(network: &Network, on: &[u32]) -> i64 {
    let weights: Vec<i64> = network.weights().map(i64::from).collect();
    let weight = |row: usize, unit: usize| weights[row * UNITS + unit];
    let clipped = |sum: i64| sum.clamp(0, i64::from(CLIP) << BITS);
    let first = |unit| clipped(on.iter().map(|&input| weight(input as usize, unit)).sum());
    let first: [i64; UNITS] = std::array::from_fn(first);
    let second = |unit| {
        let sum: i64 = (0..UNITS)
            .map(|from| first[from] * weight(INPUTS + from, unit))
            .sum();
        clipped((sum >> BITS) + weight(INPUTS + UNITS, unit))
    };
    let output = (0..UNITS).map(|unit| second(unit) * weight(INPUTS + UNITS + 1, unit));
    output.sum::<i64>() >> (BITS - OUTPUT_BITS)
}
