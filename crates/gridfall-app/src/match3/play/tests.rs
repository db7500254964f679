use gridfall::Cell;
use gridfall::match3::Swap;

use super::Direction::{Down, Left, Right};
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
        &[Action::Move(Right), Action::Pick, Action::Move(Down)][..],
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
        Action::Move(Down),
        Action::Undo,
    ]);
    let refused = after(&[Action::Move(Down), Action::Pick, Action::Move(Left)]);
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
    assert_eq!(after(&[Action::Move(Down); 9]).cursor(), Cell::new(2, 2));
    assert_eq!(after(&[Action::Move(Left); 9]).cursor(), Cell::new(1, 0));
}
