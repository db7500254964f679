//! Whole games against the twin, and what holds of every move.

use std::collections::BTreeSet;

use super::twin::Twin;
use super::{any_action, each_position, random_levels};
use crate::match3::{Bot, BuiltinBot, Event, Game, Place, Replay, Side, Special, Square, Swap};
use crate::{Cell, Grid, Random, Size};

/// Set this to play so many levels, in place of the few that keep the test quick.
const LEVELS_VARIABLE: &str = "GRIDFALL_TWIN_LEVELS";

/// What `event`, which is about to happen on `board`, shows that the test has covered.
fn coverage(event: Event, board: &Grid<Square>) -> Option<String> {
    let square = |cell: Cell| board.get(cell).unwrap();
    Some(match event {
        Event::Combined { dragged, other, .. } => {
            format!("pair {:?} {:?}", dragged.special(), other.special())
        }
        Event::Fired { special, .. } => format!("fired {special}"),
        Event::Flew {
            to,
            carried: Some(Special::RowStripe | Special::ColumnStripe),
            ..
        } if Side::ALL.into_iter().any(|side| square(to).has_wall(side)) => {
            "flown with a stripe onto a wall".into()
        }
        Event::Flew { carried, .. } => format!("flew {carried:?}"),
        Event::Worn { kind, .. } => format!("worn {:?}", kind.place()),
        Event::Placed { cell, kind } if square(cell).belt().is_some() => {
            format!("placed on a belt {:?}", kind.place())
        }
        Event::Carried {
            filling: Some(_),
            cover: Some(_),
            ..
        } => "carried a covered filling".into(),
        Event::Fell { from, to } if square(from).portal_to() == Some(to) => {
            let is_loose = square(from).blocker(Place::Loose).is_some();
            format!("through a portal, loose: {is_loose}")
        }
        Event::Fell { from, to } if from.column() != to.column() => square(from)
            .portal_from()
            .map(|_| "slid out of a portal")?
            .into(),
        Event::Left { .. } => "left".into(),
        Event::Tapped { .. } => "tapped".into(),
        Event::Boosted { booster } => format!("boosted {}", &format!("{booster:?}")[..5]),
        _ => return None,
    })
}

#[test]
fn games_equal_the_twins_and_events_rebuild_the_board() {
    let levels = std::env::var(LEVELS_VARIABLE).map_or(1500, |count| count.parse().unwrap());
    let (mut random, mut covered) = (Random::new(1, 0, 1), BTreeSet::new());
    for (number, level) in (0..).zip(random_levels(1).take(levels)) {
        let (mut game, mut twin) = (Game::new(&level, 5, number), Twin::deal(&level, 5, number));
        twin.assert_equals(&game);
        while let Some(action) = any_action(&game, &mut random) {
            let (mut quiet, mut board, mut events) =
                (game.clone(), game.position().board(), vec![]);
            let outcome = game.act_with_events(action, &mut events);
            assert_eq!((outcome, &game), (quiet.act(action), &quiet));
            assert_eq!(
                twin.act(action),
                outcome.is_ok(),
                "{action} in\n{}",
                level.text()
            );
            assert_eq!(events.is_empty(), outcome.is_err());
            twin.assert_equals(&game);
            for event in events {
                covered.extend(coverage(event, &board));
                event.apply(&mut board);
            }
            assert!(
                board == game.position().board(),
                "{action} in\n{}",
                level.text()
            );
            covered.extend(
                outcome
                    .is_ok_and(|it| it.redealt())
                    .then(|| "redealt".into()),
            );
        }
        covered.insert(format!("ended {}", game.position().status()));
    }
    let count = |start| covered.iter().filter(|it| it.starts_with(start)).count();
    for (start, cases) in [
        // Five specials pair in 25 ways, and a color bomb with another tile in two.
        ("pair", 27),
        ("fired", 7),
        ("flew", 4),
        ("flown with a stripe onto a wall", 1),
        ("worn", 4),
        ("placed on a belt", 4),
        ("carried a covered filling", 1),
        ("through a portal", 2),
        ("slid out of a portal", 1),
        ("left", 1),
        ("tapped", 1),
        ("boosted", 4),
        ("redealt", 1),
        ("ended won", 1),
        ("ended out of moves", 1),
        ("ended no legal swap", 1),
        ("ended a countdown", 1),
    ] {
        assert_eq!(count(start), cases, "{start} in {covered:#?}");
    }
}

#[test]
fn the_random_bot_indexes_the_list_of_legal_moves() {
    let mut random = Random::new(2, 0, 2);
    each_position(2, |game| {
        let swaps: Vec<_> = game.position().legal_swaps().collect();
        let index = { random }.below(swaps.len() as u32) as usize;
        let chosen = BuiltinBot::Random.choose(game.position(), &mut random);
        assert_eq!(chosen, swaps.get(index).copied());
    });
}

#[test]
fn bots_play_a_legal_move_that_the_tiles_to_come_do_not_change() {
    let search = BuiltinBot::Search(8.try_into().unwrap());
    each_position(7, |game| {
        let other = game.position().imagine(Random::new(9, 9, 9));
        for mut bot in [BuiltinBot::Greedy, search] {
            let mut choose = |game: &Game| bot.choose(game.position(), &mut Random::new(1, 1, 1));
            let (chosen, position) = (choose(game), game.position());
            assert_eq!(chosen, choose(&other));
            assert_eq!(chosen.is_some(), position.legal_swaps().next().is_some());
            assert!(chosen.is_none_or(|swap| position.is_legal(swap)));
        }
    });
}

#[test]
fn an_illegal_move_changes_nothing() {
    let largest = Size::of(16, 16);
    each_position(4, |game| {
        let mut tried = game.clone();
        let moves =
            (0..3 * largest.area()).filter_map(|index| Swap::from_move_index(largest, index));
        for swap in moves.filter(|&swap| !game.position().is_legal(swap)) {
            let mut events = Vec::new();
            assert!(tried.play_with_events(swap, &mut events).is_err() && events.is_empty());
        }
        assert_eq!(&tried, game);
    });
}

#[test]
fn a_replay_keeps_every_move_and_booster_in_order() {
    let mut random = Random::new(8, 0, 1);
    for level in random_levels(8).take(150) {
        let (mut replay, mut game, mut taken) =
            (Replay::new(&level, 8, 1), Game::new(&level, 8, 1), vec![]);
        while let Some(action) = any_action(&game, &mut random) {
            let acted = game.act(action).map(|_| taken.push(action));
            assert_eq!(replay.act(action), acted);
        }
        let read: Replay = replay.to_json().parse().unwrap();
        assert_eq!(read.actions().collect::<Vec<_>>(), taken);
        assert_eq!(read.end(), game.position());
    }
}
