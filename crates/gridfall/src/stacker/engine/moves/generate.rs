//! Choosing the search that suits a board, and keeping what it finds.

use fearless_simd::{Level, Simd, dispatch};

use super::plane::{Low, Middle, Plane, Tall};
use super::search::{Search, Start};
use super::turns::{KicksOf, Srs, Turns};
use super::{Arrivals, NOWHERE, Placements, Positions};
use crate::stacker::engine::board::row_bit;
use crate::stacker::{Board, Piece, Placement, Rules, Spin, SpinRule};

/// The highest stack from whose sky no piece can reach the ceiling.
const CLEAR_OF_CEILING: usize = 30;

/// The highest stack, and the highest start, from which the built-in kicks keep a piece within a
/// [`Middle`] plane. A kick off the stack lifts its square by two rows at most, and no other does.
const MIDDLE_STACK: usize = 26;

impl Placements {
    /// Adds to [`none`](Self::none) the places of a new piece, where the piece before it cleared
    /// lines or not.
    #[inline]
    pub(crate) fn spawn(&mut self, after_clear: bool) {
        self.start = self.rules.spawn(&self.board, self.piece, after_clear);
        if self.rules.drops_straight() {
            self.drop_straight();
        } else if let Some(start) = self.start {
            self.search_from(crate::simd::level(), start, Some(self.rules.spins()));
        }
    }

    /// The places that `piece` reaches from anywhere above the stack, with no spawn and no spins.
    #[inline]
    pub(crate) fn from_above(rules: Rules, board: &Board, piece: Piece) -> Self {
        let (mut all, height) = (Self::none(rules, board, piece), board.height());
        if rules.drops_straight() {
            all.drop_straight();
        } else if rules.kicks().table().low_stack().is_some() && height <= CLEAR_OF_CEILING {
            all.search(crate::simd::level(), Start::Sky(height + 1), height, None);
        } else {
            all.search(crate::simd::level(), Start::Above(height), height, None);
        }
        all
    }

    fn drop_straight(&mut self) {
        let heights = self.board.heights();
        for &orientation in self.piece.orientations() {
            let shape = self.piece.shape(orientation);
            let columns = (1 << (Board::WIDTH + 1 - usize::from(shape.width))) - 1;
            self.mask |= columns << (Board::WIDTH * orientation as usize);
            let spans = heights.windows(shape.width.into());
            for (place, heights) in self.places[orientation as usize].iter_mut().zip(spans) {
                let clear_of = |(dx, dy): (u8, u8)| heights[dx as usize].saturating_sub(dy.into());
                *place = row_bit(shape.cells.map(clear_of).into_iter().fold(0, usize::max));
            }
        }
    }

    /// Finds the places of a piece that starts at `from`, and their spins where a rule is given.
    #[inline]
    pub(super) fn search_from(&mut self, level: Level, from: Placement, spins: Option<SpinRule>) {
        let height = self.board.height();
        let start = Start::new(from, height, self.rules.kicks().table());
        self.search(level, start, height, spins);
    }

    fn search(&mut self, level: Level, start: Start, height: usize, spins: Option<SpinRule>) {
        let kicks = self.rules.kicks();
        let is_low = matches!(start, Start::Sky(_)) && Some(height) <= kicks.table().low_stack();
        dispatch!(level, simd => if is_low {
            let stack = Low::load(simd, self.board.columns());
            with_turns!(turns = kicks => self.search_low(stack, turns, spins));
        } else if height.max(start.row()) <= MIDDLE_STACK {
            with_turns!(turns = kicks => self.search_middle(simd, turns, start, spins));
        } else {
            self.search_tall(simd, start, spins);
        });
    }

    #[inline(always)]
    fn search_low<S: Simd>(&mut self, stack: Low<S>, turns: impl Turns, spins: Option<SpinRule>) {
        let piece = self.piece;
        if let (Piece::T, Some(rule)) = (piece, spins)
            && Search::new(stack.simd, stack, Piece::T, turns, Start::LOW).may_spin(rule)
        {
            return self.search_low_t_spins(stack, turns);
        }
        self.store(with_piece!(PIECE = piece => low_places::<_, _, PIECE>(stack, turns)));
        if piece != Piece::T && spins.is_some_and(|rule| rule.when_immobile(piece) != Spin::None) {
            self.mark_immobile(stack);
        }
    }

