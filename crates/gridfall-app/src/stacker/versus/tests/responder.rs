//! Both ends of the protocol.

use std::time::Duration;

use gridfall::stacker::versus::Duel;
use gridfall::stacker::versus::protocol::{FromBot, Move, Situation, ToBot};
use gridfall::stacker::{Field, Game, Piece, Rules, Search, Spin};
use serde_json::{from_value, json};

use super::super::*;

const SUGGEST: &str = r#"{"type":"suggest"}"#;

fn responder(nodes: Option<u64>) -> Responder {
    Responder::new(Search::default(), Rules::GUIDELINE, nodes, || {
        Duration::ZERO
    })
}

fn start(game: &Game) -> String {
    json!(ToBot::Start(Situation::of(&game.view().unwrap()))).to_string()
}

fn moves(bot: &mut Responder) -> Vec<Move> {
    match bot.read(SUGGEST).message {
        Some(FromBot::Suggestion { moves, .. }) => moves,
        other => panic!("{other:?}"),
    }
}

fn spelled(piece: &str, orientation: &str, (x, y): (i32, i32), spin: &str) -> Move {
    let location = json!({"type": piece, "orientation": orientation, "x": x, "y": y});
    from_value(json!({"location": location, "spin": spin})).unwrap()
}

#[test]
fn a_briefed_bot_keeps_track_of_a_duel_and_is_restarted_only_after_garbage() {
    for rules in [Rules::GUIDELINE, Rules::TETRIO] {
        let mut duel = Duel::new(rules, 1, 0).unwrap();
        let mut sides = [300, 900].map(|nodes| (responder(Some(nodes)), Briefing::default(), true));
        for (bot, ..) in &mut sides {
            let reply = bot.read(&json!(rules_message(rules)).to_string());
            assert_eq!(reply.message, Some(FromBot::Ready));
        }
        let mut restarts = 0;
        for _ in 0..160 {
            let Some(view) = duel.view() else { break };
            let (bot, briefing, has_risen) = &mut sides[duel.to_move() as usize];
            let messages = briefing.update(&view);
            assert_eq!(matches!(messages.last(), Some(ToBot::Start(_))), *has_risen);
            for message in messages {
                assert_eq!(bot.read(&json!(message).to_string()), Reply::default());
            }
            let placement = briefing.grant(&view, &moves(bot)).unwrap();
            *has_risen = !duel.place(placement).unwrap().holes.is_empty();
            restarts += usize::from(*has_risen);
        }
        assert!(restarts > 2);
    }
}

#[test]
fn the_referee_takes_the_first_legal_move_and_decides_its_spin() {
    let field: Field = "XX________\nX___XXXXXX\nXX_XXXXXXX".parse().unwrap();
    let game = Game::new(Rules::GUIDELINE, 0, 0)
        .with_pieces(&[Piece::T, Piece::O])
        .unwrap();
    let game = game.with_board(field.board()).unwrap();
    let floating = spelled("T", "north", (4, 9), "none");
    for (made, spin, is_echoed) in [
        (spelled("T", "south", (2, 1), "full"), Spin::Full, true),
        (spelled("T", "south", (2, 1), "none"), Spin::Full, false),
        (spelled("O", "south", (9, 3), "none"), Spin::None, true),
    ] {
        let (mut game, mut briefing) = (game, Briefing::default());
        let view = game.view().unwrap();
        briefing.update(&view);
        assert_eq!(
            briefing.grant(&view, &[floating]).unwrap_err().fault,
            Fault::IllegalMove
        );
        let placement = briefing.grant(&view, &[floating, made]).unwrap();
        assert_eq!(game.place(placement).unwrap().placement.spin(), spin);
        let expected = if is_echoed {
            ToBot::Play { made }
        } else {
            ToBot::Stop
        };
        assert_eq!(briefing.update(&game.view().unwrap())[0], expected);
    }
}

#[test]
fn a_bad_line_gets_a_note_and_never_a_move_from_a_wrong_board() {
    let game = Game::new(Rules::GUIDELINE, 0, 0)
        .with_pieces(&[Piece::T, Piece::O])
        .unwrap();
    let play = |made| json!(ToBot::Play { made }).to_string();
    for (line, keeps_game) in [
        ("hello".to_owned(), true),
        ("[1, 2]".into(), true),
        (start(&game)[..60].into(), false),
        (start(&game).replacen("null,null]", "null]", 1), false),
        (
            play(spelled("T", "north", (4, 0), "none"))[..12].into(),
            false,
        ),
        (play(spelled("T", "north", (4, 5), "none")), false),
        (play(spelled("T", "north", (-4, 0), "none")), false),
        (play(spelled("I", "north", (4, 0), "none")), false),
        (r#"{"type":"new_piece","piece":"Q"}"#.into(), false),
    ] {
        let mut bot = responder(Some(100));
        bot.read(&start(&game));
        let (first, reply) = (moves(&mut bot), bot.read(&line));
        assert!(reply.note.is_some() && reply.message.is_none(), "{line}");
        assert_eq!(
            moves(&mut bot),
            if keeps_game { first } else { Vec::new() },
            "{line}"
        );
        bot.read(&format!("\u{feff}{}\r\n", start(&game)));
        assert_eq!(moves(&mut bot).len(), 1);
    }
    let mut bot = responder(None);
    for line in ["", r#"{"type":"stop"}"#] {
        assert_eq!(bot.read(line), Reply::default());
    }
    assert!(bot.read(SUGGEST).note.is_some() && bot.read(r#"{"type":"quit"}"#).quits);
}

#[test]
fn rules_that_it_cannot_play_are_refused() {
    let research = rules_message(Rules::research(20).unwrap());
    for rules in [json!({"type": "rules", "width": 4}), json!(research)] {
        let mut bot = responder(None);
        let reason = "unsupported_rules".into();
        assert_eq!(
            bot.read(&rules.to_string()).message,
            Some(FromBot::Error { reason })
        );
        assert!(
            bot.read(&start(&Game::new(Rules::GUIDELINE, 0, 0)))
                .note
                .is_some()
        );
        assert_eq!(moves(&mut bot), []);
        let reply = bot.read(r#"{"type":"rules","randomizer":"new_kind"}"#);
        assert_eq!(reply.message, Some(FromBot::Ready));
    }
}

#[test]
fn it_thinks_from_start_to_stop_and_reports_its_nodes() {
    let mut bot = responder(None);
    assert!(!bot.think());
    bot.read(&start(&Game::new(Rules::GUIDELINE, 0, 0)));
    assert!((0..20).all(|_| bot.think()));
    let answer = json!(bot.read(SUGGEST).message);
    assert!(answer["move_info"]["nodes"].as_u64() >= Some(20 * Search::SLICE));
    bot.read(r#"{"type":"stop"}"#);
    assert!(!bot.think());
}
