//! The generator against its [twin](super::twin).

use std::collections::{BTreeMap, BTreeSet};

use super::twin::{self, Cells, Tests, Twin, sorted};
use super::*;
use crate::stacker::testing::boards;
use crate::stacker::{Game, Input, Kicks, LiveGame, SpinRule};
use crate::{Random, Runner};

/// `tests` as the engine's own table, by way of a kick file.
fn kicks_of(tests: &Tests) -> Kicks {
    let mut file = String::new();
    for (&(piece, from, quarters), tests) in tests {
        let [from, to] = [from, (from + quarters) % 4].map(|it| b"NESW"[it] as char);
        file += &format!("\n{piece}.{from}{to}=");
        for &((dx, dy), upgrades) in tests {
            file += &format!("({}{dx},{dy})", if upgrades { "@" } else { "" });
        }
    }
    file.parse().unwrap()
}

/// A built-in table in the twin's terms: the square's moves, added to those of a turn in place.
fn tests_of(kicks: Kicks) -> Tests {
    use crate::stacker::engine::kicks::Table;
    let mut tests = Tests::new();
    for (piece, from, turn) in Table::turns() {
        let quarters = turn.apply(Orientation::North) as usize;
        let (x, y) = twin::srs_test(piece, from as usize, quarters, 0);
        let all = kicks.table().kicks(piece, from, turn);
        for kick in all {
            let (dx, dy) = (kick.dx - all[0].dx, kick.dy - all[0].dy);
            let test = ((x + i32::from(dx), y + i32::from(dy)), kick.upgrades);
            tests
                .entry((piece, from as usize, quarters))
                .or_default()
                .push(test);
        }
    }
    tests
}

/// A random table. Two in three begin as the usual ones do, and so get the short cuts.
fn random_tests(number: u64) -> Tests {
    let mut random = Random::new(3, number, 0);
    let (usual, has_half) = (!number.is_multiple_of(3), random.below(2) == 0);
    let reach = 1 + random.below(if usual { 2 } else { 6 });
    let (uprights, mut tests) = (1 + random.below(3) as usize, Tests::new());
    for (piece, from, quarters) in (0..84).map(|n| (Piece::ALL[n / 12], n / 3 % 4, 1 + n % 3)) {
        let (x, y) = twin::srs_test(piece, from, quarters, 0);
        // Where a wall blocks the turn in place, it blocks these upright kicks too.
        let upright = [0, 3, -2]
            .into_iter()
            .take(if piece == Piece::I { 1 } else { uprights });
        let first = upright
            .map(|dy| (0, dy))
            .chain([1, -1, 2, -2].map(|dx| (dx, 0)));
        let first = first.filter(|_| usual);
        let mut list: Vec<_> = first.map(|(dx, dy)| ((x + dx, y + dy), false)).collect();
        for _ in 0..=random.below(5) {
            let [dx, dy] = [(); 2].map(|()| random.below(2 * reach + 1) as i32 - reach as i32);
            list.push(((x + dx, y + dy), random.below(4) == 0));
        }
        if has_half || quarters != 2 {
            tests.insert((piece, from, quarters), list);
        }
    }
    tests
}

fn listed(all: &Placements) -> BTreeSet<(Cells, Spin)> {
    let with_spins = |at: Placement| {
        assert_eq!(all.spins(at).last(), Some(at.spin()));
        all.spins(at).map(move |spin| (sorted(at.cells()), spin))
    };
    assert_eq!(all.len(), all.iter().count());
    all.iter().flat_map(with_spins).collect()
}

