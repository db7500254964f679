//! What has been done in a game, from which its events and its replay are made when asked for.

use std::sync::Arc;

use gridfall::match3::{Event, Game, Replay};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use super::action::Action;
use crate::arguments::invalid;

/// Recording events would slow every move down. So this keeps only the actions, and plays them
/// again from a checkpoint that moves up with each question.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct History {
    /// The seed and the game's number, where the actions begin at that deal.
    deal: Option<[u64; 2]>,
    actions: Vec<Action>,
    /// The game after the first `checkpoint_actions` of the actions.
    checkpoint: Arc<Game>,
    checkpoint_actions: usize,
}

impl History {
    /// The history of `game` from now on.
    pub(super) fn new(game: &Game, deal: Option<[u64; 2]>) -> Self {
        Self {
            deal,
            actions: Vec::new(),
            checkpoint: Arc::new(game.clone()),
            checkpoint_actions: 0,
        }
    }

    pub(super) fn push(&mut self, action: Action) {
        self.actions.push(action);
    }

    /// The events of the last action.
    pub(super) fn events(&mut self) -> PyResult<Vec<Event>> {
        let mut events = Vec::new();
        if let Some((last, earlier)) = self.actions.split_last() {
            let game = Arc::make_mut(&mut self.checkpoint);
            for action in earlier.iter().skip(self.checkpoint_actions) {
                game.act(action.checked().map_err(invalid)?)
                    .map_err(invalid)?;
                self.checkpoint_actions += 1;
            }
            let last = last.checked().map_err(invalid)?;
            game.clone()
                .act_with_events(last, &mut events)
                .map_err(invalid)?;
        }
        Ok(events)
    }

    /// The game from its deal on, unless it has none.
    pub(super) fn replay(&self) -> PyResult<Option<Replay>> {
        let Some([seed, number]) = self.deal else {
            return Ok(None);
        };
        let mut replay = Replay::new(self.checkpoint.position().level(), seed, number);
        for action in &self.actions {
            replay
                .act(action.checked().map_err(invalid)?)
                .map_err(invalid)?;
        }
        Ok(Some(replay))
    }
}
