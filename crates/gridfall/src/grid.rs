//! A rectangular board of cells.

use std::fmt;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

/// A number of rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: usize,
    columns: usize,
}

impl Size {
    /// The most cells in a grid: 2^28, as in 16384x16384.
    pub const MAX_CELLS: usize = 1 << 28;

    /// A size of at least one row and column, and at most [`MAX_CELLS`](Self::MAX_CELLS) cells.
    ///
    /// # Errors
    ///
    /// [`GridError::Empty`] or [`GridError::TooLarge`] for any other size.
    pub const fn new(rows: usize, columns: usize) -> Result<Self, GridError> {
        match rows.checked_mul(columns) {
            Some(0) => Err(GridError::Empty),
            Some(..=Self::MAX_CELLS) => Ok(Self { rows, columns }),
            _ => Err(GridError::TooLarge),
        }
    }

    /// A size that the crate knows to be valid.
    pub(crate) const fn of(rows: usize, columns: usize) -> Self {
        debug_assert!(Self::new(rows, columns).is_ok());
        Self { rows, columns }
    }

    /// The number of rows.
    pub const fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub const fn columns(self) -> usize {
        self.columns
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.rows * self.columns
    }

    /// Whether `cell` lies on a board of this size.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// Every cell, row by row from the top.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |col| Cell::new(row, col)))
    }
}

/// Writes `ROWSxCOLUMNS`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

/// A place on a board. Row 0 is the top and column 0 the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: usize,
    column: usize,
}

impl Cell {
    /// The cell at `row` and `column`, from 0.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> usize {
        self.row
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> usize {
        self.column
    }
}

/// Names the cell for a person, counting from 1: `row 1, column 1` is the top left.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, column] = [self.row, self.column].map(|index| index as u128 + 1);
        write!(f, "row {row}, column {column}")
    }
}

/// Writes `{"row": 1, "column": 1}` for the top left cell: JSON counts from 1, as people do.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut cell = serializer.serialize_struct("Cell", 2)?;
        cell.serialize_field("row", &(self.row as u64).saturating_add(1))?;
        cell.serialize_field("column", &(self.column as u64).saturating_add(1))?;
        cell.end()
    }
}

/// Why cells make no grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// There is no row or no column.
    #[error("a board needs at least one row and one column")]
    Empty,
    /// There are more than [`Size::MAX_CELLS`] cells.
    #[error("a board holds at most {} cells", Size::MAX_CELLS)]
    TooLarge,
    /// A row is longer or shorter than the first.
    #[error("the row at index {row} is not as long as the first")]
    #[non_exhaustive]
    Ragged {
        /// The row's index.
        row: usize,
    },
    /// The cells are more or fewer than the size calls for.
    #[error("the number of cells is not rows times columns")]
    WrongCount,
}

/// A rectangular board, stored row by row from the top.
///
/// ```
/// use gridfall::{Cell, Grid};
///
/// let grid = Grid::from_rows([
///     [1, 2, 3],
///     [4, 5, 6],
/// ])?;
/// assert_eq!(grid.size().to_string(), "2x3");
/// assert_eq!(grid.get(Cell::new(1, 0)), Some(&4));
/// assert_eq!(grid.get(Cell::new(0, 3)), None);
/// # Ok::<(), gridfall::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid of `cells`, given row by row.
    ///
    /// # Errors
    ///
    /// [`GridError::WrongCount`] where the cells are more or fewer than `size` holds.
    pub fn from_vec(size: Size, cells: Vec<T>) -> Result<Self, GridError> {
        if cells.len() != size.area() {
            return Err(GridError::WrongCount);
        }
        Ok(Self { size, cells })
    }

    /// A grid of `cells` that the crate knows to be as many as `size` calls for.
    pub(crate) fn of(size: Size, cells: Vec<T>) -> Self {
        debug_assert_eq!(cells.len(), size.area());
        Self { size, cells }
    }

    /// A grid in which `value` gives each cell.
    pub fn from_fn(size: Size, mut value: impl FnMut(Cell) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.area());
        for row in 0..size.rows {
            cells.extend((0..size.columns).map(|column| value(Cell::new(row, column))));
        }
        Self { size, cells }
    }

    /// A grid of `rows`, top first, which must all be as long.
    ///
    /// # Errors
    ///
    /// Where the rows differ in length, or hold no cell or too many.
    pub fn from_rows<R>(rows: impl IntoIterator<Item = R>) -> Result<Self, GridError>
    where
        R: IntoIterator<Item = T>,
    {
        let mut cells = Vec::new();
        let mut size: Option<Size> = None;
        for (row, values) in rows.into_iter().enumerate() {
            let before = cells.len();
            cells.extend(values.into_iter().take(Size::MAX_CELLS + 1 - before));
            let columns = cells.len() - before;
            if cells.len() <= Size::MAX_CELLS && size.is_some_and(|size| size.columns != columns) {
                return Err(GridError::Ragged { row });
            }
            Size::new(1, cells.len())?;
            size = Some(Size::of(row + 1, columns));
        }
        Self::from_vec(size.ok_or(GridError::Empty)?, cells)
    }

    /// The number of rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at `cell`, or `None` off the board.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.index(cell).map(|index| &self.cells[index])
    }

    /// The value at `cell` for changing, or `None` off the board.
    pub fn get_mut(&mut self, cell: Cell) -> Option<&mut T> {
        self.index(cell).map(|index| &mut self.cells[index])
    }

    /// The rows, top first.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator {
        self.cells.chunks_exact(self.size.columns)
    }

    /// Every cell with its value, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.size.cells().zip(&self.cells)
    }

    /// All values, row by row.
    pub fn as_slice(&self) -> &[T] {
        &self.cells
    }

    /// All values for changing, row by row.
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Gives up the values, row by row.
    pub fn into_vec(self) -> Vec<T> {
        self.cells
    }

    /// A grid of the same size with `change` applied to each value.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(change).collect();
        Grid {
            size: self.size,
            cells,
        }
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let inside = self.size.contains(cell);
        inside.then(|| cell.row * self.size.columns + cell.column)
    }
}

/// Writes a list of rows.
impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bad_shapes_are_errors() {
        let rows = |lengths: &[usize]| Grid::from_rows(lengths.iter().map(|&n| vec![0; n]));
        assert_eq!(rows(&[]), Err(GridError::Empty));
        assert_eq!(rows(&[0, 0]), Err(GridError::Empty));
        assert_eq!(rows(&[2, 2, 3]), Err(GridError::Ragged { row: 2 }));
        assert_eq!(Size::new(usize::MAX, 2), Err(GridError::TooLarge));
        assert_eq!(Size::new(16384, 16385), Err(GridError::TooLarge));
        let short = Grid::from_vec(Size::of(2, 2), vec![1]);
        assert_eq!(short, Err(GridError::WrongCount));
    }
}
