//! A level's text: JSON beside TOML, the designer's own keys, and edits.

use gridfall::match3::{BuiltinBot, Edit, Level, Replay};
use serde_json::json;

use crate::{EVERYTHING, level};

const TOML: &str = "# A draft.
colors = 4
moves = 9  # tight
layout = ['....', '.jj.', '....']

[goals]
red = 10  # was 12
jelly = 'all'
";

const JSON: &str = r#"{
    "colors": 4,
    "moves": 9,
    "layout": ["....", ".jj.", "...."],
    "goals": { "red": 10, "jelly": "all" }
}"#;

/// The moves and the last board of a bot's game.
pub(crate) fn played(level: &Level) -> impl PartialEq + std::fmt::Debug + use<> {
    let replay = Replay::of_bot(level, 3, 0, &mut BuiltinBot::Greedy);
    let end = replay.end();
    (replay.swaps().to_vec(), end.board(), end.score())
}

/// Checks that `text` is refused with `words`, at the first character of the last `fault` in it.
#[track_caller]
pub(crate) fn assert_refused(text: &str, fault: &str, words: &str) {
    let error = text.parse::<Level>().expect_err(text);
    assert!(error.to_string().contains(words), "{text}\n{error}");
    let before = &text[..text.rfind(fault).unwrap()];
    let line = before.matches('\n').count() + 1;
    let column = before.rsplit('\n').next().unwrap().chars().count() + 1;
    let place = (error.line(), error.column());
    assert_eq!(place, (line as u64, column as u64), "{text}\n{error}");
}

