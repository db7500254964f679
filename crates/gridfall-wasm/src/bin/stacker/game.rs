//! A game of the stacker.

use gridfall::Random;
use gridfall::stacker::fumen::Recording;
use gridfall::stacker::{Field, LiveGame, Outcome, Piece, bot_random};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::bot;
use crate::setup::Options;
use crate::values::{placed, rows};
use gridfall_wasm::convert::{self, Whole, read, write};
use gridfall_wasm::error::{Error, Result};
use gridfall_wasm::ts;

/// A game of the stacker. Play it a placement at a time, or by inputs and ticks.
#[wasm_bindgen]
pub struct StackerGame {
    live: LiveGame,
    recording: Recording,
    /// The pieces of the option `queue` that the game has had no room for yet.
    waiting: Vec<Piece>,
    bot_random: Random,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    live: LiveGame,
    field: Field,
    waiting: Vec<Piece>,
}

#[wasm_bindgen]
impl StackerGame {
    /// Deals a game.
    #[wasm_bindgen(constructor)]
    pub fn new(options: Option<ts::StackerOptions>) -> Result<Self> {
        let options: Options = convert::options(options, "options")?;
        let (setup, seed, number) = (options.setup()?, options.seed.0, options.game.0);
        let (game, taken) = setup.deal_numbered(seed, number).map_err(Error::new)?;
        Ok(Self {
            live: LiveGame::new(game),
            waiting: setup.queue_after(taken).to_vec(),
            recording: Recording::new(setup.field),
            bot_random: bot_random(seed, number),
        })
    }

    /// The game that `save()` wrote, with the same pieces to come. Its fumen starts anew.
    pub fn load(saved: &ts::Text) -> Result<Self> {
        let Saved {
            live,
            field,
            waiting,
        } = convert::load(saved)?;
        if field.board() != *live.game().board() {
            return Err(Error::in_argument(
                "saved",
                "the colors are not those of the board",
            ));
        }
        Ok(Self {
            live,
            recording: Recording::new(field),
            waiting,
            bot_random: bot_random(0, 0),
        })
    }

    /// The board, the pieces in sight and the totals.
    pub fn state(&self) -> ts::StackerState {
        write(&state(&self.live, self.recording.field()))
    }

    /// Every place where the current piece can come to rest, and then those of the piece that a
    /// hold would bring.
    pub fn placements(&self) -> ts::Placements {
        let mut all = Vec::new();
        if let Some(view) = self.live.game().view() {
            for piece in view.pieces() {
                all.extend(view.placements(piece).iter().map(placed));
            }
        }
        write(&all)
    }

    /// Locks a piece at `placement`, and holds first where that takes the other piece. An illegal
    /// move throws, and changes nothing.
    pub fn place(&mut self, placement: &ts::Placement) -> Result<ts::StackerOutcome> {
        let mut game = *self.live.game();
        let outcome = game.place(read(placement, "placement")?);
        let outcome = outcome.map_err(Error::new)?;
        self.live = LiveGame::new(game);
        Ok(self.follow(Some(outcome)))
    }

    /// Moves, turns, drops or holds the falling piece, and gives the outcome if it locks. A blocked
    /// input does nothing.
    pub fn input(&mut self, input: &ts::Input) -> Result<ts::MaybeStackerOutcome> {
        let outcome = self.live.input(read(input, "input")?).unwrap_or(None);
        Ok(self.follow(outcome))
    }

    /// Lets a sixtieth of a second pass, and gives the outcome if the piece locks.
    pub fn tick(&mut self) -> ts::MaybeStackerOutcome {
        let outcome = self.live.tick();
        self.follow(outcome)
    }

    /// Pushes `rows` rows of garbage in from below, each full but for the column `hole`.
    #[wasm_bindgen(js_name = addGarbage)]
    pub fn add_garbage(&mut self, rows: &ts::Count, hole: &ts::Count) -> Result<()> {
        let (rows, hole) = (read(rows, "rows")?, read(hole, "hole")?);
        self.live.add_garbage(rows, hole).map_err(Error::new)?;
        self.recording.add_garbage(rows, hole);
        Ok(())
    }

    /// The placements that a bot plans, from the next one on. It sees only what a player does. The
    /// list is empty when the game is over.
    pub fn plan(&mut self, options: Option<ts::StackerBot>) -> Result<ts::Placements> {
        let bot = convert::options::<bot::Options>(options, "options")?.bot()?;
        let view = self.live.game().view();
        let line = view.map_or_else(Vec::new, |view| bot::line(bot, &view, &mut self.bot_random));
        Ok(write(&Vec::from_iter(line.into_iter().map(placed))))
    }

    /// The whole game as JSON, for `load()`.
    pub fn save(&self) -> String {
        convert::save(&Saved {
            live: self.live,
            field: self.recording.field().clone(),
            waiting: self.waiting.clone(),
        })
    }

    /// The moves so far as a fumen, with a page for each piece.
    #[wasm_bindgen(js_name = toFumen)]
    pub fn to_fumen(&self) -> String {
        self.recording.to_fumen()
    }
}

impl StackerGame {
    fn follow<T: JsCast>(&mut self, outcome: Option<Outcome>) -> T {
        outcome.iter().for_each(|it| self.recording.push(it));
        let taken = self.live.extend_queue(&self.waiting);
        self.waiting.drain(..taken);
        write(&outcome)
    }
}

pub fn state(live: &LiveGame, field: &Field) -> Value {
    let game = live.game();
    json!({
        "field": rows(field),
        "visible_height": game.rules().visible_height(),
        "current": game.current(),
        "falling": live.falling().map(placed),
        "ghost": live.ghost().map(placed),
        "previews": game.previews(),
        "held": game.held(),
        "can_hold": game.alternate().is_some(),
        "score": Whole(game.score().into()),
        "lines": game.lines(),
        "pieces": game.pieces(),
        "level": game.level(),
        "combo": game.combo(),
        "back_to_back": game.back_to_back(),
        "ending": game.ending(),
    })
}
