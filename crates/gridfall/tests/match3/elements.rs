//! The mechanics beyond jelly, crates and locks, as pictures of a board before and after a move.

use gridfall::Cell;
use gridfall::match3::{Game, MoveError, SpecialGoal, Status, Swap};

use crate::stage::{after, game, layout, picture};
use crate::{level, swap};

/// The swap that completes `rr.r` at the start of `row`.
fn complete(row: usize) -> Swap {
    swap((row, 3), (row, 2))
}

/// The swap in the row that [`game`] adds below `rows` others, which touches nothing else.
fn pass(rows: usize) -> Swap {
    complete(rows + 1)
}

fn tap(row: usize, column: usize) -> Swap {
    Swap::tap(Cell::new(row, column)).unwrap()
}

#[test]
fn a_kind_breaks_only_in_the_ways_that_it_names() {
    for (properties, by_run, by_blast) in [
        ("", true, true),
        (", hit_by = ['blast']", false, true),
        (", hit_by = ['beside']", true, false),
        (", hit_by = []", false, false),
        (", color = 'green'", false, true),
    ] {
        let more = format!(
            "rules.tap = true\nkinds.x = {{ place = 'cell'{properties} }}\nlegend.x = {{ x = 1 }}"
        );
        let breaks = |rows, swap| !after(rows, &more, swap).contains('x');
        assert_eq!(breaks("rr.r x...", complete(0)), by_run, "{properties}");
        assert_eq!(breaks("-..x", tap(0, 0)), by_blast, "{properties}");
    }
}

#[test]
fn a_hidden_tile_matches_only_once_it_is_uncovered() {
    let more =
        "kinds.ice = { place = 'over', hides = true }\nlegend.i = { ice = 1, color = 'red' }";
    assert!(game("ir.r", more).play(complete(0)).is_err());
    assert_eq!(after("gg.g irr.", more, complete(0)), "___. ___.");
}

#[test]
fn a_stripe_ends_at_a_kind_that_stops_it() {
    let more = "kinds.swirl = { place = 'loose', stops_stripes = true }\nlegend.s = { swirl = 1 }";
    assert_eq!(after("Rr.r.s.s", more, complete(0)), "______.s");
}

#[test]
fn a_spreader_takes_a_tile_only_after_a_move_that_missed_it() {
    let more = "kinds.moss = { place = 'cell', spreads = true }\nlegend.m = { moss = 2 }";
    assert_eq!(after("m...", more, pass(1)), "mm..");
    assert_eq!(after("m*..", more, pass(1)), "m*..");
    assert_eq!(after("m... rr.r", more, complete(1)), "m__. _...");
}

#[test]
fn a_maker_waits_for_its_move() {
    let more = |every| {
        format!(
            "kinds.hive = {{ place = 'cell', makes = 'lock', every = {every} }}\nlegend.h = {{ hive = 1 }}"
        )
    };
    assert_eq!(after("h...", &more(1), pass(1)), "hl..");
    assert_eq!(after("h...", &more(2), pass(1)), "h...");
}

#[test]
fn an_item_leaves_when_it_rests_in_an_exit() {
    let more = "legend.e = { color = 'red', exit = true }\ngoals.acorn = 1";
    let mut game = game("AA.. er.r", more);
    assert_eq!(game.play(complete(1)).unwrap().items(), 1);
    assert_eq!(picture(&game), "___. _a..");
    assert_eq!(game.position().status(), Status::Won);
}

#[test]
fn a_goal_is_not_starved_of_items_by_a_tiny_chance() {
    let text = layout("E... rr.r")
        + "kinds.acorn = { place = 'loose', hit_by = [], leaves = true }
        legend.E = { entry = true, color = 'blue', spawns = { acorn = 0.000001 } }
        goals.acorn = 1";
    let mut game = Game::new(&level(&text), 0, 0);
    game.play(complete(1)).unwrap();
    let acorn = game.position().level().kinds()[3].kind();
    assert_eq!(game.position().blockers(acorn), 1);
}

#[test]
fn an_item_that_falls_to_where_no_exit_can_be_reached_is_replaced() {
    // The acorn falls through the gaps into the last row, which has an exit or none.
    for (last_row, acorns) in [("rr.r.", 2), ("rr.rX", 1)] {
        let text = layout(&format!("E.... A...X ##### {last_row}"))
            + "kinds.acorn = { place = 'loose', hit_by = [], leaves = true, most = 1 }
            legend.E = { entry = true, color = 'blue', spawns = { acorn = 0.000001 } }
            legend.A = { acorn = 1 }
            legend.X = { exit = true, color = 'green' }
            goals.acorn = 1";
        let mut game = Game::new(&level(&text), 0, 0);
        game.play(complete(3)).unwrap();
        let acorn = game.position().level().kinds()[3].kind();
        assert_eq!(game.position().blockers(acorn), acorns);
    }
}

#[test]
fn paint_goes_with_a_run_or_a_blast_that_starts_on_it() {
    let more = "kinds.paint = { place = 'under', paints = true }
        legend.P = { paint = 1, color = 'red' }";
    assert_eq!(after("Pr.r..", more, complete(0)), "ppp...");
    assert_eq!(after("PR.r..", more, complete(0)), "pppppp");
    assert_eq!(after("rR.r.P", more, complete(0)), "_____p");
}

