//! Match-3 through its public interface.

mod boosters;
mod bots;
mod elements;
mod json;
mod level_elements;
mod level_text;
mod levels;
mod pictures;
mod playtest;
mod rules;
mod stage;
mod stored;
mod tactics;

use gridfall::Cell;
use gridfall::match3::{Level, Swap};

/// Plain rules on 8x8, for which others have published figures.
const PLAIN: &str = include_str!("fixtures/plain-8x8.toml");

/// Every key and every kind of cell.
const EVERYTHING: &str = include_str!("fixtures/everything.toml");

fn level(text: &str) -> Level {
    text.parse()
        .unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

/// The swap between two cells, each a row and a column from 0.
fn swap(from: (usize, usize), to: (usize, usize)) -> Swap {
    Swap::new(Cell::new(from.0, from.1), Cell::new(to.0, to.1)).unwrap()
}

/// The example levels, easiest first.
fn examples() -> Vec<Level> {
    levels_in("levels", 8)
}

/// The examples that each show a mechanic.
fn element_examples() -> Vec<Level> {
    levels_in("elements", 12)
}

/// The `count` levels in the folder of examples called `name`.
fn levels_in(name: &str, count: usize) -> Vec<Level> {
    let folder = format!("{}/../../examples/{name}", env!("CARGO_MANIFEST_DIR"));
    let mut paths: Vec<_> = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    assert_eq!(paths.len(), count);
    paths
        .iter()
        .map(|path| level(&std::fs::read_to_string(path).unwrap()))
        .collect()
}
