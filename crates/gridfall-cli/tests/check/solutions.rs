//! The inputs of a default run pass each right example solution, and catch each wrong one. So does
//! a suite of ten inputs.
//!
//! Python takes far longer to start than to answer, so one process answers all of a solution's inputs.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use gridfall::cases::{Case, Mechanic};
use gridfall_app::judge::inputs::Inputs;
use gridfall_app::judge::verdict::{Verdict, judge};

use crate::{Desk, PYTHON, solution, solutions};

const WA: Verdict = Verdict::WrongAnswer;
const RE: Verdict = Verdict::RuntimeError;

/// An example solution that waits for inputs.
struct Example {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Example {
    fn start(problem: Mechanic, name: &str) -> Self {
        let mut command = Command::new(&*PYTHON);
        command.args(["-S", "-c", include_str!("programs/many_inputs.py")]);
        command.arg(solutions(problem.name()).join(format!("{name}.py")));
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = piped.spawn().unwrap();
        let replies = BufReader::new(process.stdout.take().unwrap());
        Self { process, replies }
    }

    fn verdict(&mut self, case: &Case) -> Verdict {
        let (request, mut reply) = (serde_json::to_string(&case.input()).unwrap(), String::new());
        writeln!(self.process.stdin.as_ref().unwrap(), "{request}").unwrap();
        self.replies.read_line(&mut reply).unwrap();
        let output: Option<String> = serde_json::from_str(&reply).unwrap();
        output.map_or(RE, |output| judge(&case.answer(), &output).0)
    }

    fn fails(&mut self, case: &Case) -> bool {
        self.verdict(case) != Verdict::Accepted
    }
}

impl Drop for Example {
    fn drop(&mut self) {
        // This closes its input first, which ends it.
        self.process.wait().unwrap();
    }
}

/// The inputs of a default run, with or without the small cases.
fn default_run(problem: Mechanic, has_time: bool) -> impl Iterator<Item = Case> {
    let mut inputs = Inputs::new(problem, 0, Inputs::usual_count(problem));
    std::iter::from_fn(move || inputs.next(has_time))
}

fn assert_right(problem: Mechanic, name: &str, cases: impl Iterator<Item = Case>) {
    let mut example = Example::start(problem, name);
    for case in cases {
        assert!(!example.fails(&case), "{name}: {}", case.input());
    }
}

/// Checks the `wrong` solutions to `problem`, beside which there are `others`. Each has its
/// verdict, and the most lines of its smallest failing input.
fn assert_caught(problem: Mechanic, others: usize, wrong: &[(&str, Verdict, usize)]) {
    let files = std::fs::read_dir(solutions(problem.name())).unwrap();
    assert_eq!(
        files.count(),
        others + wrong.len(),
        "a solution has no test"
    );
    // These runs have no time limit, and the wrong solutions would take hours on the largest piles.
    let is_cheap = |case: &Case| !case.is_costly();
    let suite: Vec<Case> = problem.suite(0, 10).filter(is_cheap).collect();

    for &(name, verdict, lines) in wrong {
        let mut example = Example::start(problem, name);
        assert!(suite.iter().any(|case| example.fails(case)), "{name}");

        let mut cases = default_run(problem, false).filter(is_cheap);
        let first = cases.find(|case| example.fails(case)).expect(name);
        let (smallest, is_minimal) =
            first.shrink(|cases| cases.into_iter().position(|case| example.fails(&case)));
        let input = smallest.input();
        assert_eq!(
            (example.verdict(&smallest), is_minimal),
            (verdict, true),
            "{name}"
        );
        assert!(input.lines().count() <= lines, "{name}: {input}");
        assert_eq!(problem.case(&input).unwrap().answer(), smallest.answer());
        if problem == Mechanic::Drop && name != "clears_lines" {
            let full_cells = input[..2 * 150].matches('1').count();
            assert!(full_cells <= 1, "{name}: {input}");
        }
    }
}

#[test]
fn the_right_solutions_pass() {
    for &problem in Mechanic::ALL {
        // The small cases of holes are many blocks, and the editorial's solution meets them.
        assert_right(
            problem,
            "right",
            default_run(problem, problem != Mechanic::Holes),
        );
    }
}

#[test]
fn drop() {
    let wrong = [
        ("clears_lines", WA, 20),
        ("lowest_row_only", WA, 20),
        ("no_floor", RE, 20),
        ("stops_the_frame", WA, 20),
        ("trims_left_columns", WA, 20),
        ("tunnels", WA, 20),
    ];
    assert_caught(Mechanic::Drop, 1, &wrong);
}

#[test]
fn clear() {
    let wrong = [
        ("keeps_the_count", WA, 1 + 5),
        ("rows_first", WA, 1 + 3),
        ("short_array", RE, 1 + 30),
        ("swaps_sides", WA, 1 + 3),
        ("wraps_around", WA, 1 + 2),
    ];
    assert_caught(Mechanic::Clear, 1, &wrong);
}

#[test]
fn holes() {
    let wrong = [
        ("fixed_height", WA, 1 + 70),
        ("ignores_corners", WA, 1 + 3),
        ("rests_on_corners", WA, 1 + 3),
        ("supports_apart", WA, 1 + 3),
    ];
    assert_caught(Mechanic::Holes, 2, &wrong);
}

#[test]
fn a_solution_that_visits_every_column_is_right_but_far_too_slow() {
    let (problem, name) = (Mechanic::Holes, "column_by_column");
    assert_right(problem, name, problem.edge_cases().into_iter());
    // Python takes minutes for that many columns. Counting them spares the wait for a time limit.
    let is_too_wide = |case: Case| {
        let width = |line: &str| {
            let mut numbers = line.split(' ').map(|word| word.parse::<u64>().unwrap());
            numbers.next().unwrap().abs_diff(numbers.next().unwrap())
        };
        case.input().lines().skip(1).map(width).sum::<u64>() > 3_000_000_000
    };
    assert!(default_run(problem, false).any(is_too_wide) && problem.suite(0, 10).any(is_too_wide));
}

#[test]
fn the_command_shrinks_and_saves_a_failure_of_each_problem() {
    let desk = Desk::new();
    for (problem, name, verdict, lines) in [
        ("drop", "no_floor", "RE", 20),
        ("clear", "rows_first", "WA", 1 + 3),
        ("holes", "rests_on_corners", "WA", 1 + 3),
    ] {
        let report = desk.report(problem, &solution(problem, name));
        let failure = &report["failure"];
        assert_eq!(report["verdict"], verdict, "{name}");
        assert!(
            failure["minimal"] == true && failure["unstable"] == false,
            "{name}"
        );
        let file = failure["file"].as_str().unwrap();
        let input = desk.read(file);
        assert!(
            failure["input"] == input && input.lines().count() <= lines,
            "{input}"
        );
        let solved = desk.ok(&format!("{problem} --strict {file}"));
        assert_eq!(solved, desk.read(&file.replace(".in", ".out")));
    }
}
