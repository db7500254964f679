//! Every order type of a few blocks.
//!
//! Which holes a pile has depends only on the order of its edges. So each pile has a twin whose
//! x and y coordinates are their own ranks, and there are finitely many of those. Piles that stand
//! apart do not affect each other, so one input holds many, and shrinking finds the one that fails.

use std::sync::LazyLock;

use super::lines::{Line, blocks};
use crate::cases::catalog::{Named, Series};
use crate::cases::puzzle::Puzzle;
use crate::holes::Pile;

/// The inputs that the piles of up to three blocks are spread over.
const INPUTS_OF_THREE: usize = 16;
/// The inputs that the piles of four blocks are spread over.
const INPUTS_OF_FOUR: usize = 64;

/// All piles of up to three blocks.
pub(super) fn up_to_three() -> Vec<Named> {
    let mut piles = Vec::new();
    for count in 1..=3 {
        order_types(count, &mut |pile| piles.push(pile.to_vec()));
    }
    let input = |number| share(&piles, number, INPUTS_OF_THREE);
    (0..INPUTS_OF_THREE).map(input).collect()
}

/// All piles of four blocks whose last block seals a hole.
pub(super) fn four() -> Series {
    static PILES: LazyLock<Vec<Vec<Line>>> = LazyLock::new(|| {
        let mut piles = Vec::new();
        order_types(4, &mut |pile| {
            if last_seals(pile) {
                piles.push(pile.to_vec());
            }
        });
        piles
    });
    Box::new((0..INPUTS_OF_FOUR).map(|number| share(&PILES, number, INPUTS_OF_FOUR)))
}

fn last_seals(pile: &[Line]) -> bool {
    let mut placed = Pile::new();
    let landings = blocks(pile.iter().copied())
        .into_iter()
        .map(|block| placed.place(block));
    landings
        .last()
        .is_some_and(|last| last.is_ok_and(|landing| landing.sealed() > 0))
}

/// The input `number` of `inputs`, with its share of `piles` side by side.
fn share(piles: &[Vec<Line>], number: usize, inputs: usize) -> Named {
    let mut lines = Vec::new();
    let mut start = 0;
    for pile in &piles[piles.len() * number / inputs..piles.len() * (number + 1) / inputs] {
        let moved = |&[left, right, height]: &Line| [start + left, start + right, height];
        lines.extend(pile.iter().map(moved));
        start += 1 + pile.iter().map(|line| line[1]).max().unwrap_or(0);
    }
    ("every-order", Puzzle::Holes(blocks(lines)))
}

/// Visits each order type of `count` blocks once.
pub(super) fn order_types(count: usize, visit: &mut dyn FnMut(&[Line])) {
    choose_spans(&mut vec![[0; 3]; count], 0, 0, visit);
}

/// Gives the blocks from `next` on their left and right edges. `used` has a bit for each x so far.
fn choose_spans(pile: &mut [Line], next: usize, used: u32, visit: &mut dyn FnMut(&[Line])) {
    if next == pile.len() {
        if is_ranks(used) {
            choose_heights(pile, &mut Vec::new(), visit);
        }
        return;
    }
    for right in 1..2 * pile.len() {
        for left in 0..right {
            pile[next] = [left, right, 0];
            choose_spans(pile, next + 1, used | 1 << left | 1 << right, visit);
        }
    }
}

/// Gives a height to each block past those whose `tops` are known.
fn choose_heights(pile: &mut [Line], tops: &mut Vec<usize>, visit: &mut dyn FnMut(&[Line])) {
    let next = tops.len();
    let Some(&[left, right, _]) = pile.get(next) else {
        if is_ranks(tops.iter().fold(1, |used, top| used | 1 << top)) {
            visit(pile);
        }
        return;
    };
    let below = (0..next).filter(|&other| pile[other][0] < right && left < pile[other][1]);
    let bottom = below.map(|other| tops[other]).max().unwrap_or(0);
    for top in bottom + 1..=pile.len() {
        pile[next][2] = top - bottom;
        tops.push(top);
        choose_heights(pile, tops, visit);
        tops.pop();
    }
}

/// Whether the bits of `used` run from 0 without a gap.
fn is_ranks(used: u32) -> bool {
    (used + 1).is_power_of_two()
}
