//! A local search for small covers.
//!
//! It keeps one column fewer than the best cover has, and swaps them one for one. A row gains weight
//! for as long as it is bare, so the search is pushed toward the rows that are hard to cover.

use std::cmp::Reverse;
use std::ops::Range;

use super::table::Table;
use crate::Random;

/// The swaps to try after the last gain, for each column of the table.
const SWAPS_A_COLUMN: usize = 200;

/// The smallest cover of `table` that it finds with a size in `sizes`, below which there is none.
pub(super) fn smaller_cover(
    table: &Table,
    sizes: Range<usize>,
    stop: &dyn Fn() -> bool,
) -> Option<Vec<usize>> {
    let (mut state, mut random) = (State::new(table), Random::new(0, 0, 0));
    let (mut best, mut size, mut added) = (None, sizes.end, None);
    let (mut turn, mut last_gain) = (0, 0);
    while size > sizes.start && turn < last_gain + SWAPS_A_COLUMN * table.names.len() {
        if turn.is_multiple_of(64) && stop() {
            break;
        }
        turn += 1;
        if state.bare.is_empty() {
            (best, size, last_gain) = (Some(state.chosen.clone()), state.chosen.len(), turn);
        }
        // Two short of the best leaves room for the column that is added next.
        while state.chosen.len() + 2 > size {
            let others = state.chosen.iter().filter(|&&column| Some(column) != added);
            match others.min_by_key(|&&column| (state.score[column], state.moved[column])) {
                Some(&column) => state.remove(column, turn),
                None => return best,
            }
        }
        if state.bare.is_empty() {
            continue;
        }
        let row = &table.rows[state.bare[random.below(state.bare.len() as u32) as usize]];
        // A column that was just removed comes last, and of equal ones the longest unmoved first.
        let merit = |&column: &usize| {
            let moved = state.moved[column];
            (moved < turn, state.score[column], Reverse(moved))
        };
        let columns = row.columns.iter().map(|&column| column as usize);
        added = columns.max_by_key(merit);
        state.add(added?, turn);
        state.weigh_bare_rows();
    }
    best
}

struct State<'a> {
    table: &'a Table,
    columns: Vec<Vec<u32>>,
    chosen: Vec<usize>,
    rows: Vec<RowState>,
    /// The rows that no chosen column covers.
    bare: Vec<usize>,
    /// For a chosen column, the weight of the rows that it alone covers. For another, the weight
    /// of its bare rows.
    score: Vec<u64>,
    /// The turn in which each column was last added or removed.
    moved: Vec<usize>,
}

#[derive(Clone, Copy)]
struct RowState {
    weight: u64,
    /// How many chosen columns cover it.
    times: u32,
    /// Those columns under exclusive or, which gives the column where there is one.
    holders: usize,
    /// Its index in `bare`, while it is bare.
    place: usize,
}

impl<'a> State<'a> {
    fn new(table: &'a Table) -> Self {
        let (columns, rows) = (table.columns(), 0..table.rows.len());
        let row = |place| RowState {
            weight: 1,
            times: 0,
            holders: 0,
            place,
        };
        Self {
            table,
            chosen: Vec::new(),
            rows: rows.clone().map(row).collect(),
            bare: rows.collect(),
            score: columns.iter().map(|rows| rows.len() as u64).collect(),
            moved: vec![0; columns.len()],
            columns,
        }
    }

    fn add(&mut self, column: usize, turn: usize) {
        let score = self.score[column];
        for index in self.columns[column].iter().map(|&row| row as usize) {
            let row = self.rows[index];
            if row.times == 0 {
                self.bare.swap_remove(row.place);
                if let Some(&shifted) = self.bare.get(row.place) {
                    self.rows[shifted].place = row.place;
                }
                for &other in &self.table.rows[index].columns {
                    self.score[other as usize] -= row.weight;
                }
            } else if row.times == 1 {
                self.score[row.holders] -= row.weight;
            }
            self.rows[index].times += 1;
            self.rows[index].holders ^= column;
        }
        (self.score[column], self.moved[column]) = (score, turn);
        self.chosen.push(column);
    }

    fn remove(&mut self, column: usize, turn: usize) {
        (self.score[column], self.moved[column]) = (0, turn);
        self.chosen.retain(|&other| other != column);
        for index in self.columns[column].iter().map(|&row| row as usize) {
            let row = &mut self.rows[index];
            (row.times, row.holders) = (row.times - 1, row.holders ^ column);
            if row.times == 0 {
                row.place = self.bare.len();
                self.bare.push(index);
                for &other in &self.table.rows[index].columns {
                    self.score[other as usize] += row.weight;
                }
            } else if row.times == 1 {
                self.score[row.holders] += row.weight;
            }
        }
    }

    fn weigh_bare_rows(&mut self) {
        for &index in &self.bare {
            self.rows[index].weight += 1;
            for &column in &self.table.rows[index].columns {
                self.score[column as usize] += 1;
            }
        }
    }
}