#[test]
fn tiles_fall_through_a_portal_and_not_through_a_wall() {
    let portal = "legend.i = { portal_in = 'a', special = 'bomb' }
        legend.O = { portal_out = 'a', color = 'red' }";
    assert_eq!(after("....i Or.r.", portal, complete(1)), ".__._ *....");
    let wall = "legend.w = { walls = ['below'], special = 'bomb' }";
    assert_eq!(after("w... rr.r", wall, complete(1)), "*__. _...");
}

#[test]
fn nothing_is_swapped_or_matched_across_a_wall() {
    let wall = "legend.w = { walls = ['right'], color = 'red' }";
    assert_eq!(game("wr.r", wall).play(complete(0)), Err(MoveError::NoRun));
    let across = swap((0, 0), (0, 1));
    assert_eq!(game("w.rr", wall).play(across), Err(MoveError::Wall));
}

#[test]
fn tiles_do_not_circle_through_a_portal_and_a_slide() {
    let more = "rules.slide = true
        legend.i = { portal_in = 'a', empty = true }
        legend.O = { portal_out = 'a', special = 'bomb' }
        legend._ = { empty = true }";
    assert_eq!(after("_OZZ i_ZZ", more, pass(2)), "__zz _*zz");
}

#[test]
fn a_belt_shifts_after_the_move_and_its_runs_clear() {
    let more = "legend.'>' = { belt = 'right', color = 'red' }
        legend.G = { belt = 'right', color = 'green' }
        legend.C = { belt = 'right', crate = 2 }";
    assert_eq!(after(">GC.", more, pass(1)), "cr..");
    assert_eq!(after(">>G>", more, pass(1)), "___.");
}

#[test]
fn a_countdown_loses_the_game_unless_the_same_move_wins_it() {
    for (moves, goal, sign, status) in [
        (2, "", "1", Status::Playing),
        (1, "", "0", Status::CountdownExpired),
        (1, "goals.red = 3", "1", Status::Won),
    ] {
        let more = format!("legend.t = {{ countdown = {moves}, color = 'green' }}\n{goal}");
        let mut game = game("rr.rt", &more);
        game.play(complete(0)).unwrap();
        assert_eq!(
            (&picture(&game)[4..], game.position().status()),
            (sign, status)
        );
    }
}

#[test]
fn a_square_makes_a_flyer_that_goes_where_a_goal_needs_it() {
    let mut made = game("rr.. r.r.", "rules.squares = true");
    let outcome = made.play(swap((1, 2), (1, 1))).unwrap();
    assert_eq!(outcome.made(SpecialGoal::Flyers), 1);
    assert_eq!(picture(&made), "__.. _+..");
    let more = "rules.tap = true\ngoals.crates = 'all'";
    assert_eq!(after(".+...1..", more, tap(0, 1)), "___.._..");
    let carried = after("+-Z... ZZZ.1.", more, swap((0, 0), (0, 1)));
    assert_eq!(carried, "__z___ zzz...");
}

#[test]
fn a_stripe_that_a_flyer_carries_passes_walls() {
    let more = "rules.tap = true
        goals.crates = 'all'
        legend.W = { crate = 1, walls = ['left', 'right'] }";
    let carried = after("+-Z... ZZZ.W.", more, swap((0, 0), (0, 1)));
    assert_eq!(carried, "__z___ zzz...");
}

#[test]
fn a_tapped_special_has_no_color_and_fires_with_anything() {
    let more = "rules.tap = true";
    assert_eq!(after(".*..", more, tap(0, 1)), "___.");
    assert_eq!(after(".*..", more, swap((0, 1), (0, 2))), ".___");
    assert_eq!(after("r@r.rr", more, tap(0, 1)), "___.__");
    assert_eq!(
        game(".*..", more).play(tap(0, 0)),
        Err(MoveError::NothingToTap)
    );
    assert_eq!(
        game(".*..", "").play(tap(0, 1)),
        Err(MoveError::NothingToTap)
    );
}

#[test]
fn a_redeal_rescues_a_board_that_no_shuffle_can() {
    for (redeal, status) in [(false, Status::NoLegalSwap), (true, Status::Playing)] {
        let mut game = game("....", &format!("rules.redeal = {redeal}"));
        assert_eq!(game.play(pass(1)).unwrap().redealt(), redeal);
        assert_eq!(game.position().status(), status);
    }
}

#[test]
fn the_move_bonus_counts_toward_stars() {
    let more = "stars = [30, 830, 831]\ngoals.red = 3\nrules.move_bonus = 100";
    let mut game = game("rr.r", more);
    game.play(complete(0)).unwrap();
    assert_eq!((game.position().score(), game.position().stars()), (830, 2));
}

#[test]
fn items_that_leave_without_end_are_stopped() {
    let text = layout("rr.rE")
        + "kinds.acorn = { place = 'loose', hit_by = [], leaves = true }
        legend.E = { entry = true, acorn = 1, spawns = { acorn = 1 } }";
    let mut game = Game::new(&level(&text), 0, 0);
    assert_eq!(game.play(complete(0)).unwrap().items(), 1000);
    assert_eq!(game.position().status(), Status::Unsettled);
}
