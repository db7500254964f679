//! On any valid level and for any moves and boosters, events rebuild the board, asking for them
//! changes nothing, and a saved game and a replay load as they were.

#![no_main]

#[path = "../../crates/gridfall/src/match3/tests/mixed_level.rs"]
mod mixed_level;

use gridfall::match3::{Action, Booster, Bot, BuiltinBot, Game, Level, Replay, Special};
use gridfall::{Cell, Random};
use libfuzzer_sys::arbitrary::Unstructured;

/// The action that `byte` stands for. It may be illegal.
fn action(game: &Game, byte: u8) -> Option<Action> {
    const SPECIALS: [Special; 4] = [
        Special::RowStripe,
        Special::Bomb,
        Special::ColorBomb,
        Special::Flyer,
    ];
    let (position, number) = (game.position(), usize::from(byte));
    let moves: Vec<_> = position.legal_swaps().collect();
    Some(match byte {
        0..200 => Action::Move(*moves.get(number % moves.len().max(1))?),
        200..220 => Action::Move(BuiltinBot::Greedy.choose(position, &mut Random::new(0, 0, 1))?),
        220..245 => Action::Boost(Booster::Hammer(Cell::new(number % 5, number / 5 % 5))),
        245..250 => Action::Boost(Booster::Special(SPECIALS[number % 4])),
        250..253 => Action::Boost(Booster::Moves(2)),
        _ => Action::Boost(Booster::Shuffle),
    })
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut choices = Unstructured::new(bytes);
    let mut choose = |bound| choices.choose_index(bound).unwrap_or(0);
    let side = [4, 6, 9, 16][choose(4)];
    let text = mixed_level::mixed_level(&mut choose, side);
    let Ok(level) = text.parse::<Level>() else {
        return;
    };
    let mut replay = Replay::new(&level, bytes.len() as u64, 0);
    let mut game = replay.start();
    for &byte in bytes.iter().rev().take(40) {
        let Some(action) = action(&game, byte) else {
            continue;
        };
        let (mut board, mut events) = (game.position().board(), Vec::new());
        let acted = game.act_with_events(action, &mut events);
        assert_eq!(acted.map(drop), replay.act(action), "{text}");
        events.into_iter().for_each(|event| event.apply(&mut board));
        assert!(
            replay.end() == game.position() && board == game.position().board(),
            "{text}"
        );
    }
    let saved = serde_json::to_string(&game).unwrap();
    assert!(
        serde_json::from_str::<Game>(&saved).unwrap() == game,
        "{text}"
    );
    assert!(replay.to_json().parse() == Ok(replay), "{text}");
});
