//! Generated inputs, and their shrinking.

use std::collections::HashSet;

use super::puzzle::Puzzle;
use super::{Case, Generator, Mechanic};
use crate::holes::Survey;
use crate::text::Input;
use crate::{Cell, Size, clear, drop, holes};

/// Panics unless the strict reader takes the case's input.
fn validate(case: &Case) {
    let text = case.input();
    let input = Input::new(text.as_bytes()).strict(true);
    let error = match case.puzzle {
        Puzzle::Drop(_) => drop::Problem::read(input, drop::CONTEST_SIZE).err(),
        Puzzle::Clear(_) => clear::Board::read(input, None).err(),
        Puzzle::Holes(_) => holes::read(input).err(),
    };
    assert!(error.is_none(), "{}: {error:?}", case.name());
}

fn one(generator: Generator) -> Case {
    generator.cases(1).next().unwrap()
}

fn of_kind(mechanic: Mechanic, kind: &str, seed: u64) -> Generator {
    Generator::new(mechanic, seed).kind(kind).unwrap()
}

/// Shrinks `case` while it `fails`, and validates every candidate on the way.
fn shrunk(case: Case, fails: impl Fn(&Case) -> bool) -> (Case, bool) {
    assert!(fails(&case));
    case.shrink(|candidates| candidates.inspect(validate).position(|case| fails(&case)))
}

fn numbers(text: &str) -> Vec<usize> {
    let words = text.split_whitespace();
    words.map(|word| word.parse().unwrap()).collect()
}

#[test]
fn edge_cases_and_series_are_within_the_limits() {
    for &mechanic in Mechanic::ALL {
        assert_eq!(mechanic.edge_cases()[0].name(), "sample");
        mechanic.edge_cases().iter().for_each(validate);
        for count in [0, 1, 2, 3, 9, 300] {
            let series: Vec<Case> = Generator::new(mechanic, 1).cases(count).collect();
            series.iter().for_each(validate);
            assert!(count < 2 || series[count - 1].name() == "largest");
        }
    }
}

#[test]
fn every_kind_is_within_the_limits_at_every_size() {
    for &mechanic in Mechanic::ALL {
        for (kind, _) in mechanic.kinds() {
            for (size, seed) in (1..=30).flat_map(|size| (0..20).map(move |seed| (size, seed))) {
                let generator = of_kind(mechanic, kind, seed);
                let Ok(case) = generator.size(size).map(one) else {
                    assert!(mechanic == Mechanic::Drop && size > 11);
                    continue;
                };
                validate(&case);
                let input = numbers(&case.input());
                match mechanic {
                    Mechanic::Drop => assert!(!input[..(15 - size) * 10].contains(&1)),
                    Mechanic::Holes => assert_eq!(input[0], size),
                    Mechanic::Clear => {
                        let board = Size::of(size, seed as usize + 1);
                        let case = one(generator.board(board).unwrap());
                        validate(&case);
                        assert_eq!(numbers(&case.input())[..2], [size, board.columns()]);
                    }
                }
            }
        }
    }
}

#[test]
fn every_kind_of_pile_seals_holes() {
    for (kind, _) in Mechanic::Holes.kinds() {
        let case = one(of_kind(Mechanic::Holes, kind, 0).size(2000).unwrap());
        let sealed: usize = numbers(&case.answer()).iter().sum();
        // A tower has room for holes at its top alone.
        let least = if kind == "towers" { 5 } else { 100 };
        assert!(sealed > least, "{kind} seals {sealed}");
    }
}

#[test]
fn edge_cases_hold_all_nine_kinds_of_hole() {
    let mut kinds = HashSet::new();
    for case in Mechanic::Holes.edge_cases() {
        let mut survey = Survey::new();
        for block in holes::read(Input::new(case.input().as_bytes())).unwrap() {
            let (_, holes) = survey.place(block).unwrap();
            kinds.extend(holes.iter().map(|hole| hole.kind().name()));
        }
    }
    assert_eq!(kinds.len(), 9);
}

#[test]
fn edge_cases_hold_every_tetromino_at_every_offset() {
    let pattern = |case: &Case| numbers(&case.input())[150..166].to_vec();
    let patterns: HashSet<_> = Mechanic::Drop.edge_cases().iter().map(pattern).collect();
    // Two I with 4 places, the O with 9, and sixteen others with 6.
    assert_eq!(patterns.len(), 2 * 4 + 9 + 16 * 6);
}

