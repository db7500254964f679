//! The part of a large board that a picture shows.

use std::ops::Range;

use crate::{Cell, Grid, Phrase, Size, phrase};

/// The most rows or columns shown, which is the contest's largest board.
pub(crate) const LONGEST_SIDE: usize = 30;

/// Rows and columns of a board.
pub(crate) struct Window {
    board: Size,
    pub(crate) rows: Range<usize>,
    pub(crate) columns: Range<usize>,
}

impl Window {
    /// The part of a board of size `board` around `focus`, at most `columns` wide.
    pub(crate) fn around(board: Size, focus: Cell, columns: usize) -> Self {
        let side = |length: usize, focus: usize, most: usize| {
            let shown = length.min(most);
            let start = focus.saturating_sub(shown / 2).min(length - shown);
            start..start + shown
        };
        Self {
            board,
            rows: side(board.rows(), focus.row(), LONGEST_SIDE),
            columns: side(board.columns(), focus.column(), columns),
        }
    }

    pub(crate) fn corner(&self) -> Cell {
        Cell::new(self.rows.start, self.columns.start)
    }

    pub(crate) fn size(&self) -> Size {
        Size::of(self.rows.len(), self.columns.len())
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row()) && self.columns.contains(&cell.column())
    }

    /// What `value` gives for each board cell in the window, which it gets row by row.
    pub(crate) fn grid<T>(&self, mut value: impl FnMut(Cell) -> T) -> Grid<T> {
        Grid::from_fn(self.size(), |cell| {
            value(Cell::new(
                self.rows.start + cell.row(),
                self.columns.start + cell.column(),
            ))
        })
    }

    /// Says which part this is, unless it is the whole.
    pub(crate) fn remark(&self) -> Option<Phrase> {
        let Self {
            board,
            rows,
            columns,
        } = self;
        (rows.len() * columns.len() < board.area()).then(|| {
            let (top, left) = (rows.start + 1, columns.start + 1);
            let (bottom, right) = (rows.end, columns.end);
            phrase!(
                "This shows rows {top} to {bottom} and columns {left} to {right} of a {board} board.",
                "棋盘是 {board}，这里画的是第 {top} 到 {bottom} 行、第 {left} 到 {right} 列。"
            )
        })
    }
}
