//! Every way to cover a set of cells with pieces that some queue has, whatever their order.
//!
//! Each step covers the first cell that is still bare, so each tiling is found once. A branch ends
//! where no queue has its pieces, where a wall cuts off cells that are no multiple of four, where
//! its pieces need rows to clear in a circle, and where the same cells and pieces failed before.

use super::gaps::Gaps;
use super::hash::{Map, Set};
use super::slot::Slot;
use super::stock::Stock;
use super::{MAX_LINES, bits};
use crate::Runner;
use crate::stacker::Board;

/// The most dead ends that a walk remembers.
const MAX_DEAD_ENDS: usize = 1 << 21;

/// The cells to cover, and the slots that could.
pub(super) struct Region {
    fill: u128,
    margin: u128,
    pieces: usize,
    /// For each cell of `fill`, the slots in which it is the first such cell.
    by_cell: Vec<Vec<Candidate>>,
    /// The slots that lie wholly in the margin.
    spare: Vec<Candidate>,
    stocks: Vec<Stock>,
}

#[derive(Clone, Copy)]
struct Candidate {
    mask: u128,
    slot: Slot,
    rows: u16,
    skipped: u16,
}

/// A tiling under way, but for its slots.
#[derive(Clone, Copy)]
pub(super) struct Partial {
    bare: u128,
    used: Stock,
    /// For each row, the rows that have to clear before it.
    earlier: [u16; MAX_LINES],
    /// The first of the spare slots that may still be taken.
    spare: usize,
}

impl Region {
    /// The tilings of exactly `pieces` pieces that cover `fill`, and no other cell but those of
    /// `margin`. `full` holds the stack, and `stocks` the pieces of each queue.
    pub(super) fn new([full, fill, margin]: [u128; 3], pieces: usize, stocks: Vec<Stock>) -> Self {
        let allowed = fill | margin;
        let never_full = (u128::below(u128::ROWS) & !(full | allowed)).rows();
        let (mut by_cell, mut spare) = (vec![Vec::new(); u128::BITS as usize], Vec::new());
        for slot in Slot::all(allowed.height() as usize) {
            for slot in (0..Board::WIDTH).map_while(|x| slot.shifted(x)) {
                let mask = slot.mask::<u128>();
                if mask & !allowed == 0 && slot.skipped() & never_full == 0 {
                    let list = by_cell.get_mut((mask & fill).first() as usize);
                    list.unwrap_or(&mut spare).push(Candidate {
                        mask,
                        slot,
                        rows: slot.rows() as u16,
                        skipped: slot.skipped() as u16,
                    });
                }
            }
        }
        Self {
            fill,
            margin,
            pieces,
            by_cell,
            spare,
            stocks,
        }
    }

    /// The beginnings of the tilings, to share among threads.
    pub(super) fn beginnings(&self, runner: &Runner) -> Vec<(Partial, Vec<Slot>)> {
        let start = Partial {
            bare: self.fill | self.margin,
            used: Stock::EMPTY,
            earlier: [0; MAX_LINES],
            spare: 0,
        };
        let mut all = Vec::new();
        let mut add = |partial: &Partial, slots: &[Slot]| {
            all.push((*partial, slots.to_vec()));
            true
        };
        Walk::new(self, runner).extend(&start, self.pieces.min(2), &mut add);
        all
    }
}

impl Partial {
    /// The rows' order once `candidate` is added, or `None` where it would go in a circle.
    #[inline]
    fn order_with(&self, candidate: &Candidate) -> Option<[u16; MAX_LINES]> {
        let mut earlier = self.earlier;
        if candidate.skipped != 0 {
            let rows = bits::ones(candidate.skipped.into());
            let first = rows.fold(candidate.skipped, |all, y| all | earlier[y]);
            if first & candidate.rows != 0 {
                return None;
            }
            for (y, before) in earlier.iter_mut().enumerate() {
                if (*before | 1 << y) & candidate.rows != 0 {
                    *before |= first;
                }
            }
        }
        Some(earlier)
    }
}

/// One thread's walk through the tilings of a region.
pub(super) struct Walk<'a> {
    region: &'a Region,
    runner: &'a Runner,
    slots: Vec<Slot>,
    /// Whether some queue has all the pieces of a stock.
    in_stock: Map<Stock, bool>,
    dead_ends: Set<(u128, Stock)>,
    stopped: bool,
}

impl<'a> Walk<'a> {
    pub(super) fn new(region: &'a Region, runner: &'a Runner) -> Self {
        Self {
            region,
            runner,
            slots: Vec::new(),
            in_stock: Map::default(),
            dead_ends: Set::default(),
            stopped: false,
        }
    }

    /// Gives `found` each tiling with this beginning, until it returns false.
    pub(super) fn complete(
        &mut self,
        (partial, slots): &(Partial, Vec<Slot>),
        mut found: impl FnMut(&[Slot]) -> bool,
    ) {
        self.slots.clone_from(slots);
        self.extend(partial, self.region.pieces, &mut |_, slots| found(slots));
    }

    /// Gives `found` each way to go on to `length` slots. It returns false only where there is
    /// none, in whatever order the rows clear.
    fn extend(
        &mut self,
        partial: &Partial,
        length: usize,
        found: &mut dyn FnMut(&Partial, &[Slot]) -> bool,
    ) -> bool {
        let (region, bare) = (self.region, partial.bare & self.region.fill);
        let left = region.pieces - self.slots.len();
        if region.margin != 0 && bare.count() as usize > 4 * left {
            return false;
        }
        self.stopped |= self.runner.is_canceled();
        if self.stopped || self.slots.len() == length {
            self.stopped = self.stopped || !found(partial, &self.slots);
            return true;
        }
        let key = (partial.bare, partial.used);
        if self.dead_ends.contains(&key) {
            return false;
        }
        let (candidates, skip) = match region.by_cell.get(bare.first() as usize) {
            Some(candidates) => (candidates, 0),
            None => (&region.spare, partial.spare),
        };
        let mut alive = skip != 0;
        for (index, candidate) in candidates.iter().enumerate().skip(skip) {
            if candidate.mask & !partial.bare != 0 {
                continue;
            }
            let rest = partial.bare ^ candidate.mask;
            let used = partial.used.with(candidate.slot.piece);
            if region.margin == 0 && !rest.splits_evenly() || !self.is_in_stock(used) {
                continue;
            }
            let Some(earlier) = partial.order_with(candidate) else {
                alive = alive || !self.dead_ends.contains(&(rest, used));
                continue;
            };
            let next = Partial {
                bare: rest,
                used,
                earlier,
                spare: if bare == 0 { index + 1 } else { 0 },
            };
            self.slots.push(candidate.slot);
            alive |= self.extend(&next, length, found);
            self.slots.pop();
        }
        if !alive && self.dead_ends.len() < MAX_DEAD_ENDS {
            self.dead_ends.insert(key);
        }
        alive
    }

    #[inline]
    fn is_in_stock(&mut self, used: Stock) -> bool {
        let search = || self.region.stocks.iter().any(|all| all.includes(used));
        *self.in_stock.entry(used).or_insert_with(search)
    }
}
