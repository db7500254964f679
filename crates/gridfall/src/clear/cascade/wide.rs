//! The cascade of a board that has room for a horizontal run.
//!
//! The simple way searches and settles the whole board in each wave. But after a wave, a new run
//! must hold a cell that just moved. So the board is kept as columns, bottom first, and a wave
//! looks only at the columns that fell:
//!
//! - A vertical run must cross a seam, where cells vanished and those above came down.
//! - A horizontal run can lie anywhere above the lowest seam. Vectors compare that stretch with
//!   the neighboring columns, and only the cells that pass are followed one by one.
//!
//! Nothing is kept for each column of a low board or for each row of a tall one, since on a thin
//! board that would outweigh the cells.

use std::collections::TryReserveError;
use std::ops::Range;

use fearless_simd::{Simd, dispatch};

use super::{by_columns, close_gaps, transpose};
use crate::clear::bits::ones;
use crate::clear::color::{WORD, same};
use crate::clear::{Color, Direction, MinRun, Run};
use crate::{Cell, Grid, Size, memory};

/// A board with fewer rows is low. Its columns are settled and searched whole.
const LOW: usize = WORD;
/// The number of levels that are searched together. It is small in tests.
const BAND: usize = if cfg!(test) { 80 } else { 4096 };

#[derive(Clone, Debug)]
pub(super) struct Wide<C> {
    size: Size,
    min_run: MinRun,
    /// Column by column, each from the bottom. A cell's place in its column is its level.
    cells: Vec<C>,
    /// One for each column, or none at all on a low board.
    columns: Vec<Column>,
    /// The runs that the next wave clears.
    runs: Vec<Run>,
    /// For each level of a band: the last search that met it, and the column where that ended.
    searched: Vec<(u64, usize)>,
    /// The number of bands searched so far.
    search: u64,
}

#[derive(Clone, Debug)]
struct Column {
    /// No tile is at this level or above.
    height: u32,
    /// The levels that this wave changed. Before the column settles they hold all its gaps, and
    /// afterward they reach from its lowest seam to its highest.
    changed: Range<u32>,
}

impl Column {
    fn whole(size: Size) -> Self {
        let height = size.rows() as u32;
        let changed = 0..height;
        Self { height, changed }
    }

    fn changed(&self) -> Range<usize> {
        self.changed.start as usize..self.changed.end as usize
    }
}

impl<C: Color> Wide<C> {
    /// Lets the tiles of `board` fall, and finds the runs that then stand.
    pub(super) fn new(board: &Grid<C>, min_run: MinRun) -> Result<Self, TryReserveError> {
        let size = board.size();
        let recorded = if size.rows() < LOW { 0 } else { size.columns() };
        let mut wide = Self {
            size,
            min_run,
            cells: by_columns(board)?,
            columns: memory::filled(Column::whole(size), recorded)?,
            runs: Vec::new(),
            searched: vec![(0, 0); size.rows().min(BAND)],
            search: 0,
        };
        wide.fall(std::slice::from_ref(&(0..size.columns())))?;
        Ok(wide)
    }

    /// The runs that the next wave clears.
    pub(super) fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// Plays one wave, and returns the number of cells that it cleared.
    pub(super) fn advance(&mut self) -> Result<usize, TryReserveError> {
        let cleared = self.erase();
        let unsettled = columns_of(&self.runs)?;
        self.runs.clear();
        self.fall(&unsettled)?;
        Ok(cleared)
    }

    /// The colors of column `x`, from the bottom.
    pub(super) fn column(&self, x: usize) -> &[C] {
        &self.cells[x * self.size.rows()..][..self.size.rows()]
    }

    pub(super) fn copy_to(&self, board: &mut Grid<C>) {
        let cells = board.as_mut_slice();
        transpose(self.size, |by_row, by_column| {
            cells[by_row] = self.cells[by_column]
        });
    }

    #[inline(always)]
    fn record(&self, x: usize) -> Column {
        let recorded = self.columns.get(x).cloned();
        recorded.unwrap_or(Column::whole(self.size))
    }

    fn erase(&mut self) -> usize {
        let rows = self.size.rows();
        let mut cleared = 0;
        for cell in self.runs.iter().flat_map(|run| run.cells()) {
            let (x, level) = (cell.column(), rows - 1 - cell.row());
            let color = std::mem::take(&mut self.cells[x * rows + level]);
            cleared += usize::from(color != C::default());
            if let Some(Column { changed, .. }) = self.columns.get_mut(x) {
                let level = level as u32;
                *changed = changed.start.min(level)..changed.end.max(level + 1);
            }
        }
        cleared
    }

    /// Settles the `unsettled` columns, which are in rising order, and finds their new runs.
    fn fall(&mut self, unsettled: &[Range<usize>]) -> Result<(), TryReserveError> {
        let rows = self.size.rows();
        let each = || unsettled.iter().cloned().flatten();
        let (mut lowest, mut highest) = (rows, 0);
        for x in each() {
            self.settle(x);
            self.find_vertical(x)?;
            let Column { height, changed } = self.record(x);
            lowest = lowest.min(changed.start as usize);
            highest = highest.max(height as usize);
        }
        dispatch!(crate::simd::level(), simd => {
            for band in (lowest..highest).step_by(BAND) {
                self.search += 1;
                for columns in unsettled {
                    if rows < LOW {
                        // Whole columns follow each other in memory, so one vector takes several.
                        self.find_horizontal(simd, columns.start * rows..columns.end * rows)?;
                        continue;
                    }
                    for x in columns.clone() {
                        let Column { height, changed } = self.record(x);
                        let start = band.max(changed.start as usize);
                        let end = (band + BAND).min(height as usize);
                        self.find_horizontal(simd, x * rows + start..x * rows + end)?;
                    }
                }
            }
            Ok::<_, TryReserveError>(())
        })?;
        if rows >= LOW {
            // This range is empty, and the first level that `erase` clears replaces both its ends.
            each().for_each(|x| self.columns[x].changed = rows as u32..0);
        }
        Ok(())
    }

