//! The move generator: every place where a piece can come to rest.

mod path;
mod perft;
mod plane;
mod search;
#[cfg(test)]
mod tests;

use fearless_simd::{Level, Simd, dispatch};

pub use self::perft::Perft;
use self::plane::{Low, Plane, Tall};
use self::search::{LOW_STACK, Search, Start};
use super::board::{Columns, row_bit, top_of};
use super::{Board, Orientation, Piece, Placement, Rules};

/// A set of positions: for each orientation, the corners of the piece's bounding box.
type Positions = [Columns; 4];

const NOWHERE: Positions = [[0; Board::WIDTH]; 4];

/// Every place where a piece can come to rest on a board, those that end the game included.
///
/// Each set of cells appears once, in the first orientation that covers it and with the best spin
/// that reaches it. The order is by orientation, then from the left, then from the top. Nothing
/// is allocated.
///
/// ```
/// use gridfall::stacker::{Field, Piece, Rules, Spin};
///
/// let field: Field = "
///     XX________
///     X___XXXXXX
///     XX_XXXXXXX"
///     .parse()?;
/// let placements = Rules::GUIDELINE.placements(&field.board(), Piece::T);
/// let mut spins = placements.iter().filter(|placement| placement.spin() == Spin::Full);
/// assert!(spins.any(|spin| field.board().lock(spin) == Some(2)));
/// # Ok::<(), gridfall::text::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Placements {
    rules: Rules,
    board: Board,
    piece: Piece,
    places: Positions,
    /// A bit for each word of `places` that is not zero.
    mask: u64,
    /// Where a turn can end, by an early kick and by the last. Found only where a spin could be.
    turned: Option<[Positions; 2]>,
}

impl Placements {
    #[inline]
    pub(crate) fn new(rules: Rules, board: &Board, piece: Piece) -> Self {
        let mut all = Self::none(rules, board, piece);
        if rules.is_research() {
            all.drop_straight();
        } else if let Some(start) = rules.spawn(board, piece) {
            all.search(crate::simd::level(), start);
        }
        all
    }

    #[inline]
    pub(crate) fn none(rules: Rules, board: &Board, piece: Piece) -> Self {
        Self {
            rules,
            board: *board,
            piece,
            places: NOWHERE,
            mask: 0,
            turned: None,
        }
    }

    /// The number of placements.
    pub fn len(&self) -> usize {
        let columns = self.places.as_flattened().iter();
        columns.map(|column| column.count_ones() as usize).sum()
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.mask == 0
    }

    /// The placements, in order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Placement> {
        Iter {
            all: self,
            slots: self.mask,
            slot: 0,
            rows: 0,
        }
    }

    /// The listed placement that covers the same cells as `placement`.
    #[inline]
    pub fn find(&self, placement: Placement) -> Option<Placement> {
        let orientation = placement.canonical().orientation();
        let (x, y) = (placement.x(), placement.y());
        let listed = self.places[orientation as usize][x] & row_bit(y) != 0;
        (listed && placement.piece() == self.piece).then(|| self.placement(orientation, x, y))
    }

    /// A fixed set of 40 actions, for learners: bit `10 * orientation + x` is set where some
    /// placement has that orientation and leftmost column. [`highest`](Self::highest) gives it.
    #[inline]
    pub fn mask(&self) -> u64 {
        self.mask
    }

    /// The highest placement with `orientation` and leftmost column `x`. Under open sky, that is
    /// the straight drop.
    #[inline]
    pub fn highest(&self, orientation: Orientation, x: usize) -> Option<Placement> {
        let y = top_of(*self.places[orientation as usize].get(x)?).checked_sub(1)?;
        Some(self.placement(orientation, x, y))
    }

    /// The placements that lie under another with the same orientation and column.
    #[inline]
    pub(crate) fn tucks(&self) -> impl Iterator<Item = Placement> {
        let lower = |all, rows: &u64| all | rows & rows.wrapping_sub(1);
        let any = self.places.as_flattened().iter().fold(0, lower) != 0;
        let is_tuck = |&at: &Placement| self.highest(at.orientation(), at.x()) != Some(at);
        self.iter().take_while(move |_| any).filter(is_tuck)
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    #[inline(always)]
    fn placement(&self, orientation: Orientation, x: usize, y: usize) -> Placement {
        let plain = Placement::at(self.piece, orientation, x, y);
        let Some([early, last]) = &self.turned else {
            return plain;
        };
        let within = |turned: &Positions| turned[orientation as usize][x] & row_bit(y) != 0;
        if within(early) || within(last) {
            plain.with_spin(self.board.spin(plain, within(last)))
        } else {
            plain
        }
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

    fn search(&mut self, level: Level, from: Placement) {
        let height = self.board.height();
        dispatch!(level, simd => match Start::new(from, height) {
            Start::Sky(_) if height <= LOW_STACK => {
                let stack = Low::load(simd, self.board.columns());
                if self.piece == Piece::T
                    && let search = Search::new(simd, stack, Piece::T, Start::LOW)
                    && search.may_spin()
                {
                    self.finish(search, true);
                } else {
                    self.store(with_piece!(PIECE = self.piece => low_places::<_, PIECE>(stack)));
                }
            }
            start => {
                let stack = Tall::load(simd, self.board.columns());
                let search = Search::new(simd, stack, self.piece, start);
                let spins = self.piece == Piece::T && search.may_spin();
                self.finish(search, spins);
            }
        });
    }

    #[inline(always)]
    fn finish<P: Plane>(&mut self, mut search: Search<P>, spins: bool) {
        search.run(spins);
        self.store(search.places());
        if spins {
            let [early, last] = self.turned.insert([NOWHERE; 2]);
            for (facing, turned) in search.turned().into_iter().enumerate() {
                (early[facing], last[facing]) = (turned[0].store(), turned[1].store());
            }
        }
    }

    #[inline(always)]
    fn store<P: Plane>(&mut self, places: [P; 4]) {
        for (facing, places) in places.iter().enumerate() {
            self.places[facing] = places.store();
            self.mask |= places.columns() << (Board::WIDTH * facing);
        }
    }
}

struct Iter<'a> {
    all: &'a Placements,
    /// The words of the places that are yet to be begun.
    slots: u64,
    slot: usize,
    /// What is left of the word at `slot`.
    rows: u64,
}

impl Iterator for Iter<'_> {
    type Item = Placement;

    #[inline(always)]
    fn next(&mut self) -> Option<Placement> {
        if self.rows == 0 {
            self.slot = self.slots.trailing_zeros() as usize;
            self.rows = *self.all.places.as_flattened().get(self.slot)?;
            self.slots &= self.slots - 1;
        }
        let (x, y) = (self.slot % Board::WIDTH, top_of(self.rows) - 1);
        self.rows &= self.rows - 1;
        Some(
            self.all
                .placement(Orientation::ALL[self.slot / Board::WIDTH], x, y),
        )
    }
}

/// The resting places of the piece with index `PIECE` on a low stack under open sky.
#[inline(never)]
fn low_places<S: Simd, const PIECE: usize>(stack: Low<S>) -> [Low<S>; 4] {
    stack.simd.vectorize(
        #[inline(always)]
        || {
            let mut search = Search::new(stack.simd, stack, Piece::ALL[PIECE], Start::LOW);
            search.run(false);
            search.places()
        },
    )
}
