//! A search that its caller drives.

use super::network::{LINE, Network};
use super::state::Evaluator;
use super::tree::{MAX_DEPTH, Tree};
use crate::stacker::{Placement, View};

/// A search that can be paused, asked for its plan, and continued. [`Search`](super::Search) is
/// the same with a fixed budget.
///
/// It needs no clock and no thread, and its memory stays under 100 MB however long it thinks.
///
/// ```
/// use gridfall::stacker::{Game, Network, Rules, Thinker};
///
/// let mut game = Game::new(Rules::GUIDELINE, 7, 0);
/// let mut thinker = Thinker::new(Network::built_in(game.rules()), &game.view().unwrap());
/// for _ in 0..10 {
///     thinker.think(2000);
///     let placement = thinker.plan().unwrap().line[0];
///     game.place(placement)?;
///     thinker.advance(&[placement], &game.view().unwrap());
/// }
/// # Ok::<(), gridfall::stacker::MoveError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Thinker<'a> {
    network: &'a Network,
    tree: Tree<'a>,
    /// A move for when every move loses, or may lose to garbage or to a piece that is not in sight.
    last_resort: Option<Placement>,
    sweep: Sweep,
}

/// How far the present sweep has come.
#[derive(Clone, Copy, Debug, Default)]
struct Sweep {
    /// The moves that the earlier sweeps took at each ply.
    earlier: usize,
    ply: usize,
    /// The moves taken at that ply.
    taken: usize,
    has_taken_any: bool,
    is_done: bool,
}

/// What a search means to play.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Plan {
    /// The move to make, and those that would follow it. It is never empty. A piece that is not the
    /// current one comes by a hold, and each place is on the board as the earlier moves leave it.
    /// It ends where pending garbage would rise.
    pub line: Vec<Placement>,
    /// The attack that it expects in the long run, beyond one line a piece. Danger lowers it.
    pub value: f64,
    /// How many positions it has valued.
    pub nodes: u64,
}

impl<'a> Thinker<'a> {
    /// Starts to think about `view`, with the evaluation of `network`.
    pub fn new(network: &'a Network, view: &View<'_>) -> Self {
        let mut thinker = Self {
            network,
            tree: Tree::new(Evaluator::new(network, view)),
            last_resort: None,
            sweep: Sweep::default(),
        };
        thinker.restart(view);
        thinker
    }

    /// Starts over from `view`. It is as [`new`](Self::new), but keeps the memory.
    pub fn restart(&mut self, view: &View<'_>) {
        (self.tree).start(Evaluator::new(self.network, view), view, MAX_DEPTH);
        let all: Vec<_> = view.pieces().map(|piece| view.placements(piece)).collect();
        let all = all.iter().flat_map(|all| all.iter());
        self.last_resort = all.min_by_key(|&at| (view.loses(at), at.top()));
        self.sweep = Sweep::default();
    }

    /// Goes on from `view`, which the moves `played` led to, or which only shows more pieces. Where
    /// they were the planned ones, the rest of the plan is kept, as far as it can still be played.
    pub fn advance(&mut self, played: &[Placement], view: &View<'_>) {
        let (line, _) = self.tree.line().unwrap_or_default();
        self.restart(view);
        if let Some(rest) = line.strip_prefix(played) {
            self.tree.replay(rest);
        }
    }

    /// Thinks until it has valued `nodes` positions since it was given its view, or a few hundred
    /// more. Tells whether there is more to think about.
    pub fn think(&mut self, nodes: u64) -> bool {
        while !self.sweep.is_done && self.tree.valued() < nodes {
            self.step();
        }
        !self.sweep.is_done
    }

    /// How many positions it has valued since it was given its view.
    pub fn nodes(&self) -> u64 {
        self.tree.valued()
    }

    /// The best line so far, or `None` where the piece has no place at all.
    pub fn plan(&self) -> Option<Plan> {
        let lost = || Some((vec![self.last_resort?], super::tree::LOSS));
        let (line, score) = self.tree.line().or_else(lost)?;
        Some(Plan {
            line,
            value: f64::from(score) / f64::from(LINE),
            nodes: self.nodes(),
        })
    }

    fn step(&mut self) {
        let (sweep, depth) = (&mut self.sweep, self.tree.depth());
        let width = 1 + sweep.earlier / 4;
        // A move of the last ply costs several times more, as each piece of the bag is tried.
        let share = if sweep.ply + 1 == depth { 4 } else { 1 };
        if sweep.taken * share < width && self.tree.deepen(sweep.ply) {
            (sweep.taken, sweep.has_taken_any) = (sweep.taken + 1, true);
        } else if sweep.ply + 1 < depth {
            (sweep.ply, sweep.taken) = (sweep.ply + 1, 0);
        } else {
            *sweep = Sweep {
                earlier: sweep.earlier + width,
                is_done: !sweep.has_taken_any,
                ..Sweep::default()
            };
        }
        sweep.is_done |= self.tree.is_full();
    }
}
