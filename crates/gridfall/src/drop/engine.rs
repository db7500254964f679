//! The fall itself.

use std::ops::Range;

use crate::{Cell, Grid};

/// Why a shape can't be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DropError {
    /// The pattern has no full cell.
    #[error("the pattern has no full cell")]
    EmptyShape,
    /// A cell of the shape lies left of the board.
    #[error("the piece would stick out of the board's left side")]
    OffLeft,
    /// A cell of the shape lies right of the board.
    #[error("the piece would stick out of the board's right side")]
    OffRight,
    /// The shape rests with a cell above the board.
    #[error("the piece would stick out of the board's top")]
    OffTop,
}

/// A rigid shape: the full cells of a pattern of any size. They need not touch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    pattern: Grid<bool>,
    /// The lowest full cell of each column that has one, from the left. There is at least one.
    lowest_cells: Vec<Cell>,
    /// The highest row with a full cell.
    top: usize,
}

impl Shape {
    /// The shape of the true cells in `pattern`.
    ///
    /// # Errors
    ///
    /// Fails if no cell is true.
    pub fn new(pattern: Grid<bool>) -> Result<Self, DropError> {
        let mut lowest = vec![None; pattern.size().columns()];
        for cell in full_cells(&pattern) {
            lowest[cell.column()] = Some(cell);
        }
        let top = full_cells(&pattern)
            .next()
            .ok_or(DropError::EmptyShape)?
            .row();
        let lowest_cells = lowest.into_iter().flatten().collect();
        Ok(Self {
            pattern,
            lowest_cells,
            top,
        })
    }

    /// The pattern, with its empty rows and columns.
    pub fn pattern(&self) -> &Grid<bool> {
        &self.pattern
    }

    /// The full cells of the pattern, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        full_cells(&self.pattern)
    }

    /// The rows of the pattern from its highest full cell to its lowest.
    pub(super) fn rows(&self) -> Range<usize> {
        let lowest = self.lowest_cells.iter().map(|cell| cell.row()).max();
        self.top..lowest.unwrap_or(self.top) + 1
    }

    /// What each column of the shape would meet if it fell alone, from the left.
    ///
    /// Falling from above, a column's lowest cell meets the board's highest cell in that column,
    /// or the floor.
    pub(super) fn meetings(
        &self,
        board: &Grid<bool>,
        column: isize,
    ) -> Result<Vec<Meeting>, DropError> {
        let columns = board.size().columns();
        let meeting = |lowest: &Cell| {
            let x = lowest
                .column()
                .checked_add_signed(column)
                .ok_or(DropError::OffLeft)?;
            if x >= columns {
                return Err(DropError::OffRight);
            }
            let down = board.as_slice()[x..].iter().step_by(columns);
            let free = down.take_while(|full| !**full).count();
            Ok(Meeting {
                row: free as isize - 1 - lowest.row() as isize,
                obstacle: Cell::new(free, x),
            })
        };
        self.lowest_cells.iter().map(meeting).collect()
    }

    /// Whether the shape is four cells joined by their sides, as the contest's pieces are.
    pub fn is_tetromino(&self) -> bool {
        let cells: Vec<Cell> = self.cells().take(5).collect();
        let distance =
            |a: &Cell, b: &Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column());
        let neighbors = |a| cells.iter().filter(|b| distance(a, b) == 1).count();
        // A grid has no triangles, so four cells with three shared sides are connected.
        cells.len() == 4 && cells.iter().map(neighbors).sum::<usize>() >= 2 * 3
    }
}

/// Where one column of a falling shape meets a full cell or the floor.
pub(super) struct Meeting {
    /// The board row of the pattern's top row at that moment.
    pub(super) row: isize,
    /// The full cell, or the place just under the board.
    pub(super) obstacle: Cell,
}

fn full_cells(grid: &Grid<bool>) -> impl Iterator<Item = Cell> {
    grid.iter().filter(|(_, full)| **full).map(|(cell, _)| cell)
}

/// Where a shape came to rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Landing {
    row: isize,
    cells: Vec<Cell>,
    supports: Vec<Cell>,
}

impl Landing {
    /// The board row of the pattern's top row. It is negative where empty rows of the pattern
    /// stay above the board.
    pub fn row(&self) -> isize {
        self.row
    }

    /// The board cells that the shape fills, row by row.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The full cells that stopped the shape, from the left. There are none if the floor alone did.
    pub fn supports(&self) -> &[Cell] {
        &self.supports
    }
}

/// Finds where `shape` rests, with its pattern's leftmost column over `column`.
///
/// `column` is negative where empty columns of the pattern hang left of the board.
///
/// # Errors
///
/// Fails if the shape would stick out of the board's top or one of its sides.
pub fn land(board: &Grid<bool>, shape: &Shape, column: isize) -> Result<Landing, DropError> {
    // The shape stops at the first of its meetings.
    let mut meetings = shape.meetings(board, column)?;
    let row = meetings
        .iter()
        .fold(isize::MAX, |row, meeting| row.min(meeting.row));
    shape.top.checked_add_signed(row).ok_or(DropError::OffTop)?;
    let moved = |cell: Cell| {
        let row = cell.row().wrapping_add_signed(row);
        Cell::new(row, cell.column().wrapping_add_signed(column))
    };
    meetings.retain(|meeting| meeting.row == row && board.size().contains(meeting.obstacle));
    Ok(Landing {
        row,
        cells: shape.cells().map(moved).collect(),
        supports: meetings
            .into_iter()
            .map(|meeting| meeting.obstacle)
            .collect(),
    })
}

/// Drops `shape` as [`land`] does, and fills its cells.
///
/// # Errors
///
/// Fails as [`land`] does, and leaves the board as it was.
pub fn place(board: &mut Grid<bool>, shape: &Shape, column: isize) -> Result<Landing, DropError> {
    let landing = land(board, shape, column)?;
    landing.fill(board);
    Ok(landing)
}

impl Landing {
    pub(super) fn fill(&self, board: &mut Grid<bool>) {
        let columns = board.size().columns();
        for cell in &self.cells {
            board.as_mut_slice()[cell.row() * columns + cell.column()] = true;
        }
    }
}

/// Removes the full rows, lowers those above them, and returns where they were, from the top.
pub fn clear_lines(board: &mut Grid<bool>) -> Vec<usize> {
    let rows = board.rows().enumerate();
    let full = rows.filter(|(_, row)| !row.contains(&false));
    let removed = full.map(|(index, _)| index).collect();
    remove_full_rows(board);
    removed
}

/// Does [`clear_lines`] without listing the rows, which on a thin board would outweigh its cells.
#[doc(hidden)]
pub fn remove_full_rows(board: &mut Grid<bool>) {
    let (rows, columns) = (board.size().rows(), board.size().columns());
    let cells = board.as_mut_slice();
    let mut removed = 0;
    for row in (0..rows).rev() {
        let range = row * columns..(row + 1) * columns;
        if cells[range.clone()].iter().all(|&full| full) {
            removed += 1;
        } else if removed > 0 {
            cells.copy_within(range, (row + removed) * columns);
        }
    }
    cells[..removed * columns].fill(false);
}
