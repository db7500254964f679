//! Positions, views, and games that are set up whole.

use gridfall::Random;
use gridfall::stacker::Orientation::{East, North};
use gridfall::stacker::{
    Bag, Bot, BuiltinBot, Game, Input, MoveError, Piece, Placement, Position, Rules, SetupError,
    Spin, View,
};

use crate::{board, game, pieces, place};

#[test]
fn a_position_is_small_and_follows_a_game_by_trusted_locks() {
    assert!(size_of::<Position>() <= 88);
    for rules in [
        Rules::GUIDELINE,
        Rules::TETRIO,
        Rules::research(20).unwrap(),
    ] {
        let (mut game, mut position) = (Game::new(rules, 3, 0), Position::default());
        let (mut bot, mut random) = (BuiltinBot::named("dt20").unwrap(), Random::new(0, 0, 0));
        while game.pieces() < 300 {
            let placement = bot.choose(&game, &mut random).unwrap();
            if placement.piece() != game.current() {
                position.hold(game.current());
            }
            let level = if rules.scores_points() {
                game.level()
            } else {
                1
            };
            let mut outcome = position.lock(rules, placement);
            outcome.score *= level;
            assert_eq!(
                (game.place(placement), game.position()),
                (Ok(outcome), &position)
            );
        }
    }
}

#[test]
fn a_view_shows_the_previews_and_the_bag_that_they_leave() {
    let game = Game::new(Rules::GUIDELINE, 3, 0);
    let view = game.view().unwrap();
    let mut all = [&[view.current()], view.previews()].concat();
    all.extend(view.bag().unwrap().pieces());
    all.sort_unstable();
    assert_eq!(all, Piece::ALL);
    let game = Game::new(Rules::research(10).unwrap(), 3, 0);
    let view = game.view().unwrap();
    assert_eq!(
        (view.previews(), view.bag(), view.alternate()),
        (&[][..], None, None)
    );
}

#[test]
fn a_placement_loses_by_block_out_only_where_the_next_piece_is_in_sight() {
    let position = Position::new(board(&"XXXXXXXXX_\n".repeat(19)));
    let loses = |queue, x| {
        let queue = pieces(queue);
        let view = View::new(Rules::GUIDELINE, &position, &queue).unwrap();
        view.loses(Placement::new(Piece::O, North, x, 19).unwrap())
    };
    assert!(!loses("O", 4) && loses("OT", 4));
    // With the square in columns 2 and 3, a T is blocked and another square is not.
    assert!(loses("OT", 2) && !loses("OO", 2));
    assert!(loses("IOT", 2) && !loses("IOO", 2) && !loses("IO", 2));
}

#[test]
fn a_queue_of_any_length_is_dealt_and_then_the_rest_of_its_bag() {
    let mut random = Random::new(0, 0, 0);
    for length in [0, 1, 5, 6, 7, 26, 27, 28, 200] {
        let queue: Vec<_> = (0..length)
            .map(|_| Piece::ALL[random.below(7) as usize])
            .collect();
        let mut game = Game::new(Rules::TETRIO, length, 0);
        let mut taken = game.set_queue(&queue, Bag::of(&pieces("SZ")).unwrap());
        let mut dealt = Vec::new();
        while dealt.len() < queue.len() + 9 {
            dealt.push(game.current());
            game = game.with_position(Position::default()).unwrap();
            place(&mut game, North, 0, 0);
            taken += game.extend_queue(&queue[taken..]);
            game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        }
        let (set, drawn) = dealt.split_at_mut(queue.len());
        drawn[..2].sort_unstable();
        drawn[2..].sort_unstable();
        assert_eq!((&*set, &*drawn), (&queue[..], &pieces("SZIOTLJSZ")[..]));
    }
    assert_eq!(Bag::of(&pieces("SZS")), Err(SetupError::Bag));
}

#[test]
fn a_set_hold_combo_and_back_to_back_count_in_the_next_move() {
    let position = Position::new(board(&"XXXXXXXXX_\n".repeat(5)))
        .with_held(Some(Piece::I))
        .with_combo(3)
        .with_back_to_back(7);
    let mut game = game(Rules::GUIDELINE, "", "T")
        .with_position(position)
        .unwrap();
    let quad = Placement::new(Piece::I, East, 9, 0).unwrap();
    assert_eq!(game.view().unwrap().inputs(quad).unwrap()[0], Input::Hold);
    assert_eq!(game.place(quad).unwrap().score, 1200 + 3 * 50);
    assert_eq!(
        (game.held(), game.position().back_to_back()),
        (Some(Piece::T), 8)
    );
    let saved = serde_json::to_string(&game).unwrap();
    assert_eq!(serde_json::from_str::<Game>(&saved).unwrap(), game);
    let research = Game::new(Rules::research(10).unwrap(), 0, 0);
    assert_eq!(research.with_position(position), Err(SetupError::Position));
}

#[test]
fn a_position_and_its_queue_can_be_set_in_either_order() {
    // Only a square has room to appear.
    let position = Position::new(board(&"___X______\n".repeat(21)));
    let mut game = game(Rules::GUIDELINE, "", "T")
        .with_position(position)
        .unwrap();
    assert!(game.is_over());
    assert_eq!(game.set_queue(&[Piece::O], Bag::FULL), 1);
    assert!(!game.is_over());
}

#[test]
fn a_caller_can_name_any_spin_that_a_path_gives() {
    let start = game(Rules::GUIDELINE, "_XXXXXXXXX", "T");
    let slot = Placement::new(Piece::T, East, 0, 0).unwrap();
    assert!(start.placements().spins(slot).eq([Spin::None, Spin::Mini]));
    let score = |spin| { start }.place_with_spin(slot, spin).map(|it| it.score);
    assert_eq!({ start }.place(slot).unwrap().score, 200);
    assert_eq!([score(Spin::None), score(Spin::Mini)], [Ok(100), Ok(200)]);
    assert_eq!(score(Spin::Full), Err(MoveError::NoSuchSpin));
}
