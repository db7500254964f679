//! The search itself: a beam that can be widened at any time.
//!
//! A plain beam search keeps the best few states at each depth, and must know its width before it
//! starts. Here each depth keeps its moves in a heap. A *sweep* takes the best few that are left at
//! each depth in turn, and each sweep is wider than the last, so no work is ever repeated. Where
//! the known pieces end, a state is scored by the mean over the pieces that the bag could deal.
//!
//! A line's score is not just its attack plus its last value. Garbage may cut a plan short at any
//! move, so each further move counts for a little less: the score is a weighted mean over all the
//! places where the line could stop.

use std::collections::{BinaryHeap, HashMap};
use std::hash::{BuildHasherDefault, Hasher};

use super::ahead::Ahead;
use super::network::LINE;
use super::state::{Evaluator, Moves, Ply, State, Valued};
use crate::stacker::{Orientation, Piece, Placement, Spin, View};

/// What is left of a value after each piece, in 1024ths.
pub(super) const DISCOUNT: i32 = 993;
/// The attack that a piece is expected to make. Taking it off keeps values near zero.
pub(super) const PAR: i32 = LINE;
/// The value of topping out.
pub(super) const LOSS: i32 = -45 * LINE;
/// How much each move of a line counts beside the one before, in 1024ths.
const TRUST: i32 = 900;
/// A move that scores this far below the best of its depth is dropped.
const MARGIN: i32 = 6 * LINE;

/// The most pieces that a search looks at.
pub(super) const MAX_DEPTH: usize = 14;
/// A search ends when it has this many states, which take 34 MB with their table.
const MAX_STATES: usize = 200_000;
/// The most moves that wait at one depth, in 16 bytes each. Past it, the worse half is dropped.
const MAX_WAITING: usize = 1 << 17;

/// A move whose state has not been looked into. The order is by score, and has no ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    score: i32,
    parent: u32,
    placement: Packed,
    value: i32,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    state: State,
    /// The move that led here. The root's has only its zero score and value.
    by: Candidate,
}

#[derive(Clone, Debug, Default)]
struct Layer {
    waiting: BinaryHeap<Candidate>,
    best: Option<Candidate>,
}

/// The states that a search has reached from one view.
#[derive(Clone, Debug)]
pub(super) struct Tree<'a> {
    evaluator: Evaluator<'a>,
    plies: Vec<Ply>,
    /// The pieces that could follow the last ply.
    guesses: Vec<Ply>,
    nodes: Vec<Node>,
    /// The moves of each ply.
    layers: Vec<Layer>,
    /// The best score with which each state was reached, by its key and depth.
    seen: HashMap<u64, i32, BuildHasherDefault<Unchanged>>,
    /// The last ply's move that is best once the next piece is guessed, with that score.
    best: Option<Candidate>,
    moves: Moves,
    valued: u64,
}

impl<'a> Tree<'a> {
    pub(super) fn new(evaluator: Evaluator<'a>) -> Self {
        Self {
            evaluator,
            plies: Vec::new(),
            guesses: Vec::new(),
            nodes: Vec::new(),
            layers: Vec::new(),
            seen: HashMap::default(),
            best: None,
            moves: Moves::default(),
            valued: 0,
        }
    }

