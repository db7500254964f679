//! The kinds of generated input of holes.
//!
//! Uniformly random blocks seal almost nothing, so all kinds crowd their edges together.

use super::lines::{HEIGHT, Line, RIGHT, blocks, mirror};
use crate::Size;
use crate::cases::catalog::Kind;
use crate::cases::dice::Dice;
use crate::cases::puzzle::Puzzle;

pub(super) const KINDS: &[Kind] = &[
    Kind {
        name: "random",
        aim: "low blocks on a narrow field, which seal holes of all nine kinds",
        make: |dice, size| pile(dice, size, random),
    },
    Kind {
        name: "wide",
        aim: "blocks so wide that a program is too slow if it goes column by column",
        make: |dice, size| pile(dice, size, wide),
    },
    Kind {
        name: "corners",
        aim: "blocks that touch at a corner alone, which seals a hole but holds nothing up",
        make: |dice, size| pile(dice, size, corners),
    },
    Kind {
        name: "combs",
        aim: "a lid on many teeth, of which some touch and some fall short",
        make: |dice, size| pile(dice, size, comb),
    },
    Kind {
        name: "ladders",
        aim: "blocks that climb beside many rungs, and seal holes with their sides",
        make: |dice, size| pile(dice, size, ladder),
    },
    Kind {
        name: "stretched",
        aim: "a crowded pile, stretched to the greatest coordinates and heights",
        make: |dice, size| pile(dice, size, stretched),
    },
    Kind {
        name: "towers",
        aim: "the highest pile, which overflows narrow numbers and arrays by height",
        make: |dice, size| pile(dice, size, tower),
    },
    Kind {
        name: "largest",
        aim: "the most blocks: two ladders climbed step by step, then one huge comb",
        make: |dice, size| pile(dice, size, largest),
    },
];

/// The figures of most other kinds in one pile. Suites use it, since it tests the most at once.
pub(super) const MIXED: Kind = Kind {
    name: "mixed",
    aim: "many small piles of several kinds, each on the one before",
    make: |dice, size| pile(dice, size, mixed),
};

/// Stacks up what `figure` makes of the number of blocks that are left, each facing either way.
fn pile(dice: &mut Dice, size: Size, figure: fn(&mut Dice, usize) -> Vec<Line>) -> Puzzle {
    let mut lines: Vec<Line> = Vec::new();
    while lines.len() < size.rows() {
        let mut more = figure(dice, size.rows() - lines.len());
        if dice.chance(50) {
            mirror(&mut more);
        }
        lines.extend(more);
    }
    lines.truncate(size.rows());
    Puzzle::Holes(blocks(lines))
}

/// `count` blocks up to `widest` by `tallest`, between 0 and `field`.
fn scatter(
    dice: &mut Dice,
    count: usize,
    field: usize,
    [widest, tallest]: [usize; 2],
) -> Vec<Line> {
    let line = |_| {
        let width = dice.roll(1..=widest.min(field));
        let left = dice.roll(0..=field - width);
        [left, left + width, dice.roll(1..=tallest)]
    };
    (0..count).map(line).collect()
}

fn random(dice: &mut Dice, count: usize) -> Vec<Line> {
    let field = dice.roll(5..=6 + count.isqrt());
    let largest = [dice.roll(2..=6), dice.roll(2..=6)];
    scatter(dice, count, field, largest)
}

fn mixed(dice: &mut Dice, count: usize) -> Vec<Line> {
    let figures: [fn(&mut Dice, usize) -> Vec<Line>; 7] =
        [random, random, random, corners, comb, ladder, stretched];
    let figure = dice.pick(&figures);
    let count = dice.roll(3..=count.min(300));
    let mut lines = figure(dice, count);
    lines.push([0, RIGHT, 1]);
    lines
}

/// Flat blocks, so that a corner is at the same height as another wherever it is at the same x.
fn corners(dice: &mut Dice, count: usize) -> Vec<Line> {
    let field = dice.roll(4..=5 + count.isqrt() / 2);
    let largest = [dice.roll(2..=3), dice.pick(&[1, 1, 2])];
    scatter(dice, count, field, largest)
}

