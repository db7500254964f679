//! The solver against published answers, and its refusals.
//!
//! The counts in `cases.jsonl`, and those of the covers and the setup, are the answers of
//! knewjade/solution-finder 1.43. The one for TETR.IO's kicks is wirelyre/tetra-tools's.

mod patterns;

use gridfall::Runner;
use gridfall::stacker::solve::{Build, DropMode, PerfectClear, Shape, SolveError, Solver};
use gridfall::stacker::{Field, Fill, Kicks, Piece, Rules, fumen};
use serde::Deserialize;

const OPENER: &str = "XXX_____XX\nXXX____XXX\nXXX___XXXX\nXXX____XXX";

#[derive(Deserialize)]
struct Case {
    name: String,
    rows: Vec<String>,
    lines: usize,
    pattern: String,
    hold: bool,
    drop: String,
    kicks: String,
    success: usize,
    total: usize,
    unique_paths: Option<usize>,
    minimal_paths: Option<usize>,
    strict_minimal: Option<usize>,
}

fn ask(
    solver: Solver,
    board: &str,
    lines: usize,
    pattern: &str,
) -> Result<PerfectClear, SolveError> {
    solver.perfect_clear(&board.parse().unwrap(), lines, &pattern.parse().unwrap())
}

fn build(text: &str) -> Result<Build, SolveError> {
    Build::from_pages(&fumen::decode(text).unwrap())
}

#[test]
fn every_published_count_holds() {
    let runner = Runner::new(2);
    for line in include_str!("cases.jsonl").lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let rules = Rules::GUIDELINE.with_kicks(Kicks::named(&case.kicks).unwrap());
        let drop = DropMode::ALL.iter().find(|mode| mode.name() == case.drop);
        let solver = Solver::new(rules.unwrap())
            .with_drop(*drop.unwrap())
            .with_hold(case.hold);
        let problem = ask(solver, &case.rows.join("\n"), case.lines, &case.pattern).unwrap();
        let (chance, name) = (problem.chance(&runner), &case.name);
        assert_eq!(
            (chance.success(), chance.total()),
            (case.success, case.total),
            "{name}"
        );
        let Some(count) = case.unique_paths else {
            continue;
        };
        let solutions = problem.solutions(&runner).unwrap();
        assert_eq!(solutions.all().len(), count, "{name}");
        assert!(solutions.chance().failing().eq(chance.failing()), "{name}");
        let undominated = solutions.undominated(|| false).map(|kept| kept.len());
        assert_eq!(undominated, case.minimal_paths, "{name}");
        if let Some(count) = case.strict_minimal {
            let minimal = solutions.minimal(|| false);
            assert_eq!(
                (minimal.chosen().len(), minimal.bound()),
                (count, count),
                "{name}"
            );
        }
    }
}

#[test]
fn tetrios_kicks_serve_more_queues() {
    let problem = ask(Solver::new(Rules::TETRIO), OPENER, 4, "I,*p4").unwrap();
    assert_eq!(problem.chance(&Runner::new(1)).success(), 717);
}

#[test]
fn covers_count_each_any_and_all() {
    let builds = ["v115@vhFRQJUGJKJJvMJTNJGBJ", "v115@vhFRQJPGJKJJGMJTNJ0BJ"];
    let builds = builds.map(|text| build(text).unwrap());
    let cover = Solver::default().cover(&builds, &"*p7".parse().unwrap(), &Runner::new(2));
    let cover = cover.unwrap();
    let chances = [&cover.each()[0], &cover.each()[1], cover.any(), cover.all()];
    assert_eq!(
        chances.map(|chance| chance.success()),
        [1680, 2240, 3108, 812]
    );
    assert_eq!(cover.any().total(), 5040);
}

#[test]
fn more_fumens_than_there_is_memory_for_are_refused() {
    let builds = vec![build("v115@vhFRQJUGJKJJvMJTNJGBJ").unwrap(); 339];
    let cover = Solver::default().cover(&builds, &"*p7,*p7".parse().unwrap(), &Runner::new(1));
    let message = cover.unwrap_err().to_string();
    assert!(message.contains("more than 338 fumens"), "{message}");
}

