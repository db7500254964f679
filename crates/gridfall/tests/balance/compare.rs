//! Comparing two drafts.

use gridfall::Runner;
use gridfall::match3::balance::Comparison;
use gridfall::match3::{BuiltinBot, Level, Playtest};

use crate::{near, small};

fn compare(drafts: [&Level; 2], games: u64) -> Comparison {
    let playtests = drafts.map(|level| Playtest::new(level, 5));
    Comparison::run(&playtests, &BuiltinBot::Greedy, 0..games, &Runner::new(2))
}

#[test]
fn each_side_is_its_own_playtest_and_the_difference_is_b_minus_a() {
    let (a, b) = (small(8, "goals.red = 14"), small(8, "goals.red = 18"));
    let comparison = compare([&a, &b], 300);
    for (level, summary) in [&a, &b].into_iter().zip(&comparison.summaries) {
        let alone = Playtest::new(level, 5).run(&BuiltinBot::Greedy, 0..300, &Runner::new(1));
        assert_eq!(*summary, alone.summary());
    }
    let [first, second] = comparison.summaries.map(|it| it.win_rate.unwrap());
    let difference = comparison.difference.unwrap();
    near(difference.value, second - first, 1e-12);
    assert!(difference.low < difference.value && difference.value < difference.high);
    assert!(difference.high < 0.0 && difference.is_significant);
}

#[test]
fn pairing_shows_a_change_that_lies_within_each_drafts_own_interval() {
    let comparison = compare(
        [&small(8, "goals.red = 14"), &small(8, "goals.red = 15")],
        300,
    );
    let [a, b] = &comparison.summaries;
    assert!(b.win_rate_high > a.win_rate_low);
    assert!(comparison.difference.unwrap().is_significant);
}

#[test]
fn equal_drafts_differ_by_nothing_and_one_without_goals_by_no_number() {
    let level = small(8, "goals.red = 14");
    let difference = compare([&level, &level], 100).difference.unwrap();
    assert_eq!((difference.value, difference.is_significant), (0.0, false));
    assert_eq!(compare([&level, &small(8, "")], 10).difference, None);
}
