//! One drop as the contest poses it, and its answer.

use super::{DropError, Landing, Shape, land, remove_full_rows};
use crate::{Cell, Grid, Size};

/// The contest's board: 15 rows of 10 cells.
pub const CONTEST_SIZE: Size = Size::of(15, 10);

/// A board, a shape and a column at which the shape fits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub(super) board: Grid<bool>,
    pub(super) shape: Shape,
    pub(super) column: isize,
    pub(super) landing: Landing,
}

impl Problem {
    /// The drop of `shape` with its pattern's leftmost column over `column`, from 0.
    ///
    /// # Errors
    ///
    /// Fails as [`land`] does.
    pub fn new(board: Grid<bool>, shape: Shape, column: isize) -> Result<Self, DropError> {
        let landing = land(&board, &shape, column)?;
        Ok(Self {
            board,
            shape,
            column,
            landing,
        })
    }

    /// The board before the drop.
    pub fn board(&self) -> &Grid<bool> {
        &self.board
    }

    /// What falls.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The column of the pattern's leftmost column, from 0.
    pub fn column(&self) -> isize {
        self.column
    }

    /// The board with the piece in place.
    pub fn solve(&self) -> Solution<'_> {
        let mut board = self.board.clone();
        self.landing.fill(&mut board);
        Solution {
            problem: self,
            board,
            clears_lines: false,
        }
    }
}

/// The answer to a [`Problem`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<'a> {
    pub(super) problem: &'a Problem,
    pub(super) board: Grid<bool>,
    clears_lines: bool,
}

impl Solution<'_> {
    /// Goes on to remove the full rows, which the contest does not.
    #[must_use]
    pub fn clear_lines(mut self) -> Self {
        remove_full_rows(&mut self.board);
        self.clears_lines = true;
        self
    }

    /// The resulting board.
    pub fn board(&self) -> &Grid<bool> {
        &self.board
    }

    /// Where the piece rested, before any row was removed.
    pub fn landing(&self) -> &Landing {
        &self.problem.landing
    }

    pub(super) fn is_on_floor(&self) -> bool {
        let lowest = self.landing().cells().last();
        lowest.is_some_and(|cell| cell.row() + 1 == self.board.size().rows())
    }

    /// The rows that were removed, from the top. They are found anew each time, since on a thin
    /// board a list of them would outweigh its cells.
    pub(super) fn cleared_rows(&self) -> impl Iterator<Item = usize> {
        let is_full = |&(y, row): &(usize, &[bool])| {
            let is_landed = |x| {
                self.landing()
                    .cells()
                    .binary_search(&Cell::new(y, x))
                    .is_ok()
            };
            (row.iter().enumerate()).all(|(x, &full)| full || is_landed(x))
        };
        let rows = self
            .clears_lines
            .then(|| self.problem.board.rows().enumerate());
        rows.into_iter().flatten().filter(is_full).map(|(y, _)| y)
    }
}
