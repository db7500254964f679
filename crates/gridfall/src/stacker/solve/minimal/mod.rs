//! The fewest solutions that between them serve every queue that can be served.
//!
//! This is set cover, with a row for each queue and a column for each solution. It is solved by
//! branch and bound: [`table`] removes what can't matter, [`bound`] proves how many columns the
//! rest needs, and [`swaps`] finds a good cover to measure against.

mod bound;
mod swaps;
mod table;

use std::cell::Cell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use self::bound::Relaxation;
use self::table::Table;
use super::{Solutions, bits};

/// A set of solutions that serves every queue that can be served.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Minimal {
    chosen: Vec<usize>,
    bound: usize,
}

impl Minimal {
    /// The indices of its solutions in [`Solutions::all`], in order.
    pub fn chosen(&self) -> &[usize] {
        &self.chosen
    }

    /// No set has fewer solutions than this.
    pub fn bound(&self) -> usize {
        self.bound
    }

    /// Whether it is proved to be a smallest set.
    pub fn is_exact(&self) -> bool {
        self.bound == self.chosen.len()
    }
}

impl Solutions {
    /// A smallest set of solutions that serves the same queues as all of them.
    ///
    /// That can take very long, so `stop` is asked often. Once it says so, the best set found is
    /// returned, with a bound.
    pub fn minimal(&self, stop: impl Fn() -> bool) -> Minimal {
        let stopped = Cell::new(false);
        smallest_cover(&self.sets(), &|| {
            stopped.set(stopped.get() || stop());
            stopped.get()
        })
    }

    /// The indices of the solutions whose queues no one other solution serves as well. Of those
    /// that serve the same queues, the first is kept. solution-finder calls these minimal.
    ///
    /// It is `None` where `stop`, which is asked often, says so.
    pub fn undominated(&self, stop: impl Fn() -> bool) -> Option<Vec<usize>> {
        undominated(&self.sets(), &stop)
    }

    fn sets(&self) -> Vec<&[u64]> {
        let sets = self.all().iter().map(|solution| &solution.chance().won[..]);
        sets.collect()
    }
}

/// The indices of the `sets` that lie in no earlier one. The sets come largest first.
fn undominated(sets: &[&[u64]], stop: &dyn Fn() -> bool) -> Option<Vec<usize>> {
    let mut kept: Vec<usize> = Vec::new();
    for (index, set) in sets.iter().enumerate() {
        if stop() {
            return None;
        }
        let from = set.iter().take_while(|&&word| word == 0).count();
        let includes = |&other: &usize| bits::is_subset(&set[from..], &sets[other][from..]);
        if !kept.iter().any(includes) {
            kept.push(index);
        }
    }
    Some(kept)
}

/// The fewest of `sets`, which come largest first, that have the same union as all.
pub(super) fn smallest_cover(sets: &[&[u64]], stop: &dyn Fn() -> bool) -> Minimal {
    let mut search = Branching {
        best: greedy(sets),
        has_swaps: true,
        stop,
    };
    let table = undominated(sets, stop).and_then(|kept| Table::new(sets, kept, stop));
    let bound = table.map_or(0, |table| search.branch(table, Vec::new()));
    let mut chosen = search.best;
    chosen.sort_unstable();
    let bound = bound.clamp(chosen.len().min(1), chosen.len());
    Minimal { chosen, bound }
}

/// The cover that always takes the set with the most new members.
fn greedy(sets: &[&[u64]]) -> Vec<usize> {
    let mut covered = vec![0; sets.first().map_or(0, |set| set.len())];
    let sizes = sets.iter().map(|set| bits::count(set));
    let mut heap: BinaryHeap<_> = sizes.zip((0..).map(Reverse)).collect();
    let mut chosen = Vec::new();
    // A set's gain only falls, so one whose old gain still holds is the best.
    while let Some((old, Reverse(index))) = heap.pop() {
        let words = sets[index].iter().zip(&covered);
        let gain = words.map(|(set, had): (&u64, &u64)| (set & !had).count_ones() as usize);
        match gain.sum() {
            0 => {}
            gain if gain < old => heap.push((gain, Reverse(index))),
            _ => {
                bits::unite(&mut covered, sets[index]);
                chosen.push(index);
            }
        }
    }
    chosen
}

struct Branching<'a> {
    best: Vec<usize>,
    /// Whether the local search is yet to run. It runs once, before the first branch.
    has_swaps: bool,
    stop: &'a dyn Fn() -> bool,
}

impl Branching<'_> {
    /// Looks for a cover smaller than the best, of `taken` and columns of `table`. It returns a
    /// size that no such cover is below, which is the best's own unless it was stopped.
    fn branch(&mut self, mut table: Table, mut taken: Vec<usize>) -> usize {
        let (mut bound, is_root) = (taken.len(), taken.is_empty());
        // Each round takes one column in a search of its own, and then goes on without it.
        while !(self.stop)() {
            if !table.reduce(&mut taken, self.stop) {
                return self.best.len();
            }
            let allowed = self.best.len().saturating_sub(taken.len());
            let relaxed = Relaxation::new(&mut table, allowed, is_root, self.stop);
            if let Some(cover) = &relaxed.cover {
                self.keep(&table, &taken, cover);
            }
            let allowed = self.best.len().saturating_sub(taken.len());
            bound = bound.max(taken.len() + relaxed.needed(0.0));
            if bound >= self.best.len() {
                break;
            }
            if std::mem::take(&mut self.has_swaps) {
                let least = bound - taken.len();
                if let Some(cover) = swaps::smaller_cover(&table, least..allowed, self.stop) {
                    self.keep(&table, &taken, &cover);
                    continue;
                }
            }
            let is_useless = |column: usize| relaxed.needed(relaxed.costs[column]) >= allowed;
            if (0..table.names.len()).any(is_useless) {
                table.drop_columns(is_useless);
                continue;
            }
            let column = relaxed.branching_column(&table);
            let (mut with, mut more) = (table.clone(), taken.clone());
            with.take(&[column], &mut more);
            self.branch(with, more);
            table.drop_columns(|other| other == column);
        }
        bound.min(self.best.len())
    }

    /// Makes `taken` and the columns `cover` of `table` the best cover.
    fn keep(&mut self, table: &Table, taken: &[usize], cover: &[usize]) {
        let names = cover.iter().map(|&column| table.names[column]);
        self.best = taken.iter().copied().chain(names).collect();
    }
}
