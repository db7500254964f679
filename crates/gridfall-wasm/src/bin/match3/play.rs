//! A game of match-3 that a person plays or watches.

use std::collections::VecDeque;

use gridfall::match3::{self, Replay, Side};
use gridfall_app::match3::play::{Action, Frame, Session};
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::action::{Booster, Cell};
use crate::game::{Deal, state};
use crate::level::Level;
use gridfall_wasm::convert::{self, merged, read, write};
use gridfall_wasm::error::Result;
use gridfall_wasm::ts;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Given {
    Look,
    Move(Side),
    Pick,
    Click(Cell),
    Drag(Cell),
    Tap,
    Hammer,
    Boost(Booster),
    Hint,
    Undo,
    NewGame,
    /// Plays the next move of a replay.
    Next,
}

/// A game with its cursor and its history.
#[wasm_bindgen]
pub struct Play {
    session: Session,
    /// What is left of the replay that is being watched.
    script: VecDeque<match3::Action>,
}

#[wasm_bindgen]
impl Play {
    /// Deals a game of `level`.
    #[wasm_bindgen(constructor)]
    pub fn new(level: &Level, deal: &ts::Deal) -> Result<Self> {
        let Deal { seed, game } = read(deal, "deal")?;
        Ok(Self {
            session: Session::numbered(&level.0, seed.0, game.0),
            script: VecDeque::new(),
        })
    }

    /// The start of `replay`, whose moves the action `next` plays.
    pub fn watch(replay: &ts::Text) -> Result<Self> {
        let replay: Replay = convert::text(replay, "replay")?.parse()?;
        Ok(Self {
            session: Session::numbered(replay.end().level(), replay.seed(), replay.number()),
            script: replay.actions().collect(),
        })
    }

    /// Does `action`, and gives all that there is to show after it.
    pub fn act(&mut self, action: &ts::PlayAction) -> Result<ts::PlayView> {
        let session = &mut self.session;
        match read(action, "action")? {
            Given::Look => {}
            Given::Move(side) => session.act(Action::Move(side)),
            Given::Pick => session.act(Action::Pick),
            Given::Click(Cell(cell)) => session.act(Action::Click(cell)),
            Given::Drag(Cell(cell)) => session.act(Action::Drag(cell)),
            Given::Tap => session.act(Action::Tap),
            Given::Hammer => session.act(Action::Hammer),
            Given::Boost(booster) => session.act(Action::Boost(booster.into())),
            Given::Hint => session.act(Action::Hint),
            Given::Undo => session.act(Action::Undo),
            Given::NewGame => session.act(Action::NewGame),
            Given::Next => (self.script.pop_front().into_iter()).for_each(|it| session.play(it)),
        }
        let frame = |it: Frame| json!({ "board": it.board, "events": it.events, "milliseconds": it.duration.as_millis() });
        let frames = Vec::from_iter(session.take_frames().into_iter().map(frame));
        let shown = json!({
            "frames": frames,
            "cursor": session.cursor(),
            "is_held": session.is_holding(),
            "hint": session.hint(),
            "refused": session.refused(),
            "script": self.script.len(),
        });
        Ok(write(&merged(&state(session.position()), shown)))
    }

    /// The game so far, as the file that the command reads.
    pub fn replay(&self) -> String {
        self.session.replay().to_json()
    }
}