/// Holds every vector level to the twin, and counts the places found with each spin.
fn compare(twin: &Twin<'_>, kicks: Kicks, spawn_y: usize, spins: &mut BTreeMap<Spin, usize>) {
    let (board, rule) = (twin.board, twin.rule);
    let rules = Rules::GUIDELINE.with_kicks(kicks).unwrap();
    for piece in Piece::ALL {
        let expected: BTreeSet<_> = twin.places(piece, spawn_y).into_keys().collect();
        for (name, level) in crate::simd::levels() {
            let mut all = Placements::none(rules.with_spins(rule).unwrap(), board, piece);
            all.search_from(level, Placement::centered(piece, spawn_y), Some(rule));
            let case = format_args!("{name}, {kicks:?}, {rule:?}, {piece} from row {spawn_y}");
            assert_eq!(listed(&all), expected, "{case}, {board:?}");
        }
        for (_, spin) in expected {
            *spins.entry(spin).or_default() += 1;
        }
    }
}

fn spawn_y(board: &Board, number: usize) -> usize {
    [19, 20, board.height().min(29) + number % 4][number % 3]
}

#[test]
fn every_level_finds_the_twins_places_and_spins() {
    let (mut spins, tests, rule) = (BTreeMap::new(), &twin::srs(), SpinRule::T);
    for (number, board) in boards(900).enumerate() {
        let (spawn_y, board) = (spawn_y(&board, number), &board);
        compare(
            &Twin { board, tests, rule },
            Kicks::SRS,
            spawn_y,
            &mut spins,
        );
    }
    assert!(spins.values().all(|&count| count > 100) && spins.len() == 3);
}

#[test]
fn other_kicks_and_spin_rules_find_the_twins_places_and_spins() {
    let (mut spins, mut low_stacks) = (BTreeMap::new(), BTreeSet::new());
    for (number, board) in boards(400).enumerate() {
        let (kicks, tests) = match Kicks::BUILT_IN.get(number % 7) {
            Some(&kicks) => (kicks, tests_of(kicks)),
            None => {
                let tests = random_tests(number as u64);
                (kicks_of(&tests), tests)
            }
        };
        low_stacks.insert(kicks.table().low_stack());
        let twin = Twin {
            board: &board,
            tests: &tests,
            rule: SpinRule::ALL[number % 5],
        };
        compare(&twin, kicks, spawn_y(&board, number / 5), &mut spins);
        let piece = Piece::ALL[number / 7 % 7];
        let all =
            Placements::from_above(Rules::GUIDELINE.with_kicks(kicks).unwrap(), &board, piece);
        let expected = twin.places_from_above(piece).into_keys();
        let expected: BTreeSet<_> = expected.map(|(cells, _)| (cells, Spin::None)).collect();
        assert_eq!(listed(&all), expected, "case {number}, {board:?}");
    }
    assert!(spins.values().all(|&count| count > 100) && spins.len() == 3);
    assert!(
        low_stacks.contains(&None) && low_stacks.len() > 2,
        "{low_stacks:?}"
    );
}

#[test]
fn stacks_near_the_top_of_32_rows_give_the_twins_places_and_spins() {
    let mut spins = BTreeMap::new();
    let near = boards(3000).filter(|board| (22..30).contains(&board.height()));
    for (number, board) in near.enumerate() {
        let kicks = [Kicks::SRS, Kicks::SRS_PLUS][number % 2];
        let twin = Twin {
            board: &board,
            tests: &tests_of(kicks),
            rule: SpinRule::ALL[number % 5],
        };
        compare(&twin, kicks, 21 + number % 7, &mut spins);
    }
    assert!(spins.values().all(|&count| count > 20) && spins.len() == 3);
}