#[test]
fn setups_are_counted_with_and_without_the_other_pieces() {
    let field = &fumen::decode("v115@2gWpCeWpDe0hQpxhAe4hAe2hJeAgH").unwrap()[0].field;
    let shape = Shape::new(field, Fill::Piece(Piece::I), Some(Fill::Piece(Piece::O))).unwrap();
    let setups = Solver::default().setups(&shape, &"*!".parse().unwrap(), &Runner::new(2));
    let setups = setups.unwrap();
    let completions: usize = setups
        .all()
        .iter()
        .map(|setup| setup.solutions().len())
        .sum();
    assert_eq!((setups.all().len(), completions), (139, 214));
}

#[test]
fn a_question_that_cannot_be_put_says_how_to_mend_it() {
    let refusal = |board, lines, pattern| {
        let error = ask(Solver::default(), board, lines, pattern).unwrap_err();
        error.to_string()
    };
    for (board, lines, pattern, words) in [
        ("", 0, "*", "from 1 to 12 lines"),
        ("", 13, "*", "from 1 to 12 lines"),
        (
            "XX________",
            4,
            "*p7",
            "38 empty cells in the lowest 4 rows",
        ),
        ("XX________", 4, "*p7", "ask for 3 lines"),
        ("X_________", 4, "*p7", "no number of lines fits"),
        ("XXXXXXXXXX", 1, "*p7", "0 empty cells"),
        (
            OPENER,
            2,
            "*p7",
            "4 rows high, more than the 2 lines to clear; ask for 4 lines",
        ),
        (OPENER, 4, "*p3", "takes 4 pieces, and the queues have 3"),
        ("", 12, "*p7", "no queue is that long"),
        ("", 4, "***********", "1977326743 queues"),
        ("", 8, &"*".repeat(22), "558545864083284007 queues"),
    ] {
        let message = refusal(board, lines, pattern);
        assert!(message.contains(words), "{message}");
    }
    let exact = ask(Solver::default(), OPENER, 4, "*p4").unwrap();
    let error = exact.saves(&Runner::new(1)).unwrap_err();
    assert!(error.to_string().contains("queues of 5 pieces"));
}

#[test]
fn a_fumen_that_is_no_build_is_refused() {
    assert_eq!(build("v115@vhAAgH"), Err(SolveError::Pieces));
    let mut pages = fumen::decode("v115@vhFRQJUGJKJJvMJTNJGBJ").unwrap();
    pages[1].piece = pages[0].piece;
    assert!(matches!(
        Build::from_pages(&pages),
        Err(SolveError::Overlap { index: 1, .. })
    ));
    pages[1].field = Field::EMPTY;
    assert!(matches!(
        Build::from_pages(&pages),
        Err(SolveError::EditedPage { index: 1, .. })
    ));
}

#[test]
fn a_canceled_search_leaves_its_queues_undecided() {
    let (problem, runner) = (
        ask(Solver::default(), OPENER, 4, "I,*p4").unwrap(),
        Runner::new(1),
    );
    runner.cancel();
    let solutions = problem.solutions(&runner).unwrap();
    assert!(!solutions.is_complete());
    for chance in [&problem.chance(&runner), solutions.chance()] {
        assert_eq!(
            (chance.success(), chance.failure(), chance.undecided()),
            (0, 0, 840)
        );
    }
}

#[test]
fn a_minimal_set_that_runs_out_of_time_still_serves_every_queue() {
    let problem = ask(Solver::default(), OPENER, 4, "I,*p4").unwrap();
    let solutions = problem.solutions(&Runner::new(1)).unwrap();
    let minimal = solutions.minimal(|| true);
    let served = minimal
        .chosen()
        .iter()
        .flat_map(|&index| solutions.all()[index].chance().succeeding());
    assert_eq!(served.collect::<std::collections::BTreeSet<_>>().len(), 711);
    assert!(!minimal.is_exact() && minimal.bound() <= 24);
}
