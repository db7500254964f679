//! The messages of the Tetris Bot Protocol.

use gridfall::stacker::versus::protocol::{FromBot, Move, Situation, ToBot};
use gridfall::stacker::{
    BuiltinBot, Game, MoveError, Orientation, Piece, Placement, Player, Rules, bot_random,
};
use serde_json::{Value, from_value, json};

/// Each piece's cells about its center, facing north. The protocol turns them about that center.
const NORTH: [(char, [(i32, i32); 4]); 7] = [
    ('I', [(-1, 0), (0, 0), (1, 0), (2, 0)]),
    ('O', [(0, 0), (0, 1), (1, 0), (1, 1)]),
    ('T', [(-1, 0), (0, 0), (0, 1), (1, 0)]),
    ('L', [(-1, 0), (0, 0), (1, 0), (1, 1)]),
    ('J', [(-1, 0), (-1, 1), (0, 0), (1, 0)]),
    ('S', [(-1, 0), (0, 0), (0, 1), (1, 1)]),
    ('Z', [(-1, 1), (0, 0), (0, 1), (1, 0)]),
];

fn spelled(piece: char, orientation: &str, x: i32, y: i32) -> Move {
    let location = json!({"type": piece, "orientation": orientation, "x": x, "y": y});
    from_value(json!({"location": location, "spin": "none"})).unwrap()
}

fn start() -> Value {
    let mut board = vec![vec![None; 10]; 40];
    (board[0][0], board[1][0], board[0][9]) = (Some("G"), Some("T"), Some("I"));
    json!({"type": "start", "hold": "Z", "queue": ["T", "O"], "combo": 2, "back_to_back": true,
        "board": board, "randomizer": {"type": "seven_bag", "bag_state": ["S", "L"]}, "mood": 1})
}

fn situation(start: Value) -> Result<Situation, String> {
    match from_value(start).map_err(|error| error.to_string())? {
        ToBot::Start(situation) => Ok(situation),
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_spelling_of_a_move_names_its_cells() {
    for (piece, mut cells) in NORTH {
        for orientation in ["north", "east", "south", "west"] {
            let placement = spelled(piece, orientation, 4, 7).placement().unwrap();
            let mut found = placement.cells().map(|(x, y)| (x as i32 - 4, y as i32 - 7));
            found.sort();
            cells.sort();
            assert_eq!(found, cells, "{piece} {orientation}");
            assert_eq!(Move::from(placement).placement(), Some(placement));
            cells = cells.map(|(x, y)| (y, -x));
        }
    }
    for (x, y) in [(0, 0), (8, 0), (4, -1), (4, 99), (i32::MIN, i32::MAX)] {
        assert_eq!(spelled('I', "north", x, y).placement(), None);
    }
}

#[test]
fn start_gives_the_board_from_the_floor_up() {
    let told = situation(start()).unwrap();
    let view = told.view(Rules::GUIDELINE).unwrap();
    let position = view.position();
    assert_eq!(*position.board(), crate::board("X_________\nX________X"));
    assert_eq!(
        (position.held(), position.combo(), position.back_to_back()),
        (Some(Piece::Z), 2, 1)
    );
    assert_eq!(
        (view.current(), view.previews()),
        (Piece::T, &[Piece::O][..])
    );
    assert!(view.bag().unwrap().pieces().eq([Piece::L, Piece::S]));

    let changed = |key: &str, value| {
        let mut start = start();
        start[key] = value;
        situation(start)
    };
    let general = changed(
        "randomizer",
        json!({"type": "general_bag", "current_bag": {"I": 2}}),
    );
    assert_eq!(general.unwrap().view(Rules::GUIDELINE).unwrap().bag(), None);
    for board in [
        vec![vec![None; 9]],
        vec![vec![Some("G"); 10]],
        vec![vec![None; 10]; 41],
    ] {
        assert!(changed("board", json!(board)).is_err());
    }
    assert!(changed("queue", json!(["X"])).is_err());
}

#[test]
fn unknown_messages_are_read_as_such() {
    let message = json!({"type": "garbage", "lines": 3});
    assert_eq!(
        from_value::<ToBot>(message.clone()).unwrap(),
        ToBot::Unknown
    );
    assert_eq!(from_value::<FromBot>(message).unwrap(), FromBot::Unknown);
}

#[test]
fn a_situation_follows_a_game_through_its_moves_and_new_pieces() {
    for rules in [Rules::GUIDELINE, Rules::TETRIO] {
        let (mut game, mut bot) = (Game::new(rules, 4, 0), BuiltinBot::named("dt20").unwrap());
        let mut told = Situation::of(&game.view().unwrap());
        for _ in 0..200 {
            let floating = Placement::new(game.current(), Orientation::North, 0, 30).unwrap();
            assert_eq!(told.play(rules, floating), Err(MoveError::Unreachable));
            let placement = bot
                .pick(&game.view().unwrap(), &mut bot_random(0, 0))
                .unwrap();
            let (outcome, followed) = (
                game.place(placement).unwrap(),
                told.play(rules, placement).unwrap(),
            );
            assert_eq!(
                (followed.lines, followed.attack),
                (outcome.lines, outcome.attack)
            );
            let now = Situation::of(&game.view().unwrap());
            for &piece in &now.queue()[told.queue().len()..] {
                told.push(piece);
            }
            assert_eq!(told, now);
            assert_eq!(situation(json!(ToBot::Start(now))).unwrap(), told);
        }
    }
}
