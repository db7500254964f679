//! A game of match-3.

use gridfall::Random;
use gridfall::match3::{Action, Bot as _, Game, Position, Replay};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::action::{Booster, Swap};
use crate::bot;
use crate::level::Level;
use gridfall_wasm::convert::{self, Seed, Whole, merged, read, write};
use gridfall_wasm::error::{Error, Result};
use gridfall_wasm::ts;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Deal {
    pub seed: Seed,
    pub game: Seed,
}

/// A game of match-3. It depends on its level, seed, number and moves alone.
#[wasm_bindgen]
pub struct Match3Game {
    game: Game,
    /// The game from its deal on. One that was loaded from a save has none.
    replay: Option<Replay>,
    bot_random: Random,
}

#[wasm_bindgen]
impl Match3Game {
    /// Deals a game of `level`.
    #[wasm_bindgen(constructor)]
    pub fn new(level: &Level, deal: Option<ts::Deal>) -> Result<Self> {
        let Deal { seed, game } = convert::options(deal, "deal")?;
        Self::after(Replay::new(&level.0, seed.0, game.0))
    }

    /// The game that `save()` wrote, with the same tiles to come.
    pub fn load(saved: &ts::Text) -> Result<Self> {
        Ok(Self {
            game: convert::load(saved)?,
            replay: None,
            bot_random: Random::for_bot(0, 0),
        })
    }

    /// The game at the end of a replay, such as one that the command saved.
    #[wasm_bindgen(js_name = fromReplay)]
    pub fn from_replay(replay: &ts::Text) -> Result<Self> {
        Self::after(convert::text(replay, "replay")?.parse()?)
    }

    /// The level that is being played.
    pub fn level(&self) -> Level {
        Level(self.game.position().level().clone())
    }

    /// The board, the score, the moves left and the progress toward each goal.
    pub fn state(&self) -> ts::Match3State {
        write(&state(self.game.position()))
    }

    /// Each legal move once. There are none when the game is over.
    #[wasm_bindgen(js_name = legalSwaps)]
    pub fn legal_swaps(&self) -> ts::Swaps {
        write(&Vec::from_iter(self.game.position().legal_swaps()))
    }

    /// Plays a swap or a tap, and tells all that happened. An illegal move throws, and changes
    /// nothing.
    pub fn play(&mut self, swap: &ts::Swap) -> Result<ts::Match3Outcome> {
        self.act(Action::Move(read::<Swap>(swap, "swap")?.0))
    }

    /// Uses a booster, which takes no move. One that would do nothing throws.
    pub fn boost(&mut self, booster: &ts::Booster) -> Result<ts::Match3Outcome> {
        self.act(Action::Boost(read::<Booster>(booster, "booster")?.into()))
    }

    /// The move that a bot would play now, or `null` when the game is over.
    pub fn choose(&mut self, options: Option<ts::Match3Bot>) -> Result<ts::MaybeSwap> {
        let bot::Options { bot, skill } = convert::options(options, "options")?;
        let mut bot = bot::chosen(bot, skill)?;
        Ok(write(
            &bot.choose(self.game.position(), &mut self.bot_random),
        ))
    }

    /// The whole game as JSON, for `load()`.
    pub fn save(&self) -> String {
        convert::save(&self.game)
    }

    /// The moves so far, as the file that `gridfall match3 replay` reads. A game that came from
    /// `load()` has none, and throws.
    pub fn replay(&self) -> Result<String> {
        let replay = self.replay.as_ref().map(Replay::to_json);
        replay.ok_or_else(|| Error::new("a loaded game doesn't know its earlier moves"))
    }
}

impl Match3Game {
    fn after(replay: Replay) -> Result<Self> {
        let mut game = replay.start();
        for action in replay.actions() {
            game.act(action).map_err(Error::new)?;
        }
        Ok(Self {
            game,
            bot_random: Random::for_bot(replay.seed(), replay.number()),
            replay: Some(replay),
        })
    }

    fn act(&mut self, action: Action) -> Result<ts::Match3Outcome> {
        let mut events = Vec::new();
        let outcome = self.game.act_with_events(action, &mut events);
        let outcome = outcome.map_err(Error::new)?;
        if let Some(replay) = &mut self.replay {
            replay.act(action).map_err(Error::new)?;
        }
        Ok(write(&merged(&outcome, json!({ "events": events }))))
    }
}

pub fn state(position: &Position) -> Value {
    let level = position.level();
    let goal = |(goal, done)| json!({ "goal": level.goal_name(goal), "target": goal.target(), "done": done });
    json!({
        "board": position.board(),
        "status": position.status(),
        "score": Whole(position.score().into()),
        "stars": position.stars(),
        "moves_played": position.moves_played(),
        "moves_left": position.moves_left(),
        "goals": Vec::from_iter(position.progress().map(goal)),
    })
}
