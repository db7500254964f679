//! What is known of the pieces to come.

use crate::stacker::{Bag, Piece};

/// The next few pieces that will come into play, and the bag after them where it is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ahead {
    pieces: [Piece; Self::MOST],
    known: u8,
    pub(super) bag: Option<Bag>,
}

impl Ahead {
    /// The most pieces that the network is shown.
    pub(super) const MOST: usize = 5;

    /// The first `count` pieces of a `queue` that `bag` follows.
    pub(super) fn first(count: usize, queue: &[Piece], bag: Option<Bag>) -> Self {
        let (shown, rest) = queue.split_at(count.min(Self::MOST).min(queue.len()));
        let mut pieces = [Piece::I; Self::MOST];
        pieces[..shown.len()].copy_from_slice(shown);
        Self {
            pieces,
            known: shown.len() as u8,
            bag: rest.iter().rfold(bag, |bag, &piece| bag?.before(piece)),
        }
    }

    pub(super) fn pieces(&self) -> &[Piece] {
        &self.pieces[..self.known.into()]
    }

    /// The pieces that can come after the known ones.
    pub(super) fn possible(&self) -> impl Iterator<Item = Piece> + use<> {
        self.bag.unwrap_or(Bag::FULL).pieces()
    }

    /// The same pieces, as a mirror shows them.
    pub(super) fn mirrored(mut self) -> Self {
        self.pieces = self.pieces.map(Piece::mirrored);
        self.bag = self.bag.map(|bag| {
            let absent = Piece::ALL
                .into_iter()
                .filter(|&piece| !bag.pieces().any(|it| it == piece));
            absent.map(Piece::mirrored).fold(Bag::FULL, Bag::without)
        });
        self
    }
}
