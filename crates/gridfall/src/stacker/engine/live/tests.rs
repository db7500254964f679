//! The short cuts of a live game against their literal twins.

use super::*;
use crate::Random;
use crate::stacker::Rules;
use crate::stacker::testing::boards;

/// One tick, in which the piece falls a row at a time.
fn literal_tick(live: &mut LiveGame) -> Option<Outcome> {
    let mut piece = live
        .falling
        .filter(|_| !live.game.rules().drops_straight())?;
    let fallen = u32::from(live.clock.fallen) + GRAVITY[live.game.level().min(20) as usize - 1];
    live.clock.fallen = (fallen % ROW) as u16;
    for _ in 0..fallen / ROW {
        piece = live.step(piece, Input::SoftDrop).unwrap_or(piece);
    }
    live.move_to(piece);
    if live.step(piece, Input::SoftDrop).is_some() {
        return None;
    }
    live.clock.fallen = 0;
    live.clock.waited += 1;
    (live.clock.waited >= LOCK_DELAY).then(|| live.lock(piece))
}

#[test]
fn waiting_is_ticking_and_an_input_is_allowed_where_it_succeeds() {
    let (mut locks, mut refusals) = (0, 0);
    for (number, board) in boards(600).enumerate() {
        let rules = [
            Rules::GUIDELINE,
            Rules::TETRIO,
            Rules::research(40).unwrap(),
        ][number % 5 / 2];
        let mut game = Game::new(rules, number as u64, 0)
            .with_board(board)
            .unwrap();
        if rules.scores_points() {
            game = game.with_level(1 + (number % 21) as u8).unwrap();
        }
        let (mut live, mut random) = (LiveGame::new(game), Random::new(2, number as u64, 0));
        for _ in 0..100 {
            for &input in Input::ALL {
                assert_eq!(live.allows(input), { live }.input(input).is_ok());
            }
            let input = Input::ALL[random.below(Input::ALL.len() as u32) as usize];
            refusals += u32::from(live.input(input).is_err() && !live.game.is_over());
            let most = [2, 8, 70, 1500][random.below(4) as usize];
            let (ticks, mut twin) = (random.below(most), live);
            let expected = (0..ticks).find_map(|_| literal_tick(&mut twin));
            assert_eq!((live.wait(ticks), live), (expected, twin), "{ticks} ticks");
            locks += u32::from(expected.is_some());
        }
    }
    assert!(locks > 1000 && refusals > 1000, "{locks}, {refusals}");
}

#[test]
fn the_longest_wait_ends_at_the_lock() {
    let mut live = LiveGame::new(Game::new(Rules::GUIDELINE, 0, 0).with_level(20).unwrap());
    assert_eq!(live.wait(u32::MAX).map(|it| it.placement.y()), Some(0));
    assert_eq!(live.game.pieces(), 1);
}
