//! The rules, as pictures of a board before a swap and after its first wave.

use gridfall::match3::{Event, Game, MoveError, Obstacle, Special, Square, Status, Swap};

use crate::stage::layout;
use crate::{level, swap};

/// A game on `rows`, where each `.` is a filler that makes no run. `R`, `S` and `B` are a red row
/// stripe, a green column stripe and a green bomb.
fn game(rows: &str, more: &str) -> Game {
    let text = format!(
        "{}{more}
        [legend]
        R = {{ color = 'red', special = 'row_stripe' }}
        S = {{ color = 'green', special = 'column_stripe' }}
        B = {{ color = 'green', special = 'bomb' }}
        j = {{ color = 'red', jelly = 1 }}
        J = {{ color = 'blue', jelly = 2 }}
        L = {{ color = 'red', lock = 2 }}",
        layout(rows)
    );
    Game::new(&level(&text), 0, 0)
}

fn mark(square: &Square) -> char {
    let [jelly, crates, locks] =
        [Obstacle::Jelly, Obstacle::Crate, Obstacle::Lock].map(|o| square.layers(o));
    match square.tile().map(|tile| tile.special()) {
        _ if square.is_gap() => '#',
        _ if crates > 0 => char::from(b'0' + crates),
        _ if locks > 0 => ['l', 'L'][usize::from(locks) - 1],
        _ if jelly > 0 => ['j', 'J'][usize::from(jelly) - 1],
        None => '_',
        Some(None) => '.',
        Some(Some(Special::RowStripe)) => '-',
        Some(Some(Special::ColumnStripe)) => '|',
        Some(Some(Special::Bomb)) => '*',
        Some(Some(Special::ColorBomb)) => '@',
        Some(Some(_)) => '!',
    }
}

/// The board when `stop` first holds for an event, with `_` for an empty cell.
fn until(mut game: Game, swap: Swap, stop: impl Fn(Event) -> bool) -> String {
    let (mut board, mut events) = (game.position().board(), Vec::new());
    game.play_with_events(swap, &mut events).unwrap();
    events
        .into_iter()
        .take_while(|&event| !stop(event))
        .for_each(|event| event.apply(&mut board));
    let rows: Vec<String> = board
        .rows()
        .map(|row| row.iter().map(mark).collect())
        .collect();
    rows.join(" ")
}

fn first_wave(rows: &str, more: &str, swap: Swap) -> String {
    until(game(rows, more), swap, |event| {
        matches!(event, Event::Step | Event::Wave(2))
    })
}

#[test]
fn shapes_make_their_specials_on_the_swapped_cell() {
    let down = swap((0, 2), (1, 2));
    for (before, after) in [
        ("..r.. rr...", "..... ___.."),
        ("..r.. rr.r.", "..... __|_."),
        ("..r.. rr.rr", "..... __@__"),
        ("..r.. rr... ..r.. ..r..", "..... __*.. .._.. .._.."),
        ("..r.. .r.r. ..r.. ..r..", "..... ._*_. .._.. .._.."),
        ("..r.. rr.rr ..r.. ..r..", "..... __@__ .._.. .._.."),
        ("ggr.. rrgr.", "___.. __|_."),
    ] {
        assert_eq!(first_wave(before, "", down), after, "{before}");
    }
    let plain = first_wave("..r.. rr... ..r.. ..r..", "rules.specials = false", down);
    assert_eq!(plain, "..... ___.. .._.. .._..");
}

#[test]
fn a_level_chooses_the_way_of_its_stripes() {
    for (way, after) in [("across", "__|_"), ("along", "__-_"), ("swipe", "__|_")] {
        let rules = format!("rules.stripes = '{way}'");
        assert_eq!(
            first_wave("rr.r ..r.", &rules, swap((1, 2), (0, 2))),
            format!("{after} ....")
        );
    }
}

#[test]
fn the_last_row_and_column_of_the_largest_board_match() {
    let filler = format!("{} ", ".".repeat(16)).repeat(13);
    let before = format!("{filler} ...............g ...............g ............rrgr");
    let after = first_wave(&before, "", swap((15, 14), (15, 15)));
    assert!(
        after.ends_with("..............._ ..............._ ............____"),
        "{after}"
    );
}

#[test]
fn blasts_set_off_the_specials_that_they_reach() {
    let after = first_wave(
        "..r... Rr..S. ...... .....B ....B. ......",
        "",
        swap((0, 2), (1, 2)),
    );
    assert_eq!(after, "...._. ______ ....__ ...___ ...___ ...___");
}

