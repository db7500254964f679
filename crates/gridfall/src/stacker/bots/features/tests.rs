//! Features and controllers against twins that go cell by cell.

use super::*;
use crate::Random;
use crate::stacker::testing::boards;
use crate::stacker::{Game, Piece, Rules};

fn twin(board: &Board, placement: Placement, height: usize) -> [f32; Feature::COUNT] {
    let cells = placement.cells();
    let filled = |x, y| y < 40 && board.is_full(x, y) || cells.contains(&(x, y));
    let is_line = |y| (0..10).all(|x| filled(x, y));
    let lines = (0..48).filter(|&y| is_line(y)).count();
    let row = |y| std::array::from_fn(|x| filled(x, y));
    let rows: Vec<[bool; 10]> = (0..48 + lines).filter(|&y| !is_line(y)).map(row).collect();

    let full = |x: i32, y: i32| !(0..10).contains(&x) || y < 0 || rows[y as usize][x as usize];
    let covered = |x, y| !full(x, y) && (y..48).any(|above| full(x, above));
    let sum = |value: &dyn Fn(i32, i32) -> usize| -> usize {
        (0..10)
            .flat_map(|x| (0..48).map(move |y| (x, y)))
            .map(|(x, y)| value(x, y))
            .sum()
    };
    let row_changes = |y| (0..=10).filter(|&x| full(x - 1, y) != full(x, y)).count();
    let top = |x| (0..48).rfind(|&y| full(x, y)).unwrap_or(-1);
    let mut values = [
        0,
        lines * cells.iter().filter(|&&(_, y)| is_line(y)).count(),
        (0..48).map(row_changes).sum::<usize>() - 2 * (48 - height),
        sum(&|x, y| usize::from(full(x, y) != full(x, y - 1))),
        sum(&|x, y| usize::from(covered(x, y))),
        sum(&|x, y| match full(x - 1, y) && full(x + 1, y) {
            true => (0..=y).rev().take_while(|&below| !full(x, below)).count(),
            false => 0,
        }),
        sum(&|x, y| usize::from(full(x, y) && (0..y).any(|below| !full(x, below)))),
        (0..48).filter(|&y| (0..10).any(|x| covered(x, y))).count(),
        (-2..=2)
            .filter(|&step| (0..9).any(|x| top(x + 1) - top(x) == step))
            .count(),
    ]
    .map(|value| value as f32);
    let ys = cells.map(|(_, y)| y as f32);
    values[0] = (ys.into_iter().fold(99.0, f32::min) + ys.into_iter().fold(0.0, f32::max)) / 2.0;
    values
}

fn games(count: u64) -> impl Iterator<Item = Game> {
    boards(count).enumerate().map(|(number, board)| {
        let height = (board.height() + number % 5).clamp(4, 40);
        let free = [Rules::GUIDELINE, Rules::TETRIO][number / 8 % 3 / 2];
        let rules = [free, Rules::research(height).unwrap()][number / 4 % 2];
        let game = Game::new(rules, number as u64, 0).with_pieces(&[Piece::ALL[number % 7]]);
        game.unwrap().with_board(board).unwrap()
    })
}

#[test]
fn every_level_measures_what_the_twin_does() {
    let mut clears = 0;
    for game in games(1000) {
        let (all, board) = (game.placements(), game.board());
        let expected: Vec<_> = all
            .iter()
            .map(|p| twin(board, p, game.rules().height()))
            .collect();
        for (name, level) in crate::simd::levels() {
            let values =
                |features: Features| std::array::from_fn(|n| features.get(Feature::ALL[n]));
            let found = all.features_at(level).map(|(_, features)| values(features));
            assert_eq!(
                found.collect::<Vec<[f32; 9]>>(),
                expected,
                "{name}, {game:?}"
            );
        }
        clears += expected.iter().filter(|values| values[1] > 0.0).count();
    }
    assert!(clears > 50, "{clears}");
}

#[test]
fn every_level_takes_the_first_best_move_that_does_not_lose() {
    let mut random = Random::new(2, 0, 0);
    for game in games(1500) {
        let wild = [(); 9].map(|()| f64::from(random.below(11)) * 100.0 - 500.0);
        let others = [&wild[..], &[], &[1.0]].map(|weights| Weights::new(weights).ok());
        for weights in Weights::names().map(Weights::named).chain(others).flatten() {
            let mut best = None;
            for piece in [Some(game.current()), game.alternate()]
                .into_iter()
                .flatten()
            {
                for (placement, features) in game.rules().placements(game.board(), piece).features()
                {
                    let Ok(outcome) = { game }.place(placement) else {
                        continue;
                    };
                    let key = (outcome.ending.is_none(), weights.value(&features));
                    if best.is_none_or(|(best, _)| key > best) {
                        best = Some((key, placement));
                    }
                }
            }
            for (name, level) in crate::simd::levels() {
                let expected = best.map(|(_, placement)| placement);
                assert_eq!(
                    game.view().and_then(|view| weights.pick_at(level, &view)),
                    expected,
                    "{name}, {game:?}"
                );
            }
        }
    }
}
