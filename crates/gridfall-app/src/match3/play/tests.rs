//! A person's actions in match-3.

use gridfall::Cell;
use gridfall::match3::Side::{Below, Left, Right};
use gridfall::match3::{Status, Swap};

use super::{Action, Highlight, Session};

const LEVEL: &str = "colors = 6\nmoves = 9\nlayout = ['.....', '.ygr.', '.rrby']";

fn after(actions: &[Action]) -> Session {
    let mut session = Session::new(&LEVEL.parse().unwrap(), 1);
    actions.iter().for_each(|&action| session.act(action));
    session
}

#[test]
fn keys_clicks_and_a_drag_make_the_same_move() {
    let (from, to) = (Cell::new(1, 3), Cell::new(2, 3));
    for actions in [
        &[Action::Move(Right), Action::Pick, Action::Move(Below)][..],
        &[
            Action::Click(Cell::new(0, 0)),
            Action::Click(from),
            Action::Click(to),
        ],
        &[
            Action::Click(from),
            Action::Drag(from),
            Action::Drag(to),
            Action::Drag(from),
        ],
    ] {
        let mut session = after(actions);
        assert_eq!(session.replay().swaps(), [Swap::new(from, to).unwrap()]);
        session.next_frame();
        let highlight = |column| session.highlight(Cell::new(2, column));
        assert_eq!([1, 2, 3].map(highlight), [Highlight::Hit; 3]);
    }
}

#[test]
fn undo_and_an_illegal_swap_leave_the_game_as_it_was() {
    let undone = after(&[
        Action::Move(Right),
        Action::Pick,
        Action::Move(Below),
        Action::Undo,
    ]);
    let refused = after(&[Action::Move(Below), Action::Pick, Action::Move(Left)]);
    assert_eq!(
        [undone.position(), refused.position()],
        [after(&[]).position(); 2]
    );
    assert_eq!(refused.message(), "No move: the swap makes no run.");
    assert_eq!(undone.replay().swaps(), []);
}

#[test]
fn a_hint_is_legal_and_the_cursor_stays_on_the_board() {
    let hinted = after(&[Action::Hint]);
    assert!(hinted.position().is_legal(hinted.hint().unwrap()));
    assert_eq!(after(&[Action::Move(Below); 9]).cursor(), Cell::new(2, 2));
    assert_eq!(after(&[Action::Move(Left); 9]).cursor(), Cell::new(1, 0));
}

/// A session of `level` after the `keys`.
fn typed(level: &str, keys: &str) -> Session {
    let mut session = Session::new(&level.parse().unwrap(), 1);
    for key in keys.chars() {
        session.act(Action::of_key(key).unwrap());
    }
    session
}

/// The captions of the animation, which it plays to its end.
fn captions(session: &mut Session) -> Vec<String> {
    let mut captions = Vec::new();
    while session.frame_duration().is_some() {
        captions.push(session.message());
        session.next_frame();
    }
    captions
}

#[test]
fn a_key_or_a_second_click_taps_a_special() {
    let level = "colors = 6\nmoves = 9\nlayout = ['.....', '..*..', '.....']\nrules.tap = true";
    let mut clicked = typed(level, "");
    assert_eq!(clicked.message(), "bomb");
    (0..2).for_each(|_| clicked.act(Action::Click(Cell::new(1, 2))));
    for session in [clicked, typed(level, "t")] {
        assert_eq!(
            session.replay().swaps(),
            [Swap::tap(Cell::new(1, 2)).unwrap()]
        );
    }
    assert_eq!(typed(level, "  ").replay().swaps(), []);
    assert!(typed(level, "at").message().starts_with("No move"));
}

#[test]
fn boosters_take_no_move_and_are_undone_and_saved() {
    let session = typed(LEVEL, "2mxr");
    assert_eq!(session.position().moves_left(), 14);
    assert_eq!(session.replay().actions().count(), 4);
    assert_eq!(session.replay().end(), session.position());
    assert_eq!(typed(LEVEL, "2mxruuuu").position(), after(&[]).position());
    assert!(typed(LEVEL, "d s2").message().starts_with("No booster"));
}

#[test]
fn more_moves_carry_on_a_game_that_is_out_of_them() {
    let level = LEVEL.replace("moves = 9", "moves = 1");
    let mut session = typed(&level, "d s");
    captions(&mut session);
    assert!(session.message().ends_with("Press m for more."));
    assert_eq!(typed(&level, "d sm").position().status(), Status::Playing);
}

#[test]
fn items_belts_and_spreading_each_have_a_frame() {
    let level = "colors = 6\nmoves = 9\nlayout = ['m..>>', '.ygr.', '.rrby', '.....']
        kinds.moss = { place = 'cell', spreads = true, hit_by = [] }
        kinds.nut = { place = 'loose', leaves = true, hit_by = [] }
        legend = { m = { moss = 1 }, '>' = { belt = 'right' }, y = { nut = 1 }, e = { exit = true, color = 'red' } }";
    let mut session = typed(&level.replace(".rrby", ".erb."), "wd s");
    let captions = captions(&mut session);
    let at = |caption| {
        captions
            .iter()
            .position(|shown| shown == caption)
            .expect(caption)
    };
    assert!(
        ["Wave 1", "Collected: nut.", "The belts move.", "More moss."]
            .map(at)
            .is_sorted()
    );
}
