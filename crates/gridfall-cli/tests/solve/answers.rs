//! Flags, streams and diagnostics.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::time::Duration;

use serde_json::{Value, json};

use crate::desk::{Desk, run};
use crate::{example, many_blocks};

#[test]
fn drop_takes_other_sizes_and_clears_lines() {
    let input = "000\n000\n011\n0000\n0010\n0010\n0000\n-1\n";
    assert_eq!(run("drop --size 3x3", input).ok(), "0 0 0\n1 0 0\n1 1 1\n");
    let args = "drop --size 3x3 --clear-lines --json";
    let expected = json!({
        "board": [[0, 0, 0], [0, 0, 0], [1, 0, 0]],
        "cells": [{"row": 2, "column": 1}, {"row": 3, "column": 1}],
        "supports": [],
        "on_floor": true,
        "cleared_rows": [3],
    });
    assert_eq!(
        serde_json::from_str::<Value>(&run(args, input).ok()).unwrap(),
        expected
    );
}

#[test]
fn clear_takes_other_runs_and_cascades() {
    let column = "4294967295\n1\n1\n4294967295\n5\n";
    let args = "clear --size 5x1 --min-run 2";
    assert_eq!(run(args, column).ok(), "4294967295\n0\n0\n4294967295\n5\n");
    let args = format!("{args} --cascade");
    assert_eq!(run(&args, column).ok(), "0\n0\n0\n0\n5\n");

    let wave = |row, color: u32| {
        let run =
            json!({"row": row, "column": 1, "direction": "vertical", "length": 2, "color": color});
        json!({"runs": [run], "cleared": 2})
    };
    let expected = json!({"board": [[0], [0], [0], [0], [5]], "cleared": 4, "waves": [wave(2, 1), wave(3, u32::MAX)]});
    let json = run(&format!("{args} --json"), column).ok();
    assert_eq!(serde_json::from_str::<Value>(&json).unwrap(), expected);
}

#[test]
fn holes_json_has_exact_areas_above_64_bits() {
    let json = run("holes --json", &example("holes")).ok();
    let last = r#"{"block":6,"left":6,"right":8,"bottom":2,"top":5,"holes":[{"kind":"left-foot","area":1},{"kind":"bottom-right","area":2}]}"#;
    assert_eq!(json.lines().last(), Some(last));

    let towers = "-1000000000 -999999999 1000000000\n999999999 1000000000 1000000000\n".repeat(11);
    let json = run("holes --json", &(towers + "-1000000000 1000000000 1\n")).ok();
    let area = 11_000_000_000u128 * 1_999_999_998;
    assert!(area > u64::MAX.into());
    assert!(json.ends_with(&format!(
        "\"top\":11000000001,\"holes\":[{{\"kind\":\"bottom\",\"area\":{area}}}]}}\n"
    )));
}

#[test]
fn holes_answers_each_line_before_the_next_comes() {
    for (first, end) in [
        ("3\n", "\n"),
        ("", "\r"),
        ("Sample\r\n3\r\n", " # note\r\n\r\n"),
    ] {
        let desk = Desk::new();
        let mut child = desk.spawn("holes");
        let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, answers) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(stdout)
                .lines()
                .try_for_each(|line| sender.send(line.unwrap()))
        });
        write!(stdin, "{first}").unwrap();
        for (block, answer) in [("0 1 1", "0"), ("2 3 1", "0"), ("0 3 1", "1")] {
            write!(stdin, "{block}{end}").unwrap();
            // The time only turns a hang into a failure.
            assert_eq!(
                answers.recv_timeout(Duration::from_secs(60)).as_deref(),
                Ok(answer)
            );
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let desk = Desk::new();
    desk.write("blocks", many_blocks(100_000));
    let mut child = desk.spawn("holes blocks");
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), &output.stderr[..]),
        (Some(0), &b""[..])
    );
}

#[test]
fn an_error_shows_its_place_after_the_answers_so_far() {
    let ran = run("holes", "Sample Input\n2\n1 3 2\n4 7 1,000\n");
    let expected = "\
note: skipped the title on line 1: Sample Input
error: `1,000` could be one number or two
 --> standard input:4:5
  |
4 | 4 7 1,000
  |     ^^^^^
  |
  = help: write whole numbers without commas, and use one kind of separator in a line
";
    assert_eq!((ran.code, &*ran.out, &*ran.err), (2, "0\n", expected));

    let far = run("clear", &format!("1 501\n{}x\x1b[2J\n", "1 ".repeat(500)));
    assert!(
        far.err.contains("standard input:2:1002\n") && !far.err.contains('\x1b'),
        "{}",
        far.err
    );
}

#[test]
fn strict_passes_the_examples_and_refuses_crlf() {
    for problem in ["drop", "clear", "holes"] {
        let input = example(problem);
        assert_eq!(
            run(&format!("{problem} --strict"), &input).ok(),
            run(&format!("{problem} -"), &input).ok()
        );
        assert_eq!(
            run(&format!("{problem} --strict"), &input.replace('\n', "\r\n")).code,
            2
        );
    }
}

#[test]
fn every_command_has_an_example_in_its_help() {
    let mut commands = vec![String::new()];
    let mut examples = 0;
    while let Some(command) = commands.pop() {
        let help = run(&format!("{command}--help"), "").ok();
        let Some((_, listed)) = help.split_once("\nCommands:\n") else {
            assert!(
                help.split_once("\nExample")
                    .is_some_and(|(_, shown)| shown.contains(&format!("gridfall {command}"))),
                "{help}"
            );
            examples += 1;
            continue;
        };
        let lines = listed.lines().take_while(|line| !line.is_empty());
        let names = lines.filter_map(|line| line[2..].split(' ').next());
        let names = names.filter(|name| !["", "help"].contains(name));
        commands.extend(names.map(|name| format!("{command}{name} ")));
    }
    assert!(examples >= 15);
    assert!(run("completions bash", "").ok().contains("--clear-lines"));
}
