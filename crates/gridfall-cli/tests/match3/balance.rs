//! `match3 calibrate`, `tune` and `compare`.

use std::fs;

use serde_json::Value;

use crate::desk::Desk;

fn level(moves: u32, red: u32) -> String {
    let rows = "  ......\n".repeat(6);
    format!(
        "# A draft.\ncolors = 5\nmoves   = {moves} # tight\nlayout = \"\"\"\n{rows}\"\"\"\n\n\
         [goals]\nred = {red} # berries\n"
    )
}

/// A folder to work in, which holds an episode of three levels in `ep`.
fn episode_desk() -> Desk {
    let desk = Desk::new();
    fs::create_dir(desk.path("ep")).unwrap();
    for (name, red) in [("a", 14), ("b", 20), ("c", 28)] {
        desk.write(&format!("ep/{name}.toml"), level(8, red));
    }
    desk
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn calibrate_recovers_the_skill_and_lists_the_odd_level_first() {
    let desk = episode_desk();
    let played = desk.json("match3 playtest ep --skill 0.3 --seed 8");
    let [a, b, c] = [0, 1, 2].map(|index| &played[index]["wins"]);
    let players = format!("level,attempts,wins\nep/a.toml,1000,{a}\nB,1000,{b}\nc,1000,{c}\n");
    desk.write("players.csv", &players);
    let fit = desk.json("match3 calibrate ep --players players.csv");
    assert!((number(&fit["skill"]) - 0.3).abs() < 0.05, "{fit}");
    assert!(number(&fit["held_out_error"]) < 0.05);

    desk.write("ep/d.toml", level(8, 15));
    desk.write("ep/e.toml", level(8, 15));
    desk.write("players.csv", players + "d,1000,400\nold,5,1\n");
    let ran = desk.run("match3 calibrate ep --players players.csv");
    assert!(ran.err.contains("none of the levels: `old`") && ran.err.contains("figures: `e`"));
    let text = ran.ok();
    let listed = text.split_once("difference\n").unwrap().1;
    assert!(listed.starts_with("d "), "{text}");

    desk.write("players.csv", "level,win_rate\na,45\n");
    let refused = desk.refused("match3 calibrate ep --players players.csv");
    assert!(refused.contains("players.csv:2:3") && refused.contains("45%"));
}

#[test]
fn tune_changes_only_values_and_only_with_write() {
    let desk = episode_desk();
    let windows = format!("\u{feff}{}", level(30, 60).replace('\n', "\r\n"));
    desk.write("ep/a.toml", &windows);
    fs::remove_file(desk.path("ep/b.toml")).unwrap();
    let json = r#"{"colors": 5, "moves": 8, "target_win_rate": 0.9,
        "layout": ["......", "......", "......", "......"], "goals": {"red": 30}}"#;
    desk.write("ep/b.json", json);
    desk.write("targets.csv", "level,target_win_rate\na,70%\nb,0.4\n");
    let command = "match3 tune ep --targets targets.csv --moves 6..12 --games 3000";
    let planned = desk.json(command);
    assert_eq!(
        (desk.read("ep/a.toml"), &*desk.read("ep/b.json")),
        (windows.clone(), json)
    );
    assert_eq!(planned[2]["reason"], "it has no target win rate.");

    let done = desk.json(&format!("{command} --write"));
    assert_eq!(done[0]["changes"], planned[0]["changes"]);
    let [moves, red, stars] = [0, 1, 2].map(|index| &done[0]["changes"][index]["to"]);
    let stars = stars.to_string().replace(',', ", ");
    let expected = windows
        .replace(
            "= 30 # tight",
            &format!("= {moves} # tight\r\nstars = {stars}"),
        )
        .replace("= 60 #", &format!("= {red} #"));
    assert_eq!(desk.read("ep/a.toml"), expected);
    assert_eq!(desk.read("ep/c.toml"), level(8, 28));
    let played = desk.json("match3 playtest ep --seed 5 --games 4000");
    for (index, target) in [(0, 0.7), (1, 0.4)] {
        assert!((number(&played[index]["win_rate"]) - target).abs() < 0.03);
    }
    assert_eq!(played[1]["target_win_rate"], 0.4);
    let again = desk.json(command);
    assert!(
        [0, 1]
            .iter()
            .all(|&index| again[index]["changes"] == Value::Array(vec![]))
    );
}

#[test]
fn a_level_that_misses_says_why_and_the_others_go_on() {
    let desk = episode_desk();
    desk.write("ep/a.toml", level(8, 22));
    desk.write("ep/c.toml", level(8, 14));
    desk.write("ep/b.toml", "colors = 1");
    let target = &desk.json("match3 playtest ep/c.toml --games 2000")[0]["win_curve"][8];
    let flags = format!("--target-win-rate {target} --games 2000 --vary moves --moves 5..9");
    let ran = desk.run(&format!("match3 tune ep {flags} --write"));
    assert!(ran.code == 2 && ran.err.contains("b.toml:1:10"), "{ran:?}");
    for words in [
        "a: it is too hard",
        "It would take a limit of 1",
        "moves 8 -> 9, stars",
    ] {
        assert!(ran.out.contains(words), "{}", ran.out);
    }
    assert_eq!(desk.read("ep/a.toml"), level(8, 22));
    assert!(desk.read("ep/c.toml").contains("moves   = 9 # tight"));
}

