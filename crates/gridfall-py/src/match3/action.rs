//! Moves and boosters as Python writes them, and as pickles store them.

use gridfall::Cell;
use gridfall::match3::{self, Booster, Special, Swap};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use crate::arguments::{Int, choice, invalid, variant_name};

/// A row and a column, from 0.
pub(super) type Place = (usize, usize);

/// A move: where the dragged tile is, and where it lands. A tap has the same cell twice.
pub(super) type Cells = (Place, Place);

const SPECIALS: [(&str, Special); 5] = [
    ("row_stripe", Special::RowStripe),
    ("column_stripe", Special::ColumnStripe),
    ("bomb", Special::Bomb),
    ("color_bomb", Special::ColorBomb),
    ("flyer", Special::Flyer),
];

/// One thing that a player does. Whether it can be done is the game's to say.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Action {
    Play(Cells),
    Moves(u32),
    Hammer(Place),
    Shuffle,
    Special(Special),
}

pub(crate) fn cells(swap: Swap) -> Cells {
    (pair(swap.from()), pair(swap.to()))
}

fn pair(cell: Cell) -> Place {
    (cell.row(), cell.column())
}

/// The move of two cells. There is none unless they are neighbors or the same.
#[inline]
pub(crate) fn swap((from, to): Cells) -> Option<Swap> {
    let [from, to] = [from, to].map(|(row, column)| Cell::new(row, column));
    match from == to {
        true => Swap::tap(from),
        false => Swap::new(from, to),
    }
}

pub(super) fn place([row, column]: [Int; 2]) -> Place {
    (row.index(), column.index())
}

impl Action {
    /// The booster that the arguments of `Game.boost` name.
    pub(super) fn booster(name: &str, value: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let names = ["moves", "hammer", "shuffle", "special"];
        match (
            choice("booster", name, names.map(|name| (name, name)))?,
            value,
        ) {
            ("moves", Some(moves)) => {
                let moves: Int = moves.extract()?;
                Ok(Self::Moves(moves.within("moves", 1..=Booster::MAX_MOVES)?))
            }
            ("hammer", Some(cell)) => Ok(Self::Hammer(place(cell.extract()?))),
            ("special", Some(name)) => {
                Ok(Self::Special(choice("special", name.extract()?, SPECIALS)?))
            }
            ("shuffle", None) => Ok(Self::Shuffle),
            _ => Err(invalid(
                "\"moves\" takes a number, \"hammer\" a cell, \"special\" a name, and \"shuffle\" nothing",
            )),
        }
    }

    /// The library's form of it.
    #[inline]
    pub(super) fn checked(self) -> Result<match3::Action, &'static str> {
        let booster = match self {
            Self::Play(cells) => {
                return swap(cells)
                    .map(match3::Action::Move)
                    .ok_or("these are not neighbors on the board");
            }
            Self::Moves(moves) => Booster::Moves(moves),
            Self::Hammer((row, column)) => Booster::Hammer(Cell::new(row, column)),
            Self::Shuffle => Booster::Shuffle,
            Self::Special(special) => Booster::Special(special),
        };
        Ok(match3::Action::Boost(booster))
    }

    /// The action of a replay.
    pub(super) fn of(action: match3::Action) -> PyResult<Self> {
        Ok(match action {
            match3::Action::Move(swap) => Self::Play(cells(swap)),
            match3::Action::Boost(Booster::Moves(moves)) => Self::Moves(moves),
            match3::Action::Boost(Booster::Hammer(cell)) => Self::Hammer(pair(cell)),
            match3::Action::Boost(Booster::Shuffle) => Self::Shuffle,
            match3::Action::Boost(Booster::Special(special)) => Self::Special(special),
            other => return Err(invalid(format_args!("Python has no form for {other}"))),
        })
    }

    /// `("play", swap)`, or the arguments of `Game.boost`.
    pub(super) fn to_python(self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        match self {
            Self::Play(cells) => ("play", cells).into_py_any(py),
            Self::Moves(moves) => ("moves", moves).into_py_any(py),
            Self::Hammer(place) => ("hammer", place).into_py_any(py),
            Self::Shuffle => ("shuffle", py.None()).into_py_any(py),
            Self::Special(special) => ("special", variant_name(special)).into_py_any(py),
        }
    }
}
