//! The skill dial.

use std::fs;
use std::path::Path;

use gridfall::Runner;
use gridfall::match3::{BuiltinBot, Level, Playtest, Replay, Skill};

use crate::{at_skill, near, small, win_rate};

#[test]
fn skill_runs_from_0_to_1_in_thousandths() {
    for wrong in [-0.001, 1.001, f64::NAN, f64::INFINITY] {
        assert_eq!(Skill::new(wrong), None);
    }
    assert_eq!(Skill::new(0.3504).unwrap().to_string(), "0.35");
}

#[test]
fn the_dial_passes_through_the_three_bots() {
    let level = small(8, "goals.red = 12");
    let [careless, random] = [at_skill(0.0), BuiltinBot::Random];
    let rates = [careless, random].map(|bot| win_rate(&level, bot, 0, 4000));
    near(rates[0], rates[1], 0.025);
    for number in 0..10 {
        let game = |mut bot| Replay::of_bot(&level, 0, number, &mut bot);
        assert_eq!(game(at_skill(0.5)), game(BuiltinBot::Greedy));
        assert_eq!(
            game(at_skill(1.0)),
            game(BuiltinBot::named("search").unwrap())
        );
    }
}

#[test]
fn win_rate_rises_with_skill_on_every_example() {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples");
    let folders = ["levels", "elements"].map(|name| fs::read_dir(examples.join(name)).unwrap());
    for entry in folders.into_iter().flatten() {
        let path = entry.unwrap().path();
        let level: Level = fs::read_to_string(&path).unwrap().parse().unwrap();
        let rates = [0.0, 0.2, 0.5].map(|skill| win_rate(&level, at_skill(skill), 0, 200));
        assert!(rates.is_sorted_by(|a, b| a < b), "{path:?}: {rates:?}");
    }
}

#[test]
fn planning_wins_more_games() {
    let level = small(7, "goals = { red = 14, jelly = 'all' }");
    let rates = [0.5, 0.75, 1.0].map(|skill| win_rate(&level, at_skill(skill), 0, 250));
    assert!(rates.is_sorted_by(|a, b| a + 0.03 < *b), "{rates:?}");
}

#[test]
fn a_canceled_runner_stops_a_search_within_its_move() {
    // A play-out here is a cascade of a thousand waves, so this one move would take hours.
    let layout = vec!["................"; 16];
    let level = format!("colors = 3\nmoves = 20\nlayout = {layout:?}\ngoals.red = 4294967295");
    let playtest = Playtest::new(&level.parse().unwrap(), 0);
    let (bot, runner) = (
        BuiltinBot::Search(u32::MAX.try_into().unwrap()),
        Runner::new(1),
    );
    std::thread::scope(|scope| {
        let tally = scope.spawn(|| playtest.run(&bot, 0..1, &runner));
        std::thread::sleep(std::time::Duration::from_millis(100));
        runner.cancel();
        assert_eq!(tally.join().unwrap().summary().games, 0);
    });
}
