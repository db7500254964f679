//! Levels in JSON, their schema, and the levels that the manual shows.

use crate::desk::repository;
use crate::level_desk;

#[test]
fn a_level_printed_as_json_is_shown_the_same() {
    let desk = level_desk();
    desk.write("other.json", desk.ok("match3 show level.toml --json"));
    assert_eq!(
        desk.ok("match3 show other.json --seed 4"),
        desk.ok("match3 show level.toml --seed 4")
    );
}

#[test]
fn a_flag_replaces_a_replay_but_never_a_level() {
    let desk = level_desk();
    let level = desk.ok("match3 show level.toml --json");
    desk.write("other.json", &level);
    let save = |file| format!("match3 playtest level.toml --games 1 --save {file}");
    assert!(
        desk.refused(&save("other.json"))
            .contains("would replace a level")
    );
    assert_eq!(desk.read("other.json"), level);
    desk.ok(&save("game.json"));
    desk.ok(&save("game.json"));
}

#[test]
fn the_schema_is_the_one_that_the_example_names() {
    let desk = level_desk();
    let read = |name: &str| std::fs::read_to_string(repository(name)).unwrap();
    let example: serde_json::Value =
        serde_json::from_str(&read("examples/elements/12-factory.json")).unwrap();
    let named = format!("examples/elements/{}", example["$schema"].as_str().unwrap());
    assert_eq!(desk.ok("match3 schema"), read(&named));
}

#[test]
fn every_kind_in_the_table_for_porting_loads() {
    let page = std::fs::read_to_string(repository("docs/porting.md")).unwrap();
    let kinds: Vec<_> = page
        .split('`')
        .filter(|code| code.starts_with("{ place"))
        .collect();
    assert!(kinds.len() > 10);
    let desk = level_desk();
    for kind in kinds {
        let level = format!(
            "colors = 5\nmoves = 8\nlayout = ['....', '.x..', '....']
            kinds = {{ it = {kind}, chocolate.place = 'cell' }}\nlegend.x.it = 1"
        );
        desk.feed("match3 show --seed 1", &level).ok();
    }
}
