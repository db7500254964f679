//! The seven tetrominoes, their orientations and their shapes.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A tetromino, named for the letter that it resembles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Piece {
    /// Four in a line.
    I,
    /// The square.
    O,
    /// Three in a line, with a cell above the middle.
    T,
    /// Three in a line, with a cell above the right end.
    L,
    /// Three in a line, with a cell above the left end.
    J,
    /// Two pairs, the upper one to the right.
    S,
    /// Two pairs, the upper one to the left.
    Z,
}

impl Piece {
    /// Every piece. `piece as usize` is its index here.
    pub const ALL: [Self; 7] = {
        use Piece::*;
        [I, O, T, L, J, S, Z]
    };

    /// The piece's capital letter.
    pub const fn letter(self) -> char {
        b"IOTLJSZ"[self as usize] as char
    }

    /// The piece that `letter` names, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        let named = |piece: &Self| piece.letter() == letter.to_ascii_uppercase();
        Self::ALL.into_iter().find(named)
    }

    /// The orientations that differ in shape: one for the O, two for the I, S and Z, else four.
    #[inline]
    pub const fn orientations(self) -> &'static [Orientation] {
        let distinct = match self {
            Self::O => 1,
            Self::I | Self::S | Self::Z => 2,
            Self::T | Self::L | Self::J => 4,
        };
        Orientation::ALL.split_at(distinct).0
    }

    /// The piece that this one is in a mirror.
    pub(crate) const fn mirrored(self) -> Self {
        match self {
            Self::L => Self::J,
            Self::J => Self::L,
            Self::S => Self::Z,
            Self::Z => Self::S,
            symmetric => symmetric,
        }
    }

    /// The first orientation with the same shape as `orientation`.
    #[inline]
    pub(crate) const fn canonical(self, orientation: Orientation) -> Orientation {
        Orientation::ALL[orientation as usize & (self.orientations().len() - 1)]
    }

    #[inline]
    pub(crate) const fn shape(self, orientation: Orientation) -> &'static Shape {
        &SHAPES[self as usize][orientation as usize]
    }

    /// The cell that the piece turns about, from the corner of its bounding box. It is how kick
    /// files and the bot protocol locate a piece. For an I or O it moves as the piece turns in place.
    pub(crate) const fn center(self, orientation: Orientation) -> (i8, i8) {
        // Its place among the cells of the drawing, which turning keeps in order.
        let index = match self {
            Self::O | Self::Z => 0,
            _ => 1,
        };
        let (x, y) = self.shape(orientation).cells[index];
        (x as i8, y as i8)
    }

    /// The side of the square that the piece turns in, and its cells there when it faces north.
    const fn drawing(self) -> (u8, [(u8, u8); 4]) {
        match self {
            Self::I => (4, [(0, 2), (1, 2), (2, 2), (3, 2)]),
            Self::O => (2, [(0, 0), (1, 0), (0, 1), (1, 1)]),
            Self::T => (3, [(0, 1), (1, 1), (2, 1), (1, 2)]),
            Self::L => (3, [(0, 1), (1, 1), (2, 1), (2, 2)]),
            Self::J => (3, [(0, 1), (1, 1), (2, 1), (0, 2)]),
            Self::S => (3, [(0, 1), (1, 1), (1, 2), (2, 2)]),
            Self::Z => (3, [(1, 1), (2, 1), (0, 2), (1, 2)]),
        }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// The way that a piece faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Orientation {
    /// As it spawns.
    North,
    /// A quarter turn clockwise from north.
    East,
    /// A half turn from north.
    South,
    /// A quarter turn counterclockwise from north.
    West,
}

impl Orientation {
    /// Every orientation, clockwise. `orientation as usize` is its index here.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }
}

/// A piece in one orientation, measured from the lower left corner of its bounding box.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub(crate) cells: [(u8, u8); 4],
    pub(crate) width: u8,
    pub(crate) height: u8,
    /// Where the bounding box lies in the square that the piece turns in.
    pub(crate) inset: (u8, u8),
}

impl Shape {
    const fn new(piece: Piece, quarter_turns: usize) -> Self {
        let (side, mut cells) = piece.drawing();
        let (mut left, mut bottom, mut right, mut top) = (side, side, 0, 0);
        const_for!(cell in 0..4 => {
            const_for!(_turn in 0..quarter_turns => {
                cells[cell] = (cells[cell].1, side - 1 - cells[cell].0);
            });
            let (x, y) = cells[cell];
            left = if x < left { x } else { left };
            right = if x > right { x } else { right };
            bottom = if y < bottom { y } else { bottom };
            top = if y > top { y } else { top };
        });
        const_for!(cell in 0..4 => {
            cells[cell] = (cells[cell].0 - left, cells[cell].1 - bottom);
        });
        Self {
            cells,
            width: right - left + 1,
            height: top - bottom + 1,
            inset: (left, bottom),
        }
    }
}

const SHAPES: &[[Shape; 4]; 7] = &{
    let mut shapes = [[Shape::new(Piece::I, 0); 4]; 7];
    const_for!(index in 0..28 => {
        shapes[index / 4][index % 4] = Shape::new(Piece::ALL[index / 4], index % 4);
    });
    shapes
};
