//! Counts the ways to place a queue of pieces: the usual test and benchmark of a move generator.

use fearless_simd::{Level, dispatch, prelude::*, u16x16};

use super::low_places;
use super::plane::{Low, Plane, stamped};
use super::search::LOW_STACK;
use crate::Runner;
use crate::stacker::{Board, Piece, Placement, Placements, Rules};

/// A count of the ways to place a queue under SRS, with no hold and with full rows clearing.
///
/// A way is a sequence of resting places, each a distinct set of cells. A piece spawns facing
/// north in the middle of row 19, and has no moves where that is blocked.
///
/// ```
/// use gridfall::Runner;
/// use gridfall::stacker::{Perft, Piece};
///
/// let queue = [Piece::I, Piece::O, Piece::L];
/// assert_eq!(Perft::new(&queue).count(&Runner::new(1)), Some(5266));
/// ```
#[derive(Clone, Debug)]
pub struct Perft<'a> {
    queue: &'a [Piece],
    board: Board,
    spawn_y: usize,
    pub(super) level: Level,
}

/// The work is split among threads after this many pieces.
const SPLIT_DEPTH: usize = 2;

impl<'a> Perft<'a> {
    /// The longest queue. Past it, a count would take centuries.
    pub const MAX_DEPTH: usize = 16;
    /// The highest row in which a piece may spawn.
    pub const MAX_SPAWN_Y: usize = 32;

    /// A count of `queue` on the empty board.
    pub fn new(queue: &'a [Piece]) -> Self {
        Self {
            queue,
            board: Board::EMPTY,
            spawn_y: 19,
            level: crate::simd::level(),
        }
    }

    /// Starts from `board`.
    pub fn with_board(self, board: Board) -> Self {
        Self { board, ..self }
    }

    /// Spawns pieces in row `spawn_y`.
    pub fn with_spawn_y(self, spawn_y: usize) -> Self {
        Self { spawn_y, ..self }
    }

    /// The number of parts that [`count`](Self::count) adds to [`Runner::finished`].
    pub fn parts(&self) -> u64 {
        self.split().map_or(0, |(boards, _)| boards.len() as u64)
    }

    /// The count. `None` where `runner` is canceled, or the queue or the spawn row is past its
    /// limit.
    pub fn count(&self, runner: &Runner) -> Option<u64> {
        let (boards, rest) = self.split()?;
        let add = |all: &mut u64, more| *all += more;
        let part = |all: &mut u64, index| *all += self.below(&boards[index as usize], rest, runner);
        let count = runner.fold(0..boards.len() as u64, || 0, part, add);
        (!runner.is_canceled()).then_some(count)
    }

    /// The boards after the first few pieces, and the rest of the queue.
    fn split(&self) -> Option<(Vec<Board>, &[Piece])> {
        if self.queue.len() > Self::MAX_DEPTH || self.spawn_y > Self::MAX_SPAWN_Y {
            return None;
        }
        let depth = SPLIT_DEPTH.min(self.queue.len().saturating_sub(2));
        let (first, rest) = self.queue.split_at(depth);
        let mut boards = vec![self.board];
        for &piece in first {
            for board in std::mem::take(&mut boards) {
                let placements = self.placements(&board, piece);
                boards.extend(placements.iter().map(|placement| after(&board, placement)));
            }
        }
        Some((boards, rest))
    }

    fn placements(&self, board: &Board, piece: Piece) -> Placements {
        let mut all = Placements::none(Rules::GUIDELINE, board, piece);
        all.search(self.level, Placement::centered(piece, self.spawn_y));
        all
    }

    fn below(&self, board: &Board, queue: &[Piece], runner: &Runner) -> u64 {
        let [piece, rest @ ..] = queue else { return 1 };
        let placements = self.placements(board, *piece);
        match *rest {
            [] => placements.len() as u64,
            [last] => dispatch!(self.level, simd => self.leaves(simd, &placements, last, runner)),
            _ if runner.is_canceled() => 0,
            _ => {
                let count = |placement| self.below(&after(board, placement), rest, runner);
                placements.iter().map(count).sum()
            }
        }
    }

    /// Counts the places of `last` after each of `placements`, without listing them.
    #[inline(always)]
    fn leaves<S: Simd>(
        &self,
        simd: S,
        placements: &Placements,
        last: Piece,
        runner: &Runner,
    ) -> u64 {
        let (board, highest) = (
            &placements.board,
            LOW_STACK.min(self.spawn_y.saturating_sub(2)),
        );
        let (stack, height) = (Low::load(simd, board.columns()), board.height());
        let mut count = 0;
        // A lane gains at most 32 places for each of at most 280 low placements.
        let mut counts = u16x16::splat(simd, 0);
        for placement in placements.iter() {
            if height.max(placement.top()) <= highest
                && let Some(stack) = stamped(stack, placement)
            {
                let [a, b, c, d] = with_piece!(PIECE = last => low_places::<_, PIECE>(stack));
                let bytes = a.to_bytes().count_ones()
                    + b.to_bytes().count_ones()
                    + c.to_bytes().count_ones()
                    + d.to_bytes().count_ones();
                counts += bytes.pairwise_widening_add();
            } else {
                count += self.below(&after(board, placement), &[last], runner);
            }
        }
        count + u64::from(counts.pairwise_widening_add().reduce_sum())
    }
}

#[inline(always)]
fn after(board: &Board, placement: Placement) -> Board {
    let mut after = *board;
    after.put(placement);
    after
}