#[test]
fn edge_cases_stop_every_piece_by_each_of_its_columns_alone() {
    let mut stops = HashSet::new();
    for case in Mechanic::Drop.edge_cases() {
        let text = case.input();
        let problem = drop::Problem::read(Input::new(text.as_bytes()), drop::CONTEST_SIZE).unwrap();
        let solution = problem.solve();
        let cells = solution.landing().cells();
        let offset = |cell: &Cell| {
            let index = |cell: &Cell| cell.row() * 10 + cell.column();
            index(cell) - index(&cells[0])
        };
        if let [support] = solution.landing().supports() {
            stops.insert((
                cells.iter().map(offset).collect::<Vec<_>>(),
                offset(support),
            ));
        }
    }
    // The columns of I, of O, of T, J and L, and of S and Z, over their turns.
    assert_eq!(stops.len(), 5 + 2 + 3 * 10 + 2 * 5);
}

#[test]
fn a_drop_shrinks_to_the_one_cell_that_matters() {
    let case = one(of_kind(Mechanic::Drop, "largest", 0));
    let rests_high = |case: &Case| numbers(&case.answer())[..40].contains(&1);
    let (case, minimal) = shrunk(case, rests_high);
    let full: usize = numbers(&case.input())[..150].iter().sum();
    assert_eq!((full, minimal), (1, true));
}

#[test]
fn a_board_shrinks_to_one_run() {
    let case = one(of_kind(Mechanic::Clear, "largest", 0));
    let (case, minimal) = shrunk(case, |case| case.answer().contains("0 0 0 0"));
    assert_eq!((case.input().as_str(), minimal), ("1 4\n1 1 1 1\n", true));
}

#[test]
fn a_board_that_must_stay_large_loses_its_runs() {
    let case = one(of_kind(Mechanic::Clear, "largest", 0));
    let (case, minimal) = shrunk(case, |case| case.input().starts_with("30 30"));
    assert!(minimal && !case.answer().contains('0'));
}

#[test]
fn no_block_can_go_from_a_shrunk_pile() {
    let fails = |case: &Case| numbers(&case.answer()).iter().any(|&sealed| sealed >= 2);
    for (kind, seed) in [
        ("random", 0),
        ("ladders", 1),
        ("stretched", 2),
        ("combs", 3),
    ] {
        let case = one(of_kind(Mechanic::Holes, kind, seed).size(1000).unwrap());
        let (case, minimal) = shrunk(case, fails);
        assert!(minimal && numbers(&case.input()).iter().all(|&number| number < 12));
        let blocks = holes::read(Input::new(case.input().as_bytes())).unwrap();
        for gone in 0..blocks.len() {
            let puzzle = Puzzle::Holes([&blocks[..gone], &blocks[gone + 1..]].concat());
            assert!(!fails(&Case { puzzle, ..case }), "{}", case.input());
        }
    }
}

#[test]
fn a_fault_of_size_shrinks_to_its_threshold() {
    let case = one(of_kind(Mechanic::Holes, "wide", 0).size(9000).unwrap());
    let (many, minimal) = shrunk(case.clone(), |case| numbers(&case.input())[0] > 5000);
    assert!(minimal);
    assert_eq!(many.input(), format!("5001\n{}", "0 1 1\n".repeat(5001)));

    let (far, _) = shrunk(case, |case| {
        numbers(&case.input()).iter().any(|&x| x > 65535)
    });
    assert_eq!(far.input(), "1\n65535 65536 1\n");
}

#[test]
fn shrinking_gives_up_on_what_stays_huge() {
    let case = one(of_kind(Mechanic::Holes, "largest", 0));
    let mut offered = 0;
    let (same, minimal) = case.clone().shrink(|candidates| {
        offered += candidates.count();
        None
    });
    assert!(same == case && !minimal && offered < 100, "{offered}");
}

#[test]
fn reading_ahead_does_not_change_the_result() {
    let fails = |case: &Case| numbers(&case.answer()).iter().sum::<usize>() >= 5;
    let case = one(Generator::new(Mechanic::Holes, 4).size(200).unwrap());
    let greedy = case.clone().shrink(|candidates| {
        let all: Vec<Case> = candidates.collect();
        all.iter().position(fails)
    });
    assert_eq!(greedy, shrunk(case, fails));
}