/// Its cascades never settle, so that it takes all day.
#[cfg(unix)]
fn endless_level() -> String {
    let layout = ["................"; 16];
    format!("colors = 3\nmoves = 20\nlayout = {layout:?}\ngoals.red = 4294967295")
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_a_slow_search_on_any_number_of_threads() {
    let desk = Desk::new();
    desk.write("slow.toml", endless_level());
    let flags = "--bot search --budget 10000 --threads 1024 --report page.html";
    for command in ["playtest slow.toml", "compare slow.toml slow.toml"] {
        let child = desk.spawn(&format!("match3 {command} {flags}"));
        // The report's draft shows that the signal's handler is in place.
        while desk.names().len() < 2 {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        std::thread::sleep(std::time::Duration::from_millis(100));
        crate::desk::send(&child, nix::sys::signal::SIGINT);
        let ran = crate::desk::Ran::from(child.wait_with_output().unwrap());
        assert_eq!((ran.code, desk.names()), (130, vec!["slow.toml".into()]));
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_each_file_whole() {
    let desk = episode_desk();
    let endless = endless_level();
    desk.write("ep/b.toml", &endless);
    let child = desk.spawn("match3 tune ep --target-win-rate 0.5 --games 3000 --write --json");
    while desk.read("ep/a.toml") == level(8, 14) {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    crate::desk::send(&child, nix::sys::signal::SIGINT);
    let ran = crate::desk::Ran::from(child.wait_with_output().unwrap());
    let reports: Vec<Value> = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(
        (ran.code, reports.len(), &reports[0]["written"]),
        (130, 1, &true.into())
    );
    assert_eq!(
        (desk.read("ep/b.toml"), desk.read("ep/c.toml")),
        (endless, level(8, 28))
    );
    assert_eq!(fs::read_dir(desk.path("ep")).unwrap().count(), 3);
}

#[test]
fn compare_pairs_two_folders_and_overlays_their_curves() {
    let desk = episode_desk();
    fs::create_dir(desk.path("new")).unwrap();
    desk.write("new/a.toml", level(8, 14));
    desk.write("new/z.toml", format!("name = 'c'\n{}", level(10, 28)));
    let ran = desk.run("match3 compare ep new --games 300 --report page.html");
    assert!(ran.err.contains("no partner: `ep/b.toml`") || cfg!(windows));
    let table = ran.ok();
    assert!(
        table.contains("same level\nc ") && table.ends_with("B is easier\n"),
        "{table}"
    );
    let page = desk.read("page.html");
    assert_eq!(page.matches("<figure>").count(), 3);
    assert!(page.contains("A, limit 8") && page.contains("B, limit 10"));

    let pair = &desk.json("match3 compare ep/b.toml ep/c.toml --games 300")[0];
    let alone = &desk.json("match3 playtest ep/c.toml --games 300")[0];
    assert_eq!((&pair["b"], &pair["significant"]), (alone, &true.into()));
    assert!(number(&pair["difference_high"]) < 0.0);
    assert!(
        desk.ok("match3 compare ep/b.toml ep/c.toml")
            .contains("\nB   % ")
    );
}

#[test]
fn bad_flags_are_refused_before_any_work() {
    let desk = episode_desk();
    desk.write("empty.csv", "level,target_win_rate\n");
    for (command, words) in [
        ("playtest ep --skill 1.5", "from 0 to 1"),
        ("playtest ep --skill -1", "from 0 to 1"),
        (
            "playtest ep --skill 0.5 --bot random",
            "cannot be used with",
        ),
        ("playtest ep/a.toml --save-game lost", "--save"),
        (
            "playtest ep/a.toml --save a.json --save-game drawn",
            "no_legal_swap",
        ),
        ("tune ep", "no level has a target"),
        ("tune ep --target-win-rate 0.5 --moves 30..10", "15..30"),
        (
            "tune ep --target-win-rate 0.5 --moves 5..9 --vary goals",
            "--moves needs",
        ),
        (
            "tune ep --target-win-rate 0.5 --vary colors",
            "moves, goals, weights",
        ),
        ("tune - --target-win-rate 0.5 --write", "not standard input"),
        ("tune ep --targets empty.csv", "empty.csv has no rows"),
        ("tune ep --targets missing.csv", "cannot read missing.csv"),
        ("calibrate ep --players ep/a.toml", "level,attempts,wins"),
        ("compare ep missing", "cannot read missing"),
    ] {
        let refused = desk.refused(&format!("match3 {command}"));
        assert!(refused.contains(words), "{command}: {refused}");
    }
}
