//! The small cases leave nothing out, and a suite is what it says.

use std::collections::HashSet;

use gridfall::Random;
use gridfall::cases::{Case, Mechanic};

type Line = [usize; 3];

fn numbers(text: &str) -> Vec<usize> {
    let words = text.split_whitespace();
    words.map(|word| word.parse().unwrap()).collect()
}

/// Panics unless `case` is within its contest's limits, and reads back as itself.
fn validate(mechanic: Mechanic, case: &Case) {
    let read = mechanic.case(&case.input()).expect("the input is valid");
    assert!((read.input(), read.answer()) == (case.input(), case.answer()));
}

#[test]
fn every_pattern_lands_from_every_column_on_the_floor_and_on_a_cell() {
    let mut landings = HashSet::new();
    for case in Mechanic::Drop.sweep() {
        validate(Mechanic::Drop, &case);
        let problem = case.as_drop().unwrap();
        let supports = problem.solve().landing().supports().len();
        landings.insert((numbers(&case.input())[150..].to_vec(), supports));
    }
    assert_eq!(landings.len(), 113 * 7 * 2);
}

#[test]
fn a_short_run_of_drop_meets_the_bare_floor_from_every_column() {
    let inputs = Mechanic::Drop
        .edge_cases()
        .into_iter()
        .map(|case| numbers(&case.input()));
    let bare = inputs.filter(|input| !input[..150].contains(&1));
    let last_row =
        |input: &[usize]| input[150..166].iter().rposition(|&cell| cell == 1).unwrap() / 4;
    let landings: HashSet<_> = bare.map(|input| (input[166], last_row(&input))).collect();
    assert_eq!(landings.len(), 7 * 4);
}

#[test]
fn a_run_has_every_length_and_place_and_lies_in_every_corner() {
    let (mut places, mut corners) = (HashSet::new(), HashSet::new());
    for case in Mechanic::Clear
        .sweep()
        .filter(|case| case.name() == "every-run")
    {
        validate(Mechanic::Clear, &case);
        let input = numbers(&case.input());
        if input[..2] != [30, 30] {
            continue;
        }
        for (line, [across, along]) in (0..30).flat_map(|line| [(line, [30, 1]), (line, [1, 30])]) {
            let cells: Vec<_> = (0..30)
                .map(|at| input[2 + line * across + at * along])
                .collect();
            let mut start = 0;
            for length in cells.chunk_by(|a, b| a == b).map(<[_]>::len) {
                if length > 1 {
                    places.insert((along, length, start));
                    let ends = [(start == 0, "start"), (start + length == 30, "end")];
                    let ends = ends
                        .into_iter()
                        .filter(|(is_at, _)| *is_at && line % 29 == 0);
                    corners.extend(ends.map(|(_, end)| (along, length, line, end)));
                }
                start += length;
            }
        }
    }
    assert_eq!(places.len(), 2 * (1..=29).sum::<usize>());
    assert_eq!(corners.len(), 2 * 29 * 4);
}

/// The pile of the same order type as `pile` whose coordinates are their own ranks.
fn ranked(pile: &[Line]) -> Vec<Line> {
    let mut ys: Vec<[usize; 2]> = Vec::new();
    for &[left, right, height] in pile {
        let below = pile
            .iter()
            .zip(&ys)
            .filter(|(other, _)| other[0] < right && left < other[1]);
        let bottom = below.map(|(_, y)| y[1]).max().unwrap_or(0);
        ys.push([bottom, bottom + height]);
    }
    let xs: HashSet<usize> = pile.iter().flat_map(|line| [line[0], line[1]]).collect();
    let all_ys: HashSet<usize> = ys.concat().into_iter().collect();
    let rank = |all: &HashSet<usize>, at| all.iter().filter(|&&other| other < at).count();
    let line = |(line, [bottom, top]): (&Line, [usize; 2])| {
        [
            rank(&xs, line[0]),
            rank(&xs, line[1]),
            rank(&all_ys, top) - rank(&all_ys, bottom),
        ]
    };
    pile.iter().zip(ys).map(line).collect()
}

#[test]
fn any_three_blocks_and_any_four_that_seal_a_hole_have_their_twin() {
    let cases = Mechanic::Holes
        .edge_cases()
        .into_iter()
        .chain(Mechanic::Holes.sweep());
    let mut known = HashSet::new();
    for case in cases.filter(|case| case.name() == "every-order") {
        validate(Mechanic::Holes, &case);
        let input = numbers(&case.input());
        for pile in [3, 4]
            .into_iter()
            .flat_map(|count| input[1..].as_chunks().0.windows(count))
        {
            let start = pile.iter().map(|line: &Line| line[0]).min().unwrap();
            let moved = pile
                .iter()
                .map(|&[left, right, height]| [left - start, right - start, height]);
            known.insert(moved.collect::<Vec<_>>());
        }
    }
    let (mut random, mut sealing) = (Random::new(1, 0, 0), 0);
    for _ in 0..20_000 {
        let mut roll = |count| random.below(count) as usize;
        let pile = [(); 4].map(|()| {
            let left = roll(7);
            [left, left + 1 + roll(5), 1 + roll(4)]
        });
        assert!(known.contains(&ranked(&pile[..3])), "{pile:?}");
        let lines = pile.map(|[left, right, height]| format!("{left} {right} {height}\n"));
        let case = Mechanic::Holes
            .case(&format!("4\n{}", lines.concat()))
            .unwrap();
        if numbers(&case.answer())[3] > 0 {
            sealing += 1;
            assert!(known.contains(&ranked(&pile)), "{pile:?}");
        }
    }
    assert!(sealing > 1000, "{sealing}");
}

#[test]
fn a_suite_holds_different_valid_inputs_of_every_subtask_in_order() {
    for (mechanic, count) in [
        (Mechanic::Drop, 500),
        (Mechanic::Clear, 500),
        (Mechanic::Holes, 20),
    ] {
        let suite: Vec<Case> = mechanic.suite(3, count).collect();
        suite.iter().for_each(|case| validate(mechanic, case));
        assert_eq!(
            suite.iter().map(Case::input).collect::<HashSet<_>>().len(),
            count
        );
        let mut subtasks: Vec<usize> = suite.iter().map(Case::subtask).collect();
        subtasks.dedup();
        assert!(subtasks.into_iter().eq(0..mechanic.subtasks().len()));
        assert!(!mechanic.suite(3, 1).eq(mechanic.suite(4, 1)));
    }
}
