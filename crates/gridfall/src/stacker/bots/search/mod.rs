//! The bot `search`: a beam search over the pieces in sight, with a learned evaluation.

mod ahead;
mod inputs;
mod network;
mod stack;
mod state;
#[cfg(test)]
mod tests;
mod thinker;
mod tree;
mod tuner;
#[cfg(test)]
mod twin;

use std::time::{Duration, Instant};

pub use self::network::{Network, NetworkError};
pub use self::thinker::{Plan, Thinker};
pub use self::tuner::{Tuner, TunerRound};
use crate::Random;
use crate::stacker::{Placement, Player, View};

/// How long a [`Search`] thinks about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Budget {
    /// Until it has valued this many positions. The move is then the same on every machine.
    Nodes(u64),
    /// For this long by the clock, which WebAssembly in a browser doesn't have.
    Time(Duration),
}

/// A bot that looks ahead through the pieces in sight, to attack and to survive.
///
/// ```
/// use gridfall::Runner;
/// use gridfall::stacker::{Budget, Rules, Search, Sim};
///
/// let sim = Sim::new(Rules::GUIDELINE, 7).with_max_pieces(100);
/// let tally = sim.run(&Search::new(Budget::Nodes(2000)), 0..1, &Runner::new(1))?;
/// assert!(tally.summary().attack > 40);
/// # Ok::<(), gridfall::stacker::SimError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Search {
    budget: Budget,
    network: Option<&'static Network>,
}

impl Search {
    /// The nodes that the default bot values for a move.
    pub const DEFAULT_NODES: u64 = 20_000;
    /// The nodes to value between two looks at a clock: about a twentieth of a millisecond.
    pub const SLICE: u64 = 500;

    /// The bot that thinks for `budget`, with the [built-in](Network::built_in) evaluation.
    pub const fn new(budget: Budget) -> Self {
        let network = None;
        Self { budget, network }
    }

    /// The same bot with another budget.
    pub const fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// The same bot with another evaluation. `Box::leak` makes a network last long enough.
    pub const fn with_network(self, network: &'static Network) -> Self {
        let network = Some(network);
        Self { network, ..self }
    }

    /// How long it thinks.
    pub const fn budget(&self) -> Budget {
        self.budget
    }

    /// Starts to think about `view`, and leaves it to the caller to go on.
    pub fn thinker(&self, view: &View<'_>) -> Thinker<'static> {
        let built_in = || Network::built_in(view.rules());
        Thinker::new(self.network.unwrap_or_else(built_in), view)
    }

    /// What it would play, or `None` where the piece has no place at all.
    pub fn plan(&self, view: &View<'_>) -> Option<Plan> {
        let mut thinker = self.thinker(view);
        match self.budget {
            Budget::Nodes(nodes) => _ = thinker.think(nodes),
            Budget::Time(time) => {
                let start = Instant::now();
                while start.elapsed() < time && thinker.think(thinker.nodes() + Self::SLICE) {}
            }
        }
        thinker.plan()
    }
}

/// The bot that values [`DEFAULT_NODES`](Self::DEFAULT_NODES) for a move.
impl Default for Search {
    fn default() -> Self {
        Self::new(Budget::Nodes(Self::DEFAULT_NODES))
    }
}

impl Player for Search {
    fn pick(&mut self, view: &View<'_>, _: &mut Random) -> Option<Placement> {
        Some(self.plan(view)?.line[0])
    }
}
