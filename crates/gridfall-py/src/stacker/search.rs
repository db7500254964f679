//! The bot `search`, with its settings.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use gridfall::stacker::{self, Budget, Network};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use super::game::{Game, view_with};
use super::placement::Placement;
use crate::arguments::{Int, input, invalid, invalid_at};

/// The bot that looks ahead, for wherever a bot is asked for. `"search"` stands for `Search()`.
///
/// It thinks until it has valued `nodes` positions (20,000), which gives the same move on every
/// machine, or else for `ms` milliseconds. `network` is the path of a file that
/// `gridfall stacker tune` wrote.
#[pyclass(frozen, eq, get_all, module = "gridfall.stacker")]
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Search {
    /// The positions that it values for a move, unless it goes by `ms`.
    nodes: Option<u64>,
    /// The milliseconds that it thinks about a move.
    ms: Option<u64>,
    /// The file of its evaluation, or `None` for the built-in one.
    network: Option<PathBuf>,
}

picklable!(Search);
repr!(Search: nodes, ms, network);

#[pymethods]
impl Search {
    #[new]
    #[pyo3(signature = (*, nodes = None, ms = None, network = None))]
    fn new(
        py: Python<'_>,
        nodes: Option<Int>,
        ms: Option<Int>,
        network: Option<PathBuf>,
    ) -> PyResult<Self> {
        let (nodes, ms) = match (nodes, ms) {
            (Some(_), Some(_)) => return Err(invalid("give nodes or ms, not both")),
            (Some(nodes), None) => (Some(nodes.within("nodes", 1..=u64::MAX)?), None),
            (None, Some(ms)) => (None, Some(ms.within("ms", 1..=u64::MAX)?)),
            (None, None) => (Some(stacker::Search::DEFAULT_NODES), None),
        };
        let search = Self { nodes, ms, network };
        search.bot(py).map(|_| search)
    }

    /// The move that it would make in `game`, and those that it plans after it.
    ///
    /// `pending` tells it of lines of garbage that wait to rise. The list is empty when the game is over.
    #[pyo3(signature = (game, *, pending = Int(0)), text_signature = "($self, game, *, pending=0)")]
    fn plan(&self, py: Python<'_>, game: &Game, pending: Int) -> PyResult<Vec<Placement>> {
        let (bot, view) = (self.bot(py)?, view_with(&game.game, pending)?);
        let plan = py.detach(|| bot.plan(&view?));
        Ok(plan
            .into_iter()
            .flat_map(|plan| plan.line)
            .map(Placement)
            .collect())
    }
}

impl Search {
    pub(super) fn bot(&self, py: Python<'_>) -> PyResult<stacker::Search> {
        let time = self.ms.map(|ms| Budget::Time(Duration::from_millis(ms)));
        let budget = time.or(self.nodes.map(Budget::Nodes));
        let bot = budget.map(stacker::Search::new).unwrap_or_default();
        let Some(path) = &self.network else {
            return Ok(bot);
        };
        let bytes = input("read", &path.into_pyobject(py)?)?;
        let network = Network::from_bytes(bytes.extract()?);
        let network = network.map_err(|error| invalid_at(path.display(), error))?;
        Ok(bot.with_network(kept(network)))
    }
}

/// A lasting copy of `network`. Each distinct one is kept once.
fn kept(network: Network) -> &'static Network {
    static KEPT: Mutex<Vec<&Network>> = Mutex::new(Vec::new());
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let known = kept.iter().copied().find(|&known| *known == network);
    known.unwrap_or_else(|| {
        kept.push(Box::leak(Box::new(network)));
        kept[kept.len() - 1]
    })
}
