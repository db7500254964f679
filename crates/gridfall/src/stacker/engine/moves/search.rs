//! The bit-parallel search for resting places.
//!
//! The simple algorithm is a breadth-first search over `(orientation, x, y)`, one input at a
//! time. Here one [`Plane`] holds all positions of an orientation, and a step moves them all:
//!
//! - Four shifted copies of the board give every position where the orientation fits.
//! - One addition lets every position fall as far as it can, since carries run downward.
//! - With open sky above the stack, the search starts from a whole row of positions. Straight
//!   drops and a tuck usually reach every resting place, and then no turn is tried.
//! - A turn tries each kick on all the positions that the earlier kicks failed.
//!
//! For low stacks, the usual case, all of this is inlined where the piece is a constant, so that
//! every offset becomes an immediate operand.

use super::plane::Plane;
use crate::stacker::engine::board::{row_bit, rows_below};
use crate::stacker::engine::kicks::{KICKS, SRS, Turn};
use crate::stacker::{Board, Orientation, Piece, Placement};

/// The highest stack that a plane of 16 rows can search from the sky. A turn that starts or ends
/// above those rows, and so is missed or misjudged, lands no lower than row 14, which is sky.
pub(super) const LOW_STACK: usize = 14;

/// Where a search starts.
#[derive(Clone, Copy)]
pub(super) enum Start {
    /// Every position in a row that has an empty row between it and the stack.
    Sky(usize),
    At(Placement),
}

impl Start {
    /// The top row of a plane of 16 rows.
    pub(super) const LOW: Self = Self::Sky(LOW_STACK + 1);

    /// The start for a piece at `piece` above a stack of `height` rows. With two rows to spare,
    /// it can turn every way and reach every column.
    #[inline(always)]
    pub(super) fn new(piece: Placement, height: usize) -> Self {
        if piece.y() >= height + 2 {
            Self::Sky(height + 1)
        } else {
            Self::At(piece)
        }
    }
}

/// A loop over indices, written out where the plane `P` is specialized.
macro_rules! each {
    ($index:ident in [$($value:literal),*] $body:block) => {
        if P::SPECIALIZED {
            $({
                let $index: usize = $value;
                $body
            })*
        } else {
            for $index in [$($value),*] $body
        }
    };
}

/// The search for one piece. Arrays are indexed by orientation.
pub(super) struct Search<P: Plane> {
    piece: Piece,
    none: P,
    empty: P,
    fits: [P; 4],
    reached: [P; 4],
}

impl<P: Plane> Search<P> {
    #[inline(always)]
    pub(super) fn new(simd: P::Token, stack: P, piece: Piece, start: Start) -> Self {
        let none = P::load(simd, &[0; Board::WIDTH]);
        let inside = P::load(simd, &[rows_below(Board::HEIGHT); Board::WIDTH]);
        let (mut fits, mut reached) = ([none; 4], [none; 4]);
        each!(facing in [0, 1, 2, 3] {
            let shape = piece.shape(Orientation::ALL[facing]);
            let room = [rows_below(Board::HEIGHT + 1 - usize::from(shape.height)); Board::WIDTH];
            fits[facing] = P::load(simd, &room) & inside.slid(1 - shape.width as i8);
            each!(cell in [0, 1, 2, 3] {
                let (x, y) = shape.cells[cell];
                fits[facing] = fits[facing] & !stack.slid(-(x as i8)).raised(-(y as i8));
            });
            let mut seeds = [0; Board::WIDTH];
            match start {
                Start::Sky(y) => seeds = [row_bit(y); Board::WIDTH],
                Start::At(at) if at.orientation() as usize == facing => seeds[at.x()] = row_bit(at.y()),
                Start::At(_) => {}
            }
            reached[facing] = fallen(P::load(simd, &seeds) & fits[facing], fits[facing]);
        });
        Self {
            piece,
            none,
            empty: inside & !stack,
            fits,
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
            if self.piece != Piece::O {
                each!(facing in [0, 1, 2, 3] {
                    let [early, last] = self.turned_into(facing);
                    self.reached[facing] = self.reached[facing] | early | last;
                });
            }
            self.slide();
            let mut new = self.none;
            each!(facing in [0, 1, 2, 3] {
                new = new | self.reached[facing] & !before[facing];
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
        each!(facing in [0, 1, 2, 3] {
            let shape = self.piece.canonical(Orientation::ALL[facing]) as usize;
            places[shape] = places[shape] | self.reached[facing] & self.resting(shape);
        });
        places
    }

    /// The positions that a turn from a reached one ends in: by an early kick, and by the last.
    #[inline(always)]
    pub(super) fn turned(&self) -> [[P; 2]; 4] {
        let mut turned = [[self.none; 2]; 4];
        each!(facing in [0, 1, 2, 3] {
            turned[facing] = self.turned_into(facing);
        });
        turned
    }

    #[inline(always)]
    fn turned_into(&self, facing: usize) -> [P; 2] {
        let fits = self.fits[facing];
        // Moving across lanes costs the most, so kicks with the same `dx` share one such move.
        let (mut by_dx, mut used) = ([self.none; 7], [false; 7]);
        let (mut early, mut last) = (self.none, self.none);
        each!(turn in [0, 1] {
            let turn = Turn::ALL[turn];
            let from = turn.reverse().apply(Orientation::ALL[facing]);
            let mut unturned = self.reached[from as usize];
            each!(attempt in [0, 1, 2, 3] {
                let (dx, dy) = SRS.kick(self.piece, from, turn, attempt);
                let group = (dx + 3) as usize;
                (by_dx[group], used[group]) = (by_dx[group] | unturned.raised(dy), true);
                unturned = unturned & !fits.slid(-dx).raised(-dy);
            });
            let (dx, dy) = SRS.kick(self.piece, from, turn, KICKS - 1);
            last = last | unturned.raised(dy).slid(dx);
        });
        each!(group in [0, 1, 2, 3, 4, 5, 6] {
            if used[group] {
                early = early | by_dx[group].slid(group as i8 - 3);
            }
        });
        [early & fits, last & fits]
    }

    /// Whether the piece, which must be a T, could rest with three full corners somewhere. It may say so
    /// wrongly at the top of the plane.
    #[inline(always)]
    pub(super) fn may_spin(&self) -> bool {
        let (left, right) = (self.empty.slid(1), self.empty.slid(-1));
        let (both, either) = (left & right, left | right);
        // Two corners are empty where both of a row are, or one above and one below.
        let centers = !(both.raised(1) | both.raised(-1) | either.raised(1) & either.raised(-1));
        let mut found = self.none;
        each!(facing in [0, 1, 2, 3] {
            let (x, y) = Piece::T.shape(Orientation::ALL[facing]).inset;
            found = found | centers & self.resting(facing).slid(1 - x as i8).raised(1 - y as i8);
        });
        !found.is_empty()
    }

    #[inline(always)]
    fn resting(&self, facing: usize) -> P {
        self.fits[facing] & !self.fits[facing].raised(1)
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
        each!(facing in [0, 1, 2, 3] {
            loop {
                let (reached, fits) = (self.reached[facing], self.fits[facing]);
                let spread = reached | reached.slid(-1) | reached.slid(1);
                self.reached[facing] = fallen(spread & fits, fits);
                if P::SPECIALIZED || (self.reached[facing] & !reached).is_empty() {
                    break;
                }
            }
        });
    }
}

/// `from`, which must lie within `fits`, and all that it passes as it falls through `fits`.
#[inline(always)]
fn fallen<P: Plane>(from: P, fits: P) -> P {
    from | fits & !fits.plus(from)
}