#[test]
fn inputs_are_shortest_and_play_out_to_their_placement_and_spin() {
    let systems = [Rules::GUIDELINE, Rules::TETRIO].map(|rules| (rules, tests_of(rules.kicks())));
    for (number, board) in boards(160).enumerate() {
        let piece = [Piece::T, Piece::ALL[number % 7]][number % 2];
        let (rules, tests) = &systems[number % 3 / 2];
        let game = Game::new(*rules, 0, 0).with_pieces(&[piece]).unwrap();
        let game = game.with_board(board).unwrap();
        let (Some(spawn), Some(view)) = (LiveGame::new(game).falling(), game.view()) else {
            continue;
        };
        let (board, rule, all) = (&board, rules.spins(), game.placements());
        let expected = Twin { board, tests, rule }.places(piece, spawn.y());
        for (at, &spin) in all
            .iter()
            .flat_map(|at| Spin::ALL.iter().map(move |it| (at, it)))
        {
            let placed = { game }.place_with_spin(at, spin);
            let Some(&fewest) = expected.get(&(sorted(at.cells()), spin)) else {
                assert_eq!(placed, Err(MoveError::NoSuchSpin));
                continue;
            };
            let inputs = view.inputs_with_spin(at, spin).unwrap();
            assert_eq!(inputs.len(), fewest);
            let mut live = LiveGame::new(game);
            let play = |&input: &Input| live.input(input).unwrap();
            let mut outcomes: Vec<_> = inputs.iter().filter_map(play).collect();
            outcomes[0].placement = outcomes[0].placement.canonical();
            assert_eq!(outcomes, [placed.unwrap()]);
            assert_eq!(outcomes[0].placement, at.with_spin(spin));
            if spin == at.spin() {
                assert_eq!((all.inputs(at), { game }.place(at)), (Some(inputs), placed));
            }
        }
    }
}

#[test]
fn a_game_accepts_exactly_the_listed_placements() {
    let high = boards(2000).filter(|board| board.height() >= 18).take(200);
    for (number, board) in boards(200).chain(high).enumerate() {
        let wild = Rules::TETRIO.with_kicks(kicks_of(&random_tests(number as u64)));
        let others = [Rules::research(40).unwrap(), Rules::TETRIO, wild.unwrap()];
        let rules = *others.get(number % 5).unwrap_or(&Rules::GUIDELINE);
        let piece = Piece::ALL[number % 7];
        let game = Game::new(rules, 0, 0).with_pieces(&[piece]).unwrap();
        let game = game.with_board(board).unwrap();
        let all = game.placements();
        for (slot, y) in (0..40).flat_map(|slot| (0..=40).map(move |y| (slot, y))) {
            let (orientation, x) = (Orientation::ALL[slot / 10], slot % 10);
            assert_eq!(
                all.mask() >> slot & 1 == 1,
                all.highest(orientation, x).is_some()
            );
            if let Some(placement) = Placement::new(piece, orientation, x, y) {
                let mut after = game;
                let placed = after.place(placement).ok().map(|outcome| outcome.placement);
                assert_eq!(placed, all.find(placement), "{placement:?} {board:?}");
                assert_eq!(after == game, placed.is_none());
                let loses = game.view().is_some_and(|view| view.loses(placement));
                assert!(placed.is_none() || loses == after.is_over());
            }
        }
    }
}

#[test]
fn perft_counts_what_the_twin_counts_on_every_level() {
    for (number, board) in boards(90).enumerate() {
        let queue = [Piece::ALL[number % 7], Piece::ALL[number / 7 % 7]];
        let tests = &match number % 5 {
            0 => random_tests(number as u64 / 5),
            1 => tests_of(Kicks::SRS_PLUS),
            _ => twin::srs(),
        };
        let kicks = if number % 5 < 2 {
            kicks_of(tests)
        } else {
            Kicks::SRS
        };
        let places = |board: &Board, piece| -> BTreeSet<Cells> {
            let rule = SpinRule::T;
            let places = Twin { board, tests, rule }.places(piece, 19);
            places.into_keys().map(|(cells, _)| cells).collect()
        };
        let below = |cells: Cells| {
            let after = Board::from_fn(|x, y| board.is_full(x, y) || cells.contains(&(x, y)));
            places(&after, queue[1]).len() as u64
        };
        let expected = places(&board, queue[0]).into_iter().map(below).sum();
        for (name, level) in crate::simd::levels() {
            let rules = Rules::GUIDELINE.with_kicks(kicks).unwrap();
            let mut perft = Perft::new(&queue).with_board(board).with_rules(rules);
            perft.level = level;
            let count = perft.count(&Runner::new(1));
            assert_eq!(count, Some(expected), "{name}, {queue:?}, {board:?}");
        }
    }
}