/// Teeth in any order, and a lid that is the ground of the next comb.
fn comb(dice: &mut Dice, count: usize) -> Vec<Line> {
    let teeth = dice.roll(2..=(count - 1).min(RIGHT / 4));
    let tall = dice.roll(1..=3);
    let mut lines = Vec::new();
    let mut end = 0;
    for _ in 0..teeth {
        let left = end + dice.pick(&[0, 1, 1, 2]);
        end = left + dice.roll(1..=2);
        let height = if dice.chance(75) {
            tall
        } else {
            dice.roll(1..=tall)
        };
        lines.push([left, end, height]);
    }
    dice.shuffle(&mut lines);
    lines.push([0, end, 1]);
    lines
}

/// A post with rungs that reach x = 3, blocks that climb beside them, and a lid.
fn ladder(dice: &mut Dice, count: usize) -> Vec<Line> {
    let steps = dice.roll(2..=count * 2 / 3);
    let mut lines: Vec<Line> = (0..steps)
        .map(|step| {
            let reach = if step % 2 == 1 {
                [3, 3, 3, 2]
            } else {
                [1, 1, 2, 3]
            };
            [0, dice.pick(&reach), dice.roll(1..=2)]
        })
        .collect();
    let mut rest: usize = lines.iter().map(|line| line[2]).sum();
    let stride = dice.pick(&[2, 5, rest]).min(HEIGHT);
    while rest > 0 {
        let height = dice.roll(1..=stride);
        rest = rest.saturating_sub(height);
        lines.push([dice.pick(&[3, 3, 3, 4]), 5, height]);
    }
    lines.push([0, 5, 1]);
    lines
}

fn stretched(dice: &mut Dice, count: usize) -> Vec<Line> {
    let field = dice.roll(5..=6 + count / 4);
    let spacing = RIGHT / field;
    let mut xs: Vec<usize> = (0..field)
        .map(|x| x * spacing + dice.index(spacing))
        .collect();
    xs.push(RIGHT);
    let stretch = |[left, right, height]: Line| [xs[left], xs[right], height * HEIGHT / 4];
    let lines = scatter(dice, count, field, [4, 4]);
    lines.into_iter().map(stretch).collect()
}

/// Slabs over most of the field, with posts at its ends for them to seal holes against.
fn wide(dice: &mut Dice, count: usize) -> Vec<Line> {
    // Small inputs stay quick, so that a slow program soon gets to the one that shows it.
    let field = RIGHT.min(10 * count);
    let line = |step| {
        let height = dice.pick(&[HEIGHT, HEIGHT, HEIGHT, HEIGHT - 1]);
        match step % 5 {
            0 => [0, field, height],
            1 => [0, 1, height],
            2 => [field - 1, field, height],
            3 => [dice.roll(0..=1), field - dice.roll(0..=1), height],
            _ => [dice.index(field / 4), field - dice.index(field / 4), height],
        }
    };
    (0..count).map(line).collect()
}

/// The tallest blocks, each on the one before, and a few floors on posts at the top.
fn tower(dice: &mut Dice, count: usize) -> Vec<Line> {
    let on_top = (count / 2).min(60);
    let line = |to_come| match to_come % 3 {
        _ if to_come > on_top => [dice.roll(0..=2), dice.roll(3..=5), HEIGHT],
        0 => [0, 5, HEIGHT],
        1 => [0, dice.roll(1..=2), HEIGHT],
        _ => [dice.roll(3..=4), 5, HEIGHT],
    };
    (0..count).rev().map(line).collect()
}

/// The worst for a program that searches all the edges at one x, or all the tops at one height.
fn largest(_: &mut Dice, count: usize) -> Vec<Line> {
    let steps = count / 5;
    let teeth = count.saturating_sub(3 * steps + 2);
    let rungs = (0..steps).flat_map(|step| [[3 + step % 2, 5, 1], [0, 2 - step % 2, 1]]);
    let climbers = (0..steps).map(|_| [2, 3, 1]);
    let lid = [[0, RIGHT, HEIGHT]];
    let teeth = (0..teeth).map(|tooth| [2 * tooth, 2 * tooth + 1, HEIGHT]);
    (rungs.chain(climbers).chain(lid).chain(teeth).chain(lid)).collect()
}
