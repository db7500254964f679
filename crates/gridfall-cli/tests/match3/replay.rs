//! `match3 replay`.

use crate::level_desk;

#[test]
fn a_saved_game_is_the_one_that_was_playtested_and_needs_no_level_file() {
    let desk = level_desk();
    let tested =
        desk.json("match3 playtest level.toml --seed 3 --first-game 5 --games 1 --save game.json");
    desk.write("level.toml", "");
    let verified = desk.json("match3 replay game.json");
    assert_eq!(
        verified["score"].as_f64(),
        tested[0]["score_per_game"].as_f64()
    );
    assert_eq!(
        (&verified["level"], &verified["game"]),
        (&"level".into(), &5.into())
    );
    let shown = desk.ok("match3 replay game.json");
    assert_eq!(verified["moves_played"], shown.matches("Next: row").count());
    assert!(shown.lines().last().unwrap().starts_with("Verified"));
}

#[test]
fn a_changed_replay_and_another_kind_of_file_are_refused() {
    let desk = level_desk();
    desk.ok("match3 playtest level.toml --games 1 --save game.json");
    desk.write(
        "game.json",
        desk.read("game.json").replace("\"score\":", "\"score\":1"),
    );
    assert!(
        desk.refused("match3 replay game.json")
            .contains("another result")
    );
    assert!(
        desk.refused("match3 replay level.toml")
            .contains("no valid replay")
    );
}
