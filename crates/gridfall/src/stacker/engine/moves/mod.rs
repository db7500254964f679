//! The move generator: every place where a piece can come to rest.

#[macro_use]
mod plane;
#[macro_use]
mod turns;

mod generate;
mod path;
mod perft;
mod search;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod twin;

pub use self::perft::Perft;
use super::board::{Columns, row_bit, top_of};
use super::{Board, MoveError, Orientation, Piece, Placement, Rules, Spin};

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
    /// Where the piece appears, or `None` where it is blocked out.
    start: Option<Placement>,
    places: Positions,
    /// A bit for each word of `places` that is not zero.
    mask: u64,
    /// How the piece gets to its places. It is found only where one of them could be a spin.
    arrivals: Option<Arrivals>,
}

/// The positions that a piece can get to, by the last input on the way.
#[derive(Clone, Debug)]
struct Arrivals {
    /// By a shift or a fall, or with no input at all.
    moved: Positions,
    /// By a turn whose kick doesn't upgrade a spin.
    turned: Positions,
    /// By a turn whose kick does.
    upgraded: Positions,
}

impl Placements {
    #[inline]
    pub(crate) fn none(rules: Rules, board: &Board, piece: Piece) -> Self {
        Self {
            rules,
            board: *board,
            piece,
            start: None,
            places: NOWHERE,
            mask: 0,
            arrivals: None,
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

    /// As [`find`](Self::find), but with `spin`. `None` where no path gives that spin there.
    #[inline]
    pub fn find_with_spin(&self, placement: Placement, spin: Spin) -> Option<Placement> {
        self.resolve(placement, Some(spin)).ok()
    }

    /// Each spin that some path gives the piece at the cells of `placement`, from the least to the
    /// best. [`Spin::None`] is among them where a path has no spin. Where the placement is not
    /// listed, there are none.
    pub fn spins(&self, placement: Placement) -> impl Iterator<Item = Spin> + use<> {
        let found = self.find(placement).map(|listed| self.spins_at(listed));
        let is_found = move |&spin: &Spin| found.is_some_and(|all| all.contains(&Some(spin)));
        Spin::ALL.iter().copied().filter(is_found)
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

    /// The listed form of `placement`, with `spin` where one is named and else with the best.
    #[inline]
    pub(super) fn resolve(
        &self,
        placement: Placement,
        spin: Option<Spin>,
    ) -> Result<Placement, MoveError> {
        let listed = self.find(placement).ok_or(MoveError::Unreachable)?;
        match spin {
            None => Ok(listed),
            Some(spin) if self.spins_at(listed).contains(&Some(spin)) => Ok(listed.with_spin(spin)),
            Some(_) => Err(MoveError::NoSuchSpin),
        }
    }

    #[inline(always)]
    fn placement(&self, orientation: Orientation, x: usize, y: usize) -> Placement {
        let plain = Placement::at(self.piece, orientation, x, y);
        let Some(arrivals) = &self.arrivals else {
            return plain;
        };
        let upgraded = holds(&arrivals.upgraded, plain);
        if upgraded || holds(&arrivals.turned, plain) {
            plain.with_spin(self.rules.spins().judge(&self.board, plain, upgraded))
        } else {
            plain
        }
    }

    /// The spin of each of the three kinds of arrival at a listed place, where it has that kind.
    fn spins_at(&self, place: Placement) -> [Option<Spin>; 3] {
        let Some(arrivals) = &self.arrivals else {
            return [Some(Spin::None), None, None];
        };
        let judge = |upgraded| self.rules.spins().judge(&self.board, place, upgraded);
        [
            holds(&arrivals.moved, place).then_some(Spin::None),
            holds(&arrivals.turned, place).then(|| judge(false)),
            holds(&arrivals.upgraded, place).then(|| judge(true)),
        ]
    }
}

#[inline(always)]
fn holds(positions: &Positions, place: Placement) -> bool {
    positions[place.orientation() as usize][place.x()] & row_bit(place.y()) != 0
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