    /// Starts over from `view`, to look at most `depth` pieces ahead, and values the first moves.
    pub(super) fn start(&mut self, evaluator: Evaluator<'a>, view: &View<'_>, depth: usize) {
        let (mut position, mut bag) = (*view.position(), view.bag());
        let mut queue = [&[view.current()], view.previews()].concat();
        let may_swap = view.alternate().is_some();
        if may_swap && position.held().is_none() {
            position = position.with_held(Some(queue.remove(0)));
        }
        // The last piece of a bag is as good as seen.
        if let Some(last) = bag.filter(|bag| bag.pieces().count() == 1) {
            queue.extend(last.pieces());
            bag = Some(last.without(queue[queue.len() - 1]));
        }
        let depth = depth.min(queue.len());
        let ahead = |index: usize| Ahead::first(Ahead::MOST, &queue[index + 1..], bag);
        self.plies.clear();
        self.plies
            .extend((0..depth).map(|index| evaluator.ply(queue[index], ahead(index))));
        let last = Ahead::first(0, &queue[depth..], bag);
        let after = |piece| Ahead::first(0, &[], last.bag.map(|bag| bag.without(piece)));
        self.guesses.clear();
        self.guesses.extend(
            last.possible()
                .map(|piece| evaluator.ply(piece, after(piece))),
        );

        self.layers.resize_with(depth, Layer::default);
        for layer in &mut self.layers {
            layer.waiting.clear();
            layer.best = None;
        }
        self.seen.clear();
        self.nodes.clear();
        (self.evaluator, self.best, self.valued) = (evaluator, None, 0);
        let state = State {
            position,
            pending: view.pending().try_into().unwrap_or(u16::MAX),
            garbage_rows: view.garbage_rows() as u8,
        };
        let by = Candidate {
            score: 0,
            parent: 0,
            placement: Packed(0),
            value: 0,
        };
        evaluator.moves(&state, &self.plies[0], may_swap, &mut self.moves);
        // With an empty hold, the piece that comes next may be the one that was moved there.
        self.moves.list.retain(|it| !view.loses(it.placement));
        self.add(Node { state, by }, 0);
    }

    /// The number of plies.
    pub(super) fn depth(&self) -> usize {
        self.plies.len()
    }

    /// How many positions the network has valued.
    pub(super) fn valued(&self) -> u64 {
        self.valued
    }

    pub(super) fn is_full(&self) -> bool {
        self.nodes.len() >= MAX_STATES
    }

    /// Looks into the best move that waits at ply `index`. Tells whether there was one.
    pub(super) fn deepen(&mut self, index: usize) -> bool {
        while let Some(candidate) = self.layers[index].waiting.pop() {
            if self.follow(candidate, index) {
                return true;
            }
        }
        false
    }

    /// Looks into each move of `line` in turn, for as long as they can be played.
    pub(super) fn replay(&mut self, line: &[Placement]) {
        for (index, &placement) in line.iter().enumerate().take(self.depth()) {
            let step = (self.nodes.len() as u32 - 1, Packed::from(placement));
            let mut waiting = self.layers[index].waiting.iter();
            let found = waiting
                .find(|it| (it.parent, it.placement) == step)
                .copied();
            if !found.is_some_and(|candidate| self.follow(candidate, index)) {
                return;
            }
        }
    }

    /// The best line so far and its score, unless every first move loses.
    pub(super) fn line(&self) -> Option<(Vec<Placement>, i32)> {
        let deepest = self.layers.iter().rev().find_map(|layer| layer.best);
        let last = self.best.or(deepest)?;
        let (mut line, mut by) = (vec![last.placement.into()], last);
        while by.parent > 0 {
            let node = &self.nodes[by.parent as usize];
            // The moves after garbage rises rest on a guess at its holes.
            if node.state.garbage_rows > self.nodes[node.by.parent as usize].state.garbage_rows {
                line.clear();
            }
            by = node.by;
            line.push(by.placement.into());
        }
        line.reverse();
        Some((line, last.score))
    }

    /// The first moves, as long as nothing else has been looked into.
    pub(super) fn first_moves(&self) -> &[Valued] {
        &self.moves.list
    }

    /// The state after a first move that doesn't lose, and what is then known of the pieces.
    pub(super) fn after_first(&self, placement: Placement) -> Option<(State, Ahead)> {
        let (root, ply) = (&self.nodes[0].state, &self.plies[0]);
        Some((self.evaluator.after(root, ply, placement)?.0, ply.ahead))
    }

    /// Looks into a move of ply `index`, unless its state was reached with as good a score before.
    fn follow(&mut self, by: Candidate, index: usize) -> bool {
        let parent = &self.nodes[by.parent as usize].state;
        let after = self
            .evaluator
            .after(parent, &self.plies[index], by.placement.into());
        let (state, _) = after.expect("a move that loses is no candidate");
        let best = self
            .seen
            .entry(state.key() ^ index as u64)
            .or_insert(i32::MIN);
        if by.score <= best.saturating_add(LINE / 8) {
            return false;
        }
        *best = by.score;
        match index + 1 == self.depth() {
            true => self.guess(Node { state, by }),
            false => {
                (self.evaluator).moves(&state, &self.plies[index + 1], true, &mut self.moves);
                self.add(Node { state, by }, index + 1);
            }
        }
        true
    }

