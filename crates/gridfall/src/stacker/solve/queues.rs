//! The distinct queues of a pattern, as the smallest automaton that spells them.
//!
//! Queues are numbered in alphabetical order, the alphabet being [`Piece::ALL`]. So the ways to go
//! on from any state are a range of numbers, in which those that start with one piece are again a
//! range. A set of queues is a set of bits, and reading a piece cuts a run of bits out of it.

use super::hash::Map;
use super::pattern::Draw;
use super::stock::Stock;
use super::{MAX_QUEUES, Pattern, SolveError};
use crate::stacker::Piece;

/// The most places in alternatives that merging them may go through. Only hundreds of thousands
/// of alternatives, or many that overlap in part, come near it.
const MAX_MERGING: usize = 4_000_000;

/// A state's index.
pub(super) type StateId = u32;

/// The state after the last piece.
pub(super) const END: StateId = 0;

/// What may follow the pieces that were read so far.
#[derive(Clone, Debug)]
pub(super) struct State {
    /// Each piece that can come next, in order, with the state after it.
    pub(super) edges: Vec<(Piece, StateId)>,
    /// The number of ways to go on.
    pub(super) count: usize,
    /// For each piece, the most that any of those ways has.
    pub(super) most: Stock,
}

#[derive(Clone, Debug)]
pub(super) struct Queues {
    /// A state comes after all that it leads to.
    states: Vec<State>,
    start: StateId,
    pieces: usize,
}

impl Queues {
    /// The queues of `pattern`, cut to at most `pieces` pieces.
    pub(super) fn new(pattern: &Pattern, pieces: usize) -> Result<Self, SolveError> {
        let pieces = pieces.min(pattern.pieces());
        let mut alternatives: Vec<_> = pattern.alternatives().map(|all| &all[..pieces]).collect();
        alternatives.sort_unstable();
        alternatives.dedup();
        let choices = |draw: &Draw| u128::from(draw.bag.count_ones() - u32::from(draw.taken));
        let count = |draws: &&[Draw]| draws.iter().map(choices).product::<u128>();
        let count: u128 = alternatives.iter().map(count).sum();
        if count > MAX_QUEUES as u128 {
            return Err(SolveError::TooManyQueues { count });
        }
        let mut merger = Merger::new();
        let starts = alternatives.iter().map(|draws| merger.start(draws));
        let starts = starts.collect::<Result<_, _>>()?;
        Ok(Self {
            start: merger.state(starts)?,
            states: merger.states,
            pieces,
        })
    }

    /// The number of queues.
    pub(super) fn count(&self) -> usize {
        self.state(self.start()).count
    }

    /// The number of pieces in each.
    pub(super) fn pieces(&self) -> usize {
        self.pieces
    }

    pub(super) fn start(&self) -> StateId {
        self.start
    }

    #[inline]
    pub(super) fn state(&self, id: StateId) -> &State {
        &self.states[id as usize]
    }

    /// Each piece of the ending that has `number` in the state `id`, with the state after it and the
    /// number that the rest has there.
    pub(super) fn walk(
        &self,
        mut id: StateId,
        mut number: usize,
    ) -> impl Iterator<Item = (Piece, StateId, usize)> {
        std::iter::from_fn(move || {
            for &(piece, next) in &self.state(id).edges {
                match number.checked_sub(self.state(next).count) {
                    Some(later) => number = later,
                    None => {
                        id = next;
                        return Some((piece, next, number));
                    }
                }
            }
            None
        })
    }

    /// The pieces of the queue numbered `number`.
    pub(super) fn queue(&self, number: usize) -> Vec<Piece> {
        self.walk(self.start, number)
            .map(|(piece, ..)| piece)
            .collect()
    }

    /// The distinct stocks that the queues have.
    pub(super) fn stocks(&self) -> Vec<Stock> {
        let mut all = vec![vec![Stock::EMPTY]];
        for state in &self.states[1..] {
            let mut stocks = Vec::new();
            for &(piece, next) in &state.edges {
                stocks.extend(all[next as usize].iter().map(|stock| stock.with(piece)));
            }
            stocks.sort_unstable();
            stocks.dedup();
            all.push(stocks);
        }
        all.swap_remove(self.start as usize)
    }

