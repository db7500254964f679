//! The skill dial, and calibrating, tuning and comparing match-3 levels.

mod calibrate;
mod compare;
mod figures;
mod sheet;
mod skill;
mod tune;

use gridfall::Runner;
use gridfall::match3::{BuiltinBot, Level, Playtest, Skill};

/// A 6x6 level of five colors with some jelly and a limit of `moves`. `rest` ends its text.
fn small(moves: u32, rest: &str) -> Level {
    let layout = "['......', '......', '.jjjj.', '.jjjj.', '......', '......']";
    let text = format!("colors = 5\nmoves = {moves}\nlayout = {layout}\n{rest}");
    text.parse().unwrap()
}

fn at_skill(skill: f64) -> BuiltinBot {
    BuiltinBot::Skill(Skill::new(skill).unwrap())
}

fn win_rate(level: &Level, bot: BuiltinBot, seed: u64, games: u64) -> f64 {
    let playtest = Playtest::new(level, seed).with_max_moves(0);
    let tally = playtest.run(&bot, 0..games, &Runner::new(2));
    tally.summary().win_rate.unwrap()
}

#[track_caller]
fn near(found: f64, expected: f64, tolerance: f64) {
    let error = (found - expected).abs();
    assert!(error <= tolerance, "{found} is not near {expected}");
}
