//! A piece at a place on the board.

use serde::{Deserialize, Serialize};

use super::piece::Shape;
use super::{Board, Orientation, Piece, Spin};

/// A piece at a place between the walls, with the spin that brought it there.
///
/// `x` counts columns from 0 at the left and `y` rows from 0 at the floor. Together they name
/// the lower left corner of the piece's bounding box.
///
/// ```
/// use gridfall::stacker::{Orientation, Piece, Placement};
///
/// let flat = Placement::new(Piece::T, Orientation::North, 7, 0).unwrap();
/// assert_eq!(flat.cells(), [(7, 0), (8, 0), (9, 0), (8, 1)]);
/// assert_eq!(Placement::new(Piece::T, Orientation::North, 8, 0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Saved", into = "Saved")]
#[repr(align(8))]
pub struct Placement {
    piece: Piece,
    orientation: Orientation,
    x: u8,
    y: u8,
    spin: Spin,
}

impl Placement {
    /// A placement with no spin, or `None` where it crosses a wall or `y` is over
    /// [`Board::HEIGHT`].
    #[inline]
    pub fn new(piece: Piece, orientation: Orientation, x: usize, y: usize) -> Option<Self> {
        let last = Board::WIDTH - usize::from(piece.shape(orientation).width);
        (x <= last && y <= Board::HEIGHT).then(|| Self::at(piece, orientation, x, y))
    }

    /// A placement that the caller knows [`new`](Self::new) would accept.
    #[inline]
    pub(crate) const fn at(piece: Piece, orientation: Orientation, x: usize, y: usize) -> Self {
        Self {
            piece,
            orientation,
            x: x as u8,
            y: y as u8,
            spin: Spin::None,
        }
    }

    /// `piece` facing north in the middle of row `y`.
    #[inline]
    pub(crate) fn centered(piece: Piece, y: usize) -> Self {
        let width = usize::from(piece.shape(Orientation::North).width);
        Self::at(piece, Orientation::North, (Board::WIDTH - width) / 2, y)
    }

    /// The piece.
    pub const fn piece(self) -> Piece {
        self.piece
    }

    /// The way that it faces.
    pub const fn orientation(self) -> Orientation {
        self.orientation
    }

    /// Its leftmost column.
    pub const fn x(self) -> usize {
        self.x as usize
    }

    /// Its lowest row.
    pub const fn y(self) -> usize {
        self.y as usize
    }

    /// The spin that it scores if it locks here.
    pub const fn spin(self) -> Spin {
        self.spin
    }

    /// The `(x, y)` of its four cells.
    #[inline]
    pub fn cells(self) -> [(usize, usize); 4] {
        let cell = |(dx, dy)| (self.x() + usize::from(dx), self.y() + usize::from(dy));
        let [a, b, c, d] = self.shape().cells;
        [cell(a), cell(b), cell(c), cell(d)]
    }

    #[inline]
    pub(crate) const fn shape(self) -> &'static Shape {
        self.piece.shape(self.orientation)
    }

    /// The first row above the piece.
    #[inline]
    pub(crate) const fn top(self) -> usize {
        self.y() + self.shape().height as usize
    }

    #[inline]
    pub(crate) const fn with_spin(self, spin: Spin) -> Self {
        Self { spin, ..self }
    }

    /// The same piece in row `y`, with no spin.
    #[inline]
    pub(crate) const fn in_row(self, y: usize) -> Self {
        Self::at(self.piece, self.orientation, self.x(), y)
    }

    /// The piece after a fall of `rows`. It keeps its spin only where that is 0.
    #[inline(always)]
    pub(crate) const fn lowered(self, rows: usize) -> Self {
        let spin = if rows == 0 { self.spin } else { Spin::None };
        self.in_row(self.y() - rows).with_spin(spin)
    }

    /// The piece facing `orientation` and moved by an offset, with no spin.
    #[inline(always)]
    pub(crate) fn moved(self, orientation: Orientation, (dx, dy): (i8, i8)) -> Option<Self> {
        let x = self.x().checked_add_signed(dx.into())?;
        let y = self.y().checked_add_signed(dy.into())?;
        Self::new(self.piece, orientation, x, y)
    }

    /// The same cells in the first orientation that covers them.
    #[inline]
    pub(crate) const fn canonical(self) -> Self {
        let orientation = self.piece.canonical(self.orientation);
        Self {
            orientation,
            ..self
        }
    }
}

/// A placement as it is stored.
#[derive(Serialize, Deserialize)]
struct Saved {
    piece: Piece,
    orientation: Orientation,
    x: usize,
    y: usize,
    spin: Spin,
}

impl From<Placement> for Saved {
    fn from(placement: Placement) -> Self {
        Self {
            piece: placement.piece,
            orientation: placement.orientation,
            x: placement.x(),
            y: placement.y(),
            spin: placement.spin,
        }
    }
}

impl TryFrom<Saved> for Placement {
    type Error = &'static str;

    fn try_from(saved: Saved) -> Result<Self, Self::Error> {
        let placed = Self::new(saved.piece, saved.orientation, saved.x, saved.y);
        Ok(placed
            .ok_or("a piece lies off the board")?
            .with_spin(saved.spin))
    }
}
