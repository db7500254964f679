//! The solver against its twin.

mod questions;
mod twin;

use std::collections::{BTreeMap, BTreeSet};

use self::questions::{Question, pick};
use self::twin::{Cells, Well};
use super::minimal::smallest_cover;
use super::*;
use crate::stacker::{Board, Field, Fill, Piece};
use crate::{Random, Runner};

type Queue = Vec<Piece>;

fn cells(build: &Build) -> Vec<Cells> {
    let mut cells: Vec<_> = build.pieces().collect();
    cells.sort_unstable();
    cells
}

fn served<'a>(solutions: impl Iterator<Item = &'a Solution>) -> BTreeMap<Vec<Cells>, Vec<Queue>> {
    let mut served = BTreeMap::new();
    for solution in solutions {
        let queues = solution.chance().succeeding().collect();
        assert_eq!(served.insert(cells(solution.build()), queues), None);
    }
    served
}

/// For each set of `count` placements on `allowed` cells, the queues that the twin builds it with.
fn twin_builds(
    question: &Question,
    well: &Well,
    count: usize,
    allowed: &dyn Fn(&Cells) -> bool,
) -> BTreeMap<Vec<Cells>, Vec<Queue>> {
    let mut served = BTreeMap::<_, Vec<Queue>>::new();
    for queue in question.queues(count) {
        let builds = question.player.builds(well, &queue, count, allowed);
        for build in BTreeSet::from_iter(builds.into_iter().map(|(build, _)| build)) {
            served.entry(build).or_default().push(queue.clone());
        }
    }
    served
}

#[test]
fn chances_saves_and_solutions_equal_the_twins() {
    let (mut solved, mut tall) = (0, 0);
    for number in 0..500 {
        let question = Question::new(number);
        let Question {
            field,
            lines,
            pattern,
            ..
        } = &question;
        let context = format!(
            "{number}: {pattern} in {lines} lines, {:?}\n{field}",
            question.player
        );
        let problem = question
            .solver
            .perfect_clear(field, *lines, pattern)
            .unwrap();
        let runner = Runner::new(if number % 8 == 0 { 3 } else { 1 });

        let queues = question.queues(question.pieces);
        let mut expected = BTreeMap::<_, Vec<Queue>>::new();
        let (mut failing, mut saves) = (Vec::new(), BTreeMap::<_, BTreeSet<Queue>>::new());
        for queue in &queues {
            let builds = question
                .player
                .builds(&question.well(), queue, question.pieces, &|_| true);
            failing.extend(builds.is_empty().then(|| queue.clone()));
            for (build, left) in builds {
                saves.entry(left).or_default().insert(queue.clone());
                expected.entry(build).or_default().push(queue.clone());
            }
        }
        expected.values_mut().for_each(Vec::dedup);

        let (chance, solutions) = (problem.chance(&runner), problem.solutions(&runner).unwrap());
        assert_eq!(runner.finished(), 2 * STEPS);
        for chance in [&chance, solutions.chance()] {
            assert_eq!(chance.total(), queues.len(), "{context}");
            assert_eq!(Vec::from_iter(chance.failing()), failing, "{context}");
        }
        assert_eq!(served(solutions.all().iter()), expected, "{context}");
        let found = problem.saves(&runner);
        assert_eq!(found.is_ok(), queues[0].len() > question.pieces);
        for (piece, chance) in Piece::ALL.into_iter().zip(found.into_iter().flatten()) {
            let expected = saves.remove(&Some(piece)).unwrap_or_default();
            assert!(chance.succeeding().eq(expected), "{piece} in {context}");
        }
        solved += usize::from(chance.success() > 0);
        tall += usize::from(chance.success() > 0 && !problem.is_low());
    }
    assert!(solved > 200 && tall > 10, "{solved} solved, {tall} tall");
}

/// Plays `moves` as a game with hold would, and tells whether they clear the well.
fn clears(question: &Question, mut held: Option<Piece>, queue: &[Piece], moves: &[Move]) -> bool {
    let (mut well, mut queue) = (question.well(), queue.iter().copied());
    for turn in moves {
        let mut piece = queue.next();
        if turn.holds() {
            assert!(question.player.hold);
            piece = std::mem::replace(&mut held, piece).or_else(|| queue.next());
        }
        let legal = question.player.placements(&well, piece.unwrap());
        assert!(
            legal
                .iter()
                .any(|at| at.cells() == turn.placement().cells())
        );
        well = well.after(turn.placement()).0;
    }
    well.is_clear()
}

