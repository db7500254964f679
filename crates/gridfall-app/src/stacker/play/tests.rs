//! A person's actions in the stacker.

use std::ops::ControlFlow;

use gridfall::stacker::Input::{HalfTurn, HardDrop, Hold, Left, Right, SoftDrop};
use gridfall::stacker::versus::{Duel, Side};
use gridfall::stacker::{
    Bag, BuiltinBot, Field, Input, Piece, Player, Position, Rules, Sim, bot_random, fumen,
};

use super::*;
use crate::stacker::versus::Builtin;

fn session(bot: Option<BuiltinBot>) -> Session {
    Session::new(Setup::new(Rules::GUIDELINE), 7, bot).unwrap()
}

/// A session with no gravity.
fn practice(drawing: &str, queue: &str) -> Session {
    let field: Field = drawing.parse().unwrap();
    let queue = queue.chars().filter_map(Piece::from_letter).collect();
    let setup = Setup {
        position: Position::new(field.board()),
        field,
        queue: Some((queue, Bag::FULL)),
        gravity: false,
        ..Setup::new(Rules::TETRIO)
    };
    Session::new(setup, 7, None).unwrap()
}

fn tap(session: &mut Session, inputs: &[Input]) {
    for &input in inputs {
        session.press(Action::Input(input));
        session.release(Action::Input(input));
    }
}

/// Plays the move that the hint shows.
fn follow_hint(session: &mut Session) {
    let hint = session.hint().unwrap().clone();
    if hint.holds {
        tap(session, &[Hold]);
    }
    let inputs = session
        .live()
        .game()
        .placements()
        .inputs(session.hint().unwrap().placement);
    tap(session, &inputs.unwrap());
}

#[test]
fn a_watched_bot_plays_the_game_that_it_plays_in_a_simulation() {
    let bots = ["random", "bcts"].into_iter().filter_map(BuiltinBot::named);
    for (mut bot, rules) in bots.flat_map(|bot| [(bot, Rules::GUIDELINE), (bot, Rules::TETRIO)]) {
        let mut session = Session::new(Setup::new(rules), 6, Some(bot)).unwrap();
        (0..99).for_each(|_| session.tick());
        for action in [Action::Faster, Action::Faster, Action::NewGame] {
            session.press(action);
        }
        while session.is_running() && session.live().game().pieces() < 100 {
            tap(&mut session, &[HardDrop]);
            session.tick();
        }
        let sim = Sim::new(rules, 7).with_max_pieces(100);
        let (game, _) = sim
            .play(&mut bot, 0, |_| ControlFlow::Continue(()))
            .unwrap();
        assert_eq!(session.recording().field().board(), *game.board());
        let pages = fumen::decode(&session.recording().to_fumen()).unwrap();
        assert_eq!(pages.len() as u64, game.pieces());
    }
}

#[test]
fn a_pause_stops_time_and_keys() {
    let mut session = session(None);
    let before = *session.live();
    session.press(Action::Pause);
    tap(&mut session, &[HardDrop]);
    session.tick();
    assert_eq!(*session.live(), before);
}

#[test]
fn with_no_gravity_a_piece_neither_falls_nor_locks() {
    let mut session = practice("", "T");
    tap(&mut session, &[HalfTurn]);
    for inputs in [&[][..], &[SoftDrop; 30]] {
        tap(&mut session, inputs);
        let before = *session.live();
        (0..200).for_each(|_| session.tick());
        assert_eq!(*session.live(), before);
    }
}

#[test]
fn a_bots_hint_follows_a_hold_and_ends_with_its_piece() {
    let mut session = practice("X_________", "TSZ");
    session.press(Action::Hint);
    tap(&mut session, &[Hold]);
    let hint = session.hint().unwrap();
    assert_eq!(
        (hint.placement.piece(), hint.perfect_clear),
        (Piece::S, None)
    );
    follow_hint(&mut session);
    assert_eq!(session.hint(), None);
}

