//! The search that finds, for many queues at once, which of them lead to a goal.
//!
//! The simple algorithm takes one queue, tries each place for the piece in hand and for the one
//! that a hold brings, and goes on from there until one way succeeds. Here the same depth-first
//! search carries the set of queues that still need a way:
//!
//! - Queues that begin alike share their first moves. Reading a piece narrows the set to a run of
//!   its bits (see [`Queues`]).
//! - A queue leaves the set as soon as some way serves it, and an empty set ends the search.
//! - What follows depends only on the board, the waiting piece and the automaton's state. For each
//!   such triple, a table keeps which endings are known to win and which to lose. So queues that
//!   begin differently share their last moves.
//! - Proving that an open board fails a queue is slow, and needless where another board serves it.
//!   So early passes try only the few best moves, except near the goal.
//!
//! Hold is modeled by always reading one piece ahead. Of the piece that waits and the next one,
//! either is placed and the other waits. Without hold, the one that waits is always placed.

mod space;
mod trace;

use std::collections::BTreeMap;

pub(super) use self::space::Space;
pub(super) use self::trace::Hold;
use super::bits;
use super::hash::Map;
use super::queues::{END, Queues, StateId};
use super::stock::Stock;
use crate::Runner;
use crate::stacker::Piece;

/// How far a queue has been read.
#[derive(Clone, Copy)]
struct Reader {
    state: StateId,
    /// The piece that was read and not yet placed. There is none once all are placed.
    waiting: Option<Piece>,
}

/// The bytes that the tables of all threads together may take before they are emptied. A growing
/// table briefly needs three times its size.
const MAX_BYTES: usize = 600 << 20;

/// How many nodes are expanded between two looks at the budget and the tables' size.
const POLL: u64 = 64;

pub(super) struct Search<'a, S: Space> {
    pub(super) space: S,
    /// The piece that must be left over at the goal, if any.
    pub(super) saved: Option<Piece>,
    /// The most nodes to expand before the search gives up.
    pub(super) budget: u64,
    /// The size at which the tables are emptied.
    pub(super) max_bytes: usize,
    queues: &'a Queues,
    hold: bool,
    runner: &'a Runner,
    /// For a node and a reader, where its words start in `verdicts`.
    known: Map<(S::Node, u32), u32>,
    /// Sets of endings, a word at a time: those that win, and those that lose.
    verdicts: Vec<[u64; 2]>,
    /// How often the tables were emptied.
    generation: u32,
    /// A stack of sets: for each level of the search, the endings that have no way yet.
    open: Vec<u64>,
    /// A stack of the moves of each level.
    moves: Vec<S::Node>,
    /// The index of the current width in [`Space::WIDTHS`].
    pass: usize,
    /// The pieces that are left, where all open endings have the same.
    unplaced: Option<Stock>,
    expanded: u64,
    halted: bool,
}

impl<'a, S: Space> Search<'a, S> {
    pub(super) fn new(space: S, queues: &'a Queues, hold: bool, runner: &'a Runner) -> Self {
        Self {
            space,
            saved: None,
            budget: u64::MAX,
            max_bytes: MAX_BYTES / runner.threads(),
            queues,
            hold,
            runner,
            known: Map::default(),
            verdicts: Vec::new(),
            generation: 0,
            open: Vec::new(),
            moves: Vec::new(),
            pass: 0,
            unplaced: None,
            expanded: 0,
            halted: false,
        }
    }

    /// Drops what is known of wins and losses. Call it after a change to the space or the goal.
    pub(super) fn reset(&mut self) {
        self.known.clear();
        self.verdicts.clear();
        self.generation += 1;
    }

    /// Those of the queues that start in `state` that lead from `start` to a goal. A search that
    /// [is halted](Self::is_halted) may miss some.
    pub(super) fn winners(&mut self, start: S::Node, state: StateId) -> Vec<u64> {
        let count = self.queues.state(state).count;
        let mut won = bits::span(0..count, count);
        self.open.clone_from(&won);
        self.pass = 0;
        self.run_pass(start, state);
        if S::WIDTHS.len() > 1 {
            self.widen(start, state);
        }
        bits::subtract(&mut won, &self.open);
        won
    }

    /// Whether the runner was canceled or the budget ran out.
    pub(super) fn is_halted(&self) -> bool {
        self.halted
    }

    /// Runs the later passes for the queues that are still open. Those with the same pieces are
    /// taken together, since knowing the pieces rules out far more moves than a bound on them.
    fn widen(&mut self, start: S::Node, state: StateId) {
        let mut groups = BTreeMap::<Stock, Vec<u64>>::new();
        for number in bits::members(&self.open) {
            let pieces = self.queues.walk(state, number).map(|(piece, ..)| piece);
            let group = groups.entry(pieces.fold(Stock::EMPTY, Stock::with));
            bits::insert(group.or_insert_with(|| vec![0; self.open.len()]), number);
        }
        let mut failed = vec![0; self.open.len()];
        for (stock, group) in groups {
            (self.unplaced, self.open) = (Some(stock), group);
            for pass in 1..S::WIDTHS.len() {
                self.pass = pass;
                self.run_pass(start, state);
            }
            bits::unite(&mut failed, &self.open);
        }
        (self.unplaced, self.open) = (None, failed);
    }

    /// Takes the queues that win in this pass out of `open`, which is the only set.
    fn run_pass(&mut self, start: S::Node, state: StateId) {
        self.each_piece(state, 0, |search, piece, state, at| {
            let waiting = Some(piece);
            search.visit(start, Reader { state, waiting }, at);
        });
    }