#[test]
fn pairs_of_specials_go_off_where_the_dragged_one_lands() {
    let board = |pair: &str| format!("g.....g ....... ....... ..{pair}... ....... ....... ......r");
    for (pair, after) in [
        (
            "RS",
            "..._... ..._... ..._... _______ ..._... ..._... ..._...",
        ),
        (
            "RB",
            "..___.. ..___.. _______ _______ _______ ..___.. ..___..",
        ),
        (
            "BB",
            "....... ._____. ._____. ._____. ._____. ._____. .......",
        ),
        (
            "@g",
            "_....._ ....... ....... ..__... ....... ....... .......",
        ),
        (
            "@B",
            "__...__ __...__ .___... .___... .___... ....... .......",
        ),
        (
            "@S",
            "_______ .._.... .._.... ..__... .._.... .._.... .._....",
        ),
        (
            "@@",
            "_______ _______ _______ _______ _______ _______ _______",
        ),
    ] {
        assert_eq!(
            first_wave(&board(pair), "", swap((3, 2), (3, 3))),
            after,
            "{pair}"
        );
    }
}

#[test]
fn a_bomb_that_fires_twice_falls_in_between() {
    let (before, twice) = ("..g. Bg.. .... ....", "rules.bombs_fire_twice = true");
    let down = swap((0, 2), (1, 2));
    assert_eq!(first_wave(before, twice, down), "__.. !__. __.. ....");
    assert_eq!(
        until(game(before, twice), down, |e| e == Event::Wave(2)),
        ".... .... !... ...."
    );
    assert_eq!(first_wave(before, "", down), "__.. ___. __.. ....");
}

#[test]
fn a_cell_loses_one_layer_a_wave() {
    let down = swap((0, 2), (1, 2));
    // Jelly goes from under a new special too.
    assert_eq!(first_wave("..r.. jrJj.", "", down), "..... __j_.");
    // The 3 is beside two cells of the shape, and the last 2 only diagonal to one.
    assert_eq!(
        first_wave("..r.. rr.2. .3r.. 2.r1.", "", down),
        "..... __*1. .2_.. 2.__."
    );
    // The stripe's blast and the run both hit the lock and the crate.
    assert_eq!(first_wave("..r.. LR.32", "", down), "..... l__21");
}

#[test]
fn tiles_fall_through_gaps_and_slide_only_where_allowed() {
    let settled = |rows, more| {
        until(game(rows, more), swap((2, 3), (3, 3)), |e| {
            e == Event::Wave(2)
        })
    };
    let blocked = "..... .7... ...r. .rr..";
    assert!(
        settled(blocked, "").starts_with("..... .7... ._"),
        "{}",
        settled(blocked, "")
    );
    assert!(!settled(blocked, "rules.slide = true").contains('_'));
    assert!(!settled("..... .##.. .#.r. .rr..", "").contains('_'));
}

#[test]
fn an_illegal_swap_says_why() {
    let mut game = game("..r.. Lr..1", "goals.red = 2");
    assert_eq!(game.play(swap((0, 0), (0, 1))), Err(MoveError::NoRun));
    for (from, to) in [((1, 0), (0, 0)), ((1, 3), (1, 4)), ((1, 1), (2, 1))] {
        assert_eq!(game.play(swap(from, to)), Err(MoveError::Immovable));
    }
    assert!(game.play(swap((0, 2), (1, 2))).is_ok());
    assert_eq!(game.position().status(), Status::Won);
    assert_eq!(game.play(swap((0, 2), (1, 2))), Err(MoveError::GameOver));
}

#[test]
fn a_cascade_without_end_is_stopped() {
    let text =
        "colors = 3\nweights = [1, 0, 0]\nmoves = 5\nlayout = 'rrgr'\nrules.specials = false";
    let mut game = Game::new(&level(text), 0, 0);
    let outcome = game.play(swap((0, 2), (0, 3))).unwrap();
    assert_eq!(
        (outcome.waves(), game.position().status()),
        (1000, Status::Unsettled)
    );
    assert_eq!(
        (outcome.cleared(), outcome.score()),
        (3000, 30 * 500 * 1001)
    );
}

#[test]
fn a_tiny_board_that_no_shuffle_can_mend_ends_the_game() {
    let level = level("colors = 8\nmoves = 1000\nlayout = '....'");
    for number in 0..20 {
        let mut game = Game::new(&level, 0, number);
        while let Some(swap) = game.position().legal_swaps().next() {
            game.play(swap).unwrap();
        }
        assert!(matches!(
            game.position().status(),
            Status::NoLegalSwap | Status::Undealt
        ));
    }
}