    #[inline(never)]
    fn search_low_t_spins<S: Simd>(&mut self, stack: Low<S>, turns: impl Turns) {
        stack.simd.vectorize(
            #[inline(always)]
            || {
                self.finish(
                    Search::new(stack.simd, stack, Piece::T, turns, Start::LOW),
                    true,
                )
            },
        );
    }

    /// Notes that the immobile places are reached by turns, and the others not. That needs no
    /// search: a piece from the sky can't shift or fall into a place that it can't leave. The
    /// others may have turns too, but for a piece other than the T those are no spins.
    #[inline(never)]
    fn mark_immobile<S: Simd>(&mut self, stack: Low<S>) {
        stack.simd.vectorize(
            #[inline(always)]
            || {
                let immobile @ [a, b, c, d] = with_piece!(PIECE = self.piece => {
                    Search::new(stack.simd, stack, Piece::ALL[PIECE], Srs, Start::LOW).immobile()
                });
                if !(a | b | c | d).is_empty() {
                    self.arrivals = Some(Arrivals {
                        moved: stored([!a, !b, !c, !d]),
                        turned: stored(immobile),
                        upgraded: NOWHERE,
                    });
                }
            },
        );
    }

    /// In the constant tables, the T, L, J, S and Z have the same kicks, so they share one search.
    #[inline(always)]
    fn search_middle<S: Simd, K: Turns>(
        &mut self,
        simd: S,
        turns: K,
        start: Start,
        spins: Option<SpinRule>,
    ) {
        const I: usize = Piece::I as usize;
        const O: usize = Piece::O as usize;
        const T: usize = Piece::T as usize;
        if !const { K::IS_CONSTANT && Middle::<S>::SPECIALIZED } {
            return self.search_tall(simd, start, spins);
        }
        match self.piece {
            Piece::I => self.search_in::<S, Middle<S>>(simd, KicksOf::<K, I>(turns), start, spins),
            Piece::O => self.search_in::<S, Middle<S>>(simd, KicksOf::<K, O>(turns), start, spins),
            _ => self.search_in::<S, Middle<S>>(simd, KicksOf::<K, T>(turns), start, spins),
        }
    }

    #[inline(always)]
    fn search_tall<S: Simd>(&mut self, simd: S, start: Start, spins: Option<SpinRule>) {
        self.search_in::<S, Tall<S>>(simd, self.rules.kicks().table(), start, spins);
    }

    #[inline(never)]
    fn search_in<S: Simd, P: Plane<Token = S>>(
        &mut self,
        simd: S,
        turns: impl Turns,
        start: Start,
        spins: Option<SpinRule>,
    ) {
        simd.vectorize(
            #[inline(always)]
            || {
                let stack = P::load(simd, self.board.columns());
                let search = Search::new(simd, stack, self.piece, turns, start);
                let may_spin = match spins {
                    Some(rule) => search.may_spin(rule),
                    None => false,
                };
                self.finish(search, may_spin);
            },
        );
    }

    #[inline(always)]
    fn finish<P: Plane, K: Turns>(&mut self, mut search: Search<P, K>, may_spin: bool) {
        search.run(may_spin);
        self.store(search.places());
        if may_spin {
            let [moved, turned, upgraded] = search.arrivals();
            self.arrivals = Some(Arrivals {
                moved: stored(moved),
                turned: stored(turned),
                upgraded: stored(upgraded),
            });
        }
    }

    #[inline(always)]
    fn store<P: Plane>(&mut self, places: [P; 4]) {
        for (index, places) in places.iter().enumerate() {
            self.places[index] = places.store();
            self.mask |= places.columns() << (Board::WIDTH * index);
        }
    }
}

#[inline(always)]
fn stored<P: Plane>([a, b, c, d]: [P; 4]) -> Positions {
    [a.store(), b.store(), c.store(), d.store()]
}

/// The resting places of the piece with index `PIECE` on a low stack under open sky.
#[inline(never)]
pub(super) fn low_places<S: Simd, K: Turns, const PIECE: usize>(
    stack: Low<S>,
    turns: K,
) -> [Low<S>; 4] {
    stack.simd.vectorize(
        #[inline(always)]
        || {
            let mut search = Search::new(stack.simd, stack, Piece::ALL[PIECE], turns, Start::LOW);
            search.run(false);
            search.places()
        },
    )
}
