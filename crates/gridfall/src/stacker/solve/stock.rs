//! How many there are of each piece.

use crate::stacker::Piece;

/// A count for each piece, in a byte of its own. The total stays below 256.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Stock(u64);

impl Stock {
    pub(super) const EMPTY: Self = Self(0);

    #[inline]
    pub(super) fn count(self, piece: Piece) -> u32 {
        self.0.to_le_bytes()[piece as usize].into()
    }

    /// The number of all pieces.
    #[inline]
    pub(super) fn total(self) -> u32 {
        // The top byte of the product is the sum of all bytes.
        (self.0.wrapping_mul(u64::from_le_bytes([1; 8])) >> 56) as u32
    }

    #[inline]
    pub(super) fn with(self, piece: Piece) -> Self {
        Self(self.0 + (1 << (8 * piece as u32)))
    }

    /// The stock less one `piece`, if it has one.
    #[inline]
    pub(super) fn without(self, piece: Piece) -> Option<Self> {
        (self.count(piece) > 0).then(|| Self(self.0 - (1 << (8 * piece as u32))))
    }

    /// Whether there are at least as many of each piece as in `other`.
    #[inline]
    pub(super) fn includes(self, other: Self) -> bool {
        // A byte that is too small borrows from its own high bit.
        const HIGH_BITS: u64 = u64::from_le_bytes([0x80; 8]);
        ((self.0 | HIGH_BITS) - other.0) & HIGH_BITS == HIGH_BITS
    }

    /// The larger count of each piece.
    pub(super) fn union(self, other: Self) -> Self {
        let (ours, theirs) = (self.0.to_le_bytes(), other.0.to_le_bytes());
        Self(u64::from_le_bytes(std::array::from_fn(|piece| {
            ours[piece].max(theirs[piece])
        })))
    }

    /// One word that tells a stock, a piece and a `tag` below 32 from all others.
    #[inline]
    pub(super) fn key(self, piece: Piece, tag: u64) -> u64 {
        self.0 | (tag << 3 | piece as u64) << 56
    }
}
