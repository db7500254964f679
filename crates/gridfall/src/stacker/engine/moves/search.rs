//! The bit-parallel search for resting places.
//!
//! The simple algorithm is a breadth-first search over `(orientation, x, y)`, one input at a
//! time. Here one [`Plane`] holds all positions of an orientation, and a step moves them all:
//!
//! - Four shifted copies of the board give every position where the orientation fits.
//! - One addition lets every position fall as far as it can, since carries run downward.
//! - With open sky above the stack, the search starts from a whole row of positions. Straight
//!   drops and a tuck usually reach every resting place, and then no turn is tried.
//! - A [turn](super::turns) tries each kick on all the positions that the earlier kicks failed.
//!
//! For low stacks, the usual case, all of this is inlined where the piece is a constant, so that
//! every offset becomes an immediate operand. For higher ones, only the kicks are constants.

use super::plane::Plane;
use super::turns::{Turned, Turns, turn_into};
use crate::stacker::engine::board::{Columns, row_bit, rows_below};
use crate::stacker::engine::kicks::{LOW_STACK, Table};
use crate::stacker::{Board, Orientation, Piece, Placement, Spin, SpinRule};

/// Where a search starts.
#[derive(Clone, Copy)]
pub(super) enum Start {
    /// Every position in a row that has an empty row between it and the stack. It stands for a
    /// piece higher up, and so is only for kick tables that have a [`Table::low_stack`].
    Sky(usize),
    /// Every position in this row and all above it.
    Above(usize),
    At(Placement),
}

impl Start {
    /// The top row of a plane of 16 rows.
    pub(super) const LOW: Self = Self::Sky(LOW_STACK + 1);

    /// The start for a piece at `piece` above a stack of `height` rows. With two rows to spare and
    /// the usual kicks, it can turn every way and reach every column.
    #[inline(always)]
    pub(super) fn new(piece: Placement, height: usize, kicks: &Table) -> Self {
        if piece.y() >= height + 2 && kicks.low_stack().is_some() {
            Self::Sky(height + 1)
        } else {
            Self::At(piece)
        }
    }

    /// The highest row that a starting position may lie in.
    #[inline(always)]
    pub(super) fn row(self) -> usize {
        match self {
            Self::Sky(y) => y,
            Self::Above(_) => Board::HEIGHT,
            Self::At(at) => at.y(),
        }
    }

    /// The starting positions that face `orientation`, whether they fit or not.
    #[inline(always)]
    fn positions(self, orientation: Orientation) -> Columns {
        let mut columns = [0; Board::WIDTH];
        match self {
            Self::Sky(y) => columns = [row_bit(y); Board::WIDTH],
            Self::Above(y) => columns = [!rows_below(y); Board::WIDTH],
            Self::At(at) if at.orientation() == orientation => columns[at.x()] = row_bit(at.y()),
            Self::At(_) => {}
        }
        columns
    }
}

/// The search for one piece. Arrays are indexed by orientation.
pub(super) struct Search<P: Plane, K> {
    piece: Piece,
    turns: K,
    none: P,
    empty: P,
    fits: [P; 4],
    starts: [P; 4],
    reached: [P; 4],
}

impl<P: Plane, K: Turns> Search<P, K> {
    #[inline(always)]
    pub(super) fn new(simd: P::Token, stack: P, piece: Piece, turns: K, start: Start) -> Self {
        let none = P::load(simd, &[0; Board::WIDTH]);
        let inside = P::load(simd, &[rows_below(Board::HEIGHT); Board::WIDTH]);
        // Where the piece is not a constant, looking these up takes the place of branches.
        let (insides, stacks) = (leftward(inside), leftward(stack));
        let (mut fits, mut starts, mut reached) = ([none; 4], [none; 4], [none; 4]);
        each!(index in [0, 1, 2, 3] {
            let orientation = Orientation::ALL[index];
            let shape = piece.shape(orientation);
            fits[index] = insides[usize::from(shape.width) - 1];
            if P::ROWS as usize > Board::HEIGHT {
                fits[index] = fits[index] & inside.raised(1 - shape.height as i8);
            }
            each!(cell in [0, 1, 2, 3] {
                let (x, y) = shape.cells[cell];
                fits[index] = fits[index] & !stacks[usize::from(x)].raised(-(y as i8));
            });
            starts[index] = P::load(simd, &start.positions(orientation)) & fits[index];
            reached[index] = fallen(starts[index], fits[index]);
        });
        Self {
            piece,
            turns,
            none,
            empty: inside & !stack,
            fits,
            starts,
            reached,
        }
    }

    /// Searches until nothing new is found or, unless `exhaustive`, until every resting place is
    /// reached.
    #[inline(always)]
    pub(super) fn run(&mut self, exhaustive: bool) {
        self.slide();
        if !exhaustive && self.missed().is_empty() {
            return;
        }
        loop {
            let before = self.reached;
            if !self.turns.table().is_unmoved_by_turns(self.piece) {
                each!(index in [0, 1, 2, 3] {
                    let Turned { plain, upgraded } = self.turned_into(index);
                    self.reached[index] = self.reached[index] | plain | upgraded;
                });
            }
            self.slide();
            let mut new = self.none;
            each!(index in [0, 1, 2, 3] {
                new = new | self.reached[index] & !before[index];
            });
            if new.is_empty() || !exhaustive && self.missed().is_empty() {
                break;
            }
        }
    }