    /// Splits the queues by their first pieces into parts of at most `most`, which is 1 or more.
    /// Each part is a start of its own, with the number of its first queue.
    pub(super) fn split(&mut self, most: usize) -> Vec<(StateId, usize)> {
        let (mut parts, mut number) = (Vec::new(), 0);
        let mut waiting = vec![(self.start, Vec::new())];
        while let Some((mut id, prefix)) = waiting.pop() {
            let count = self.state(id).count;
            if count > most {
                let longer = |&(piece, next): &(Piece, _)| (next, [&prefix[..], &[piece]].concat());
                waiting.extend(self.state(id).edges.iter().rev().map(longer));
                continue;
            }
            for &piece in prefix.iter().rev() {
                let (edges, most) = (vec![(piece, id)], self.state(id).most.with(piece));
                id = self.states.len() as StateId;
                self.states.push(State { edges, count, most });
            }
            parts.push((id, number));
            number += count;
        }
        parts
    }
}

/// A place in an alternative: the index of the draws that are left, and the pieces that are gone
/// from the bag of the first.
type Place = (u32, u8);

/// Builds the automaton from sets of places, and shares the states that have the same edges.
struct Merger {
    /// Each distinct end of an alternative: its first draw, and the index of the rest. The first
    /// stands for no draws.
    tails: Vec<(Draw, u32)>,
    tail_ids: Map<(Draw, u32), u32>,
    states: Vec<State>,
    by_places: Map<Vec<Place>, StateId>,
    by_edges: Map<Vec<(Piece, StateId)>, StateId>,
    work: usize,
}

impl Merger {
    fn new() -> Self {
        let end = State {
            edges: Vec::new(),
            count: 1,
            most: Stock::EMPTY,
        };
        Self {
            tails: vec![(Draw { bag: 0, taken: 0 }, 0)],
            tail_ids: Map::default(),
            states: vec![end],
            by_places: Map::default(),
            by_edges: [(Vec::new(), END)].into_iter().collect(),
            work: 0,
        }
    }

    fn start(&mut self, draws: &[Draw]) -> Result<Place, SolveError> {
        let mut rest = 0;
        for &draw in draws.iter().rev() {
            rest = *self.tail_ids.entry((draw, rest)).or_insert_with(|| {
                self.tails.push((draw, rest));
                self.tails.len() as u32 - 1
            });
        }
        match self.tails.len() > MAX_MERGING {
            true => Err(SolveError::TooManyPatterns),
            false => Ok((rest, 0)),
        }
    }

    fn state(&mut self, mut places: Vec<Place>) -> Result<StateId, SolveError> {
        places.sort_unstable();
        places.dedup();
        if let Some(&known) = self.by_places.get(&places) {
            return Ok(known);
        }
        self.work += places.len();
        if self.work > MAX_MERGING {
            return Err(SolveError::TooManyPatterns);
        }
        let (mut edges, mut count, mut most) = (Vec::new(), 0, Stock::EMPTY);
        for piece in Piece::ALL {
            let after = places.iter().filter_map(|&place| self.step(place, piece));
            let after: Vec<_> = after.collect();
            if !after.is_empty() {
                let next = self.state(after)?;
                edges.push((piece, next));
                count += self.states[next as usize].count;
                most = most.union(self.states[next as usize].most.with(piece));
            }
        }
        let id = *self.by_edges.entry(edges.clone()).or_insert_with(|| {
            self.states.push(State { edges, count, most });
            self.states.len() as StateId - 1
        });
        self.by_places.insert(places, id);
        Ok(id)
    }

    /// The place after `piece`, if it can be drawn here.
    fn step(&self, (tail, gone): Place, piece: Piece) -> Option<Place> {
        let ((draw, rest), bit) = (self.tails[tail as usize], 1 << piece as u8);
        let same_bag = self.tails[rest as usize].0.taken > 0;
        let gone_after = if same_bag { gone | bit } else { 0 };
        (draw.bag & !gone & bit != 0).then_some((rest, gone_after))
    }
}
