//! What is written as JSON, and what JavaScript makes of it.

use gridfall::match3::{BuiltinBot, Game, Level, Replay};
use serde_json::{Value, json};

use crate::{level, swap};

/// `value` as `JSON.parse` leaves it: each number is rounded to a double.
fn rounded(value: Value) -> Value {
    match value {
        Value::Number(number) => json!(number.as_f64().unwrap() as u64),
        Value::Array(items) => items.into_iter().map(rounded).collect(),
        Value::Object(fields) => (fields.into_iter())
            .map(|(key, value)| (key, rounded(value)))
            .collect(),
        other => other,
    }
}

#[test]
fn saves_and_replays_survive_javascript() {
    let (seed, number) = (u64::MAX - 1, (1 << 53) + 1);
    let replay = Replay::of_bot(&Level::default(), seed, number, &mut BuiltinBot::Random);
    let parsed = rounded(serde_json::from_str(&replay.to_json()).unwrap());
    assert_eq!(parsed.to_string().parse().as_ref(), Ok(&replay));
    let saved = rounded(json!(replay.start()));
    let game: Game = serde_json::from_value(saved).unwrap();
    assert_eq!(game, replay.start());
}

#[test]
fn events_and_outcomes_have_named_fields_that_count_cells_from_1() {
    let level = level("colors = 8\nmoves = 1\nlayout = 'rrgr'");
    let (mut game, mut events) = (Game::new(&level, 0, 0), Vec::new());
    let outcome = game.play_with_events(swap((0, 3), (0, 2)), &mut events);
    let cell = |column| json!({"row": 1, "column": column});
    let red = json!({"color": "red", "special": null});
    assert_eq!(
        json!(events[..3]),
        json!([
            {"event": "swapped", "from": cell(4), "to": cell(3)},
            {"event": "wave", "number": 1},
            {"event": "cleared", "cell": cell(1), "tile": red},
        ])
    );
    assert_eq!(json!(events[5]), json!({"event": "step"}));
    assert_eq!(
        json!(outcome.unwrap()),
        json!({"cleared": 3, "waves": 1, "score": 30})
    );
}