    /// Adds `node`, whose moves at ply `index` were just valued, and lets the promising ones wait.
    fn add(&mut self, node: Node, index: usize) {
        self.valued += self.moves.list.len() as u64;
        let (layer, parent) = (&mut self.layers[index], self.nodes.len() as u32);
        self.nodes.push(node);
        let weight = WEIGHTS[index];
        let mut least = layer.best.map_or(i32::MIN, |best| best.score - MARGIN);
        for valued in &self.moves.list {
            let score = node.by.extended(gain(valued), weight);
            if score >= least {
                let candidate = Candidate {
                    score,
                    parent,
                    placement: valued.placement.into(),
                    value: valued.value,
                };
                layer.waiting.push(candidate);
                layer.best = layer.best.max(Some(candidate));
                least = least.max(score - MARGIN);
            }
        }
        if layer.waiting.len() > MAX_WAITING {
            let mut waiting = std::mem::take(&mut layer.waiting).into_vec();
            waiting.select_nth_unstable_by(MAX_WAITING / 2, |a, b| b.cmp(a));
            waiting.truncate(MAX_WAITING / 2);
            layer.waiting = waiting.into();
        }
    }

    /// Scores a state after the last ply by the best move for each piece that could come.
    fn guess(&mut self, node: Node) {
        let mut total = 0;
        for ply in &self.guesses {
            self.evaluator
                .moves(&node.state, ply, true, &mut self.moves);
            self.valued += self.moves.list.len() as u64;
            total += self.moves.list.iter().map(gain).max().unwrap_or(LOSS);
        }
        let mean = total / self.guesses.len() as i32;
        let score = node.by.extended(mean, WEIGHTS[self.depth()]);
        self.best = self.best.max(Some(Candidate { score, ..node.by }));
        self.nodes.push(node);
    }
}

/// How much the move of each ply counts, in 1024ths.
const WEIGHTS: [i32; MAX_DEPTH + 1] = {
    let mut weights = [1024; MAX_DEPTH + 1];
    const_for!(index in 0..MAX_DEPTH => {
        weights[index + 1] = weights[index] * TRUST / 1024 * DISCOUNT / 1024;
    });
    weights
};

/// What a move is worth: its attack above par, and the value that it leaves.
#[inline]
pub(super) fn gain(valued: &Valued) -> i32 {
    let attack = valued.attack.min(1000) as i32 * LINE;
    attack - PAR + part(valued.value, DISCOUNT)
}

/// `share` 1024ths of `value`.
#[inline]
fn part(value: i32, share: i32) -> i32 {
    ((i64::from(value) * i64::from(share)) >> 10) as i32
}

impl Candidate {
    /// The score of this line with one more move, which is worth `gain` and counts by `weight`.
    #[inline]
    fn extended(&self, gain: i32, weight: i32) -> i32 {
        self.score + part(gain - self.value, weight)
    }
}

/// A placement in one word, so that candidates are small and have an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Packed(u32);

impl From<Placement> for Packed {
    #[inline]
    fn from(at: Placement) -> Self {
        let kind = at.piece() as u8 | (at.orientation() as u8) << 4;
        Self(u32::from_le_bytes([
            kind,
            at.x() as u8,
            at.y() as u8,
            at.spin() as u8,
        ]))
    }
}

impl From<Packed> for Placement {
    #[inline]
    fn from(packed: Packed) -> Self {
        let [kind, x, y, spin] = packed.0.to_le_bytes().map(usize::from);
        Self::at(Piece::ALL[kind % 16], Orientation::ALL[kind / 16], x, y)
            .with_spin(Spin::ALL[spin])
    }
}

/// The hasher for keys that are hashes already.
#[derive(Clone, Copy, Debug, Default)]
struct Unchanged(u64);

impl Hasher for Unchanged {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = u64::from_ne_bytes(bytes.try_into().expect("a key is one word"));
    }
}
