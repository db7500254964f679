//! The perfect-clear solver beside other solvers.
//!
//! A peer is a shell command in an environment variable. It gets `chance` or `solutions`, the lines,
//! the board's rows joined by commas, and the pattern. It prints the count, or nothing where it
//! can't answer.

use std::process::Command;

use serde_json::Value;

use crate::timing::{gridfall, race, run};

const PEERS: [&str; 2] = ["PEER_FINDER", "PEER_SOLVER"];

struct Case {
    name: &'static str,
    lines: usize,
    /// Each row, with how many times it stands.
    rows: &'static [(&'static str, usize)],
    pattern: &'static str,
    success: usize,
    solutions: Option<usize>,
}

#[rustfmt::skip]
const CASES: [Case; 8] = [
    Case { name: "two lines", lines: 2, rows: &[], pattern: "*,*p5", success: 360, solutions: Some(6) },
    Case { name: "second clear", lines: 4, rows: &[("____XXXX__", 1), ("____XXXXXX", 2)], pattern: "*p7", success: 4788, solutions: Some(18) },
    Case { name: "6x4 box", lines: 4, rows: &[("XXXX______", 4)], pattern: "*p7", success: 5040, solutions: Some(245) },
    Case { name: "7x4 box", lines: 4, rows: &[("XXX_______", 4)], pattern: "[TSZ]!,*p5", success: 14768, solutions: Some(2022) },
    Case { name: "six lines", lines: 6, rows: SIX_LINES, pattern: "*p7", success: 5038, solutions: Some(51) },
    Case { name: "eight lines", lines: 8, rows: &[("XXXXXX____", 6), ("XXXXXXXX__", 2)], pattern: "*p7", success: 5032, solutions: None },
    Case { name: "empty, 840", lines: 4, rows: &[], pattern: "TILJSZO,*p4", success: 840, solutions: None },
    Case { name: "empty, 5040", lines: 4, rows: &[], pattern: "TILJ,[SZO]!,*p4", success: 5040, solutions: None },
];

const SIX_LINES: &[(&str, usize)] = &[
    ("XX________", 2),
    ("XXX______X", 1),
    ("XXXXXXX__X", 1),
    ("XXXXXX___X", 1),
    ("XXXXXXX_XX", 1),
];

pub(crate) fn solver() {
    for case in &CASES {
        compare(case, "chance", case.success);
        if let Some(count) = case.solutions {
            compare(case, "solutions", count);
        }
    }
    let whole = run(&mut gridfall(
        "stacker pc empty --queue *p7,*p4 --threads 1",
    ));
    assert!(whole.out.contains("(4233600 of 4233600)"));
    println!("  empty, *p7,*p4: {:.1} s", whole.cpu);
}

fn compare(case: &Case, question: &str, expected: usize) {
    let Case {
        name,
        lines,
        pattern,
        ..
    } = case;
    let rows: Vec<&str> = case
        .rows
        .iter()
        .flat_map(|&(row, times)| vec![row; times])
        .collect();
    let board = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&board, rows.join("\n")).unwrap();
    let mut ours = gridfall(&format!(
        "stacker pc --lines {lines} --queue {pattern} --threads 1 --json"
    ));
    ours.arg(board.path())
        .args((question == "solutions").then_some("--solutions"));
    let [ours] = race(5, [ours]);
    let answer: Value = serde_json::from_str(&ours.out).unwrap();
    assert_eq!(answer["success"], case.success);
    assert!(
        answer["solutions"]
            .as_array()
            .is_none_or(|all| all.len() == expected)
    );
    print!("  {name:13}{question:10}{:7.1} ms", ours.cpu * 1e3);
    for (variable, script) in PEERS.map(|name| (name, std::env::var(name).unwrap_or_default())) {
        let mut peer = Command::new("sh");
        peer.args([
            "-c",
            &script,
            variable,
            question,
            &lines.to_string(),
            &rows.join(","),
            pattern,
        ]);
        let peer = run(&mut peer);
        if !peer.out.trim().is_empty() {
            assert_eq!(peer.out.trim(), expected.to_string(), "{variable}");
            print!(
                "  {variable} {:.3} s, {:.1}x",
                peer.cpu,
                peer.cpu / ours.cpu
            );
        }
    }
    println!();
}
