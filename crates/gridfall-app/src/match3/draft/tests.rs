//! Changes to a level's text.

use serde_json::json;

use super::*;

const LEVEL: &str = r#"# A note at the top.
colors = 5
moves = 20 # tight
layout = """
  . . . . .
  . x . z .
  . . . . .
  . . . . .
  """ # the board

[legend]
x = { jelly = 3 } # deep
z = { jelly = 4 }
"#;

fn changed(text: &str, change: Value) -> String {
    let change = Change::deserialize(change).unwrap();
    Draft::read(text).unwrap().changed(&change)
}

fn painted(text: &str, cells: &[(usize, usize)], brush: Value) -> String {
    changed(
        text,
        json!({ "change": "paint", "cells": cells, "brush": brush }),
    )
}

fn set(text: &str, path: &[&str], value: impl Into<Value>) -> String {
    changed(
        text,
        json!({ "change": "set", "path": path, "value": value.into() }),
    )
}

fn key(key: &str, value: impl Into<Value>) -> Value {
    json!({ "brush": "key", "key": key, "value": value.into() })
}

fn board(text: &str) -> Grid<Square> {
    let level = text
        .parse()
        .unwrap_or_else(|error| panic!("{error}\n{text}"));
    Game::new(&level, 0, 0).position().board()
}

#[test]
fn a_stroke_changes_its_characters_alone_and_a_second_takes_it_back() {
    let once = painted(LEVEL, &[(1, 0), (1, 2), (9, 9)], key("jelly", 1));
    assert_eq!(once, LEVEL.replace(". x . z", "j x j z"));
    assert_eq!(painted(&once, &[(1, 0), (1, 2)], key("jelly", 1)), LEVEL);
}

#[test]
fn the_legend_gains_new_contents_and_loses_those_that_have_no_comment() {
    let text = painted(LEVEL, &[(1, 1), (1, 3)], key("crate", 2));
    assert!(text.contains(". C . A ."), "{text}");
    let legend = "[legend]
x = { jelly = 3 } # deep
C = { crate = 2, jelly = 3 }
A = { crate = 2, jelly = 4 }
";
    assert!(text.ends_with(legend), "{text}");
}

#[test]
fn built_in_characters_mean_what_the_library_reads_them_as() {
    let level =
        |it: char| format!("colors = 8\nmoves = 5\nlayout = ['{it}....', '.....', '.....']\n");
    for character in legend::BUILT_IN.chars() {
        let contents = Legend::read(None).contents(character);
        let spelled_out = set(&level('Z'), &["legend", "Z"], contents);
        assert_eq!(board(&spelled_out), board(&level(character)));
    }
}

#[test]
fn any_brush_over_any_other_leaves_a_valid_level() {
    let mut brushes = vec![
        json!({ "brush": "erase" }),
        json!({ "brush": "wall", "side": "left" }),
        json!({ "brush": "spawn", "what": "spring", "chance": 0.2 }),
        key("color", "red"),
        key("special", "bomb"),
        key("special", "color_bomb"),
        key("countdown", 9),
    ];
    brushes.extend(["gap", "empty", "entry"].map(|name| key(name, true)));
    brushes.extend(["jelly", "crate", "lock"].map(|name| key(name, 2)));
    brushes.extend(kinds::all(&Value::Null).keys().map(|name| key(name, 1)));
    for first in &brushes {
        let once = painted(LEVEL, &[(2, 2)], first.clone());
        for second in brushes.iter().filter(|&second| second != first) {
            let twice = painted(&once, &[(2, 2)], second.clone());
            board(&twice);
            let cells = Draft::read(&twice).unwrap().sketch().cells;
            let (brush, cell) = (Brush::deserialize(second).unwrap(), Cell::new(2, 2));
            let marks_again = first["brush"] == "spawn" && second["key"] == "entry";
            let is_left = !matches!(brush, Brush::Erase) && !marks_again;
            assert_eq!(brush.is_on(cells.get(cell).unwrap()), is_left, "{twice}");
        }
    }
}

#[test]
fn marking_an_entry_keeps_the_implied_ones() {
    let text = painted(LEVEL, &[(2, 2)], key("entry", true));
    let entries = board(&text).iter().filter(|(_, it)| it.is_entry()).count();
    assert_eq!(entries, 6);
}

#[test]
fn a_level_that_is_not_valid_yet_can_be_painted_further() {
    let half = painted(LEVEL, &[(3, 0)], key("portal_in", "a"));
    assert!(half.parse::<Level>().is_err());
    let whole = painted(&half, &[(0, 4)], key("portal_out", "a"));
    let square = *board(&whole).get(Cell::new(3, 0)).unwrap();
    assert_eq!(square.portal_to(), Some(Cell::new(0, 4)));
}

#[test]
fn keys_and_sizes_change_around_comments() {
    assert_eq!(set(LEVEL, &["moves"], 9), LEVEL.replace("20", "9"));
    let with_goal = set(LEVEL, &["goals", "red"], 3);
    assert_eq!(with_goal, format!("{LEVEL}\n[goals]\nred = 3\n"));
    assert_eq!(set(&with_goal, &["goals", "red"], ()), LEVEL);
    assert_eq!(
        set(LEVEL, &["colors"], ()),
        LEVEL.replace("colors = 5\n", "")
    );
    let noted = with_goal.replace("red", "# Hard.\nred");
    assert!(set(&noted, &["goals", "red"], ()).ends_with("# Hard.\n"));

    let list = "layout = [\n  '..', # top\n  'jj',\n]\n";
    let grown = changed(list, json!({ "change": "resize", "rows": 3, "columns": 3 }));
    assert_eq!(
        grown,
        "layout = [\n  \"...\", # top\n  \"jj.\",\n  \"...\",\n]\n"
    );
}

#[test]
fn a_text_with_no_board_is_no_draft() {
    let wide = format!("layout = '{}'", ".".repeat(17));
    for text in ["", "layout = 3", "layout = ['..', '.']", "= =", &wide] {
        assert!(Draft::read(text).is_none(), "{text}");
    }
}
