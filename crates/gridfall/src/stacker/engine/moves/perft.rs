//! Counts the ways to place a queue of pieces: the usual test and benchmark of a move generator.

use fearless_simd::{Level, dispatch, prelude::*, u8x32, u16x16};

use super::generate::low_places;
use super::plane::{Low, Plane, stamped};
use super::turns::Turns;
use crate::Runner;
use crate::stacker::{Board, Piece, Placement, Placements, Rules};

/// A count of the ways to place a queue, with no hold and with full rows clearing.
///
/// A way is a sequence of resting places, each a distinct set of cells. Unless other
/// [rules](Self::with_rules) are given, a piece spawns facing north in the middle of row 19, has no
/// moves where that is blocked, and turns by SRS.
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
    rules: Rules,
    spawn_y: Option<usize>,
    pub(super) level: Level,
}

/// A board, and whether the piece that left it cleared lines.
type Node = (Board, bool);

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
            rules: Rules::GUIDELINE,
            spawn_y: None,
            level: crate::simd::level(),
        }
    }

    /// Starts from `board`.
    pub fn with_board(self, board: Board) -> Self {
        Self { board, ..self }
    }

    /// Moves pieces by the kicks of `rules`, from their [spawn row](Rules::spawn_y).
    ///
    /// Under TETR.IO's rules, a blocked piece rises after a clear. Under research rules, pieces drop
    /// straight, and a place that sticks out above the board isn't counted.
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Spawns pieces in row `spawn_y`, whatever the rules' own row.
    pub fn with_spawn_y(self, spawn_y: usize) -> Self {
        let spawn_y = Some(spawn_y);
        Self { spawn_y, ..self }
    }

    /// The number of parts that [`count`](Self::count) adds to [`Runner::finished`].
    pub fn parts(&self) -> u64 {
        self.split().map_or(0, |(nodes, _)| nodes.len() as u64)
    }

    /// The count. `None` where `runner` is canceled, or the queue or the spawn row is past its
    /// limit.
    pub fn count(&self, runner: &Runner) -> Option<u64> {
        let (nodes, rest) = self.split()?;
        let add = |all: &mut u64, more| *all += more;
        let part = |all: &mut u64, index| *all += self.below(&nodes[index as usize], rest, runner);
        let count = runner.fold(0..nodes.len() as u64, || 0, part, add);
        (!runner.is_canceled()).then_some(count)
    }

    fn spawn_y(&self) -> usize {
        self.spawn_y.unwrap_or(self.rules.spawn_y())
    }

    /// The nodes after the first few pieces, and the rest of the queue.
    fn split(&self) -> Option<(Vec<Node>, &[Piece])> {
        if self.queue.len() > Self::MAX_DEPTH || self.spawn_y > Some(Self::MAX_SPAWN_Y) {
            return None;
        }
        let depth = SPLIT_DEPTH.min(self.queue.len().saturating_sub(2));
        let (first, rest) = self.queue.split_at(depth);
        let mut nodes = vec![(self.board, false)];
        for &piece in first {
            for node in std::mem::take(&mut nodes) {
                self.with_placements(&node, piece, |all| nodes.extend(self.children(all)));
            }
        }
        Some((nodes, rest))
    }

    #[inline(always)]
    fn with_placements<T>(
        &self,
        (board, after_clear): &Node,
        piece: Piece,
        work: impl FnOnce(&Placements) -> T,
    ) -> T {
        let mut all = Placements::none(self.rules, board, piece);
        let usual = Placement::centered(piece, self.spawn_y());
        if self.rules.drops_straight() {
            all.spawn(false);
        } else if board.height() <= usual.y() {
            all.search_from(self.level, usual, None);
        } else if let Some(start) = self.rules.first_fit(board, usual, *after_clear) {
            all.search_from(self.level, start, None);
        }
        work(&all)
    }

    #[inline(always)]
    fn children(&self, all: &Placements) -> impl Iterator<Item = Node> {
        let inside = all.iter().filter(|at| at.top() <= self.rules.height());
        inside.map(|placement| after(&all.board, placement))
    }

    fn below(&self, node: &Node, queue: &[Piece], runner: &Runner) -> u64 {
        let [piece, rest @ ..] = queue else { return 1 };
        self.with_placements(node, *piece, |all| match *rest {
            [] if self.rules.drops_straight() => self.children(all).count() as u64,
            [] => all.len() as u64,
            [last] if !self.rules.drops_straight() => dispatch!(self.level, simd => {
                with_turns!(turns = self.rules.kicks() => self.leaves(simd, turns, all, last, runner))
            }),
            _ if runner.is_canceled() => 0,
            _ => {
                let count = |child| self.below(&child, rest, runner);
                self.children(all).map(count).sum()
            }
        })
    }

    /// Counts the places of `last` after each of `placements`, without listing them.
    #[inline(always)]
    fn leaves<S: Simd>(
        &self,
        simd: S,
        turns: impl Turns,
        placements: &Placements,
        last: Piece,
        runner: &Runner,
    ) -> u64 {
        let (board, low_stack) = (&placements.board, turns.table().low_stack().unwrap_or(0));
        let highest = low_stack.min(self.spawn_y().saturating_sub(2));
        let (stack, height) = (Low::load(simd, board.columns()), board.height());
        let mut count = 0;
        // A lane gains at most 32 places for each of at most 280 low placements.
        let mut counts = u16x16::splat(simd, 0);
        for placement in placements.iter() {
            if height.max(placement.top()) <= highest
                && let Some(stack) = stamped(stack, placement)
            {
                let bytes = with_piece!(PIECE = last => {
                    let places = low_places::<_, _, PIECE>(stack, turns);
                    let mut bytes = u8x32::splat(simd, 0);
                    for shape in &places[..Piece::ALL[PIECE].orientations().len()] {
                        bytes += shape.to_bytes().count_ones();
                    }
                    bytes
                });
                counts += bytes.pairwise_widening_add();
            } else {
                count += self.below(&after(board, placement), &[last], runner);
            }
        }
        count + u64::from(counts.pairwise_widening_add().reduce_sum())
    }
}

#[inline(always)]
fn after(board: &Board, placement: Placement) -> Node {
    let mut after = *board;
    let lines = after.put(placement);
    (after, lines > 0)
}
