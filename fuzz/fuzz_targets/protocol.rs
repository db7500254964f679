//! After any lines from a front end, the bot can play each move that it suggests. A move that
//! a referee reads from a bot survives a round trip.

#![no_main]

use std::time::Duration;

use gridfall::stacker::versus::protocol::{FromBot, Move, ToBot};
use gridfall::stacker::{Rules, Search};
use gridfall_app::stacker::versus::Responder;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut bot = Responder::new(Search::default(), Rules::GUIDELINE, Some(50), || {
        Duration::ZERO
    });
    for line in text.lines() {
        if let Ok(FromBot::Suggestion { moves, .. }) = serde_json::from_str(line) {
            for placement in moves.iter().filter_map(|made| made.placement()) {
                assert_eq!(Move::from(placement).placement(), Some(placement));
            }
        }
        if let Some(FromBot::Suggestion { moves, .. }) = bot.read(line).message {
            for made in moves {
                let play = serde_json::to_string(&ToBot::Play { made }).unwrap();
                assert_eq!(bot.read(&play).note, None);
            }
        }
    }
});
