//! What is left of the 7-bag.

use serde::{Deserialize, Serialize};

use super::{Piece, SetupError};
use crate::Random;

/// The pieces that a 7-bag has yet to deal. It is never empty, since it refills at once.
///
/// ```
/// use gridfall::stacker::{Bag, Piece};
///
/// let bag = Bag::of(&[Piece::S, Piece::Z])?.without(Piece::S);
/// assert!(bag.pieces().eq([Piece::Z]));
/// assert_eq!(bag.without(Piece::Z), Bag::FULL);
/// # Ok::<(), gridfall::stacker::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Bits", into = "Bits")]
pub struct Bag(u8);

impl Bag {
    /// The bag with all seven pieces.
    pub const FULL: Self = Self((1 << Piece::ALL.len()) - 1);

    /// The bag that holds `pieces`, or a full one where there are none.
    ///
    /// # Errors
    ///
    /// [`SetupError::Bag`] where a piece is given twice.
    pub fn of(pieces: &[Piece]) -> Result<Self, SetupError> {
        let bits = pieces.iter().fold(0, |all, &piece| all | bit(piece));
        let distinct = bits.count_ones() as usize == pieces.len();
        distinct
            .then(|| Self::refilled(bits))
            .ok_or(SetupError::Bag)
    }

    /// The pieces in the bag, in the order of [`Piece::ALL`].
    #[inline]
    pub fn pieces(self) -> impl Iterator<Item = Piece> {
        let is_left = move |&piece: &Piece| self.0 & bit(piece) != 0;
        Piece::ALL.into_iter().filter(is_left)
    }

    /// The bag after it has dealt `piece`.
    #[inline]
    pub const fn without(self, piece: Piece) -> Self {
        Self::refilled(self.0 & !bit(piece))
    }

    /// The bag before it dealt `piece`, or `None` where it can't have just done so.
    pub(crate) fn before(self, piece: Piece) -> Option<Self> {
        match self {
            Self::FULL => Some(Self(bit(piece))),
            _ => (self.0 & bit(piece) == 0).then_some(Self(self.0 | bit(piece))),
        }
    }

    /// Deals a piece, for one word of `random`.
    #[inline(always)]
    pub(super) fn draw(&mut self, random: &mut Random) -> Piece {
        let skipped = random.below(self.0.count_ones());
        // A loop of a fixed length has no branch to mispredict.
        let left = (0..6).fold(self.0, |bits, at| bits & (bits - u8::from(at < skipped)));
        let piece = Piece::ALL[left.trailing_zeros() as usize];
        *self = self.without(piece);
        piece
    }

    #[inline]
    const fn refilled(bits: u8) -> Self {
        if bits == 0 { Self::FULL } else { Self(bits) }
    }
}

#[inline]
const fn bit(piece: Piece) -> u8 {
    1 << piece as u8
}

/// A bag as it is stored: a bit for each piece.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Bits(u8);

impl From<Bag> for Bits {
    fn from(bag: Bag) -> Self {
        Self(bag.0)
    }
}

impl TryFrom<Bits> for Bag {
    type Error = &'static str;

    fn try_from(Bits(bits): Bits) -> Result<Self, Self::Error> {
        match (1..=Self::FULL.0).contains(&bits) {
            true => Ok(Self(bits)),
            false => Err("the bag is empty or holds an unknown piece"),
        }
    }
}
