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

/// The most boards that one test looks at before it gives the benefit of the doubt.
const PATIENCE: u32 = 2000;

/// For each piece, its slots that begin at one cell of column 0.
type Masks = [Vec<u64>; 7];

pub(super) struct Tileable<G> {
    /// By the board's height and the row of its first cell.
    masks: Vec<Vec<Masks>>,
    known: Map<(G, Stock), bool>,
}

impl<G: Gaps> Tileable<G> {
    /// The test for boards of up to `height` rows.
    pub(super) fn new(height: usize) -> Self {
        let rows = |height| vec![Masks::default(); height];
        let mut masks: Vec<_> = (0..=height).map(rows).collect();
        for slot in Slot::all(height) {
            let mask = slot.mask::<G>();
            for by_row in &mut masks[mask.height() as usize..] {
                by_row[mask.first() as usize][slot.piece as usize].push(mask.low());
            }
        }
        let known = Map::default();
        Self { masks, known }
    }

    /// Whether pieces of `stock` may tile `gaps`. Only a no is certain.
    #[inline]
    pub(super) fn test(&mut self, gaps: G, stock: Stock) -> bool {
        let mut trial = Trial {
            masks: &self.masks,
            known: &mut self.known,
            patience: PATIENCE,
        };
        trial.test(gaps, stock, gaps.count() / 4)
    }

    pub(super) fn bytes(&self) -> usize {
        self.known.len() * size_of::<((G, Stock), bool)>()
    }

    pub(super) fn forget(&mut self) {
        self.known.clear();
    }
}

/// One test under way.
struct Trial<'a, G> {
    masks: &'a [Vec<Masks>],
    known: &'a mut Map<(G, Stock), bool>,
    patience: u32,
}

impl<G: Gaps> Trial<'_, G> {
    /// As [`Tileable::test`], for gaps that take `pieces` pieces.
    #[inline]
    fn test(&mut self, gaps: G, stock: Stock, pieces: u32) -> bool {
        pieces == 0
            || has_parity(gaps, stock, pieces)
                && gaps.splits_evenly()
                && self.search(normalized(gaps), stock, pieces)
    }

    fn search(&mut self, gaps: G, stock: Stock, pieces: u32) -> bool {
        // The last piece is quicker to find than to look up.
        let is_kept = pieces > 1;
        if is_kept {
            if let Some(&known) = self.known.get(&(gaps, stock)) {
                return known;
            }
            if self.patience == 0 {
                return true;
            }
            self.patience -= 1;
        }
        let masks = &self.masks[gaps.height() as usize][gaps.first() as usize];
        let found = Piece::ALL.into_iter().zip(masks).any(|(piece, masks)| {
            stock.without(piece).is_some_and(|stock| {
                let mut fitting = masks.iter().filter(|&&mask| mask & !gaps.low() == 0);
                fitting.any(|&mask| self.test(gaps ^ G::from(mask), stock, pieces - 1))
            })
        });
        if is_kept && (!found || self.patience > 0) {
            self.known.insert((gaps, stock), found);
        }
        found
    }
}

/// The same gaps without full rows and against the left wall, neither of which a tiling notices.
#[inline]
fn normalized<G: Gaps>(gaps: G) -> G {
    gaps.cleared() >> (gaps.first() / G::ROWS * G::ROWS)
}

/// Whether `stock` can even out the gaps in even and odd columns, which no line clear changes.
///
/// An L or a J always has two more cells in one kind than in the other, an upright T has too, and
/// an upright I has four. The other pieces have two of each.
#[inline]
fn has_parity<G: Gaps>(gaps: G, stock: Stock, pieces: u32) -> bool {
    let count = |piece| stock.count(piece);
    let excess = (gaps & G::EVEN_COLUMNS).count().abs_diff(2 * pieces);
    let (bent, spare) = (count(Piece::L) + count(Piece::J), stock.total() > pieces);
    let is_free = count(Piece::T) > 0 || spare && bent > 0;
    excess <= bent + count(Piece::T) + 2 * count(Piece::I)
        && (is_free || (excess + bent).is_multiple_of(2))
}
