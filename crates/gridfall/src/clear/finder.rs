//! Finding the runs of a whole board.
//!
//! The simple way walks from each cell to the right and down, and counts equal cells. Here the
//! board is one long row, in which a cell's right neighbor is 1 away and the one below is a
//! row's length away, so that every shape of board takes the same few passes:
//!
//! 1. Vectors compare each cell with its neighbor, and leave one bit a cell.
//! 2. A run of N starts where N - 1 such bits follow each other. Shifted ANDs find those places
//!    for 64 cells at once, doubling their reach each time, so N costs only its logarithm.
//! 3. Shifted ORs spread each start over its N cells, and vectors erase them.

use std::collections::TryReserveError;

use fearless_simd::{Level, Simd, dispatch};

use super::bits::Bits;
use super::color::{WORD, same};
use super::{Color, Direction, MinRun, Run};
use crate::{Cell, Grid, Size, memory};

/// Erases every run of `board` at once, and returns the number of cells erased.
///
/// # Panics
///
/// Panics if memory runs out, which [`try_clear`] returns as an error.
pub fn clear<C: Color>(board: &mut Grid<C>, min_run: MinRun) -> usize {
    clear_at(crate::simd::level(), board, min_run)
}

/// Does [`clear`], which needs two bits for each cell.
///
/// # Errors
///
/// Fails if there is not enough memory, and leaves the board as it was.
pub fn try_clear<C: Color>(board: &mut Grid<C>, min_run: MinRun) -> Result<usize, TryReserveError> {
    try_clear_at(crate::simd::level(), board, min_run)
}

/// Lists the runs of `board`: the horizontal ones, then the vertical, each by its first cell.
pub fn runs<C: Color>(board: &Grid<C>, min_run: MinRun) -> impl Iterator<Item = Run> + use<C> {
    let level = crate::simd::level();
    let columns = board.size().columns();
    let mut runs = Vec::new();
    let both = memory::expect(dispatch!(level, simd => starts(simd, board, min_run)));
    let directions = [Direction::Horizontal, Direction::Vertical];
    for ((starts, stride), direction) in both.iter().zip(strides(board.size())).zip(directions) {
        let firsts = starts
            .ones()
            .filter(|&at| at < stride || !starts.get(at - stride));
        runs.extend(firsts.map(|first| {
            let more = (1..).take_while(|n| starts.get(first + n * stride)).count();
            let start = Cell::new(first / columns, first % columns);
            Run::new(
                start,
                direction,
                min_run.get() + more,
                board.as_slice()[first].into(),
            )
        }));
    }
    runs.into_iter()
}

pub(super) fn clear_at<C: Color>(level: Level, board: &mut Grid<C>, min_run: MinRun) -> usize {
    memory::expect(try_clear_at(level, board, min_run))
}

fn try_clear_at<C: Color>(
    level: Level,
    board: &mut Grid<C>,
    min_run: MinRun,
) -> Result<usize, TryReserveError> {
    dispatch!(level, simd => {
        let mut members = starts(simd, board, min_run)?;
        for (bits, stride) in members.iter_mut().zip(strides(board.size())) {
            if !bits.0.is_empty() {
                bits.dilate(min_run.get(), stride);
            }
        }
        Ok(erase(simd, board.as_mut_slice(), &members[0], &members[1]))
    })
}

/// How far a cell's right neighbor is, and the one below.
fn strides(size: Size) -> [usize; 2] {
    [1, size.columns()]
}

/// The cells from which `min_run` cells of one color follow to the right, and downward. A
/// direction with no room for a run has no bits at all.
#[inline(always)]
fn starts<S: Simd, C: Color>(
    simd: S,
    board: &Grid<C>,
    min_run: MinRun,
) -> Result<[Bits; 2], TryReserveError> {
    let (size, cells) = (board.size(), board.as_slice());
    let words = cells.len().div_ceil(WORD);
    let bits = |room| memory::filled(0, if room < min_run.get() { 0 } else { words }).map(Bits);
    let mut both = [bits(size.columns())?, bits(size.rows())?];
    // One pass serves both directions, since a large board comes from memory slowly.
    for index in 0..words {
        let rest = &cells[index * WORD..];
        for (bits, stride) in both.iter_mut().zip(strides(size)) {
            if let (Some(word), Some(neighbors)) = (bits.0.get_mut(index), rest.get(stride..)) {
                *word = same(simd, rest, neighbors);
            }
        }
    }
    if size.columns() >= min_run.get() {
        // The last cell of a row is no neighbor of the next row's first.
        (1..size.rows()).for_each(|row| both[0].unset(row * size.columns() - 1));
    }
    for (bits, stride) in both.iter_mut().zip(strides(size)) {
        if !bits.0.is_empty() {
            bits.erode(min_run.get() - 1, stride);
        }
    }
    Ok(both)
}

#[inline(always)]
fn erase<S: Simd, C: Color>(simd: S, cells: &mut [C], across: &Bits, down: &Bits) -> usize {
    let mut erased = 0;
    for (index, chunk) in cells.chunks_mut(WORD).enumerate() {
        let mask = across.0.get(index).unwrap_or(&0) | down.0.get(index).unwrap_or(&0);
        erased += mask.count_ones() as usize;
        match chunk.first_chunk_mut() {
            Some(whole) => C::erase(simd, whole, mask),
            None => super::bits::ones(mask).for_each(|at| chunk[at] = C::default()),
        }
    }
    erased
}
