//! Clearing, falling and clearing again.
//!
//! The first wave is a plain clear. Later ones run on a copy of the board that is kept by columns:
//! in `wide`, or in `narrow` if no horizontal run fits.

mod live;
mod narrow;
mod wide;

use std::collections::TryReserveError;
use std::ops::Range;

use serde::Serialize;

use self::narrow::Narrow;
use self::wide::Wide;
use super::{Color, MinRun, Run, clear, runs, try_clear};
use crate::{Grid, Size, memory};

/// Clears `board` and lets its tiles fall until nothing clears, with no refill. Returns the
/// number of cells cleared.
///
/// Nothing falls before the first clear. After each, every column settles fully.
///
/// ```
/// use gridfall::Grid;
/// use gridfall::clear::{MinRun, cascade};
///
/// let mut board = Grid::from_rows([
///     [2u8, 7, 0],
///     [1, 1, 1],
///     [0, 2, 2],
/// ])?;
/// assert_eq!(cascade(&mut board, MinRun::THREE), 6);
/// assert_eq!(board, Grid::from_rows([
///     [0, 0, 0],
///     [0, 0, 0],
///     [0, 7, 0],
/// ])?);
/// # Ok::<(), gridfall::GridError>(())
/// ```
///
/// # Panics
///
/// Panics if memory runs out, which [`try_cascade`] returns as an error.
pub fn cascade<C: Color>(board: &mut Grid<C>, min_run: MinRun) -> usize {
    memory::expect(try_cascade(board, min_run))
}

/// Does [`cascade`], which needs a copy of the board and a list of one wave's runs.
///
/// # Errors
///
/// Fails if there is not enough memory. The board may then have had its first clear.
pub fn try_cascade<C: Color>(
    board: &mut Grid<C>,
    min_run: MinRun,
) -> Result<usize, TryReserveError> {
    let mut cleared = try_clear(board, min_run)?;
    if cleared > 0 {
        let mut fallen = Fallen::new(board, min_run)?;
        while let more @ 1.. = fallen.advance()? {
            cleared += more;
        }
        fallen.copy_to(board);
    }
    Ok(cleared)
}

/// What one step of a cascade cleared.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Wave {
    pub(super) runs: Vec<Run>,
    pub(super) cleared: usize,
}

impl Wave {
    /// The runs, where they stood before this wave, in the order of [`runs`](super::runs).
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// The number of cells cleared. A cell in two runs counts once.
    pub fn cleared(&self) -> usize {
        self.cleared
    }
}

/// A [`cascade`] that goes one [`Wave`] at a time.
#[derive(Clone, Debug)]
pub struct Cascade<C> {
    size: Size,
    min_run: MinRun,
    stage: Stage<C>,
}

#[derive(Clone, Debug)]
enum Stage<C> {
    /// No wave has been played, so tiles may still float.
    Start(Grid<C>),
    Fallen(Fallen<C>),
}

impl<C: Color> Cascade<C> {
    /// A cascade that starts from `board`.
    pub fn new(board: &Grid<C>, min_run: MinRun) -> Self {
        Self {
            size: board.size(),
            min_run,
            stage: Stage::Start(board.clone()),
        }
    }

    /// The board as it stands, between waves.
    pub fn board(&self) -> Grid<C> {
        match &self.stage {
            Stage::Start(board) => board.clone(),
            Stage::Fallen(fallen) => {
                let mut board = Grid::of(self.size, vec![C::default(); self.size.area()]);
                fallen.copy_to(&mut board);
                board
            }
        }
    }

    /// The colors of column `x` in `rows`, from the top.
    pub(super) fn column(&self, x: usize, rows: Range<usize>) -> Vec<C> {
        let (level, count) = (self.size.rows() - rows.end, rows.len());
        let mut colors: Vec<C> = match &self.stage {
            Stage::Start(board) => {
                let upward = board.rows().rev().skip(level);
                upward.take(count).map(|row| row[x]).collect()
            }
            Stage::Fallen(Fallen::Wide(wide)) => wide.column(x)[level..][..count].to_vec(),
            Stage::Fallen(Fallen::Narrow(narrow)) => narrow.column(x, level).take(count).collect(),
        };
        colors.resize(count, C::default());
        colors.reverse();
        colors
    }
}

