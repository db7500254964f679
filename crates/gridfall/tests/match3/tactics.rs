//! The bots understand each mechanic: of two or more moves, they play the one that it calls for.

use gridfall::Random;
use gridfall::match3::{Bot, BuiltinBot, Swap};

use crate::stage::game;

/// Asserts that `greedy` and `search` play a move that `is_right`. Left to their liking for low
/// moves, both would play in the row that the stage adds.
fn assert_play(rows: &str, more: &str, is_right: fn(Swap) -> bool) {
    let game = game(rows, more);
    assert!(!game.position().legal_swaps().all(is_right));
    for name in ["greedy", "search"] {
        let mut bot = BuiltinBot::named(name).unwrap();
        let chosen = bot
            .choose(game.position(), &mut Random::for_bot(0, 0))
            .unwrap();
        assert!(is_right(chosen), "{name} plays {chosen} on {rows}");
    }
}

#[test]
fn they_bring_items_down() {
    let more = "legend.e = { exit = true, color = 'green' }\ngoals.acorn = 1";
    assert_play("A... rr.r e...", more, |swap| swap.to().row() == 1);
}

#[test]
fn they_hold_a_spreader_back() {
    let more = "kinds.moss = { place = 'cell', spreads = true }\nlegend.m = { moss = 2 }";
    assert_play("rr.r m...", more, |swap| swap.to().row() == 0);
}

#[test]
fn they_defuse_a_countdown_before_they_go_for_a_goal() {
    let more = "legend.t = { countdown = 1, color = 'red' }\ngoals.blue = 30";
    assert_play("tr.r", more, |swap| swap.to().row() == 0);
}

#[test]
fn they_tap_a_special_that_hits_the_goal() {
    assert_play(
        "111-111",
        "rules.tap = true\ngoals.crates = 'all'",
        Swap::is_tap,
    );
}

#[test]
fn they_combine_specials_that_do_more_together() {
    let rows = "11111 11111 1**11 11111 11111";
    let more = "rules.tap = true\ngoals.crates = 'all'";
    assert_play(rows, more, |swap| !swap.is_tap() && swap.to().row() == 2);
}

#[test]
fn they_break_the_blocker_that_starves_the_board() {
    let more =
        "legend.E = { entry = true, crate = 1 }\nlegend._ = { empty = true }\ngoals.green = 50";
    assert_play("rr.rZrr.r EZZZZ1ZZZ _ZZZZZZZZ _ZZZZZZZZ", more, |swap| {
        swap.to().row() == 0 && swap.to().column() < 4
    });
}