    fn settle(&mut self, x: usize) {
        let before = self.record(x);
        let column = &mut self.cells[x * self.size.rows()..][..before.height as usize];
        let height = close_gaps(column, before.changed()) as u32;
        if let Some(record) = self.columns.get_mut(x) {
            record.height = height;
            record.changed.end -= before.height - height;
        }
    }

    /// Finds the runs of column `x` that reach its seams.
    fn find_vertical(&mut self, x: usize) -> Result<(), TryReserveError> {
        let (rows, record) = (self.size.rows(), self.record(x));
        let seams = record.changed();
        let cells = &self.cells[x * rows..][..record.height as usize];
        let Some(first) = cells.get(seams.start) else {
            return Ok(());
        };
        let below = cells[..seams.start].iter().rev();
        let mut level = seams.start - below.take_while(|&color| color == first).count();
        for run in cells[level..].chunk_by(C::eq) {
            level += run.len();
            if run.len() >= self.min_run.get() && run[0] != C::default() {
                let top = Cell::new(rows - level, x);
                let run = Run::new(top, Direction::Vertical, run.len(), run[0].into());
                memory::push(&mut self.runs, run)?;
            }
            if level > seams.end {
                break;
            }
        }
        Ok(())
    }

    /// Finds the horizontal runs through the cells at the indices `stretch`.
    #[inline(always)]
    fn find_horizontal<S: Simd>(
        &mut self,
        simd: S,
        stretch: Range<usize>,
    ) -> Result<(), TryReserveError> {
        let rows = self.size.rows();
        for at in stretch.clone().step_by(WORD) {
            let left = self.equal_to_left(simd, at, rows);
            let right = self.equal_to_right(simd, at, rows);
            let candidates = if self.min_run.get() == 2 {
                left | right
            } else {
                let far_left = self.equal_to_left(simd, at, 2 * rows);
                let far_right = self.equal_to_right(simd, at, 2 * rows);
                far_left & left | left & right | right & far_right
            };
            let within = u64::MAX >> WORD.saturating_sub(stretch.end - at);
            for bit in ones(candidates & within) {
                self.follow_row(at + bit)?;
            }
        }
        Ok(())
    }

    /// A bit for each of the 64 cells from `at` that has the color of the one `distance` after it.
    #[inline(always)]
    fn equal_to_right<S: Simd>(&self, simd: S, at: usize, distance: usize) -> u64 {
        match self.cells.get(at + distance..) {
            Some(others) => same(simd, &self.cells[at..], others),
            None => 0,
        }
    }

    /// A bit for each of the 64 cells from `at` that has the color of the one `distance` before it.
    #[inline(always)]
    fn equal_to_left<S: Simd>(&self, simd: S, at: usize, distance: usize) -> u64 {
        match distance.saturating_sub(at) {
            WORD.. => 0,
            skipped => self.equal_to_right(simd, at + skipped - distance, distance) << skipped,
        }
    }

    /// Measures the line of one color through the cell at the index `at`, once in a wave.
    fn follow_row(&mut self, at: usize) -> Result<(), TryReserveError> {
        let rows = self.size.rows();
        // A grid's limit fits 32 bits, and a narrower division is faster.
        let x = (at as u32 / rows as u32) as usize;
        let level = at - x * rows;
        let (search, end) = self.searched[level % BAND];
        if search == self.search && x < end {
            return Ok(());
        }
        let color = self.cells[at];
        let matches = |&x: &usize| self.cells[x * rows + level] == color;
        let start = x - (0..x).rev().take_while(matches).count();
        let end = x + (x..self.size.columns()).take_while(matches).count();
        self.searched[level % BAND] = (self.search, end);
        if end - start < self.min_run.get() {
            return Ok(());
        }
        let first = Cell::new(rows - 1 - level, start);
        let run = Run::new(first, Direction::Horizontal, end - start, color.into());
        memory::push(&mut self.runs, run)
    }
}

/// The columns that `runs` lie in, as ranges in rising order that don't touch.
fn columns_of(runs: &[Run]) -> Result<Vec<Range<usize>>, TryReserveError> {
    let absorb = |next: &mut Range<usize>, last: &mut Range<usize>| {
        let touches = next.start <= last.end && last.start <= next.end;
        if touches {
            *last = last.start.min(next.start)..last.end.max(next.end);
        }
        touches
    };
    // Runs are found from left to right, so most join the range before them and few need sorting.
    let mut ranges: Vec<Range<usize>> = Vec::new();
    for run in runs {
        let mut range = run.start().column()..run.end().column() + 1;
        if !ranges
            .last_mut()
            .is_some_and(|last| absorb(&mut range, last))
        {
            memory::push(&mut ranges, range)?;
        }
    }
    ranges.sort_unstable_by_key(|range| range.start);
    ranges.dedup_by(absorb);
    Ok(ranges)
}