impl<C: Color> Iterator for Cascade<C> {
    type Item = Wave;

    /// Clears the runs that stand, and lets the tiles fall.
    fn next(&mut self) -> Option<Wave> {
        let mut runs: Vec<Run> = match &self.stage {
            Stage::Start(board) => runs(board, self.min_run).collect(),
            Stage::Fallen(Fallen::Wide(wide)) => wide.runs().to_vec(),
            Stage::Fallen(Fallen::Narrow(narrow)) => narrow.runs().collect(),
        };
        if runs.is_empty() {
            return None;
        }
        runs.sort_unstable();
        let cleared = match &mut self.stage {
            Stage::Start(board) => {
                let cleared = clear(board, self.min_run);
                self.stage = Stage::Fallen(memory::expect(Fallen::new(board, self.min_run)));
                cleared
            }
            Stage::Fallen(fallen) => memory::expect(fallen.advance()),
        };
        Some(Wave { runs, cleared })
    }
}

/// A board on which no tile floats.
#[derive(Clone, Debug)]
enum Fallen<C> {
    Narrow(Narrow<C>),
    Wide(Wide<C>),
}

impl<C: Color> Fallen<C> {
    fn new(board: &Grid<C>, min_run: MinRun) -> Result<Self, TryReserveError> {
        if board.size().columns() < min_run.get() {
            Narrow::new(board, min_run).map(Self::Narrow)
        } else {
            Wide::new(board, min_run).map(Self::Wide)
        }
    }

    /// Plays one wave, and returns the number of cells that it cleared.
    fn advance(&mut self) -> Result<usize, TryReserveError> {
        match self {
            Self::Narrow(narrow) => Ok(narrow.advance()),
            Self::Wide(wide) => wide.advance(),
        }
    }

    fn copy_to(&self, board: &mut Grid<C>) {
        match self {
            Self::Narrow(narrow) => narrow.copy_to(board),
            Self::Wide(wide) => wide.copy_to(board),
        }
    }
}

/// Lets the tiles of `column` fall, whose empty cells all lie at the levels `gaps`. Returns the
/// number of its tiles.
#[inline(always)]
fn close_gaps<C: Color>(column: &mut [C], gaps: Range<usize>) -> usize {
    let mut filled = gaps.start;
    for level in gaps.clone() {
        let color = column[level];
        column[filled] = color;
        filled += usize::from(color != C::default());
    }
    let height = column.len() - (gaps.end - filled);
    if filled < gaps.end {
        column.copy_within(gaps.end.., filled);
        column[height..].fill(C::default());
    }
    height
}

/// The cells of `board` column by column, each from the bottom.
fn by_columns<C: Color>(board: &Grid<C>) -> Result<Vec<C>, TryReserveError> {
    let mut cells = memory::filled(C::default(), board.size().area())?;
    transpose(board.size(), |by_row, by_column| {
        cells[by_column] = board.as_slice()[by_row]
    });
    Ok(cells)
}

/// Calls `copy` with each cell's index by rows from the top, and by columns from the bottom.
/// It goes in square tiles, so that both orders stay in the cache.
#[inline(always)]
fn transpose(size: Size, mut copy: impl FnMut(usize, usize)) {
    const TILE: usize = 16;
    let (rows, columns) = (size.rows(), size.columns());
    for top in (0..rows).step_by(TILE) {
        for left in (0..columns).step_by(TILE) {
            for x in left..columns.min(left + TILE) {
                for row in top..rows.min(top + TILE) {
                    copy(row * columns + x, x * rows + rows - 1 - row);
                }
            }
        }
    }
}
