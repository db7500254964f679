//! A board with a fixed set of pieces to place on it.

use std::sync::Arc;

use super::slot::{Slot, Stack};
use super::{Pattern, SolveError, bits};
use crate::stacker::fumen::{self, Page};
use crate::stacker::{Board, Field, Fill, Piece, Placement};

/// A board, and pieces with their places on it: an opener, or a solution.
///
/// The places are kept in the board's original rows, so they mean the same in any order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Build {
    pub(super) field: Arc<Field>,
    /// In an order in which each comes after the rows that it skips have cleared.
    pub(super) slots: Vec<Slot>,
}

impl Build {
    pub(super) fn of(field: Arc<Field>, slots: Vec<Slot>) -> Self {
        Self { field, slots }
    }

    /// The board of the first page, and the piece that each page locks.
    ///
    /// # Errors
    ///
    /// Where no piece locks or more than a queue has, where a piece overlaps the stack or either
    /// is higher than a fumen, and where a later page changes the board in another way.
    pub fn from_pages(pages: &[Page]) -> Result<Self, SolveError> {
        let field = &pages.first().ok_or(SolveError::Pieces)?.field;
        if field.height() > fumen::ROWS {
            return Err(SolveError::Overlap { index: 0 });
        }
        let (mut stack, mut cleared, mut slots) = (Stack::of(field), 0, Vec::new());
        for (index, page) in pages.iter().enumerate() {
            if page.field.board() != stack.board() {
                return Err(SolveError::EditedPage { index });
            }
            if let Some(placement) = page.piece.filter(|_| page.lock) {
                let is_full = |&(x, y): &(usize, usize)| page.field.get(x, y).is_some();
                if placement.cells().iter().any(is_full) || placement.y() > fumen::ROWS {
                    return Err(SolveError::Overlap { index });
                }
                if slots.len() == Pattern::MAX_PIECES {
                    return Err(SolveError::Pieces);
                }
                let rows: Vec<usize> = bits::ones(!cleared).collect();
                let slot = Slot::new(placement, |y| rows[y]);
                stack.fill(slot);
                slots.push(slot);
            }
            if page.lock {
                cleared = stack.cleared();
            }
        }
        match slots.is_empty() {
            true => Err(SolveError::Pieces),
            false => Ok(Self::of(Arc::new(field.clone()), slots)),
        }
    }

    /// The same with left and right exchanged, and so L with J and S with Z.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let mut field = Field::clone(&self.field);
        for row in &mut field.rows {
            row.reverse();
            for fill in row {
                if let Some(Fill::Piece(piece)) = fill {
                    *piece = piece.mirrored();
                }
            }
        }
        let slots = self.slots.iter().map(|slot| slot.mirrored());
        Self::of(Arc::new(field), slots.collect())
    }

    /// Each piece, with the `(x, y)` of its cells in the board's original rows.
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = (Piece, [(usize, usize); 4])> {
        self.slots.iter().map(|slot| (slot.piece, slot.cells()))
    }

    /// Each piece's placement on the board as it is at its turn, with full rows cleared.
    pub fn placements(&self) -> impl ExactSizeIterator<Item = Placement> {
        let mut stack = Stack::of(&self.field);
        self.slots.iter().map(move |&slot| {
            let placement = slot.placement(stack.cleared());
            stack.fill(slot);
            placement
        })
    }

    /// A picture of it: the board in gray, and the pieces in their colors. No row has cleared.
    pub fn picture(&self) -> Field {
        let mut field = Field::clone(&self.field);
        for fill in field.rows.as_flattened_mut().iter_mut().flatten() {
            *fill = Fill::Garbage;
        }
        for (piece, cells) in self.pieces() {
            for (x, y) in cells.into_iter().filter(|&(_, y)| y < Board::HEIGHT) {
                field.rows[y][x] = Some(Fill::Piece(piece));
            }
        }
        field
    }

    /// A page for each piece. Where the board has full rows, a first page clears them.
    pub fn pages(&self) -> Vec<Page> {
        let (mut pages, mut page) = (Vec::new(), Page::default());
        page.field.clone_from(&self.field);
        let clears = (Stack::of(&self.field).cleared() != 0).then_some(None);
        for piece in clears.into_iter().chain(self.placements().map(Some)) {
            page.piece = piece;
            let next = page.next();
            pages.push(std::mem::replace(&mut page, next));
        }
        pages
    }
}
