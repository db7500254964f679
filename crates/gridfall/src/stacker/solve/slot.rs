//! A piece's place in the rows that a board had at the start.

use super::bits;
use super::gaps::Gaps;
use crate::stacker::{Board, Field, Orientation, Piece, Placement};

/// A piece and its cells, in the original rows. Rows that cleared before it locked may lie
/// between its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Slot {
    pub(super) piece: Piece,
    cells: [(u8, u8); 4],
    orientation: Orientation,
}

impl Slot {
    /// The slot of `placement`, where `rows` gives the original row of each row of its board.
    pub(super) fn new(placement: Placement, rows: impl Fn(usize) -> usize) -> Self {
        let mut cells = placement.cells().map(|(x, y)| (x as u8, rows(y) as u8));
        cells.sort_unstable();
        Self {
            piece: placement.piece(),
            cells,
            orientation: placement.canonical().orientation(),
        }
    }

    /// Every slot in the lowest `height` rows whose leftmost column is 0.
    pub(super) fn all(height: usize) -> Vec<Self> {
        let mut all = Vec::new();
        for rows in (1..1_u64 << height).filter(|rows| rows.count_ones() <= 4) {
            let rows: Vec<usize> = bits::ones(rows).collect();
            for piece in Piece::ALL {
                for &orientation in piece.orientations() {
                    let placement = Placement::at(piece, orientation, 0, 0);
                    if placement.top() == rows.len() {
                        all.push(Self::new(placement, |y| rows[y]));
                    }
                }
            }
        }
        all.sort_unstable();
        all
    }

    /// The same slot `columns` to the right, if it stays between the walls.
    pub(super) fn shifted(self, columns: usize) -> Option<Self> {
        let cells = self.cells.map(|(x, y)| (x + columns as u8, y));
        (usize::from(cells[3].0) < Board::WIDTH).then_some(Self { cells, ..self })
    }

    /// The same slot with left and right exchanged.
    pub(super) fn mirrored(self) -> Self {
        let mut cells = self.cells.map(|(x, y)| (Board::WIDTH as u8 - 1 - x, y));
        cells.sort_unstable();
        let piece = self.piece.mirrored();
        let orientation = Orientation::ALL[(4 - self.orientation as usize) % 4];
        Self {
            piece,
            cells,
            orientation: piece.canonical(orientation),
        }
    }

    /// The `(x, y)` of its cells, from the left and then from the floor.
    #[inline]
    pub(super) fn cells(self) -> [(usize, usize); 4] {
        self.cells.map(|(x, y)| (x.into(), y.into()))
    }

    pub(super) fn mask<G: Gaps>(self) -> G {
        let add = |all, (x, y)| all | G::cell(x, y);
        self.cells().into_iter().fold(G::NONE, add)
    }

    /// A bit for each row that it has a cell in.
    #[inline]
    pub(super) fn rows(self) -> u64 {
        self.cells.iter().fold(0, |rows, (_, y)| rows | 1 << y)
    }

    /// A bit for each row that it skips, and that so has to clear first.
    #[inline]
    pub(super) fn skipped(self) -> u64 {
        let rows = self.rows();
        u64::MAX >> rows.leading_zeros() & rows.wrapping_neg() & !rows
    }

    /// Where it lies on the board once the rows `cleared` are gone, which include all it skips.
    #[inline]
    pub(super) fn placement(self, cleared: u64) -> Placement {
        let below = bits::lowest(self.rows().trailing_zeros() as usize);
        let y = (below & !cleared).count_ones() as usize;
        Placement::at(self.piece, self.orientation, self.cells[0].0.into(), y)
    }
}

/// The full cells of a board in its original rows, full rows included. Bit `y` of a column is its
/// cell in row `y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stack(pub(super) [u64; Board::WIDTH]);

impl Stack {
    pub(super) fn of(field: &Field) -> Self {
        Self(std::array::from_fn(|x| {
            let full = (0..Board::HEIGHT).filter(|&y| field.get(x, y).is_some());
            full.map(|y| 1 << y).sum()
        }))
    }

    #[inline]
    pub(super) fn fill(&mut self, slot: Slot) {
        for (x, y) in slot.cells() {
            self.0[x] |= 1 << y;
        }
    }

    /// A bit for each full row.
    #[inline]
    pub(super) fn cleared(&self) -> u64 {
        self.0.iter().fold(!0, |all, column| all & column)
    }

    /// The board that is left when the full rows have cleared.
    pub(super) fn board(&self) -> Board {
        let mut columns = self.0;
        for (gone, y) in bits::ones(self.cleared()).enumerate() {
            let kept = bits::lowest(y - gone);
            columns = columns.map(|column| column & kept | column >> 1 & !kept);
        }
        Board::from_columns(columns.map(u64::reverse_bits))
    }
}
