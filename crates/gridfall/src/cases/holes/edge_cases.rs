//! The sample of holes, and fixed inputs at its edges.

use super::lines::{HEIGHT, Line, RIGHT, blocks, mirror};
use super::sweep;
use crate::cases::catalog::Named;
use crate::cases::puzzle::Puzzle;

const SAMPLE: [Line; 6] = [
    [1, 3, 2],
    [4, 7, 2],
    [2, 5, 1],
    [3, 6, 1],
    [8, 11, 2],
    [6, 8, 3],
];

/// Each is also used in its mirror image, so that all nine kinds of hole occur.
#[rustfmt::skip]
const PILES: &[(&str, &[Line])] = &[
    ("one-block", &[[0, 1, 1]]),
    ("largest-block", &[[0, RIGHT, HEIGHT]]),
    ("side-by-side", &[[0, 1, 1], [1, 2, 2]]),
    ("overhang", &[[0, 1, 1], [0, 2, 1]]),
    ("equal-blocks", &[[0, 2, 1], [0, 2, 1], [0, 2, 1]]),
    ("touching-supports", &[[0, 1, 1], [1, 2, 1], [0, 2, 1]]),
    ("uneven-supports", &[[0, 1, 2], [2, 3, 1], [0, 3, 1]]),
    ("bottom-hole", &[[0, 1, 1], [2, 3, 1], [0, 3, 1]]),
    ("lid-against-a-wall", &[[0, 1, 2], [2, 3, 1], [1, 3, 1]]),
    ("lid-on-a-corner", &[[0, 1, 1], [2, 3, 1], [1, 3, 1]]),
    ("between-two-corners", &[[0, 1, 1], [2, 3, 1], [1, 2, 1], [0, 3, 1]]),
    ("foot-hole", &[[0, 1, 1], [0, 2, 1], [2, 3, 3]]),
    ("top-on-a-corner", &[[0, 1, 1], [0, 2, 1], [2, 3, 1]]),
    ("top-below-a-corner", &[[0, 1, 2], [0, 2, 1], [2, 3, 1], [2, 3, 1], [2, 3, 1]]),
    ("side-hole", &[[0, 2, 1], [0, 1, 1], [0, 2, 1], [2, 3, 3]]),
    ("hole-around-a-corner", &[[0, 1, 2], [0, 2, 1], [3, 4, 1], [2, 4, 1]]),
    ("holes-around-both-corners", &[[0, 1, 2], [0, 2, 1], [6, 7, 2], [5, 7, 1], [3, 4, 1], [2, 5, 1]]),
    ("lid-between-walls", &[[0, 1, 3], [6, 7, 3], [2, 3, 1], [4, 5, 1], [1, 6, 1]]),
    ("four-at-a-point", &[[0, 1, 1], [1, 2, 1], [0, 1, 1], [1, 2, 1]]),
    ("shaft", &[[0, 1, 1], [0, 2, 1], [4, 5, 1], [3, 5, 1], [2, 3, 1], [2, 3, 2]]),
    ("buried-tops", &[[0, 1, 1], [2, 3, 1], [0, 3, 1], [0, 3, 1], [3, 4, 3]]),
    ("field-ends", &[[0, 1, HEIGHT], [RIGHT - 1, RIGHT, HEIGHT], [0, RIGHT, HEIGHT]]),
    ("no-wall-at-the-end", &[[0, 1, 1], [0, RIGHT, 1], [RIGHT - 1, RIGHT, 1]]),
];

pub(super) fn all() -> Vec<Named> {
    let mut cases = vec![("sample", Puzzle::Holes(blocks(SAMPLE)))];
    for &(name, lines) in PILES {
        let mut mirrored = lines.to_vec();
        mirror(&mut mirrored);
        cases.extend([lines.to_vec(), mirrored].map(|lines| (name, Puzzle::Holes(blocks(lines)))));
    }
    cases.dedup();
    cases.extend(sweep::up_to_three());
    cases.push(("most-side-holes", Puzzle::Holes(blocks(two_ladders()))));
    cases
}

/// The tallest block, between two ladders with as many rungs as it can touch.
fn two_ladders() -> impl Iterator<Item = Line> {
    let rungs = |step: usize| [[0, 1 + step % 2, 1], [4 - step % 2, 5, 1]];
    (0..=HEIGHT).flat_map(rungs).chain([[2, 3, HEIGHT]])
}
