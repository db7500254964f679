//! `stacker pc`, `cover` and `setup`, run as a user runs them.

mod desk;

use desk::Desk;
use serde_json::{Value, json};

const OPENER: &str = "stacker pc examples/stacker/opener.txt --queue I,*p4";
const FUMENS: [&str; 2] = ["v115@vhFRQJUGJKJJvMJTNJGBJ", "v115@vhFRQJPGJKJJGMJTNJ0BJ"];

fn length(array: &Value) -> usize {
    array.as_array().unwrap().len()
}

#[test]
fn pc_has_what_is_asked_for_on_any_number_of_threads() {
    let desk = Desk::with_examples();
    let plain = desk.json(OPENER);
    assert_eq!([&plain["success"], &plain["total"]], [711, 840]);
    assert_eq!(length(&plain["failing"]), 129);
    assert!(plain.get("solutions").is_none() && plain.get("minimal").is_none());
    assert_eq!(
        length(&desk.json(&format!("{OPENER} --failing 2"))["failing"]),
        2
    );

    let all = |threads| {
        desk.json(&format!(
            "{OPENER} --solutions --minimal --saves --threads {threads}"
        ))
    };
    let full = all(1);
    assert_eq!(full, all(5));
    assert_eq!(
        [length(&full["solutions"]), length(&full["minimal"])],
        [63, 24]
    );
    assert_eq!([&full["minimal_bound"], &full["undominated"]], [24, 33]);
    assert_eq!(full["saves"].as_object().unwrap().len(), 7);

    for (flags, success) in [
        ("--drop hard", 365),
        ("--rules tetrio", 717),
        ("--kicks srs+", 717),
    ] {
        assert_eq!(desk.json(&format!("{OPENER} {flags}"))["success"], success);
    }
}

#[test]
fn the_minimal_sets_fumens_cover_the_queues_that_succeed() {
    let desk = Desk::with_examples();
    let pc = desk.json(&format!("{OPENER} --minimal"));
    let minimal = pc["minimal"].as_array().unwrap();
    let fumens: Vec<_> = minimal
        .iter()
        .map(|one| one["fumen"].as_str().unwrap())
        .collect();
    desk.write("fumens.txt", fumens.join("\r\n"));
    let cover = desk.json("stacker cover fumens.txt --queue I,*p4");
    assert_eq!(
        (&cover["any"], &cover["failing"]),
        (&pc["success"], &pc["failing"])
    );
    for (index, solution) in minimal.iter().enumerate() {
        assert_eq!(cover["fumens"][index]["success"], solution["success"]);
    }
}

#[test]
fn one_queue_gets_its_moves_and_holds() {
    let desk = Desk::new();
    desk.write("board.txt", "2\nXXXX______\nXXXXXXXX__\n");
    let moves = &desk.json("stacker pc board.txt --queue SIO")["moves"];
    let turn = |at: usize| {
        json!([
            moves[at]["hold"],
            moves[at]["piece"],
            moves[at]["x"],
            moves[at]["y"]
        ])
    };
    assert_eq!(
        [turn(0), turn(1)],
        [json!([true, "I", 4, 1]), json!([false, "O", 8, 0])]
    );
    let failed = desk.json("stacker pc board.txt --queue SIO --no-hold");
    assert_eq!(
        (&failed["failing"], failed.get("moves")),
        (&json!(["SI"]), None)
    );
}

#[test]
fn the_board_may_be_empty_and_patterns_may_come_from_a_file() {
    let desk = Desk::new();
    desk.write("none.txt", "");
    desk.write("queues.txt", "\u{feff}# two lines\r\nT,*p5\r\n[^T],*p5\r\n");
    for board in ["empty", "", "none.txt", "v115@vhAAgH", "-"] {
        let found = desk.json(&format!("stacker pc {board} --lines 2 --queue queues.txt"));
        assert_eq!([&found["success"], &found["total"]], [360, 17640]);
    }
}

