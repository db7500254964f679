//! The default run passes each right example solution, and catches each wrong one. So does a suite
//! of ten inputs.

use std::fs::File;
use std::process::Command;

use crate::{Desk, Ran, solution, solutions};

/// Checks all example solutions to `problem`. Each has its verdict, and the lines of its input.
fn assert_verdicts(problem: &str, wrong: &[(&str, &str, usize)]) {
    let files = std::fs::read_dir(solutions(problem)).unwrap();
    assert_eq!(files.count(), 1 + wrong.len(), "a solution has no test");
    let desk = Desk::new();
    let report = desk.report(problem, &solution(problem, "right"));
    assert_eq!(report["verdict"], "AC", "{}", report["failure"]["reason"]);
    assert_eq!(report["passed"], report["inputs"]);

    desk.ok(&format!("gen {problem} --suite --count 10 --dir ."));
    // These runs have no time limit, and the wrong solutions would take hours on the largest piles.
    let mut suite = desk.names();
    suite.retain(|name| name.ends_with(".in") && desk.read(name).lines().count() < 3000);

    for &(name, verdict, lines) in wrong {
        let fails = |input: &String| {
            let words = solution(problem, name);
            let stdin = File::open(desk.path(input)).unwrap();
            let ran = Ran::of(Command::new(&words[0]).args(&words[1..]).stdin(stdin));
            ran.out
                .lines()
                .ne(desk.read(&input.replace(".in", ".out")).lines())
        };
        assert!(
            verdict == "TLE" || suite.iter().any(fails),
            "{name} passes the suite"
        );

        let report = desk.report(problem, &solution(problem, name));
        assert_eq!(report["verdict"], verdict, "{name}");
        let failure = &report["failure"];
        assert_eq!(failure["minimal"], verdict != "TLE", "{name}");
        assert_eq!(failure["unstable"], false, "{name}");

        let file = failure["file"].as_str().unwrap();
        let input = desk.read(file);
        assert_eq!(failure["input"], input);
        assert!(input.lines().count() <= lines, "{name}: {input}");
        let solved = desk.run(&format!("{problem} --strict {file}"));
        assert_eq!(solved.out, desk.read(&file.replace(".in", ".out")));
        if problem == "drop" && name != "clears_lines" {
            let full_cells = input[..2 * 150].matches('1').count();
            assert!(full_cells <= 1, "{name}: {input}");
        }
    }
}

#[test]
fn drop() {
    assert_verdicts(
        "drop",
        &[
            ("clears_lines", "WA", 20),
            ("lowest_row_only", "WA", 20),
            ("no_floor", "RE", 20),
            ("stops_the_frame", "WA", 20),
            ("trims_left_columns", "WA", 20),
            ("tunnels", "WA", 20),
        ],
    );
}

#[test]
fn clear() {
    assert_verdicts(
        "clear",
        &[
            ("keeps_the_count", "WA", 1 + 5),
            ("rows_first", "WA", 1 + 3),
            ("short_array", "RE", 1 + 30),
            ("swaps_sides", "WA", 1 + 3),
            ("wraps_around", "WA", 1 + 2),
        ],
    );
}

#[test]
fn holes() {
    assert_verdicts(
        "holes",
        &[
            ("column_by_column", "TLE", 1 + 100_000),
            ("fixed_height", "WA", 1 + 70),
            ("ignores_corners", "WA", 1 + 3),
            ("rests_on_corners", "WA", 1 + 3),
            ("supports_apart", "WA", 1 + 3),
        ],
    );
}
