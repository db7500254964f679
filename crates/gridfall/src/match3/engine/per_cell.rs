//! A table with an entry for each cell of a level's board.

use std::ops::{Index, IndexMut};

use crate::{Cell, Grid};

/// Indexing it with a cell that is off the board panics.
#[derive(Clone, Debug)]
pub(super) struct PerCell<T>(pub(super) Grid<T>);

const ON_THE_BOARD: &str = "the cell is on the board";

impl<T> Index<Cell> for PerCell<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        self.0.get(cell).expect(ON_THE_BOARD)
    }
}

impl<T> IndexMut<Cell> for PerCell<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        self.0.get_mut(cell).expect(ON_THE_BOARD)
    }
}
