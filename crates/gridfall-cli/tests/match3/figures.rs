//! What `match3 playtest` tells beyond win rates: endings, single games, and the report's charts.

use std::fs;

use crate::desk::Desk;
use crate::{LEVEL, level_desk};

/// Two games in five run out of legal swaps here.
const STUCK: &str = "colors = 7\nmoves = 15\nlayout = ['....', '....', '....']
goals.score = 900\nrules.specials = false";

#[test]
fn every_ending_is_counted_and_no_goal_is_blamed_for_it() {
    let desk = Desk::new();
    desk.write("stuck.toml", STUCK);
    let result = &desk.json("match3 playtest stuck.toml")[0];
    let endings = result["endings"].as_object().unwrap();
    assert_eq!(
        endings.values().filter_map(|n| n.as_u64()).sum::<u64>(),
        1000
    );
    assert_eq!(endings["won"], result["wins"]);
    let stuck = endings["no_legal_swap"].as_u64().unwrap();
    assert!((350..450).contains(&stuck));

    let (goal, late) = (
        &result["goals"][0],
        endings["out_of_moves"].as_f64().unwrap(),
    );
    assert_eq!(goal["out_of_moves_rate"], late / 1000.0);
    let column = format!("score {:.1}%  no legal swap {stuck}", late / 10.0);
    let count = format!("{stuck} of 1000 games ended with no legal swap");
    let table = desk.ok("match3 playtest stuck.toml --report page.html");
    for text in [table, desk.read("page.html").replace("</td><td>", "  ")] {
        assert!(text.contains(&column) && text.contains(&count), "{text}");
    }
    let csv = desk.ok("match3 playtest stuck.toml --csv");
    assert!(
        csv.contains("ended_no_legal_swap") && csv.contains(&format!("\"no_legal_swap {stuck}\""))
    );
}

#[test]
fn a_row_for_each_game_leads_to_its_replay() {
    let desk = Desk::new();
    desk.write("stuck.toml", STUCK);
    let command = "match3 playtest stuck.toml --first-game 5 --games 9000 --bot random";
    let result = &desk.json(&format!("{command} --games-csv games.csv"))[0];
    assert_eq!(*result, desk.json(command)[0]);
    let csv = desk.read("games.csv");
    let rows: Vec<Vec<_>> = csv.lines().map(|line| line.split(',').collect()).collect();
    let column = |name| {
        let index = rows[0].iter().position(|&heading| heading == name).unwrap();
        rows[1..]
            .iter()
            .map(move |row| row[index].trim_matches('"'))
    };
    assert!(
        column("game")
            .map(|game| game.parse::<u64>().unwrap())
            .eq(5..9005)
    );
    assert_eq!(
        result["wins"],
        column("status").filter(|&it| it == "won").count()
    );

    for (which, status) in [("won", "won"), ("no_legal_swap", "no_legal_swap")] {
        desk.ok(&format!("{command} --save game.json --save-game {which}"));
        let replay: serde_json::Value = serde_json::from_str(&desk.read("game.json")).unwrap();
        let row = column("status").position(|it| it == status).unwrap();
        assert_eq!(
            (&replay["game"], &replay["result"]["status"]),
            (&(row + 5).into(), &status.into())
        );
        assert_eq!(
            replay["result"]["score"].to_string(),
            column("score").nth(row).unwrap()
        );
    }
    let ran = desk.run(&format!("{command} --save none.json --save-game undealt"));
    ran.assert_refused("none of 9000 games");
    assert!(!desk.path("none.json").exists());
}

#[test]
fn levels_of_one_name_are_told_apart_by_their_files() {
    let desk = level_desk();
    for file in ["x.toml", "y.toml"] {
        desk.write(file, format!("name = 'Twin'\n{LEVEL}"));
    }
    let table = desk.ok("match3 playtest . --games 20 --target-win-rate 0.5 --report page.html");
    let separator = std::path::MAIN_SEPARATOR;
    for label in ["x", "y"].map(|file| format!("Twin (.{separator}{file}.toml)")) {
        assert_eq!(table.matches(&label).count(), 2, "{table}");
        assert!(desk.read("page.html").contains(&format!(">{label}</text>")));
    }
    assert!(table.contains("\nlevel: for a win rate"));
}

#[test]
fn a_folder_gives_its_json_levels_but_not_its_replays() {
    let desk = level_desk();
    let json = r#"{"colors": 5, "moves": 4, "layout": ["....", "...."], "meta": {"by": "Ana"}}"#;
    desk.write("other.json", json);
    desk.ok("match3 playtest other.json --games 1 --save game.json");
    desk.write("results.json", "");
    let results = desk.json("match3 playtest . --games 5");
    assert_eq!(
        (&results[1]["meta"]["by"], results.get(2)),
        (&"Ana".into(), None)
    );
    fs::write(desk.path("other.json"), &json[..40]).unwrap();
    desk.run("match3 playtest . --games 5")
        .assert_refused("other.json:1:");
}

#[test]
fn the_heat_map_shows_goals_alone_on_one_scale_with_rulers() {
    let desk = Desk::new();
    // The crate is no goal, and the jelly in the corner lies under more layers than moves remove.
    let text = "colors = 5\nmoves = 2\nlayout = ['......', '......', 'X....7']
        legend.X = { jelly = 1, crate = 7 }\ngoals.jelly = 'all'";
    desk.write("hard.toml", text);
    desk.write("easy.toml", LEVEL);
    desk.write("targets.csv", "level,target_win_rate\nhard,0.3\neasy,0.6");
    desk.ok("match3 playtest hard.toml easy.toml --targets targets.csv --report page.html");
    let page = desk.read("page.html");
    let map = |after: &str| after.split_once("</figure>").unwrap().0.to_owned();
    let maps: Vec<_> = page.split("left unfinished").skip(1).map(map).collect();
    assert!(
        maps[0].contains("row 3, column 1: 100.0%") && maps[0].contains("row 3, column 6: 0.0%")
    );
    assert!(maps[0].contains(">3</text>") && maps[0].contains(">6</text>"));
    // Only the scale has the darkest shade, on a level whose jelly is mostly cleared.
    assert_eq!(
        maps.iter()
            .map(|map| map.matches("75% 35%").count())
            .collect::<Vec<_>>(),
        [2, 1]
    );
    assert!(page.contains("hard: target 30.0%") && page.contains("easy: win rate"));
}
