//! A game of the stacker that a person plays.

use gridfall::stacker::{Board, LiveGame, bot_random};
use gridfall_app::stacker::play::{Action, Handling, Hint, Opponent, Session, Setup};
use gridfall_app::stacker::versus::Builtin;
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::game::state;
use crate::values::placed;
use crate::{bot, networks, setup};
use gridfall_wasm::convert::{choice, merged, read, write};
use gridfall_wasm::error::{Error, Result};
use gridfall_wasm::ts;

#[derive(Deserialize)]
struct Options {
    start: setup::Options,
    gravity: bool,
    opponent: Option<bot::Options>,
}

#[derive(Deserialize)]
struct Times {
    das: u16,
    arr: u16,
    soft_drop: u16,
}

/// A game with its held keys, its hint, its history and any opponent.
#[wasm_bindgen]
pub struct Practice(Session);

#[wasm_bindgen]
impl Practice {
    /// Deals a game.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &ts::PracticeOptions) -> Result<Self> {
        let Options {
            start,
            gravity,
            opponent,
        } = read(options, "options")?;
        let (setup, seed) = (
            Setup {
                gravity,
                ..start.setup()?
            },
            start.seed.0,
        );
        // A hint may search, too.
        networks::require()?;
        let attack = setup.rules.attack();
        let session = Session::new(setup, seed, None).map_err(Error::new)?;
        let Some(opponent) = opponent else {
            return Ok(Self(session));
        };
        let bot = Builtin::new(opponent.bot()?, bot_random(seed, 0), None);
        let session = session.against(Box::new(bot), *attack);
        session.map(Self).map_err(Error::new)
    }

    /// Sets how held keys repeat.
    #[wasm_bindgen(js_name = repeatKeys)]
    pub fn repeat_keys(&mut self, handling: &ts::Handling) -> Result<()> {
        let Times {
            das,
            arr,
            soft_drop,
        } = read(handling, "handling")?;
        self.0.repeat_keys(Handling {
            das,
            arr,
            soft_drop,
        });
        Ok(())
    }

    /// The key of `action` went down.
    pub fn press(&mut self, action: &ts::StackerAction) -> Result<()> {
        self.0.press(named(action)?);
        Ok(())
    }

    /// The key of `action` went up.
    pub fn release(&mut self, action: &ts::StackerAction) -> Result<()> {
        self.0.release(named(action)?);
        Ok(())
    }

    /// Lets go of every key.
    #[wasm_bindgen(js_name = releaseAll)]
    pub fn release_all(&mut self) {
        self.0.release_all();
    }

    /// Lets a sixtieth of a second pass.
    pub fn tick(&mut self) {
        self.0.tick();
    }

    /// All that there is to show.
    pub fn view(&self) -> ts::PracticeView {
        let session = &self.0;
        let shown = json!({
            "is_running": session.is_running(),
            "hint": session.hint().map(written),
            "last_clear": session.last_clear(),
            "has_won": session.has_won(),
            "offers": Vec::from_iter(Action::all().filter(|&it| session.offers(it)).map(Action::name)),
            "opponent": session.opponent().map(seen),
        });
        write(&merged(
            &state(session.live(), session.recording().field()),
            shown,
        ))
    }

    /// The game so far as a fumen.
    #[wasm_bindgen(js_name = toFumen)]
    pub fn to_fumen(&self) -> String {
        self.0.recording().to_fumen()
    }
}

fn named(action: &ts::StackerAction) -> Result<Action> {
    let actions = Action::all().map(|action| (action.name(), action));
    choice("action", &read::<String>(action, "action")?, actions)
}

fn written(hint: &Hint) -> Value {
    let cells = (0..Board::HEIGHT).flat_map(|y| (0..Board::WIDTH).map(move |x| (x, y)));
    let later = cells.filter_map(|(x, y)| Some((x, y, hint.later_piece_at((x, y))?)));
    json!({
        "placement": placed(hint.placement),
        "holds": hint.holds,
        "perfect_clear": hint.perfect_clear,
        "later": Vec::from_iter(later),
    })
}

fn seen(opponent: &Opponent) -> Value {
    json!({
        "state": state(&LiveGame::new(*opponent.game()), opponent.recording().field()),
        "pending": opponent.pending(),
        "attack": opponent.attack(),
    })
}