#[test]
fn moves_and_hints_can_be_played() {
    let (runner, mut hinted) = (Runner::new(1), 0);
    for question in (0..300).map(Question::new) {
        let Question {
            solver,
            field,
            lines,
            pieces,
            ..
        } = &question;
        for queue in question.queues(*pieces).iter().step_by(5) {
            let can_clear = |queue: &[Piece]| {
                !question
                    .player
                    .builds(&question.well(), queue, *pieces, &|_| true)
                    .is_empty()
            };
            let problem = solver.perfect_clear(field, *lines, &Pattern::of(queue));
            let moves = problem.unwrap().moves(&runner);
            assert_eq!(moves.is_some(), can_clear(queue));
            assert!(
                moves
                    .iter()
                    .all(|moves| clears(&question, None, queue, moves))
            );

            let (board, held) = (
                field.board(),
                Some(queue[0]).filter(|_| question.player.hold),
            );
            let rest = &queue[held.iter().len()..];
            let [free, locked] =
                [true, false].map(|can| solver.hint(&board, held, can, rest, &runner));
            assert!(free.is_some() || moves.is_none() || rest.is_empty());
            assert!(locked.iter().all(|moves| !moves[0].holds()));
            for hint in [free, locked]
                .iter()
                .flatten()
                .filter(|hint| hint.len() == *pieces)
            {
                assert!(clears(&question, held, rest, hint));
                hinted += 1;
            }
        }
    }
    assert!(hinted > 200, "{hinted}");
}

#[test]
fn a_solutions_fumen_covers_its_queues_and_so_does_its_mirror_image() {
    let runner = Runner::new(1);
    for question in (0..200).map(Question::new) {
        let Question {
            solver,
            field,
            lines,
            pattern,
            ..
        } = &question;
        let problem = solver.perfect_clear(field, *lines, pattern).unwrap();
        for solution in problem.solutions(&runner).unwrap().all().iter().take(3) {
            let build = Build::from_pages(&solution.build().pages()).unwrap();
            assert_eq!(&build, solution.build());
            assert_eq!(build.mirrored().mirrored(), build);
            assert_eq!(
                Build::from_pages(&build.mirrored().pages()),
                Ok(build.mirrored())
            );

            let cover = solver.cover(&[build], pattern, &runner).unwrap();
            let served: Vec<Queue> = solution.chance().succeeding().collect();
            let all = twin::queues(&question.alternatives, usize::MAX).into_iter();
            let expected = all.filter(|queue| served.iter().any(|cut| queue.starts_with(cut)));
            assert!(cover.any().succeeding().eq(expected));
        }
    }
}

#[test]
fn setups_equal_the_twins() {
    let (runner, mut found) = (Runner::new(1), 0);
    for number in 0..300 {
        let (question, random) = (Question::new(number), &mut Random::new(15, number, 0));
        let (fill, margin) = (Fill::Piece(Piece::I), Fill::Piece(Piece::O));
        let mut painted = question.field.clone();
        for cell in painted.rows[..question.lines].as_flattened_mut() {
            *cell = cell.or(Some(pick(random, &[fill, margin, margin, margin])));
        }
        let count = question.pieces - random.below(2) as usize;
        let shape = Shape::new(&painted, fill, Some(margin)).map(|shape| shape.with_pieces(count));
        let Ok(setups) =
            shape.and_then(|it| question.solver.setups(&it, &question.pattern, &runner))
        else {
            continue;
        };

        let is_fill = |&(x, y): &(usize, usize)| painted.get(x, y) == Some(fill);
        let to_fill = painted
            .rows
            .as_flattened()
            .iter()
            .filter(|&&cell| cell == Some(fill))
            .count();
        let mut expected = twin_builds(&question, &question.well(), count, &|_| true);
        expected.retain(|build, _| {
            let filled = build
                .iter()
                .flat_map(|(_, cells)| cells)
                .filter(|cell| is_fill(cell));
            let core = build.iter().filter(|(_, cells)| cells.iter().any(is_fill));
            filled.count() == to_fill
                && stands(&question, &question.well(), &Vec::from_iter(core.copied()))
        });
        let solutions = setups.all().iter().flat_map(Setup::solutions);
        assert_eq!(served(solutions), expected, "{number}\n{painted}");
        found += usize::from(!expected.is_empty());
    }
    assert!(found > 80, "{found}");
}

