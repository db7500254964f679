//! A move, and what it did.

use gridfall::stacker::{self, Orientation, Piece};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use crate::arguments::{Int, choice, invalid, variant_name};

/// The piece that `letter` names in the argument `name`.
pub(super) fn piece(name: &str, letter: char) -> PyResult<Piece> {
    let unknown = || invalid(format_args!("{name}: {letter:?} is not one of IOTLJSZ"));
    Piece::from_letter(letter).ok_or_else(unknown)
}

/// A piece at a place on the board.
///
/// `x` is its leftmost column, from 0 at the left, and `y` its lowest row, from 0 at the floor.
#[pyclass(frozen, eq, hash, from_py_object, module = "gridfall.stacker")]
#[derive(Clone, Copy, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct Placement(pub(crate) stacker::Placement);

picklable!(Placement);
repr!(Placement: piece, orientation, x, y, spin);

#[pymethods]
impl Placement {
    #[new]
    fn new(piece: char, orientation: &str, x: Int, y: Int) -> PyResult<Self> {
        let orientations = Orientation::ALL.map(|known| (known.name(), known));
        let orientation = choice("orientation", orientation, orientations)?;
        let piece = self::piece("piece", piece)?;
        let placement = stacker::Placement::new(piece, orientation, x.index(), y.index());
        placement
            .map(Self)
            .ok_or_else(|| invalid("x and y must keep the piece on the board"))
    }

    /// The piece's letter.
    #[getter]
    fn piece(&self) -> char {
        self.0.piece().letter()
    }

    /// `"north"`, as it spawns, `"east"`, `"south"` or `"west"`.
    #[getter]
    fn orientation(&self) -> &'static str {
        self.0.orientation().name()
    }

    /// Its leftmost column.
    #[getter]
    fn x(&self) -> usize {
        self.0.x()
    }

    /// Its lowest row.
    #[getter]
    fn y(&self) -> usize {
        self.0.y()
    }

    /// The spin that it scores here: `"none"`, `"mini"` or `"full"`.
    #[getter]
    fn spin(&self) -> &'static str {
        self.0.spin().name()
    }

    /// The `(x, y)` of its four cells.
    #[getter]
    fn cells(&self) -> [(usize, usize); 4] {
        self.0.cells()
    }
}

/// What locking a piece did.
#[pyclass(frozen, eq, get_all, module = "gridfall.stacker")]
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outcome {
    /// Where the piece locked, with the spin that it scored.
    placement: Placement,
    /// The number of rows that cleared.
    lines: usize,
    /// The points for the lock. Under research rules, a point a line.
    score: u64,
    /// How many pieces in a row had cleared lines just before this one, if it cleared any.
    combo: u32,
    /// Whether this was a difficult clear that followed another.
    back_to_back: bool,
    /// Whether the board is now empty.
    perfect_clear: bool,
    /// The lines of garbage that the lock sends, before any of them cancel.
    #[serde(default)]
    attack: u32,
    /// How the game ended, if this move ended it.
    ending: Option<String>,
}

picklable!(Outcome);
repr!(Outcome: lines, score, combo, back_to_back, perfect_clear, ending);

impl From<stacker::Outcome> for Outcome {
    fn from(outcome: stacker::Outcome) -> Self {
        Self {
            placement: Placement(outcome.placement),
            lines: outcome.lines,
            score: outcome.score,
            combo: outcome.combo,
            back_to_back: outcome.back_to_back,
            perfect_clear: outcome.perfect_clear,
            attack: outcome.attack,
            ending: outcome.ending.and_then(variant_name),
        }
    }
}
