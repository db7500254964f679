//! Inputs of clear.

mod board;
mod edge_cases;
mod kinds;
mod passes;

pub(super) use passes::passes;

use self::board::SIDE;
use super::catalog::Catalog;
use super::dice::Dice;
use crate::Size;

pub(super) const CATALOG: Catalog = Catalog {
    name: "clear",
    kinds: kinds::KINDS,
    unit: "the number of rows and of columns",
    largest: SIDE,
    usual: 8,
    growing,
    edge_cases: edge_cases::all,
};

/// Mostly small boards, and few square ones.
fn growing(dice: &mut Dice, percent: usize) -> Size {
    let long = 5 + (SIDE - 4) * percent * percent / (100 * 100);
    let short = dice.roll(long / 3..=long);
    dice.pick(&[Size::of(long, short), Size::of(short, long)])
}
