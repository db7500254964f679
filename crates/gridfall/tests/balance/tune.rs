//! Tuning a level to a target.

use gridfall::Runner;
use gridfall::match3::balance::{Miss, Tuner, Tuning, Vary};
use gridfall::match3::{BuiltinBot, Edit, Level, Playtest};

use crate::{near, small, win_rate};

const BOT: BuiltinBot = BuiltinBot::Greedy;

fn tuner() -> Tuner {
    Tuner::new(0).with_games(3000)
}

fn tune(tuner: &Tuner, level: &Level, target: f64) -> Tuning {
    tuner.tune(level, target, &BOT, &Runner::new(2)).unwrap()
}

/// Asserts that the target is met, on games that tuning never saw.
#[track_caller]
fn meets(tuning: &Tuning, target: f64) {
    assert_eq!(tuning.miss, None, "{:?}", tuning.edits);
    near(win_rate(&tuning.level, BOT, 77, 4000), target, 0.03);
}

#[test]
fn a_sawtooth_is_met_within_the_limits_allowed() {
    let tuner = tuner().with_moves(6..=12);
    for (goals, target) in [
        ("goals = { red = 20, blue = 20 }", 0.85),
        ("goals = { red = 200 }", 0.6),
        ("goals = { green = 3 }", 0.35),
        ("goals = { score = 9000 }", 0.7),
        ("goals = { jelly = 'all', red = 60 }", 0.15),
    ] {
        let level = small(40, goals);
        let tuning = tune(&tuner, &level, target);
        meets(&tuning, target);
        assert!((6..=12).contains(&tuning.level.moves()));
        assert_eq!(level.edited(&tuning.edits).unwrap(), tuning.level);
        assert_eq!(
            tuning.level.text().contains("'all'"),
            goals.contains("'all'")
        );
        assert_eq!(tuning.level.weights(), level.weights());
    }
}

#[test]
fn the_move_limit_goes_first_and_a_tuned_level_stays() {
    let level = small(20, "goals.red = 18");
    let target = win_rate(&small(11, "goals.red = 18"), BOT, 0, 3000);
    let tuning = tune(&tuner(), &level, target);
    assert!(matches!(
        tuning.edits[..],
        [Edit::Moves(11), Edit::Stars(_)]
    ));
    assert_eq!(
        tuning.summary.win_rate,
        Some(win_rate(&tuning.level, BOT, 1, 3000))
    );
    assert_eq!(tune(&tuner(), &tuning.level, target).edits, []);
}

#[test]
fn a_result_that_fresh_games_contradict_is_tuned_again_on_more_games() {
    let level = small(8, "goals.score = 1200");
    let tunings = (0..12).map(|seed| tune(&Tuner::new(seed).with_games(300), &level, 0.5));
    let (again, once): (Vec<_>, Vec<_>) = tunings.partition(|it| it.summary.games == 600);
    assert!(again.iter().any(|tuning| tuning.miss.is_none()));
    assert!(once.iter().all(|it| it.miss != Some(Miss::Unconfirmed)));
}

#[test]
fn stars_part_the_wins() {
    let level = small(12, "goals.red = 18");
    let tuned = tune(&tuner(), &level, 0.7).level;
    let tally = Playtest::new(&tuned, 77).run(&BOT, 0..2000, &Runner::new(2));
    let shares = tally.summary().star_shares;
    assert_eq!(shares.len(), 4);
    for (found, expected) in shares.into_iter().zip([0.0, 0.5, 0.35, 0.15]) {
        near(found, expected, 0.04);
    }
    let on_other_games = Tuner::new(5).with_games(3000).with_vary(&[]);
    let again = tune(&on_other_games, &tuned, win_rate(&tuned, BOT, 6, 3000));
    assert_eq!((again.miss, again.edits), (None, vec![]));
    assert_eq!(
        tune(&tuner().with_stars(false), &level, 0.7).level.stars(),
        [0; 0]
    );
}

#[test]
fn weights_change_only_where_they_may() {
    let weights_alone = tuner().with_vary(&[Vary::Weights]);
    for (goals, target) in [("goals.red = 12", 0.7), ("goals.jelly = 'all'", 0.8)] {
        let level = small(5, goals);
        let tuning = tune(&weights_alone, &level, target);
        meets(&tuning, target);
        assert!(matches!(
            tuning.edits[..],
            [Edit::Weights(_), Edit::Stars(_)]
        ));
    }
}

#[test]
fn a_miss_says_why() {
    let miss = |tuner: &Tuner, level, target| tune(tuner, &level, target).miss;
    let short = tuner().with_moves(2..=3);
    let jelly = || small(9, "goals.jelly = 'all'");
    assert_eq!(miss(&short, jelly(), 0.9), Some(Miss::TooHard));
    assert_eq!(
        miss(&tuner().with_moves(30..=40), jelly(), 0.2),
        Some(Miss::TooEasy)
    );
    assert_eq!(miss(&short, small(9, ""), 0.5), Some(Miss::NoGoals));

    let rates = [3, 4].map(|moves| win_rate(&small(moves, "goals.red = 12"), BOT, 0, 3000));
    let moves_alone = tuner().with_moves(1..=9).with_vary(&[Vary::Moves]);
    let between = f64::midpoint(rates[0], rates[1]);
    assert_eq!(
        miss(&moves_alone, small(9, "goals.red = 12"), between),
        Some(Miss::TooCoarse)
    );

    let runner = Runner::new(1);
    runner.cancel();
    assert_eq!(short.tune(&jelly(), 0.5, &BOT, &runner), None);
}