/// Whether `pieces` can be placed in some order.
fn stands(question: &Question, well: &Well, pieces: &[Cells]) -> bool {
    let can_go_first = |first: &Cells| {
        let rest = Vec::from_iter(pieces.iter().copied().filter(|other| other != first));
        let placements = question.player.placements(well, first.0).into_iter();
        let mut moves = placements.map(|placement| well.after(placement));
        moves.any(|(after, cells)| cells == *first && stands(question, &after, &rest))
    };
    pieces.is_empty() || pieces.iter().any(can_go_first)
}

#[test]
fn the_minimal_set_is_as_small_as_any_subset() {
    for number in 0..300 {
        let random = &mut Random::new(16, number, 0);
        let (count, percent) = (2 + random.below(13), 15 + random.below(35));
        let mut set = |_| {
            (0..60)
                .map(|bit| u64::from(random.below(100) < percent) << bit)
                .sum()
        };
        let mut sets: Vec<u64> = (0..count).map(&mut set).collect();
        // Members of only a few sets would leave nothing to search.
        let holders = |bit: u32| sets.iter().filter(|&&set| set >> bit & 1 == 1).count();
        let shared: u64 = (0..60).map(|bit| u64::from(holders(bit) > 2) << bit).sum();
        sets.iter_mut().for_each(|set| *set &= shared);
        sets.sort_by_key(|set| set.count_zeros());
        let union = |chosen: u64| bits::ones(chosen).fold(0, |all, index| all | sets[index]);
        let covers = (0..1 << count).filter(|&chosen| union(chosen) == shared);
        let fewest = covers.map(u64::count_ones).min().unwrap() as usize;

        let slices: Vec<&[u64]> = sets.chunks(1).collect();
        for patience in [0, 3, 20, u32::MAX] {
            let asked = std::cell::Cell::new(0);
            let minimal = smallest_cover(&slices, &|| asked.replace(asked.get() + 1) >= patience);
            assert_eq!(
                union(minimal.chosen().iter().map(|index| 1 << index).sum()),
                shared
            );
            assert!((minimal.bound()..=minimal.chosen().len()).contains(&fewest));
            assert!(minimal.is_exact() || patience != u32::MAX);
        }
    }
}

#[test]
fn emptying_the_tables_changes_no_answer() {
    let field: Field = "XXXX______\n".repeat(4).parse().unwrap();
    let problem = Solver::default().perfect_clear(&field, 4, &"[SZO]!,*p3".parse().unwrap());
    let (problem, runner) = (problem.unwrap(), Runner::new(1));
    let (chance, mut search) = (problem.chance(&runner), problem.search::<u64>(&runner));
    search.max_bytes = 20_000;
    assert_eq!(
        search.winners(problem.start(), problem.queues.start()),
        chance.won
    );
    assert!(chance.success() > 0 && chance.failure() > 0);
}

/// The twin is too slow for boards that take the narrow passes, so here the two searches, which
/// share none of their pruning, check each other.
#[test]
fn on_open_boards_the_chance_is_that_of_the_solutions() {
    let (runner, mut mixed) = (Runner::new(1), 0);
    for number in 0..40 {
        let random = &mut Random::new(17, number, 0);
        let (lines, pieces) = pick(random, &[(3, 6), (4, 6), (4, 7), (5, 6), (7, 6)]);
        let mut field = Field::EMPTY;
        for cell in 4 * pieces..Board::WIDTH * lines {
            field.rows[lines - 1 - cell % lines][cell / lines] = Some(Fill::Garbage);
        }
        let known = String::from_iter((2..=pieces).map(|_| pick(random, &Piece::ALL).letter()));
        let solver = Question::new(number).solver;
        let pattern = format!("*{known}*").parse().unwrap();
        let problem = solver.perfect_clear(&field, lines, &pattern).unwrap();
        let (chance, solutions) = (problem.chance(&runner), problem.solutions(&runner).unwrap());
        assert!(
            chance.failing().eq(solutions.chance().failing()),
            "{number}"
        );
        mixed += usize::from(chance.success() > 0 && chance.failure() > 0);
    }
    assert!(mixed > 10, "{mixed}");
}
