//! The cascade of a board that is too narrow for a horizontal run.
//!
//! The simple way moves every tile above a run down, so a tall column that loses one run in each
//! wave takes quadratic time. But here no column looks at another, so nothing needs to move. A
//! cleared cell stays where it is and leaves the set of live cells, in which the tiles on both
//! sides of it become neighbors. A wave then costs only as much as the cells that it clears.

use std::collections::TryReserveError;

use super::live::Live;
use super::{by_columns, close_gaps};
use crate::clear::{Color, Direction, MinRun, Run};
use crate::{Cell, Grid, Size, memory};

#[derive(Clone, Debug)]
pub(super) struct Narrow<C> {
    size: Size,
    min_run: MinRun,
    /// Column by column, each from the bottom. An index into this is a place.
    cells: Vec<C>,
    live: Live,
    /// The runs that the next wave clears, in rising order of place.
    runs: Vec<Stretch>,
}

/// Live cells of one color that follow each other in a column.
#[derive(Clone, Copy, Debug)]
struct Stretch {
    /// The place of the lowest.
    place: u32,
    /// The number of tiles under the lowest.
    level: u32,
    length: u32,
}

impl<C: Color> Narrow<C> {
    /// Lets the tiles of `board` fall, and finds the runs that then stand.
    pub(super) fn new(board: &Grid<C>, min_run: MinRun) -> Result<Self, TryReserveError> {
        let size = board.size();
        let mut cells = by_columns(board)?;
        let mut runs = Vec::new();
        for (x, column) in cells.chunks_exact_mut(size.rows()).enumerate() {
            let height = close_gaps(column, 0..size.rows());
            let mut level = 0;
            for stretch in column[..height].chunk_by(C::eq) {
                if stretch.len() >= min_run.get() {
                    let run = Stretch::new(x * size.rows() + level, level, stretch.len());
                    memory::push(&mut runs, run)?;
                }
                level += stretch.len();
            }
        }
        Ok(Self {
            size,
            min_run,
            cells,
            live: Live::new(size.area())?,
            runs,
        })
    }

    /// The runs that the next wave clears.
    pub(super) fn runs(&self) -> impl Iterator<Item = Run> {
        let rows = self.size.rows();
        self.runs.iter().map(move |run| {
            let (place, length) = (run.place as usize, run.length as usize);
            let top = Cell::new(rows - run.level as usize - length, place / rows);
            Run::new(top, Direction::Vertical, length, self.cells[place].into())
        })
    }

    /// Plays one wave, and returns the number of cells that it cleared.
    pub(super) fn advance(&mut self) -> usize {
        let mut runs = std::mem::take(&mut self.runs);
        let rows = self.size.rows();
        let (mut cleared, mut column, mut cleared_below) = (0, 0, 0);
        for run in &mut runs {
            let mut place = run.place as usize;
            if place / rows != column {
                (column, cleared_below) = (place / rows, 0);
            }
            for _ in 0..run.length {
                self.cells[place] = C::default();
                self.live.remove(place);
                place = self.live.after(place).unwrap_or(place);
            }
            run.level -= cleared_below;
            cleared_below += run.length;
            cleared += run.length as usize;
        }

        // Each run leaves a seam, and gives way to the new run across that seam if there is one.
        let mut measured = 0;
        runs.retain_mut(|run| {
            let stretch = self.across(*run, &mut measured);
            *run = stretch.unwrap_or(*run);
            stretch.is_some_and(|stretch| stretch.length as usize >= self.min_run.get())
        });
        self.runs = runs;
        cleared
    }

    /// The stretch that crosses the seam which `run` left. The places below `measured` belong to
    /// stretches that this wave has already seen.
    fn across(&self, run: Stretch, measured: &mut usize) -> Option<Stretch> {
        let (seam, rows) = (run.place as usize, self.size.rows());
        if seam < *measured {
            return None;
        }
        let column = seam / rows * rows..(seam / rows + 1) * rows;
        let color = self.cells[self.live.after(seam)?];
        let matches = |place: &usize| column.contains(place) && self.cells[*place] == color;
        // Gives the number of matching cells on one side of the seam, and the farthest of them.
        let walk = |next: fn(&Live, usize) -> Option<usize>| {
            let places = std::iter::successors(next(&self.live, seam), |&at| next(&self.live, at));
            (1..).zip(places.take_while(matches)).last()
        };
        if color == C::default() {
            return None;
        }
        let (below, lowest) = walk(Live::before)?;
        let (above, highest) = walk(Live::after)?;
        *measured = highest;
        Some(Stretch::new(
            lowest,
            run.level as usize - below,
            below + above,
        ))
    }

    /// The colors of column `x`, upward from `level`, as far as it has tiles at least.
    pub(super) fn column(&self, x: usize, level: usize) -> impl Iterator<Item = C> {
        let (start, end) = (x * self.size.rows(), (x + 1) * self.size.rows());
        let places = self.live.members(start, level);
        (places.take_while(move |&place| place < end)).map(|place| self.cells[place])
    }

    pub(super) fn copy_to(&self, board: &mut Grid<C>) {
        let cells = board.as_mut_slice();
        cells.fill(C::default());
        for (x, column) in self.cells.chunks_exact(self.size.rows()).enumerate() {
            let tiles = column.iter().filter(|&&color| color != C::default());
            for (row, &color) in cells.rchunks_exact_mut(self.size.columns()).zip(tiles) {
                row[x] = color;
            }
        }
    }
}

impl Stretch {
    /// A grid's limit fits 32 bits.
    fn new(place: usize, level: usize, length: usize) -> Self {
        Self {
            place: place as u32,
            level: level as u32,
            length: length as u32,
        }
    }
}
