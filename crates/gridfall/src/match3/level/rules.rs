//! The `[rules]` table.

use super::document::{Table, Value};
use super::keys;
use crate::match3::design::{MAX_COUNTDOWN, Rules, Stripes};
use crate::text::InputError;

/// With these, the longest game's score still fits in 64 bits.
const MAX_TILE_SCORE: u32 = 100_000;
const MAX_MOVE_BONUS: u32 = 1_000_000;

const STRIPES: [(&str, Stripes); 3] = [
    ("across", Stripes::Across),
    ("along", Stripes::Along),
    ("swipe", Stripes::Swipe),
];

/// The rules, and the moves on a countdown that an entry spawns, where the level gives them.
pub(super) fn read(table: Table) -> Result<(Rules, Option<u8>), InputError> {
    let table = keys::only(table, &keys::RULES)?;
    let usual = Rules::default();
    let flag = |key, usual| Ok(table.read(key, Value::boolean)?.unwrap_or(usual));
    let points = |key, most, usual| {
        let points = table.read(key, |value| value.integer(0..=most))?;
        Ok(points.unwrap_or(usual))
    };
    let stripes = table.read("stripes", |value| value.choice(&STRIPES))?;
    let rules = Rules {
        specials: flag("specials", usual.specials)?,
        shuffle: flag("shuffle", usual.shuffle)?,
        slide: flag("slide", usual.slide)?,
        bombs_fire_twice: flag("bombs_fire_twice", usual.bombs_fire_twice)?,
        stripes: stripes.unwrap_or(usual.stripes),
        tile_score: points("tile_score", MAX_TILE_SCORE, usual.tile_score)?,
        wave_multiplier: flag("wave_multiplier", usual.wave_multiplier)?,
        squares: flag("squares", usual.squares)?,
        tap: flag("tap", usual.tap)?,
        redeal: flag("redeal", usual.redeal)?,
        move_bonus: points("move_bonus", MAX_MOVE_BONUS, usual.move_bonus)?,
    };
    if let Some(redeal) = table
        .get("redeal")
        .filter(|_| rules.redeal && !rules.shuffle)
    {
        return Err(redeal.key_error("a redeal follows a shuffle, and `shuffle` is false"));
    }
    Ok((rules, table.read("countdown", countdown)?))
}

/// The moves on a countdown.
pub(super) fn countdown(value: Value) -> Result<u8, InputError> {
    Ok(value.integer(1..=MAX_COUNTDOWN.into())? as u8)
}
