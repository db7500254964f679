//! What a run is.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::Cell;

/// The length of the shortest run that clears, which is 2 or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MinRun(usize);

impl MinRun {
    /// The usual rule.
    pub const THREE: Self = Self(3);

    /// Runs of `length` or more, or `None` where that is below 2.
    pub const fn new(length: usize) -> Option<Self> {
        if length < 2 { None } else { Some(Self(length)) }
    }

    /// The length.
    pub const fn get(self) -> usize {
        self.0
    }
}

impl Default for MinRun {
    fn default() -> Self {
        Self::THREE
    }
}

/// The way that a run lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Along a row.
    Horizontal,
    /// Along a column.
    Vertical,
}

/// A whole line of cells of one color, long enough to clear.
///
/// Runs sort as they are listed: horizontal ones first, each kind by its first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Run {
    // A grid's limit fits 32 bits, and a wave can hold many millions of runs.
    direction: Direction,
    row: u32,
    column: u32,
    length: u32,
    color: u32,
}

impl Run {
    pub(super) fn new(start: Cell, direction: Direction, length: usize, color: u32) -> Self {
        Self {
            direction,
            row: start.row() as u32,
            column: start.column() as u32,
            length: length as u32,
            color,
        }
    }

    /// Its leftmost or topmost cell.
    pub fn start(self) -> Cell {
        self.cell(0)
    }

    /// Its rightmost or lowest cell.
    pub fn end(self) -> Cell {
        self.cell(self.length() - 1)
    }

    /// The way that it lies.
    pub fn direction(self) -> Direction {
        self.direction
    }

    /// The number of its cells.
    pub fn length(self) -> usize {
        self.length as usize
    }

    /// Its color, which is never 0.
    pub fn color(self) -> u32 {
        self.color
    }

    /// Its cells, from the start.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.length()).map(move |index| self.cell(index))
    }

    fn cell(self, index: usize) -> Cell {
        let (row, column) = (self.row as usize, self.column as usize);
        match self.direction {
            Direction::Horizontal => Cell::new(row, column + index),
            Direction::Vertical => Cell::new(row + index, column),
        }
    }
}

/// Writes the `row` and `column` of its start from 1, its `direction`, `length` and `color`.
impl Serialize for Run {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut run = serializer.serialize_struct("Run", 5)?;
        run.serialize_field("row", &(self.row + 1))?;
        run.serialize_field("column", &(self.column + 1))?;
        run.serialize_field("direction", &self.direction)?;
        run.serialize_field("length", &self.length)?;
        run.serialize_field("color", &self.color)?;
        run.end()
    }
}
