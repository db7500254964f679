//! Playtests, whole or in parts that workers share.

use gridfall::match3::{self, Playtest};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::bot;
use crate::level::Level;
use gridfall_wasm::convert::{self, Seed, write};
use gridfall_wasm::error::{Error, Result};
use gridfall_wasm::progress::watched;
use gridfall_wasm::ts;

const DEFAULT_GAMES: u64 = 1000;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Options {
    games: Option<u64>,
    first_game: Seed,
    seed: Seed,
    bot: Option<String>,
    skill: Option<f64>,
    max_moves: Option<u32>,
}

/// What a playtest counted. The tallies of any parts of a run merge into that of the whole.
#[wasm_bindgen]
pub struct Tally(match3::Tally);

#[wasm_bindgen]
impl Tally {
    /// The tally that `save()` wrote.
    pub fn load(saved: &ts::Text) -> Result<Self> {
        convert::load(saved).map(Self)
    }

    /// A tally of the games of both this one and `other`, which must be of the same level.
    pub fn merged(&self, other: &Self) -> Result<Self> {
        let mut both = self.0.clone();
        both.merge(&other.0).map_err(Error::new)?;
        Ok(Self(both))
    }

    /// Works out the figures.
    pub fn summary(&self) -> ts::Summary {
        write(&self.0.summary())
    }

    /// The tally as JSON, which a worker can send.
    pub fn save(&self) -> String {
        convert::save(&self.0)
    }
}

/// Has a bot play many games of `level`.
#[wasm_bindgen]
pub fn playtest(
    level: &Level,
    options: Option<ts::PlaytestOptions>,
    on_progress: Option<ts::OnProgress>,
) -> Result<Tally> {
    let options: Options = convert::options(options, "options")?;
    let bot = bot::chosen(options.bot, options.skill)?;
    let (first, games) = (options.first_game.0, options.games.unwrap_or(DEFAULT_GAMES));
    let end = first.checked_add(games);
    let end =
        end.ok_or_else(|| Error::in_argument("games", "the last game's number is too large"))?;
    let mut playtest = Playtest::new(&level.0, options.seed.0);
    if let Some(max_moves) = options.max_moves {
        playtest = playtest.with_max_moves(max_moves);
    }
    let tally = watched(on_progress, games, |runner| {
        playtest.run(&bot, first..end, runner)
    });
    tally.map(Tally)
}
