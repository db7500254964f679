//! Replays and saved games survive a round trip. A game or duel that loads can be played on, and a
//! tally can be merged and summed up.

#![no_main]

use gridfall::{match3, stacker};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(replay) = text.parse::<match3::Replay>() {
        assert!(replay.to_json().parse::<match3::Replay>().unwrap() == replay);
    }
    if let Ok(mut game) = serde_json::from_str::<match3::Game>(text) {
        let saved = serde_json::to_string(&game).unwrap();
        assert!(serde_json::from_str::<match3::Game>(&saved).unwrap() == game);
        if let Some(swap) = game.position().legal_swaps().next() {
            game.play(swap).unwrap();
        }
    }
    if let Ok(mut game) = serde_json::from_str::<stacker::Game>(text) {
        let saved = serde_json::to_string(&game).unwrap();
        assert_eq!(serde_json::from_str::<stacker::Game>(&saved).unwrap(), game);
        if !game.is_over() {
            let placement = game.placements().iter().next().unwrap();
            game.place(placement).unwrap();
        }
    }
    if let Ok(mut live) = serde_json::from_str::<stacker::LiveGame>(text) {
        for &input in stacker::Input::ALL {
            let before = live;
            assert!(live.input(input).is_ok() || live == before);
            live.tick();
        }
    }
    if let Ok(mut duel) = serde_json::from_str::<stacker::versus::Duel>(text) {
        for _ in 0..4 {
            let Some(view) = duel.view() else { break };
            let placement = view.placements(view.current()).iter().next().unwrap();
            duel.place(placement).unwrap();
        }
    }
    if let Ok(mut tally) = serde_json::from_str::<match3::Tally>(text) {
        tally.summary();
        if tally.merge(&tally.clone()).is_ok() {
            tally.summary();
        }
    }
});
