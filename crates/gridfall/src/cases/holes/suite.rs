//! The inputs of holes that catch the most mistakes.

use super::kinds::{KINDS, MIXED};
use super::lines::BLOCKS;
use crate::Size;
use crate::cases::catalog::Series;
use crate::cases::dice::Dice;
use crate::cases::puzzle::{MEDIUM_PILE, SMALL_PILE};

/// Kinds and sizes, the most telling first. One large mixed pile shows nearly every mistake in the
/// rules. The other large ones aim at time and at overflow, and the rest give partial scores.
const ORDER: [(&str, usize); 20] = [
    ("mixed", BLOCKS),
    ("wide", BLOCKS),
    ("largest", BLOCKS),
    ("random", SMALL_PILE),
    ("towers", BLOCKS),
    ("mixed", MEDIUM_PILE),
    ("stretched", BLOCKS),
    ("corners", SMALL_PILE),
    ("towers", MEDIUM_PILE),
    ("ladders", SMALL_PILE),
    ("ladders", BLOCKS),
    ("combs", MEDIUM_PILE),
    ("combs", SMALL_PILE),
    ("combs", BLOCKS),
    ("random", MEDIUM_PILE),
    ("stretched", SMALL_PILE),
    ("random", BLOCKS),
    ("ladders", MEDIUM_PILE),
    ("stretched", MEDIUM_PILE),
    ("random", 1),
];

pub(super) fn suite(seed: u64, count: usize) -> Series {
    let mut picks: Vec<_> = ORDER.into_iter().cycle().take(count).enumerate().collect();
    picks.sort_by_key(|(_, (_, blocks))| *blocks);
    Box::new(picks.into_iter().map(move |(number, (name, blocks))| {
        let kind = KINDS
            .iter()
            .find(|kind| kind.name == name)
            .unwrap_or(&MIXED);
        // A later round takes a few blocks fewer, so that a kind without chance does not repeat.
        let size = Size::of(blocks.saturating_sub(number / ORDER.len()).max(1), 1);
        (kind.name, (kind.make)(&mut Dice::new(seed, number), size))
    }))
}