#[test]
fn a_hint_shows_a_whole_perfect_clear_and_stays_while_it_is_followed() {
    let drawing = "XXXXXX____\nXXXXXX____\nXXXXXX____\nXXXXXX____";
    let mut session = practice(drawing, "SIIOOZ");
    session.press(Action::Hint);
    for left in (1..=4).rev() {
        let (hint, board) = (session.hint().unwrap(), session.live().game().board());
        assert_eq!((hint.perfect_clear, hint.holds), (Some(left), left == 4));
        for cell in (0..10 * board.height()).map(|n| (n % 10, n / 10)) {
            let first = hint.placement.cells().contains(&cell);
            let fillers = [
                board.is_full(cell.0, cell.1),
                first,
                hint.later_piece_at(cell).is_some(),
            ];
            assert_eq!(
                fillers.iter().filter(|&&fills| fills).count(),
                1,
                "{cell:?}"
            );
        }
        follow_hint(&mut session);
    }
    assert!(session.last_clear().unwrap().perfect_clear && session.hint().is_none());
}

#[test]
fn undo_takes_back_each_hold_and_piece_of_a_long_queue() {
    let queue = "IOTLJSZZSJLTOI".repeat(4);
    let mut session = practice("XXX____XXX", &queue);
    let state = |it: &Session| {
        (
            *it.live(),
            it.recording().to_fumen(),
            it.last_clear().copied(),
        )
    };
    let mut states = Vec::new();
    while states.len() < 50 {
        let pieces = session.live().game().pieces() as usize;
        let shown = session
            .live()
            .game()
            .previews()
            .iter()
            .map(|it| it.letter());
        let first = pieces + 1 + usize::from(session.live().game().held().is_some());
        assert!(shown.eq(queue[first..][..5].chars()));
        states.push(state(&session));
        tap(&mut session, &[Hold, Left]);
        session.press(Action::Undo);
        assert_eq!(state(&session), states[pieces]);
        session.press(Action::Hint);
        follow_hint(&mut session);
        if session.hint().is_some() {
            session.press(Action::Hint);
        }
    }
    for earlier in states.iter().rev().chain([&states[0]]) {
        session.press(Action::Undo);
        assert_eq!(state(&session), *earlier);
    }
}

#[test]
fn a_lost_game_can_be_undone_restarted_or_dealt_anew() {
    let mut session = session(None);
    let start = *session.live();
    tap(&mut session, &[HardDrop; 30]);
    assert!(!session.is_running());
    session.press(Action::Undo);
    assert!(session.is_running());
    session.press(Action::Restart);
    assert_eq!(
        (*session.live(), session.recording().field()),
        (start, &Field::EMPTY)
    );
    session.press(Action::NewGame);
    assert!(session.seed() == 8 && *session.live() != start);
}

/// The column of the falling piece after each of `ticks` ticks.
fn columns(session: &mut Session, ticks: usize) -> String {
    let tick = |_| {
        session.tick();
        session.live().falling().unwrap().x().to_string()
    };
    (0..ticks).map(tick).collect()
}

#[test]
fn a_held_key_repeats_after_its_delay_and_the_later_key_wins() {
    let mut session = practice("", "OO");
    session.repeat_keys(Handling::DEFAULT);
    session.press(Action::Input(Left));
    session.press(Action::Input(Left));
    assert_eq!(columns(&mut session, 16), "3333333332211000");
    session.press(Action::Input(Right));
    assert_eq!(columns(&mut session, 12), "111111111223");
    session.release(Action::Input(Right));
    assert_eq!(columns(&mut session, 10), "3333333332");
    // The charge carries over to the next piece.
    tap(&mut session, &[HardDrop]);
    assert_eq!(columns(&mut session, 4), "4332");
    session.release_all();
    assert_eq!(columns(&mut session, 12), "2".repeat(12));
}

#[test]
fn with_no_time_between_repeats_a_piece_goes_all_the_way() {
    let mut session = practice("", "O");
    session.repeat_keys(Handling {
        das: 50,
        arr: 0,
        soft_drop: 0,
    });
    session.press(Action::Input(Right));
    assert_eq!(columns(&mut session, 4), "5588");
    session.press(Action::Input(SoftDrop));
    session.tick();
    assert_eq!(session.live().falling().unwrap().y(), 0);
}

