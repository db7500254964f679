//! Inputs of clear.

mod board;
mod edge_cases;
mod kinds;
mod passes;
mod suite;
mod sweep;

pub(super) use passes::passes;

use self::board::SIDE;
use super::catalog::Catalog;
use super::dice::Dice;
use crate::{Phrase, Size};

pub(super) static CATALOG: Catalog = Catalog {
    name: "clear",
    kinds: kinds::KINDS,
    unit: Phrase::fixed("the number of rows and of columns", "行数和列数"),
    largest: SIDE,
    usual: 8,
    growing,
    edge_cases: edge_cases::all,
    sweep: sweep::all,
    suite: suite::suite,
};

/// Mostly small boards, and few square ones.
fn growing(dice: &mut Dice, percent: usize) -> Size {
    let long = 5 + (SIDE - 4) * percent * percent / (100 * 100);
    let short = dice.roll(long / 3..=long);
    dice.pick(&[Size::of(long, short), Size::of(short, long)])
}
