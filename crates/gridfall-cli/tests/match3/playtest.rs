//! `match3 playtest`.

use crate::{LEVEL, level_desk};

#[test]
fn the_output_is_the_same_on_any_number_of_threads() {
    let desk = level_desk();
    for format in ["--json", "--csv", "--bot search --budget 9"] {
        let on = |threads| {
            desk.ok(&format!(
                "match3 playtest level.toml --games 200 {format} --threads {threads}"
            ))
        };
        assert_eq!(on(1), on(3));
    }
}

#[test]
fn ranges_of_games_add_up() {
    let desk = level_desk();
    let wins = |range| {
        desk.json(&format!("match3 playtest level.toml {range}"))[0]["wins"]
            .as_u64()
            .unwrap()
    };
    assert_eq!(
        wins("--games 30") + wins("--first-game 30 --games 70"),
        wins("--games 100")
    );
}

#[test]
fn a_level_without_goals_has_no_win_rate() {
    let desk = level_desk();
    desk.write("free.toml", LEVEL.split("[goals]").next().unwrap());
    let result = &desk.json("match3 playtest free.toml --games 50 --bot random")[0];
    assert_eq!(
        (&result["level"], &result["games"]),
        (&"free".into(), &50.into())
    );
    assert!(result.get("win_rate").unwrap().is_null());
    assert!(
        ["cleared_per_move", "waves_per_move", "dead_rate"]
            .iter()
            .all(|key| result[key].is_f64())
    );
    let table = desk.ok("match3 playtest free.toml --target-win-rate 0.4 --report report.html");
    assert!(table.contains("has no goals") && !desk.read("report.html").contains("NaN"));
}

#[test]
fn the_recommended_limit_is_the_lowest_that_reaches_the_target() {
    let desk = level_desk();
    let advice = desk.json("match3 playtest level.toml --target-win-rate 70%");
    let moves = advice[0]["recommended_moves"].as_u64().unwrap();
    let rate_at = |moves: u64| {
        desk.write(
            "tuned.toml",
            LEVEL.replace("moves = 8", &format!("moves = {moves}")),
        );
        desk.json("match3 playtest tuned.toml")[0]["win_rate"]
            .as_f64()
            .unwrap()
    };
    assert!(rate_at(moves - 1) < 0.7 && rate_at(moves) >= 0.7);
    assert!(
        desk.ok("match3 playtest level.toml --target-win-rate 0.7")
            .contains(&format!("set moves = {moves},"))
    );
    let table = desk.ok("match3 playtest level.toml --target-win-rate 1 --max-moves 9");
    assert!(table.contains("no limit up to 9 moves reaches"), "{table}");
}

#[test]
fn a_folder_is_read_in_natural_order_and_a_bad_level_loses_no_other() {
    let desk = level_desk();
    for name in ["level10.toml", "level9.TOML"] {
        desk.write(name, LEVEL);
    }
    for name in ["level5.toml", "._level9.toml", "notes.txt"] {
        desk.write(name, "colors = 1");
    }
    let ran = desk.run("match3 playtest . missing.toml --games 5 --json");
    let results: Vec<serde_json::Value> = serde_json::from_str(&ran.out).unwrap();
    let names: Vec<_> = results.iter().map(|result| &result["level"]).collect();
    assert_eq!(names, ["level", "level9", "level10"]);
    assert_eq!(
        (ran.code, ran.err.matches("error: ").count()),
        (2, 2),
        "{}",
        ran.err
    );
    assert!(ran.err.contains("level5.toml:1:10") && ran.err.contains("missing.toml"));
}

#[test]
fn the_csv_holds_every_figure_of_the_json() {
    let desk = level_desk();
    let command = "match3 playtest level.toml --target-win-rate 0.5";
    let (json, csv) = (desk.json(command), desk.ok(&format!("{command} --csv")));
    let rows: Vec<Vec<_>> = csv.lines().map(|line| line.split(',').collect()).collect();
    let field = |key: &str| rows[1][rows[0].iter().position(|&heading| heading == key).unwrap()];
    for (key, value) in json[0]
        .as_object()
        .unwrap()
        .iter()
        .filter(|(_, value)| !value.is_array())
    {
        match value.as_f64() {
            Some(number) => assert!(
                (field(key).parse::<f64>().unwrap() - number).abs() < 1e-9,
                "{key}"
            ),
            None => assert_eq!(
                field(key).trim_matches('"'),
                value.as_str().unwrap_or(""),
                "{key}"
            ),
        }
    }
    assert_eq!(field("win_rate_at_8"), field("win_rate"));
    assert_eq!(
        field("fail_rate_red"),
        json[0]["goals"][0]["fail_rate"].to_string()
    );
    assert_eq!(rows[0].len(), rows[1].len());
}

#[test]
fn the_report_has_every_chart_and_loads_nothing() {
    let desk = level_desk();
    desk.ok("match3 playtest level.toml --report report.html");
    let page = desk.read("report.html");
    assert_eq!(page.matches("<figure>").count(), 5);
    assert!(
        ["src=", "<link", "url(", "@import", "NaN"]
            .iter()
            .all(|word| !page.contains(word))
    );
}

#[test]
fn bad_flags_are_refused_before_any_work() {
    let desk = level_desk();
    for (flags, words) in [
        ("--games 0", "--games"),
        ("--bot best", "random, greedy, search"),
        ("--budget 5", "goes with --bot search"),
        ("--target-win-rate 40", "0.4 or 40%"),
        ("--target-win-rate NaN", "0.4 or 40%"),
        ("--max-moves 300001", "--max-moves"),
        ("--json --csv", "cannot be used with"),
        ("--report level.toml", "would replace a level"),
        ("level.toml --save game.json", "one level"),
        (
            "--games 99999999999 --report missing/report.html",
            "cannot write",
        ),
    ] {
        assert!(
            desk.refused(&format!("match3 playtest level.toml {flags}"))
                .contains(words),
            "{flags}"
        );
    }
}
