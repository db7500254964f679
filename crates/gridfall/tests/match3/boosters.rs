//! Boosters, and how replays keep them.

use gridfall::Cell;
use gridfall::match3::{BoostError, Booster, BuiltinBot, Game, Level, Replay, Special, Status};

use crate::stage::{after, game};
use crate::{PLAIN, level};

fn hammer(row: usize, column: usize) -> Booster {
    Booster::Hammer(Cell::new(row, column))
}

#[test]
fn a_hammer_breaks_one_cell_and_is_no_move() {
    let more = "kinds.moss = { place = 'cell', spreads = true }
        legend.m = { moss = 1 }
        legend.t = { countdown = 1, color = 'green' }";
    assert_eq!(after("m.t.r", more, hammer(0, 4)), "m.1._");
    assert_eq!(after(".*...", more, hammer(0, 1)), "___..");
    let mut game = game("1...", "goals.crates = 'all'");
    game.boost(hammer(0, 0)).unwrap();
    let position = game.position();
    assert_eq!(
        (position.status(), position.moves_played()),
        (Status::Won, 0)
    );
}

#[test]
fn more_moves_revive_a_game_that_is_out_of_them() {
    let mut replay = Replay::of_bot(&level(PLAIN), 1, 0, &mut BuiltinBot::Random);
    assert_eq!(replay.boost(Booster::Shuffle), Err(BoostError::GameOver));
    replay.boost(Booster::Moves(5)).unwrap();
    let end = replay.end();
    assert_eq!(
        (end.status(), end.moves_left(), end.move_limit()),
        (Status::Playing, 5, 25)
    );
}

#[test]
fn a_booster_that_would_do_nothing_says_why_and_changes_nothing() {
    let mut game = game("Z###", "");
    for (booster, error) in [
        (hammer(0, 0), BoostError::NothingToBreak),
        (hammer(0, 1), BoostError::NothingToBreak),
        (hammer(usize::MAX, 99), BoostError::NothingToBreak),
        (Booster::Moves(0), BoostError::MovesOutOfRange),
        (Booster::Moves(u32::MAX), BoostError::MovesOutOfRange),
        (Booster::Special(Special::Flyer), BoostError::NoSuchSpecial),
        (
            Booster::Special(Special::LitBomb),
            BoostError::NoSuchSpecial,
        ),
    ] {
        let before = game.clone();
        assert_eq!((game.boost(booster), &game), (Err(error), &before));
    }
    let mut game = Game::new(&Level::default(), 0, 0);
    game.play(game.position().legal_swaps().next().unwrap())
        .unwrap();
    assert_eq!(
        game.boost(Booster::Special(Special::Bomb)),
        Err(BoostError::TooLate)
    );
    let used = (0..).take_while(|_| game.boost(Booster::Moves(1)).is_ok());
    assert_eq!(used.count() as u32, Booster::MAX_USES);
    assert_eq!(game.boost(Booster::Shuffle), Err(BoostError::TooMany));
}

#[test]
fn a_replay_whose_boosters_were_changed_is_refused_with_the_reason() {
    let mut replay = Replay::new(&Level::default(), 0, 0);
    replay.boost(Booster::Special(Special::Bomb)).unwrap();
    replay.boost(hammer(4, 5)).unwrap();
    let json = replay.to_json();
    let boosters = r#""boosters":[{"after":0,"booster":{"special":"bomb"}},{"after":0,"booster":{"hammer":[5,6]}}]"#;
    assert!(json.contains(boosters), "{json}");
    for (old, new, words) in [
        (
            "[5,6]",
            "[0,6]",
            "booster 2 is illegal: a hammer would break nothing",
        ),
        (
            r#"0,"booster":{"h"#,
            r#"1,"booster":{"h"#,
            "booster 2 comes after 1 move",
        ),
        ("\"hammer\"", "\"mallet\"", "unknown variant `mallet`"),
        ("\"boosters\"", "\"other\"", "another result"),
    ] {
        let error = json.replace(old, new).parse::<Replay>().unwrap_err();
        assert!(error.message().contains(words), "{new}: {error}");
    }
}