#[test]
fn cover_mirrors_and_setup_counts() {
    let desk = Desk::new();
    let cover = desk.json(&format!("stacker cover {} --queue *p7", FUMENS.join(" ")));
    assert_eq!(
        [&cover["any"], &cover["all"], &cover["total"]],
        [3108, 812, 5040]
    );
    let both = desk.json(&format!("stacker cover {} --queue *p7 --mirror", FUMENS[0]));
    let image = &both["fumens"][1];
    assert_eq!(
        json!([image["number"], image["mirrored"], image["success"]]),
        json!([1, true, 1680])
    );
    assert_ne!(image["fumen"], both["fumens"][0]["fumen"]);

    let shape = "v115@2gWpCeWpDe0hQpxhAe4hAe2hJeAgH";
    let setup = desk.json(&format!(
        "stacker setup {shape} --queue *! --fill i --margin O"
    ));
    assert_eq!(
        (length(&setup["solutions"]), &setup["completions"]),
        (139, &json!(214))
    );
}

#[test]
fn a_report_has_a_picture_for_each_solution() {
    let desk = Desk::with_examples();
    desk.ok(&format!(
        "{OPENER} --solutions --minimal --saves --report pc.html"
    ));
    let page = desk.read("pc.html");
    assert_eq!(page.matches("<figure>").count(), 63 + 24);
    assert!(page.contains("84.64% (711 of 840)") && !page.contains("<script"));
    assert!(page.contains("I 29.64% (249 of 840)<br>O "));
}

#[cfg(unix)]
#[test]
fn ctrl_c_gives_what_is_known() {
    let pause = |milliseconds| std::thread::sleep(std::time::Duration::from_millis(milliseconds));
    for flag in ["--saves", "--minimal"] {
        let desk = Desk::new();
        let child = desk.spawn(&format!(
            "stacker pc empty --queue *p7,*p4 {flag} --failing 0 --json --report pc.html"
        ));
        // The report's draft shows that the signal's handler is in place.
        while desk.names().is_empty() {
            pause(10);
        }
        pause(200);
        desk::send(&child, nix::sys::signal::SIGINT);
        let ran = desk::Ran::from(child.wait_with_output().unwrap());
        let known: Value = serde_json::from_str(&ran.out).unwrap();
        assert_eq!((ran.code, &known["complete"]), (130, &json!(false)));
        assert!(known["undecided"].as_u64() > Some(0));
        assert!(desk.read("pc.html").contains("queues are undecided"));
    }
}

#[test]
fn bad_questions_are_refused_with_the_place_and_the_mend() {
    let desk = Desk::new();
    desk.write("odd.txt", "XX________\n");
    desk.write("queues.txt", "*p4\n[TT]*p3\n");
    for (command, words) in [
        ("pc empty --queue T,*p8", "--queue:1:4"),
        ("pc empty --queue queues.txt", "queues.txt:2:3"),
        ("pc empty --queue missing.txt", "cannot read missing.txt"),
        (
            "pc odd.txt --queue *p7",
            "odd.txt: there are 38 empty cells",
        ),
        ("pc empty --queue ***********", "1977326743 queues"),
        (
            "pc empty --queue *p5 --lines 2 --saves",
            "no piece is left over",
        ),
        (
            "pc empty --queue *p5 --lines 2 --report no/pc.html",
            "cannot write",
        ),
        (
            "cover odd.txt --queue *p7",
            "fumen 1: a fumen to cover locks",
        ),
        (
            "setup odd.txt --queue *p7 --fill I",
            "no cell has the color",
        ),
        ("setup odd.txt --queue *p7 --fill X", "can't cover 2 cells"),
        ("setup odd.txt --queue *p7 --fill red", "a color is one of"),
    ] {
        let complaint = desk.refused(&format!("stacker {command}"));
        assert!(complaint.contains(words), "{complaint}");
    }
}
