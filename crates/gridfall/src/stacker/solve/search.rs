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
//!
//! Hold is modeled by always reading one piece ahead. Of the piece that waits and the next one,
//! either is placed and the other waits. Without hold, the one that waits is always placed.

use std::hash::Hash;

use super::bits;
use super::hash::Map;
use super::queues::{END, Queues, StateId};
use super::stock::Stock;
use crate::Runner;
use crate::stacker::Piece;

/// The boards that a search moves through. No board leads back to itself.
pub(super) trait Space {
    type Node: Copy + Eq + Hash;

    fn is_goal(&self, node: Self::Node) -> bool;

    /// Adds the nodes that placing `piece` leads to, the most promising first. It may leave out
    /// those from which the pieces of `stock` can't reach a goal.
    fn moves(&mut self, node: Self::Node, piece: Piece, stock: Stock, to: &mut Vec<Self::Node>);

    /// About how many bytes its tables take.
    fn bytes(&self) -> usize;

    /// Empties its tables.
    fn forget(&mut self);
}

/// How far a queue has been read.
#[derive(Clone, Copy)]
struct Reader {
    state: StateId,
    /// The piece that was read and not yet placed. There is none once all are placed.
    waiting: Option<Piece>,
}

/// One move of a way to the goal.
pub(super) struct Step<Node> {
    pub(super) piece: Piece,
    /// Whether the piece that had waited was placed, and not the one after it.
    pub(super) in_turn: bool,
    pub(super) after: Node,
}

/// The bytes that the tables of all threads together may take before they are emptied. A growing
/// table briefly needs three times its size.
const MAX_BYTES: usize = 600 << 20;

/// How many nodes are expanded between two looks at the runner and the tables' size.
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

    /// Those of the queues `asked` that lead from `start` to a goal, or `None` where the search
    /// was stopped.
    pub(super) fn winners(&mut self, start: S::Node, mut asked: Vec<u64>) -> Option<Vec<u64>> {
        self.open.clone_from(&asked);
        self.each_piece(self.queues.start(), 0, |search, piece, state, at| {
            let waiting = Some(piece);
            search.visit(start, Reader { state, waiting }, at);
        });
        bits::subtract(&mut asked, &self.open);
        (!self.halted).then_some(asked)
    }

    /// A way from `start` to a goal for the queue numbered `number`. `first` limits the first
    /// step to those with that [`Step::in_turn`].
    pub(super) fn trace(
        &mut self,
        start: S::Node,
        number: usize,
        mut first: Option<bool>,
    ) -> Option<Vec<Step<S::Node>>> {
        let mut queue = self.queues.walk(number);
        let (mut node, mut waiting) = (start, queue.next().map(|(piece, ..)| piece));
        let (mut steps, mut moves) = (Vec::new(), Vec::new());
        while !self.space.is_goal(node) {
            let (next, state, rest) = match queue.next() {
                Some((piece, state, rest)) => (Some(piece), state, rest),
                None => (None, END, 0),
            };
            let mut choices = [(true, waiting, next), (false, next, waiting)];
            // Once hold is full, the next piece is the one that needs no hold.
            if steps.iter().any(|step: &Step<_>| !step.in_turn) {
                choices.reverse();
            }
            let step = choices.into_iter().find_map(|(in_turn, piece, waiting)| {
                let allowed = (in_turn || self.hold) && first.is_none_or(|only| only == in_turn);
                let (piece, reader) = (piece.filter(|_| allowed)?, Reader { state, waiting });
                moves.clear();
                let stock = self.stock(reader)?;
                self.space.moves(node, piece, stock, &mut moves);
                let after = *moves.iter().find(|&&after| {
                    self.open = bits::span(rest..rest + 1, self.queues.state(state).count);
                    self.visit(after, reader, 0)
                })?;
                Some((piece, in_turn, after, waiting))
            });
            let (piece, in_turn, after, waits) = step?;
            steps.push(Step {
                piece,
                in_turn,
                after,
            });
            (node, waiting, first) = (after, waits, None);
        }
        Some(steps)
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
        let key = reader.state << 3 | reader.waiting.map_or(7, |piece| piece as u32);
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
            let runs = (0..bits::words(count)).map(|n| (start + 64 * n, 64.min(count - 64 * n)));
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
        let reader = Reader { state, waiting };
        let Some(stock) = self.stock(reader) else {
            return false;
        };
        let first = self.moves.len();
        self.space.moves(node, piece, stock, &mut self.moves);
        let done = (first..self.moves.len()).any(|n| self.visit(self.moves[n], reader, at));
        self.moves.truncate(first);
        done
    }

    /// The most of each piece that can still be placed, or `None` where the piece to save is gone.
    #[inline]
    fn stock(&self, reader: Reader) -> Option<Stock> {
        let most = self.queues.state(reader.state).most;
        let stock = reader.waiting.map_or(most, |piece| most.with(piece));
        self.saved.map_or(Some(stock), |piece| stock.without(piece))
    }

    #[cold]
    fn poll(&mut self) {
        self.halted |= self.runner.is_canceled() || self.expanded > self.budget;
        let table = self.known.len() * size_of::<((S::Node, u32), u32)>();
        let bytes = table + size_of_val(&self.verdicts[..]) + self.space.bytes();
        if bytes > self.max_bytes {
            self.reset();
            self.space.forget();
        }
    }
}