#[test]
fn json_gives_the_same_game_as_toml() {
    let nulls = JSON.replace(
        r#""moves""#,
        r#""$schema": "x", "name": null, "rules": null, "moves""#,
    );
    let escaped = JSON.replace(r#"["....", ".jj.", "...."]"#, r#""....\n.\u006aj.\n....""#);
    let windows = format!("\u{feff}\r\n{}", JSON.replace('\n', "\r\n"));
    for text in [JSON, &nulls, &escaped, &windows] {
        assert_eq!(played(&level(text)), played(&level(TOML)), "{text}");
    }
}

#[test]
fn a_second_byte_order_mark_is_dropped_like_the_first() {
    for text in [TOML, JSON] {
        assert_eq!(level(&format!("\u{feff}\u{feff}{text}")), level(text));
    }
}

#[test]
fn a_level_converts_to_the_other_notation_and_back() {
    let original = level(EVERYTHING);
    let json = level(original.to_json());
    assert!(json.text().starts_with('{') && json.to_json() == json.text());
    assert_eq!(played(&json), played(&original));
    assert_eq!(played(&level(json.to_toml())), played(&original));
    let replay = Replay::of_bot(&json, 1, 0, &mut BuiltinBot::Random);
    assert_eq!(replay.to_json().parse::<Replay>().unwrap(), replay);
}

#[test]
fn errors_in_json_point_at_their_cause() {
    let deep = format!(r#""meta": {}{}, "moves""#, "[".repeat(33), "]".repeat(33));
    for (old, new, fault, words) in [
        ("9,", r#""9","#, r#""9""#, "leave out the quotes"),
        ("9,", "9", r#""layout"#, "this is not JSON"),
        ("9,", "9, // tight", "//", "JSON has none"),
        ("9,", "1e999,", "1e999", "from 1 to 100000"),
        (
            r#""moves""#,
            r#""colors""#,
            r#""colors""#,
            "`colors` is given twice",
        ),
        (
            r#""moves""#,
            r#""movse""#,
            r#""movse""#,
            "did you mean `moves`?",
        ),
        (
            r#""moves""#,
            r#""slide": true, "moves""#,
            r#""slide"#,
            r#"belongs in "rules""#,
        ),
        (r#""moves""#, &deep, "[]", "at most 32 deep"),
        (
            r#""moves": 9,"#,
            "",
            "{\n",
            r#"add `"moves": 20` in the outermost"#,
        ),
        (".jj.", ".j?.", "?", "stands for nothing"),
        (
            ".jj.",
            r".jj.\n.\u006a\ud83c\udf52.",
            r"\ud83c",
            "`🍒` stands for nothing",
        ),
        (
            r#"{ "red": 10, "jelly": "all" }"#,
            "[]",
            "[]",
            "must be an object",
        ),
    ] {
        assert_refused(&JSON.replace(old, new), fault, words);
    }
    let half = JSON.replace(".jj.", r".\ud83c.").parse::<Level>();
    assert_eq!(half.unwrap_err().line(), 4);
    let listed = format!("[{JSON}]").parse::<Level>().unwrap_err();
    assert!(listed.to_string().contains("not a list"), "{listed}");
    let endless = format!(r#"{{"meta": {}"#, "[".repeat(100_000));
    assert!(endless.parse::<Level>().is_err());
}

#[test]
fn stars_a_target_and_meta_are_kept() {
    let meta = "[meta]\nid = 9007199254740993\nsaved = 2024-05-01\nx = [{ y = 0.5 }]";
    let level = level(&format!(
        "stars = [10, 20]\ntarget_win_rate = 0.4\n{TOML}{meta}"
    ));
    assert_eq!(
        (level.stars(), level.target_win_rate()),
        (&[10, 20][..], Some(0.4))
    );
    assert_eq!(
        serde_json::to_value(level.meta()).unwrap(),
        json!({"id": 9007199254740993_u64, "saved": "2024-05-01", "x": [{"y": 0.5}]})
    );
    assert_eq!([0, 1].map(|goal| level.goal_is_all(goal)), [false, true]);
    for (line, fault, words) in [
        ("stars = [5, 77, 66]", "66", "must rise"),
        ("stars = [5, 6, 7, 8]", "[5", "up to three"),
        ("target_win_rate = 45", "45", "write 45% as 0.45"),
        ("target_win_rate = 0.0", "0.0", "above 0"),
    ] {
        assert_refused(&format!("{line}\n{TOML}"), fault, words);
    }
}

#[test]
fn edits_change_nothing_else_in_the_text() {
    let edits = [
        Edit::Moves(12),
        Edit::Goal("red".into(), 7),
        Edit::Stars(vec![100, 200]),
    ];
    assert_eq!(
        level(TOML).edited(&edits).unwrap().text(),
        TOML.replace("9  # tight", "12  # tight\nstars = [100, 200]")
            .replace("10  #", "7  #")
    );
    assert_eq!(
        level(JSON).edited(&edits).unwrap().text(),
        JSON.replace("10", "7")
            .replace("9,", "12,\n    \"stars\": [100, 200],")
    );
    let weighted = level(&format!("weights = [\n1, # red\n1, 1, 1]\n{TOML}"));
    let edits = [
        Edit::Weights(vec![1.25, 1.0, 10.0, 1.0]),
        Edit::TargetWinRate(0.3),
    ];
    let edited = weighted.edited(&edits).unwrap();
    assert!(
        edited
            .text()
            .starts_with("weights = [\n1.25, # red\n1, 10, 1]")
    );
    assert_eq!(
        (edited.weights()[0], edited.target_win_rate()),
        (1.25, Some(0.3))
    );
    for bad in [
        Edit::Moves(0),
        Edit::Goal("blue".into(), 1),
        Edit::Goal("jelly".into(), 3),
    ] {
        assert!(level(TOML).edited(&[bad]).is_err());
    }
}

#[test]
fn a_level_in_json_takes_a_name_too() {
    for text in [JSON, &JSON.replace("{\n", "{\"name\": null,\n")] {
        let named = level(text).or_named("a \"b\"");
        assert_eq!(level(named.text()).or_named("other").name(), "a \"b\"");
    }
}
