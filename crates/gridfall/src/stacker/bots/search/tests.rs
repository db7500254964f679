//! The parts of the search bot.

use fearless_simd::{Level, dispatch};

use super::ahead::Ahead;
use super::inputs::{self, Inputs};
use super::stack::Stack;
use super::state::{Evaluator, Moves, State};
use super::*;
use crate::simd::levels;
use crate::stacker::testing::boards;
use crate::stacker::{Bag, Board, Game, Piece, Position, Rules};

fn fast_inputs(level: Level, board: &Board) -> Vec<u32> {
    let mut on = Inputs::NONE;
    dispatch!(level, simd => {
        let stack = Stack::new(simd, board);
        inputs::of_stack(stack, &stack.rows(), &mut on);
    });
    let mut on = on.as_slice().to_vec();
    on.sort();
    on
}

#[test]
fn the_inputs_of_a_board_are_those_read_cell_by_cell() {
    let mut slots = std::collections::BTreeSet::new();
    for board in boards(1500) {
        let expected = twin::inputs(&board);
        for (name, level) in levels() {
            assert_eq!(fast_inputs(level, &board), expected, "{name} {board:?}");
        }
        slots.extend(
            expected
                .into_iter()
                .filter(|it| (inputs::SLOT..inputs::READY).contains(it)),
        );
    }
    assert!(slots.len() > 4, "{slots:?}");
}

#[test]
fn each_move_is_valued_as_the_position_that_the_rules_lead_to() {
    let mut random = Random::new(2, 0, 0);
    for (board, number) in boards(120).zip(0..) {
        let rules = [Rules::GUIDELINE, Rules::TETRIO][number % 2];
        let [held, piece, next] = [(); 3].map(|()| Piece::ALL[random.below(7) as usize]);
        let position = Position::new(board).with_held(Some(held));
        let position = position
            .with_combo(random.below(3) as u16)
            .with_back_to_back(random.below(7));
        let state = State {
            position,
            pending: random.below(12).saturating_sub(8) as u16,
            garbage_rows: 0,
        };
        let (network, queue) = (Network::built_in(rules), [piece]);
        let evaluator = Evaluator::new(network, &View::new(rules, &position, &queue).unwrap());
        let ply = evaluator.ply(
            piece,
            Ahead::first(1, &[next], Some(Bag::FULL.without(next))),
        );

        let mut expected = Vec::new();
        for piece in std::iter::once(piece).chain((held != piece).then_some(held)) {
            for placement in position.placements(rules, piece).iter() {
                let Some((after, attack)) = evaluator.after(&state, &ply, placement) else {
                    continue;
                };
                let mut on = Inputs::NONE;
                inputs::of_counts(&after.position, &mut on);
                inputs::of_pieces(&ply.ahead, &mut on);
                let on = [on.as_slice(), &twin::inputs(after.position.board())].concat();
                expected.push((placement, attack, twin::value(network, &on)));
            }
        }
        for (name, level) in levels() {
            let mut moves = Moves::default();
            Evaluator { level, ..evaluator }.moves(&state, &ply, true, &mut moves);
            let found = moves
                .list
                .iter()
                .map(|it| (it.placement, it.attack, it.value.into()));
            assert_eq!(Vec::from_iter(found), expected, "{name} {board:?}");
        }
    }
}

#[test]
fn it_loses_only_where_every_move_does() {
    let mut spared = 0;
    for (board, number) in boards(1500).filter(|board| board.height() > 16).zip(0..) {
        let rules = [Rules::GUIDELINE, Rules::TETRIO][number as usize % 2];
        let game = Game::new(rules, 3, number).with_board(board).unwrap();
        let Some(view) = game.view() else { continue };
        let all: Vec<_> = view.pieces().map(|piece| view.placements(piece)).collect();
        let loses: Vec<_> = all
            .iter()
            .flat_map(|all| all.iter())
            .map(|at| view.loses(at))
            .collect();
        let view = view.with_pending(number as u32 % 3 * 9);
        let chosen = Search::new(Budget::Nodes(300)).plan(&view).unwrap().line[0];
        assert_eq!(view.loses(chosen), !loses.contains(&false), "{board:?}");
        spared += usize::from(loses.contains(&true) && loses.contains(&false));
    }
    assert!(spared > 30, "{spared}");
}

#[test]
fn hidden_pieces_go_back_into_the_bag() {
    use Piece::{I, J, L, O, S, T, Z};
    let bag = |pieces: &[Piece]| Bag::of(pieces).ok();
    let after_first = |queue: &[Piece], left| Ahead::first(1, queue, bag(left)).bag;
    assert_eq!(after_first(&[I, O, T], &[S, Z]), bag(&[O, T, S, Z]));
    assert_eq!(after_first(&[I, O, T], &[I, O, L, J, S, Z]), bag(&[O]));
    assert_eq!(after_first(&[I, O, T], &[T]), None);
    let mirrored = Ahead::first(2, &[L, T], bag(&[S, I])).mirrored();
    assert_eq!(mirrored, Ahead::first(2, &[J, T], bag(&[Z, I])));
}