#[test]
fn a_binding_replaces_its_actions_keys_and_its_keys_actions() {
    assert!(Action::all().all(|action| Bindings::default().keys(action).count() > 0));
    let bindings: Bindings = "left=H Hard-Drop=up,comma hold=shift,=".parse().unwrap();
    let action = |word: &str| bindings.action(word.parse().unwrap());
    assert_eq!(
        [action("h"), action("left")],
        [Some(Action::Input(Left)), None]
    );
    assert_eq!(
        [action("up"), action(",")],
        [Some(Action::Input(HardDrop)); 2]
    );
    assert_eq!(
        [action("shift"), action("=")],
        [Some(Action::Input(Hold)); 2]
    );
    assert!(
        bindings
            .keys(Action::Input(Input::Clockwise))
            .eq([Key::Char('x')])
    );
    for (text, message) in [
        ("left", "expected ACTION=KEY"),
        ("jump=j", "not an action"),
        ("left=home", "not a key"),
        ("left=", "not a key"),
        ("left=j,right=l", "a space between"),
        ("left=j right=J", "given to left and again to right"),
    ] {
        let error = text.parse::<Bindings>().unwrap_err();
        assert!(error.contains(message), "{text}: {error}");
    }
}

fn against(session: Session, bot: &str) -> Session {
    let bot = Builtin::new(BuiltinBot::named(bot).unwrap(), bot_random(7, 1), None);
    let attack = *session.live().game().rules().attack();
    session.against(Box::new(bot), attack).unwrap()
}

#[test]
fn a_game_against_a_bot_is_the_duel_of_the_same_moves() {
    let mut session = against(session(BuiltinBot::named("dt20")), "dellacherie");
    (0..9).for_each(|_| session.press(Action::Faster));
    while session.live().game().pieces() < 300 {
        session.tick();
    }
    let (game, opponent) = (session.live().game(), session.opponent().unwrap());
    let mut duel = Duel::new(Rules::GUIDELINE, 7, 0).unwrap();
    let mut bots = ["dt20", "dellacherie"].map(|name| BuiltinBot::named(name).unwrap());
    for _ in 0..game.pieces() + opponent.game().pieces() {
        let chosen =
            bots[duel.to_move() as usize].pick(&duel.view().unwrap(), &mut bot_random(0, 0));
        duel.place(chosen.unwrap()).unwrap();
    }
    let fields = [session.recording(), opponent.recording()].map(|it| it.field().board());
    assert_eq!(fields, Side::BOTH.map(|side| *duel.game(side).board()));
    assert_eq!(
        opponent.attack(),
        Side::BOTH.map(|side| duel.exchange().attack(side))
    );
    assert!(
        Side::BOTH
            .iter()
            .all(|&side| duel.exchange().sent(side) > 0)
    );
}

#[test]
fn an_opponent_thinks_over_several_ticks_and_starts_afresh_with_a_new_game() {
    let mut session = against(session(None), "search");
    assert!(!session.offers(Action::Undo));
    for _ in 0..5 {
        tap(&mut session, &[HardDrop]);
        session.tick();
        assert_eq!(session.opponent().unwrap().game().pieces(), 0);
        session.press(Action::NewGame);
        tap(&mut session, &[HardDrop]);
        (0..30).for_each(|_| session.tick());
        assert_eq!(session.opponent().unwrap().game().pieces(), 1);
        session.press(Action::NewGame);
    }
}

#[test]
fn a_game_against_a_bot_ends_when_either_tops_out() {
    for (watched, bot, has_won) in [("dt20", "random", true), ("random", "dt20", false)] {
        let mut session = against(session(BuiltinBot::named(watched)), bot);
        while session.is_running() {
            session.tick();
        }
        assert_eq!((session.is_over(), session.has_won()), (true, has_won));
    }
}
