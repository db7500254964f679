//! An input of drop within the contest's limits: a board, a pattern and a column.

use std::sync::LazyLock;

use crate::drop::{CONTEST_SIZE, Problem, Shape};
use crate::{Cell, Grid, Size};

pub(super) const ROWS: usize = CONTEST_SIZE.rows();
pub(super) const COLUMNS: usize = CONTEST_SIZE.columns();
pub(super) const PATTERN_SIDE: usize = 4;
/// The rows that may hold full cells. Those above them have room for any piece.
pub(super) const STACK: usize = ROWS - PATTERN_SIDE;
pub(super) const LAST_COLUMN: usize = COLUMNS - PATTERN_SIDE;

/// Every tetromino at every place in the 4x4 pattern.
pub(super) static PATTERNS: LazyLock<Vec<Pattern>> = LazyLock::new(|| {
    let fours = (0..=u16::MAX).filter(|bits| bits.count_ones() == 4);
    let patterns = fours.map(Pattern);
    patterns.filter(|it| it.shape().is_tetromino()).collect()
});

/// A 4x4 pattern, row by row from the highest bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pattern(pub(super) u16);

impl Pattern {
    pub(super) fn shape(self) -> Shape {
        let grid = Grid::from_fn(Size::of(PATTERN_SIDE, PATTERN_SIDE), |cell| {
            self.0 << (cell.row() * PATTERN_SIDE + cell.column()) & 0x8000 != 0
        });
        Shape::new(grid).expect("a pattern has four cells")
    }

    /// The board columns that its cells fall through from above `column`, from the left.
    pub(super) fn lanes(self, column: usize) -> Vec<usize> {
        let used = (0..PATTERN_SIDE).filter(|lane| self.0 << lane & 0x8888 != 0);
        used.map(|lane| column + lane).collect()
    }
}

/// A drop within the contest's limits.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Setup {
    board: Grid<bool>,
    pattern: Pattern,
    column: usize,
}

impl Setup {
    /// A drop on the board whose cells in the lowest `rows` rows are full where `full` says so.
    pub(super) fn new(
        pattern: Pattern,
        column: usize,
        rows: usize,
        mut full: impl FnMut(Cell) -> bool,
    ) -> Self {
        let board = Grid::from_fn(CONTEST_SIZE, |cell| cell.row() >= ROWS - rows && full(cell));
        Self {
            board,
            pattern,
            column,
        }
    }

    /// The drop of `problem`, which must lie within the contest's limits.
    pub(super) fn of(problem: &Problem) -> Self {
        let bit = |cell: Cell| 0x8000 >> (cell.row() * PATTERN_SIDE + cell.column());
        Self {
            board: problem.board().clone(),
            pattern: Pattern(problem.shape().cells().map(bit).sum()),
            column: problem.column() as usize,
        }
    }

    /// The same drop on a board without the cells that `gone` names.
    pub(super) fn without(&self, gone: impl Fn(Cell) -> bool) -> Self {
        Self::new(self.pattern, self.column, STACK, |cell| {
            self.board.get(cell) == Some(&true) && !gone(cell)
        })
    }

    /// The full cells, row by row.
    pub(super) fn full_cells(&self) -> Vec<Cell> {
        let full = self.board.iter().filter(|(_, full)| **full);
        full.map(|(cell, _)| cell).collect()
    }

    pub(super) fn is_held_by_floor_alone(&self) -> bool {
        self.problem().solve().landing().supports().is_empty()
    }

    pub(super) fn problem(&self) -> Problem {
        let column = self.column as isize;
        Problem::new(self.board.clone(), self.pattern.shape(), column)
            .expect("the piece fits above the stack")
    }
}
