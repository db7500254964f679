//! Tuning a level to a target win rate.

use gridfall::match3::balance::{Tuner, Vary};
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::bot;
use crate::level::Level;
use gridfall_wasm::convert::{self, Seed, choice, write};
use gridfall_wasm::error::{Error, Result};
use gridfall_wasm::progress::watched;
use gridfall_wasm::ts;

/// About how many playtests a tuning takes, for its progress.
const USUAL_PLAYTESTS: u64 = 4;

const PARTS: [(&str, Vary); 3] = [
    ("moves", Vary::Moves),
    ("goals", Vary::Goals),
    ("weights", Vary::Weights),
];

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Options {
    target_win_rate: Option<f64>,
    games: Option<u64>,
    seed: Seed,
    bot: Option<String>,
    skill: Option<f64>,
    moves: Option<(u32, u32)>,
    vary: Option<Vec<String>>,
}

/// Changes the move limit of `level`, and then its goals, until a bot wins the target share of its
/// games, and sets its stars. The new text keeps all comments.
#[wasm_bindgen]
pub fn tune(
    level: &Level,
    options: Option<ts::TuneOptions>,
    on_progress: Option<ts::OnProgress>,
) -> Result<ts::Tuning> {
    let options: Options = convert::options(options, "options")?;
    let bot = bot::chosen(options.bot, options.skill)?;
    let target = options.target_win_rate.or(level.0.target_win_rate());
    let target = target
        .filter(|&rate| rate > 0.0 && rate <= 1.0)
        .ok_or_else(|| {
            let message = "give one above 0 and at most 1, here or in the level";
            Error::in_argument("target_win_rate", message)
        })?;
    let games = options.games.unwrap_or(Tuner::DEFAULT_GAMES);
    let mut tuner = Tuner::new(options.seed.0).with_games(games);
    if let Some((low, high)) = options.moves {
        tuner = tuner.with_moves(low..=high);
    }
    if let Some(names) = &options.vary {
        let parts = names.iter().map(|name| choice("vary", name, PARTS));
        tuner = tuner.with_vary(&parts.collect::<Result<Vec<_>>>()?);
    }
    let tuning = watched(
        on_progress,
        games.saturating_mul(USUAL_PLAYTESTS),
        |runner| tuner.tune(&level.0, target, &bot, runner),
    )?;
    let tuning = tuning.expect("only a throw cancels the runner");
    Ok(write(&json!({
        "text": tuning.level.text(),
        "win_rate_before": tuning.win_rate_before,
        "summary": tuning.summary,
        "miss": tuning.miss,
    })))
}
