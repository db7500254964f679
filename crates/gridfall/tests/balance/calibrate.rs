//! Fitting the skill. The "players" here are the bot itself, under another seed.

use gridfall::Runner;
use gridfall::match3::balance::{Calibration, Calibrator, Observed};
use gridfall::match3::{Level, Skill};

use crate::{at_skill, near, small, win_rate};

fn levels() -> [Level; 4] {
    [
        small(6, "goals.red = 14"),
        small(7, "goals = { red = 22, blue = 22 }"),
        small(8, "goals.jelly = 'all'"),
        small(6, "goals.score = 1500"),
    ]
}

fn fit(calibrator: Calibrator, rates: [f64; 4], attempts: [Option<u64>; 4]) -> Calibration {
    let levels = levels().into_iter().zip(rates).zip(attempts);
    let observed = levels.map(|((level, rate), all)| Observed::new(&level, rate, all).unwrap());
    let observed: Vec<_> = observed.collect();
    calibrator.run(&observed, &Runner::new(2)).unwrap()
}

fn players(skill: f64, games: u64) -> [f64; 4] {
    levels().map(|level| win_rate(&level, at_skill(skill), 99, games))
}

#[test]
fn a_hidden_skill_is_recovered() {
    for (hidden, games, tolerance) in [(0.13, 1000, 0.03), (0.33, 1000, 0.04), (0.7, 150, 0.15)] {
        let calibrator = Calibrator::new(0).with_games(games);
        let found = fit(calibrator, players(hidden, games), [None; 4]);
        near(found.skill.get(), hidden, tolerance);
        assert!(found.held_out_error.unwrap() < found.baseline_error.unwrap() / 2.0);
    }
}

#[test]
fn a_held_out_prediction_is_that_of_a_fit_to_the_other_levels() {
    let mut rates = players(0.2, 300);
    rates[0] = 0.05;
    let calibrator = Calibrator::new(0).with_games(300);
    let all = fit(calibrator.clone(), rates, [None; 4]);
    let others = levels().into_iter().zip(rates).skip(1);
    let others = others.map(|(level, rate)| Observed::new(&level, rate, None).unwrap());
    let others = calibrator
        .run(&Vec::from_iter(others), &Runner::new(2))
        .unwrap();
    assert!(all.skill < others.skill);
    let predicted = win_rate(&levels()[0], at_skill(others.skill.get()), 0, 2000);
    near(all.levels[0].held_out_win_rate.unwrap(), predicted, 0.06);
    assert!(all.held_out_error.unwrap() > all.error);

    // The same odd level counts for little where few have played it.
    let weighed = fit(calibrator, rates, [2, 9000, 9000, 9000].map(Some));
    near(weighed.skill.get(), others.skill.get(), 0.01);
}

#[test]
fn the_dial_has_ends_and_a_given_skill_is_kept() {
    let calibrator = Calibrator::new(0).with_games(20);
    assert_eq!(
        fit(calibrator.clone(), [0.0; 4], [None; 4]).skill.get(),
        0.0
    );
    assert_eq!(
        fit(calibrator.clone(), [1.0; 4], [None; 4]).skill.get(),
        1.0
    );
    let given = calibrator.with_skill(Skill::new(0.27).unwrap());
    let found = fit(given, [0.5; 4], [None; 4]);
    assert_eq!(found.skill.get(), 0.27);
    let played = win_rate(&levels()[2], at_skill(0.27), 0, 20);
    assert_eq!(found.levels[2].bot_win_rate, played);
}

#[test]
fn one_level_has_nothing_to_hold_out_and_none_has_no_fit() {
    let (calibrator, runner) = (Calibrator::new(0).with_games(50), Runner::new(1));
    let observed = [Observed::new(&levels()[0], 0.6, None).unwrap()];
    let found = calibrator.run(&observed, &runner).unwrap();
    assert_eq!((found.held_out_error, found.baseline_error), (None, None));
    assert_eq!(calibrator.run(&[], &runner), None);
    assert_eq!(Observed::new(&small(5, ""), 0.5, None), None);
    runner.cancel();
    assert_eq!(calibrator.run(&observed, &runner), None);
}
