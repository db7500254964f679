//! A set cover problem, and the steps that shrink it without changing its answer.

use crate::stacker::solve::bits;
use crate::stacker::solve::hash::Map;

/// The most bits in the matrix that finds the lists which include others. A larger table is
/// searched as it is.
const MAX_MATRIX_BITS: u64 = 1 << 31;

/// The most entries in a table.
const MAX_ENTRIES: usize = 30_000_000;

/// Rows, each of which needs one of its columns.
#[derive(Clone)]
pub(super) struct Table {
    pub(super) rows: Vec<Row>,
    /// For each column, the index of its set.
    pub(super) names: Vec<usize>,
}

#[derive(Clone)]
pub(super) struct Row {
    pub(super) columns: Vec<u32>,
    /// Its multiplier in the last relaxation, which the next one starts from.
    pub(super) price: f32,
}

impl Table {
    /// The table whose columns are the `sets` with the indices `names`. Members that are in the
    /// same sets make one row. It is `None` where it is stopped, or too large to search.
    pub(super) fn new(sets: &[&[u64]], names: Vec<usize>, stop: &dyn Fn() -> bool) -> Option<Self> {
        let (mut distinct, mut entries) = (Map::<Vec<u32>, usize>::default(), 0);
        for (word, _) in sets.first().copied().into_iter().flatten().enumerate() {
            let mut rows = [const { Vec::new() }; 64];
            for (column, &name) in names.iter().enumerate() {
                bits::ones(sets[name][word]).for_each(|bit| rows[bit].push(column as u32));
            }
            for row in rows.into_iter().filter(|row| !row.is_empty()) {
                let (number, length) = (distinct.len(), row.len());
                distinct.entry(row).or_insert_with(|| {
                    entries += length;
                    number
                });
            }
            if stop() || entries > MAX_ENTRIES {
                return None;
            }
        }
        let mut rows: Vec<_> = distinct.into_iter().collect();
        rows.sort_unstable_by_key(|&(_, number)| number);
        let row = |(columns, _)| Row {
            columns,
            price: 0.0,
        };
        let rows = rows.into_iter().map(row).collect();
        Some(Self { rows, names })
    }

    /// For each column, its rows.
    pub(super) fn columns(&self) -> Vec<Vec<u32>> {
        let mut columns = vec![Vec::new(); self.names.len()];
        for (index, row) in self.rows.iter().enumerate() {
            for &column in &row.columns {
                columns[column as usize].push(index as u32);
            }
        }
        columns
    }

    /// Takes the columns that are a row's only one, and drops the rows that another row implies
    /// and the columns that another can stand in for, until there is no more to do. It returns
    /// false where a row has no column.
    pub(super) fn reduce(&mut self, taken: &mut Vec<usize>, stop: &dyn Fn() -> bool) -> bool {
        if self.rows.iter().any(|row| row.columns.is_empty()) {
            return false;
        }
        loop {
            let size = (self.rows.len(), self.names.len());
            let lone = self.rows.iter().filter(|row| row.columns.len() == 1);
            let mut forced: Vec<usize> = lone.map(|row| row.columns[0] as usize).collect();
            forced.sort_unstable();
            forced.dedup();
            self.take(&forced, taken);

            let rows: Vec<&[u32]> = self.rows.iter().map(|row| &row.columns[..]).collect();
            let mut implied = vec![false; rows.len()];
            each_superset(&rows, self.names.len(), stop, |row, supersets| {
                if !implied[row] {
                    bits::members(supersets).for_each(|other| implied[other] = true);
                }
            });
            let mut implied = implied.into_iter();
            self.rows.retain(|_| implied.next() == Some(false));

            let columns = self.columns();
            let columns: Vec<&[u32]> = columns.iter().map(Vec::as_slice).collect();
            let mut spare: Vec<bool> = columns.iter().map(|rows| rows.is_empty()).collect();
            each_superset(&columns, self.rows.len(), stop, |column, supersets| {
                spare[column] = bits::members(supersets).any(|other| !spare[other]);
            });
            self.drop_columns(|column| spare[column]);
            if size == (self.rows.len(), self.names.len()) {
                return true;
            }
        }
    }

    /// Adds the names of `columns`, which are in order, to `taken`, and drops the rows they cover.
    pub(super) fn take(&mut self, columns: &[usize], taken: &mut Vec<usize>) {
        taken.extend(columns.iter().map(|&column| self.names[column]));
        let is_taken = |&column: &u32| columns.binary_search(&(column as usize)).is_ok();
        self.rows.retain(|row| !row.columns.iter().any(is_taken));
    }

    pub(super) fn drop_columns(&mut self, drops: impl Fn(usize) -> bool) {
        let (mut names, mut renumbered) = (Vec::new(), Vec::new());
        for (column, &name) in self.names.iter().enumerate() {
            renumbered.push((!drops(column)).then_some(names.len() as u32));
            names.extend(renumbered[column].map(|_| name));
        }
        for row in &mut self.rows {
            row.columns.retain_mut(|column| {
                let kept = renumbered[*column as usize];
                kept.map(|new| *column = new).is_some()
            });
        }
        self.names = names;
    }
}

/// Gives `found` the index of each of `lists` that others include, with the set of those others.
/// The lists hold numbers below `range`. Empty ones are passed over, and so are all once it stops.
fn each_superset(
    lists: &[&[u32]],
    range: usize,
    stop: &dyn Fn() -> bool,
    mut found: impl FnMut(usize, &[u64]),
) {
    if lists.len() as u64 * range as u64 > MAX_MATRIX_BITS {
        return;
    }
    let words = bits::words(lists.len());
    let mut holders = vec![0; range * words];
    for (index, list) in lists.iter().enumerate() {
        for &number in *list {
            bits::insert(&mut holders[number as usize * words..], index);
        }
    }
    let holders_of = |&number: &u32| &holders[number as usize * words..][..words];
    let mut supersets = Vec::new();
    for (index, list) in lists.iter().enumerate() {
        if index.is_multiple_of(256) && stop() {
            return;
        }
        let Some((first, rest)) = list.split_first() else {
            continue;
        };
        holders_of(first).clone_into(&mut supersets);
        supersets[index / 64] ^= 1 << (index % 64);
        let any_left = rest.iter().all(|number| {
            bits::intersect(&mut supersets, holders_of(number));
            supersets.iter().any(|&word| word != 0)
        });
        if any_left {
            found(index, &supersets);
        }
    }
}
