//! Choosing rules, and setting a position.

use serde_json::{Value, json};

use crate::desk::Desk;
use crate::{T_SLOT, fumen_of};

/// The values of `key` among the placements that cover row 0 of column `x`.
fn at_floor(listed: &Value, x: usize, key: &str) -> Vec<Value> {
    let all = listed["placements"].as_array().unwrap().iter();
    let covers = |it: &&Value| it["cells"].as_array().unwrap().contains(&json!([x, 0]));
    all.filter(covers).map(|it| it[key].clone()).collect()
}

#[test]
fn perft_goes_by_the_rules_and_the_kicks() {
    let desk = Desk::with_examples();
    let count = |flags: &str| desk.ok(&format!("stacker perft IOLJ --threads 1 {flags}"));
    assert_eq!(count("--rules tetrio"), "188561\n");
    assert_eq!(count("--rules tetrio --kicks srs"), "188374\n");
    assert_eq!(count("--kicks srs+"), "188561\n");
    assert_eq!(
        count("--kicks examples/stacker/jstris.properties"),
        count("--kicks jstris")
    );
    desk.write("bad.properties", "# mine\nT.NE=(0,0)\nT.NX=(0,0)\n");
    let error = desk.refused("stacker perft T --kicks bad.properties");
    assert!(error.contains("bad.properties:3:1"), "{error}");
}

#[test]
fn moves_judges_spins_by_the_rule_and_can_list_each() {
    let desk = Desk::new();
    desk.write("s.txt", "XXXX__XXXX\nXXX__XXXXX");
    for (flags, spin) in [
        ("--rules guideline", "none"),
        ("--rules tetrio", "mini"),
        ("--rules tetrio --spins t", "none"),
        ("--spins all+", "full"),
    ] {
        let listed = desk.json(&format!("stacker moves s.txt --piece S {flags}"));
        assert_eq!(at_floor(&listed, 3, "spin"), [spin], "{flags}");
    }
    desk.write("t.txt", "_XXXXXXXXX");
    let best = desk.json("stacker moves t.txt --piece T");
    assert_eq!(at_floor(&best, 0, "spins"), [json!(["none", "mini"])]);
    let each = desk.json("stacker moves t.txt --piece T --each-spin");
    assert_eq!(at_floor(&each, 0, "score"), [100, 200]);
}

#[test]
fn moves_takes_a_whole_position() {
    let desk = Desk::new();
    desk.write("well.txt", "XXXXXXXXX_\n".repeat(19));
    let listed = desk.json("stacker moves well.txt --queue OT --hold I --combo 2 --b2b 1");
    assert!(at_floor(&listed, 9, "score").contains(&json!(1200 + 100)));
    assert_eq!(at_floor(&listed, 9, "inputs")[0][0], "hold");
    let losing = |flags: &str| {
        let table = desk.ok(&format!("stacker moves well.txt {flags}"));
        table.matches("(loses)").count()
    };
    // Four squares cover a cell in which a T would appear.
    assert_eq!([losing("--piece O"), losing("--piece O --queue T")], [0, 4]);
}

#[test]
fn moves_takes_its_piece_from_a_quiz_and_passes_over_a_height() {
    let desk = Desk::new();
    desk.write("field.txt", format!("3\n{T_SLOT}"));
    let quiz = fumen_of(T_SLOT, "#Q=[S](T)IO");
    assert_eq!(
        desk.json(&format!("stacker moves {quiz}")),
        desk.json("stacker moves field.txt --piece T")
    );
    assert_eq!(
        desk.json(&format!("stacker moves {quiz} --piece L"))["piece"],
        "L"
    );
}

#[test]
fn several_fumens_are_shown_in_order_with_a_note() {
    let ran = Desk::new().feed("stacker show", "v115@vhAVQJ # a T\nv115@vhARQJ # an I\n");
    assert!(ran.err.contains("found 2 fumens"), "{}", ran.err);
    assert!(ran.ok().contains("Page 2 of 2"));
}
