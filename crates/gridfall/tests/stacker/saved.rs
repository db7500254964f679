//! What users store: seeds, and games in mid-play. The fixtures must hold in every later release.

use std::ops::ControlFlow;

use gridfall::stacker::fumen::Recording;
use gridfall::stacker::versus::{Duel, Turn};
use gridfall::stacker::{
    Bot, BuiltinBot, Game, Input, LiveGame, Network, Outcome, Rules, Sim, Tally,
};
use gridfall::{Random, Runner};
use serde_json::Value;

fn both_rules() -> [Rules; 2] {
    [Rules::GUIDELINE, Rules::research(10).unwrap()]
}

/// Plays seeded inputs and ticks.
fn fiddle(live: &mut LiveGame, steps: usize) {
    let mut random = Random::new(5, 0, 0);
    for _ in 0..steps {
        match Input::ALL.get(random.below(40) as usize) {
            Some(&input) => _ = live.input(input),
            None => _ = live.tick(),
        }
    }
}

fn mid_play(rules: Rules) -> LiveGame {
    let mut live = LiveGame::new(Game::new(rules, 0, 0).with_level(9).unwrap());
    fiddle(&mut live, 150);
    assert!(live.game().pieces() > 0 && !live.game().is_over());
    live
}

#[test]
fn seeded_games_are_pinned() {
    let mut found = String::new();
    for rules in both_rules() {
        for (seed, name) in (0..).zip(BuiltinBot::names()) {
            let (mut bot, mut recording) = (BuiltinBot::named(name).unwrap(), Recording::default());
            let mut shown = 0;
            let watch = |outcome: &Outcome| {
                if shown < 30 {
                    recording.push(outcome);
                    shown += 1;
                }
                ControlFlow::Continue(())
            };
            let sim = Sim::new(rules, seed).with_max_pieces(3000);
            let (game, _) = sim.play(&mut bot, seed / 2, watch).unwrap();
            let (rules, totals) = (rules.name(), [game.pieces(), game.lines(), game.score()]);
            found += &format!("{rules} {name} {totals:?} {}\n", recording.to_fumen());
        }
    }
    assert!(
        found
            .lines()
            .eq(include_str!("fixtures/seeded.txt").lines()),
        "{found}"
    );
}

#[test]
fn saved_games_are_pinned_and_play_on_as_they_would_have() {
    let saved: [LiveGame; 2] = serde_json::from_str(include_str!("fixtures/saved.json")).unwrap();
    assert_eq!(saved, both_rules().map(mid_play));
    for mut live in saved {
        for _ in 0..100 {
            fiddle(&mut live, 37);
            let text = serde_json::to_string(&live).unwrap();
            assert_eq!(serde_json::from_str::<LiveGame>(&text).unwrap(), live);
        }
        assert!(live.game().is_over());
    }
}

/// Each line holds a duel of seed 7, as it was saved before its last 40 turns, and all its turns.
/// The rules are the guideline's, TETR.IO's, and those with a kick file and other spins.
#[test]
fn a_seed_deals_the_same_duel_and_a_saved_one_plays_on() {
    let lines = include_str!("fixtures/duels-v1.jsonl").lines();
    assert_eq!(lines.clone().count(), 3);
    for line in lines {
        let (saved, turns): (Duel, Vec<Turn>) = serde_json::from_str(line).unwrap();
        let mut duel = Duel::new(saved.game(saved.to_move()).rules(), 7, 0).unwrap();
        for (number, turn) in turns.iter().enumerate() {
            assert_eq!(duel == saved, number + 40 == turns.len());
            assert_eq!(duel.place(turn.outcome.placement).as_ref(), Ok(turn));
        }
        assert!(turns.iter().any(|turn| !turn.holes.is_empty()));
    }
}

#[test]
fn a_tally_of_version_1_merges_with_the_games_after_it() {
    let mut tally: Tally = serde_json::from_str(include_str!("fixtures/tally-v1.json")).unwrap();
    let (sim, runner) = (Sim::new(Rules::TETRIO, 7), Runner::new(1));
    let run = |games| sim.run(&BuiltinBot::Random, games, &runner).unwrap();
    tally.merge(&run(200..300));
    assert_eq!(tally, run(0..300));
}

#[test]
fn a_network_of_version_1_loads_whole() {
    let mut random = Random::new(7, 0, 0);
    let weights = (0..95_104).flat_map(|_| (random.below(200) as i16 - 100).to_le_bytes());
    let file: Vec<_> = b"gridfall net 1\r\n"
        .iter()
        .copied()
        .chain(weights)
        .collect();
    assert!(Network::from_bytes(&file).unwrap().to_bytes() == file);
}