    /// Takes the endings that win from `node` out of the top set of `open`, which starts at word
    /// `at`. Tells whether none is left.
    fn visit(&mut self, node: S::Node, reader: Reader, at: usize) -> bool {
        if self.space.is_goal(node) {
            let wins = self.saved.is_none() || self.saved == reader.waiting;
            if wins {
                self.open[at..].fill(0);
            }
            return wins;
        }
        let (top, generation) = (self.open.len(), self.generation);
        let pass = if self.space.is_far(node) {
            self.pass
        } else {
            0
        };
        let waiting = reader.waiting.map_or(7, |piece| piece as u32);
        let key = reader.state << 6 | (pass as u32) << 3 | waiting;
        let slot = *self.known.entry((node, key)).or_insert_with(|| {
            let slot = self.verdicts.len();
            self.verdicts.resize(slot + top - at, [0; 2]);
            slot as u32
        }) as usize;
        let (mut unknown, mut left) = (0, 0);
        for (open, [won, lost]) in self.open[at..].iter_mut().zip(&self.verdicts[slot..]) {
            *open &= !won;
            unknown |= *open & !lost;
            left |= *open;
        }
        if unknown == 0 {
            return left == 0;
        }

        // The unknown endings become a set of their own. They count as won until they come back
        // without a way, which is safe since no node leads to itself.
        for word in 0..top - at {
            let [won, lost] = &mut self.verdicts[slot + word];
            let unknown = self.open[at + word] & !*lost;
            *won |= unknown;
            self.open[at + word] ^= unknown;
            self.open.push(unknown);
        }
        self.expand(node, reader, top);
        let (asked, failed) = self.open[at..].split_at_mut(top - at);
        if generation == self.generation {
            for ([won, lost], failed) in self.verdicts[slot..].iter_mut().zip(&*failed) {
                (*won, *lost) = (*won & !failed, *lost | failed);
            }
        }
        bits::unite(asked, failed);
        let none_left = asked.iter().all(|&word| word == 0);
        self.open.truncate(top);
        none_left
    }

    /// As [`visit`](Self::visit), by trying the moves from `node`.
    fn expand(&mut self, node: S::Node, reader: Reader, at: usize) {
        self.expanded += 1;
        if self.expanded.is_multiple_of(POLL) {
            self.poll();
        }
        let Some(waiting) = reader.waiting.filter(|_| !self.halted) else {
            return;
        };
        if reader.state == END {
            self.place(node, waiting, END, None, at);
            return;
        }
        self.each_piece(reader.state, at, |search, next, state, at| {
            let done = search.place(node, waiting, state, Some(next), at);
            if !done && search.hold && next != waiting {
                search.place(node, next, state, Some(waiting), at);
            }
        });
    }

    /// For each piece that can come next in `state`, makes the endings that start with it the top
    /// set, and lets `narrow` take some out. `narrow` gets the piece, the state after it and where
    /// its set starts.
    #[inline]
    fn each_piece(
        &mut self,
        state: StateId,
        at: usize,
        mut narrow: impl FnMut(&mut Self, Piece, StateId, usize),
    ) {
        let (top, mut start) = (self.open.len(), 64 * at);
        for &(piece, next) in &self.queues.state(state).edges {
            let count = self.queues.state(next).count;
            let runs = bits::runs(start, count);
            let mut any = 0;
            for (from, length) in runs.clone() {
                let word = bits::read(&self.open, from, length);
                any |= word;
                self.open.push(word);
            }
            if any != 0 {
                narrow(self, piece, next, top);
                for (word, (to, length)) in runs.enumerate() {
                    let word = self.open[top + word];
                    bits::write(&mut self.open, to, length, word);
                }
            }
            self.open.truncate(top);
            start += count;
        }
    }

    /// Visits what placing `piece` leads to, until no ending is left. Tells whether none is.
    #[inline]
    fn place(
        &mut self,
        node: S::Node,
        piece: Piece,
        state: StateId,
        waiting: Option<Piece>,
        at: usize,
    ) -> bool {
        // On a tall board, finding one piece's moves can take milliseconds.
        self.halted |= self.runner.is_canceled();
        let (reader, before) = (Reader { state, waiting }, self.unplaced);
        let unplaced = before.and_then(|stock| stock.without(piece));
        let Some(stock) = self.stock(reader, unplaced).filter(|_| !self.halted) else {
            return false;
        };
        let (first, width) = (self.moves.len(), self.width(node));
        self.space.moves(node, piece, stock, width, &mut self.moves);
        self.unplaced = unplaced;
        let done = (first..self.moves.len()).any(|n| self.visit(self.moves[n], reader, at));
        self.unplaced = before;
        self.moves.truncate(first);
        done
    }

    /// How many moves of a piece to try from `node` in this pass.
    #[inline]
    fn width(&self, node: S::Node) -> usize {
        match self.space.is_far(node) {
            true => S::WIDTHS[self.pass],
            false => usize::MAX,
        }
    }

    /// The most of each piece that can still be placed, or `None` where the piece to save is gone.
    #[inline]
    fn stock(&self, reader: Reader, unplaced: Option<Stock>) -> Option<Stock> {
        let most = self.queues.state(reader.state).most;
        let stock = unplaced.unwrap_or(reader.waiting.map_or(most, |piece| most.with(piece)));
        self.saved.map_or(Some(stock), |piece| stock.without(piece))
    }

    #[cold]
    fn poll(&mut self) {
        self.halted |= self.expanded > self.budget;
        let table = self.known.len() * size_of::<((S::Node, u32), u32)>();
        let bytes = table + size_of_val(&self.verdicts[..]) + self.space.bytes();
        if bytes > self.max_bytes {
            self.reset();
            self.space.forget();
        }
    }
}
