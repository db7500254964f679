//! The contest's piles as lines of input, and their limits.

use crate::holes::Block;

pub(super) const BLOCKS: usize = 100_000;
pub(super) const RIGHT: usize = 100_000;
pub(super) const HEIGHT: usize = 1_000;

/// A block as a line of the input: left, right and height.
pub(super) type Line = [usize; 3];

pub(super) fn blocks(lines: impl IntoIterator<Item = Line>) -> Vec<Block> {
    let block = |line: Line| {
        let [left, right, height] = line.map(|number| number as i64);
        Block::new(left, right, height).expect("the generators keep to the contest's limits")
    };
    lines.into_iter().map(block).collect()
}

/// Turns a pile over from left to right, in the space from 0 to its right edge.
pub(super) fn mirror(lines: &mut [Line]) {
    let end = lines.iter().map(|line| line[1]).max().unwrap_or(0);
    for [left, right, _] in lines {
        (*left, *right) = (end - *right, end - *left);
    }
}
