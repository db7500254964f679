//! The `match3` commands, run as a user runs them.

mod balance;
#[path = "../desk/mod.rs"]
mod desk;
mod figures;
mod levels;
mod playtest;
mod replay;

use desk::{Desk, repository};

const LEVEL: &str = "colors = 5\nmoves = 8\nlayout = ['......', '.jjjj.', '..1...', '......']
[goals]\njelly = 'all'\nred = 8\n";

/// A folder to work in, which holds `level.toml`.
fn level_desk() -> Desk {
    let desk = Desk::new();
    desk.write("level.toml", LEVEL);
    desk
}

#[test]
fn show_draws_the_layout_or_points_at_the_fault() {
    let desk = level_desk();
    let shown = desk.ok("match3 show level.toml");
    assert!(
        shown.contains("2 │ ·   ·~  ·~  ·~  ·~  ·  │\n3 │ ·   ·  [1]  ·"),
        "{shown}"
    );
    assert!(shown.contains("Goals: red 8, jelly 4."));
    assert!(
        desk.ok("match3 show level.toml --seed 1")
            .contains("red 0/8")
    );
    desk.write("bad.toml", LEVEL.replace("moves", "movse"));
    let error = desk.refused("match3 show bad.toml");
    assert!(
        error.contains("bad.toml:2:1") && error.contains("did you mean `moves`?"),
        "{error}"
    );
}

#[test]
fn play_needs_a_terminal_and_then_leaves_no_file() {
    let desk = level_desk();
    assert!(
        desk.refused("match3 play --save game.json")
            .contains("needs a terminal")
    );
    assert_eq!(desk.names(), ["level.toml"]);
}

#[test]
fn names_stay_text_in_every_output() {
    let desk = level_desk();
    desk.write(
        "named.toml",
        format!("name = \" =1+2,\\\"<script>\\u001b[2J\\n\"\n{LEVEL}"),
    );
    // Windows allows few of these in a file's name.
    let file = if cfg!(windows) {
        "@a&b.toml"
    } else {
        "@a&b<script>\x1b[2J.toml"
    };
    desk.write(file, LEVEL);
    let mut outputs = Vec::new();
    for level in ["named.toml", file] {
        let playtest = format!("match3 playtest {level} --games 9 --target-win-rate 0.5");
        outputs.push(desk.ok(&format!("{playtest} --report report.html --save game.json")));
        outputs.extend([
            desk.ok(&format!("match3 show {level}")),
            desk.ok("match3 replay game.json"),
        ]);
        desk.ok(&format!("match3 show {level} --picture level.svg"));
        desk.ok("match3 replay game.json --picture game.html");
        for page in ["report.html", "level.svg", "game.html"].map(|name| desk.read(name)) {
            assert!(page.contains("&lt;script&gt;␛[2J") || page.contains("a&amp;b"));
            assert!(!page.contains("<script>␛") && !page.contains("a&b") && !page.contains('\x1b'));
        }
    }
    assert!(
        outputs
            .iter()
            .all(|text| !text.contains('\x1b') && (text.contains("␛[2J") || cfg!(windows)))
    );
    let csv = desk.ok(&format!(
        "match3 playtest named.toml {file} --games 9 --csv"
    ));
    let rows: Vec<_> = csv.lines().collect();
    assert!(
        rows[1].starts_with("\"' =1+2,\"\"<script>␛[2J \",\"named.toml\","),
        "{csv}"
    );
    assert_eq!((rows.len(), rows[2].matches("\"'@a&b").count()), (3, 2));
}

#[test]
fn the_manuals_level_loads() {
    let manual = std::fs::read_to_string(repository("docs/levels.md")).unwrap();
    let desk = level_desk();
    desk.write(
        "manual.toml",
        manual
            .split("```")
            .nth(1)
            .unwrap()
            .trim_start_matches("toml"),
    );
    assert!(desk.ok("match3 show manual.toml").starts_with("Cellar\n"));
}
