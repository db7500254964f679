//! Cells, swaps and boosters, in the form that events and legal moves give them.

use gridfall::match3::{self, Special};
use serde::Deserialize;

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Numbers")]
pub struct Cell(pub gridfall::Cell);

#[derive(Deserialize)]
struct Numbers {
    row: usize,
    column: usize,
}

impl TryFrom<Numbers> for Cell {
    type Error = &'static str;

    fn try_from(Numbers { row, column }: Numbers) -> Result<Self, Self::Error> {
        let indices = row.checked_sub(1).zip(column.checked_sub(1));
        let (row, column) = indices.ok_or("rows and columns count from 1")?;
        Ok(Self(gridfall::Cell::new(row, column)))
    }
}

#[derive(Deserialize)]
#[serde(try_from = "Ends")]
pub struct Swap(pub match3::Swap);

#[derive(Deserialize)]
struct Ends {
    from: Cell,
    to: Cell,
}

impl TryFrom<Ends> for Swap {
    type Error = &'static str;

    fn try_from(Ends { from, to }: Ends) -> Result<Self, Self::Error> {
        let swap = match from.0 == to.0 {
            true => match3::Swap::tap(from.0),
            false => match3::Swap::new(from.0, to.0),
        };
        swap.map(Self)
            .ok_or("`from` and `to` must be neighbors on the board, or one cell for a tap")
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Booster {
    Moves(u32),
    Hammer(Cell),
    Shuffle,
    Special(Special),
}

impl From<Booster> for match3::Booster {
    fn from(booster: Booster) -> Self {
        match booster {
            Booster::Moves(moves) => Self::Moves(moves),
            Booster::Hammer(Cell(cell)) => Self::Hammer(cell),
            Booster::Shuffle => Self::Shuffle,
            Booster::Special(special) => Self::Special(special),
        }
    }
}