    /// The resting places reached, each in the first orientation with its shape.
    #[inline(always)]
    pub(super) fn places(&self) -> [P; 4] {
        let mut places = [self.none; 4];
        each!(index in [0, 1, 2, 3] {
            let shape = self.shape_of(index);
            places[shape] = places[shape] | self.reached[index] & self.resting(shape);
        });
        places
    }

    /// After an exhaustive run, the positions that the piece gets to with no turn at the end, by a
    /// plain kick, and by one that upgrades. Each is in the first orientation with its shape.
    #[inline(always)]
    pub(super) fn arrivals(&self) -> [[P; 4]; 3] {
        let [mut moved, mut plain, mut upgraded] = [[self.none; 4]; 3];
        each!(index in [0, 1, 2, 3] {
            let (shape, from) = (self.shape_of(index), self.reached[index]);
            let shifted = from.slid(-1) | from.slid(1) | from.raised(-1);
            let turned = self.turned_into(index);
            moved[shape] = moved[shape] | self.starts[index] | shifted;
            plain[shape] = plain[shape] | turned.plain;
            upgraded[shape] = upgraded[shape] | turned.upgraded;
        });
        [moved, plain, upgraded]
    }

    /// The positions from which the piece can move in none of the four directions, each in the
    /// first orientation with its shape. Some at the top of the plane may be there wrongly.
    #[inline(always)]
    pub(super) fn immobile(&self) -> [P; 4] {
        let mut immobile = [self.none; 4];
        each!(shape in [0, 1, 2, 3] {
            if shape < self.piece.orientations().len() {
                let fits = self.fits[shape];
                let free = fits.slid(-1) | fits.slid(1) | fits.raised(-1);
                immobile[shape] = self.resting(shape) & !free;
            }
        });
        immobile
    }

    /// Whether some resting place could be a spin by `rule`. It may say so wrongly at the top of
    /// the plane.
    #[inline(always)]
    pub(super) fn may_spin(&self, rule: SpinRule) -> bool {
        let mut found = self.none;
        if self.piece == Piece::T {
            let (left, right) = (self.empty.slid(1), self.empty.slid(-1));
            let (both, either) = (left & right, left | right);
            // Two corners are empty where both of a row are, or one above and one below.
            let open = both.raised(1) | both.raised(-1) | either.raised(1) & either.raised(-1);
            each!(index in [0, 1, 2, 3] {
                let (x, y) = Piece::T.shape(Orientation::ALL[index]).inset;
                found = found | !open & self.resting(index).slid(1 - x as i8).raised(1 - y as i8);
            });
        }
        if rule.when_immobile(self.piece) != Spin::None {
            let [a, b, c, d] = self.immobile();
            found = found | a | b | c | d;
        }
        !found.is_empty()
    }

    #[inline(always)]
    fn turned_into(&self, index: usize) -> Turned<P> {
        let (to, fits) = (Orientation::ALL[index], self.fits[index]);
        turn_into(self.turns, self.piece, &self.reached, to, fits)
    }

    /// The index of the first orientation with the same shape as the one at `index`.
    #[inline(always)]
    fn shape_of(&self, index: usize) -> usize {
        self.piece.canonical(Orientation::ALL[index]) as usize
    }

    #[inline(always)]
    fn resting(&self, index: usize) -> P {
        self.fits[index] & !self.fits[index].raised(1)
    }

    /// The resting places not reached, of all shapes together.
    #[inline(always)]
    fn missed(&self) -> P {
        let (places, mut missed) = (self.places(), self.none);
        each!(shape in [0, 1, 2, 3] {
            if shape < self.piece.orientations().len() {
                missed = missed | self.resting(shape) & !places[shape];
            }
        });
        missed
    }

    /// Moves every reached position one column each way, and lets all of them fall. A search of a
    /// high stack starts from one position and has far to go, so it repeats that while it can.
    #[inline(always)]
    fn slide(&mut self) {
        loop {
            let mut new = self.none;
            each!(index in [0, 1, 2, 3] {
                let (reached, fits) = (self.reached[index], self.fits[index]);
                let spread = reached | reached.slid(-1) | reached.slid(1);
                self.reached[index] = fallen(spread & fits, fits);
                new = new | self.reached[index] & !reached;
            });
            if P::ROWS == u16::BITS || new.is_empty() {
                break;
            }
        }
    }
}

/// `plane` moved left by no column, one, two and three.
#[inline(always)]
fn leftward<P: Plane>(plane: P) -> [P; 4] {
    [plane, plane.slid(-1), plane.slid(-2), plane.slid(-3)]
}

/// `from`, which must lie within `fits`, and all that it passes as it falls through `fits`.
#[inline(always)]
fn fallen<P: Plane>(from: P, fits: P) -> P {
    from | fits & !fits.plus(from)
}
