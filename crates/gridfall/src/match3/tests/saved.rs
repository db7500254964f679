//! Saved games, whole and damaged.

use serde_json::json;

use super::{any_action, each_position};
use crate::Random;
use crate::match3::Game;

#[test]
fn a_saved_game_comes_back_whole_and_a_damaged_one_never_panics() {
    const PARTS: [&str; 12] = [
        "/board",
        "/board",
        "/board",
        "/board",
        "/moves",
        "/score",
        "/dead_boards",
        "/waves",
        "/extra_moves",
        "/boosters",
        "/extras/removed",
        "/extras/made",
    ];
    const NUMBERS: [u64; 11] = [0, 1, 2, 3, 4, 5, 7, 15, 255, u32::MAX as u64, u64::MAX];
    let mut random = Random::new(5, 0, 2);
    let (mut accepted, mut refused) = (0, 0);
    each_position(5, |game| {
        let mut saved = json!(game);
        let read = serde_json::from_value::<Game>(saved.clone()).map_err(|it| it.to_string());
        assert!(read.as_ref() == Ok(game), "{:?}: {saved}", read.err());
        let mut any = |count: usize| random.below(count as u32) as usize;
        let Some(mut part) = saved.pointer_mut(PARTS[any(PARTS.len())]) else {
            return;
        };
        if let Some(length) = part.as_array().map(Vec::len) {
            part = &mut part[any(length)];
        }
        *part = NUMBERS[any(NUMBERS.len())].into();
        let Ok(mut game) = serde_json::from_value::<Game>(saved) else {
            return refused += 1;
        };
        accepted += 1;
        while let Some(action) = any_action(&game, &mut random) {
            let (mut board, mut events) = (game.position().board(), Vec::new());
            _ = game.act_with_events(action, &mut events);
            events.into_iter().for_each(|event| event.apply(&mut board));
            assert!(board == game.position().board());
        }
    });
    assert!(accepted > 50 && refused > 50);
}