/// The JSON pointer of every value in `value`.
fn pointers(value: &Value, path: String) -> Vec<String> {
    let below = |key: &dyn std::fmt::Display, value| pointers(value, format!("{path}/{key}"));
    let mut all: Vec<_> = match value {
        Value::Object(map) => map
            .iter()
            .flat_map(|(key, value)| below(key, value))
            .collect(),
        Value::Array(list) => list
            .iter()
            .enumerate()
            .flat_map(|(n, v)| below(&n, v))
            .collect(),
        _ => Vec::new(),
    };
    all.push(path);
    all
}

#[test]
fn a_damaged_game_is_refused_or_plays_without_a_panic() {
    let damage: Vec<Value> = serde_json::from_str(
        r#"[0, 1, 9, 39, 40, 41, 127, 128, 255, 1022, 1023, 65535, 4294967295, 18446744073709551615,
            -1, null, true, false, "I", "T", "west", "full", "block_out", "guideline", [],
            {"research": {"height": 4}}, {"research": {"height": 40}}]"#,
    )
    .unwrap();
    let (mut refused, mut played) = (0, 0);
    for whole in both_rules().map(|rules| serde_json::to_value(mid_play(rules)).unwrap()) {
        for pointer in pointers(&whole, String::new()) {
            for value in &damage {
                let mut damaged = whole.clone();
                *damaged.pointer_mut(&pointer).unwrap() = value.clone();
                let Ok(mut live) = serde_json::from_value::<LiveGame>(damaged) else {
                    refused += 1;
                    continue;
                };
                let (mut game, mut bot) = (*live.game(), BuiltinBot::named("dt10").unwrap());
                for _ in 0..12 {
                    let choice = bot.choose(&game, &mut Random::new(0, 0, 0));
                    assert_eq!(choice.is_none(), game.is_over());
                    assert!(choice.is_none_or(|placement| game.place(placement).is_ok()));
                }
                fiddle(&mut live, 300);
                played += 1;
            }
        }
    }
    assert!(refused > 1000 && played > 200, "{refused} {played}");
}

/// `value` as it comes back from JavaScript, which holds every number as a float.
fn through_javascript(value: &mut Value) {
    match value {
        Value::Number(number) => *value = (number.as_f64().unwrap() as u64).into(),
        Value::Array(list) => list.iter_mut().for_each(through_javascript),
        Value::Object(map) => map.values_mut().for_each(through_javascript),
        _ => {}
    }
}

fn reloaded<T: serde::Serialize + serde::de::DeserializeOwned>(saved: &T) -> T {
    let mut value = serde_json::to_value(saved).unwrap();
    through_javascript(&mut value);
    serde_json::from_value(value).unwrap()
}

#[test]
fn games_outcomes_and_tallies_survive_javascript() {
    for rules in both_rules().into_iter().chain([Rules::TETRIO]) {
        let mut live = mid_play(rules);
        assert_eq!(reloaded(&live), live);
        let outcome = live.input(Input::HardDrop).unwrap().unwrap();
        assert_eq!(reloaded(&outcome), outcome);

        let (sim, runner) = (Sim::new(rules, 1).with_max_pieces(40), Runner::new(1));
        let run = |games| sim.run(&BuiltinBot::Random, games, &runner).unwrap();
        let mut merged = reloaded(&run(0..30));
        merged.merge(&reloaded(&run(30..60)));
        assert_eq!(merged, run(0..60));
    }
}

#[test]
fn a_damaged_tally_is_refused_or_sums_up_without_a_panic() {
    let load = |capped: u64, lines: &str| {
        let totals = format!(r#""capped":{capped},"pieces":9,"score":[0,9]"#);
        serde_json::from_str::<Tally>(&format!(r#"{{"version":1,{totals},"lines":{lines}}}"#))
    };
    assert_eq!(load(1, "[[4,2],[7,1]]").unwrap().summary().lines.mean, 5.0);
    for (capped, lines) in [(4, "[[4,3]]"), (0, "[[4,0]]"), (0, "[[4,1],[4,1]]")] {
        assert!(load(capped, lines).is_err(), "{lines}");
    }
    let most = u64::MAX;
    let mut huge = load(most, &format!("[[{most},{most}],[{},{most}]]", most - 1)).unwrap();
    huge.merge(&huge.clone());
    assert_eq!(huge.summary().games, most);
}
