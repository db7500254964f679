//! A quick test that rules out most boards with no perfect clear.
//!
//! A perfect clear tiles the empty cells, with pieces that may skip rows. Tiling has no order,
//! gravity or kicks: it always fills the first empty cell. So it fails in a few steps where trying
//! moves would fail once for every order of them.

use super::gaps::Gaps;
use super::hash::Map;
use super::slot::Slot;
use super::stock::Stock;
use crate::stacker::Piece;

/// The most boards that one test looks at before it gives the board the benefit of the doubt.
const PATIENCE: u32 = 2000;

pub(super) struct Tileable<G> {
    /// By the board's height, the row of its first cell and the piece: the slots that begin there.
    slots: Vec<Vec<[Vec<u64>; 7]>>,
    known: Map<(G, Stock), bool>,
    patience: u32,
}

impl<G: Gaps> Tileable<G> {
    /// The test for boards of up to `height` rows.
    pub(super) fn new(height: usize) -> Self {
        let mut slots: Vec<Vec<[Vec<u64>; 7]>> = (0..=height)
            .map(|height| vec![Default::default(); height])
            .collect();
        for slot in Slot::all(height) {
            let mask = slot.mask::<G>();
            for by_row in &mut slots[mask.height() as usize..] {
                by_row[mask.first() as usize][slot.piece as usize].push(mask.low());
            }
        }
        Self {
            slots,
            known: Map::default(),
            patience: 0,
        }
    }

    /// Whether pieces of `stock` may tile `gaps`. Only a no is certain.
    #[inline]
    pub(super) fn test(&mut self, gaps: G, stock: Stock) -> bool {
        self.patience = PATIENCE;
        gaps == G::NONE || gaps.splits_evenly() && self.search(gaps, stock, gaps.count() / 4)
    }

    /// As [`test`](Self::test), for gaps that split evenly and take `pieces` pieces, one or more.
    fn search(&mut self, gaps: G, stock: Stock, pieces: u32) -> bool {
        // Neither full rows nor the distance from the wall matter to a tiling.
        let gaps = gaps.cleared() >> (gaps.first() / G::ROWS * G::ROWS);
        let (height, row) = (gaps.height() as usize, gaps.first() as usize);
        if pieces == 1 {
            let is = |&piece: &Piece| {
                let masks = &self.slots[height][row][piece as usize];
                stock.has(piece) && masks.iter().any(|&mask| G::from(mask) == gaps)
            };
            return Piece::ALL.iter().any(is);
        }
        if let Some(&known) = self.known.get(&(gaps, stock)) {
            return known;
        }
        if self.patience == 0 {
            return true;
        }
        self.patience -= 1;
        let full = !gaps.low();
        let found = Piece::ALL.into_iter().any(|piece| {
            let Some(stock) = stock.without(piece) else {
                return false;
            };
            (0..self.slots[height][row][piece as usize].len()).any(|index| {
                let mask = self.slots[height][row][piece as usize][index];
                let rest = gaps ^ G::from(mask);
                mask & full == 0 && rest.splits_evenly() && self.search(rest, stock, pieces - 1)
            })
        });
        if !found || self.patience > 0 {
            self.known.insert((gaps, stock), found);
        }
        found
    }

    pub(super) fn bytes(&self) -> usize {
        self.known.len() * size_of::<((G, Stock), bool)>()
    }

    pub(super) fn forget(&mut self) {
        self.known.clear();
    }
}
