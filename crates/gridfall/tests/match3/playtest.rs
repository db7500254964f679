//! The figures of a playtest.

use gridfall::match3::{
    Bot, BuiltinBot, Game, Level, Obstacle, Playtest, Position, Replay, Status, Summary, Swap,
    Tally,
};
use gridfall::{Random, Runner};

use crate::{EVERYTHING, PLAIN, level};

fn near(found: f64, expected: f64, tolerance: f64) {
    assert!(
        (found - expected).abs() < tolerance,
        "{found} is not near {expected}"
    );
}

fn summarize(level: &Level, games: u64, bot: BuiltinBot) -> Summary {
    Playtest::new(level, 4)
        .run(&bot, 0..games, &Runner::new(2))
        .summary()
}

#[test]
fn plain_rules_give_the_figures_of_other_simulators() {
    let plain = level(PLAIN);
    let summary = summarize(&plain, 40_000, BuiltinBot::Random);
    near(summary.cleared_per_move.unwrap(), 4.84, 0.02);
    near(summary.waves_per_move.unwrap(), 1.454, 0.005);
    near(summary.dead_rate.unwrap(), 0.010, 0.002);
    assert_eq!((summary.win_rate, summary.max_moves), (None, 20));

    let swaps = |number| {
        Game::new(&plain, 0, number)
            .position()
            .legal_swaps()
            .count()
    };
    near(
        (0..40_000).map(swaps).sum::<usize>() as f64 / 40_000.0,
        13.73,
        0.07,
    );
}

#[test]
fn threads_and_ranges_change_nothing() {
    let playtest = Playtest::new(&level(EVERYTHING), 9);
    let run = |games, threads| playtest.run(&BuiltinBot::Greedy, games, &Runner::new(threads));
    let mut parts = run(0..30, 1);
    parts.merge(&run(30..100, 3)).unwrap();
    assert_eq!(parts, run(0..100, 2));
    let other =
        playtest
            .clone()
            .with_max_moves(999)
            .run(&BuiltinBot::Greedy, 0..1, &Runner::new(1));
    assert!(parts.merge(&other).is_err());
}

#[test]
fn a_tally_is_read_back_whole_or_refused() {
    let playtest = Playtest::new(&level(EVERYTHING), 9);
    let tally = playtest.run(&BuiltinBot::Greedy, 0..30, &Runner::new(1));
    let json = serde_json::to_value(&tally).unwrap();
    assert!(json["counts"]["score"].is_string());
    assert_eq!(
        serde_json::from_value::<Tally>(json.clone()).unwrap(),
        tally
    );
    for (key, wrong) in [
        ("games", serde_json::json!(0)),
        ("goals", serde_json::json!([])),
        ("wins_by_move", serde_json::json!([1])),
    ] {
        let mut json = json.clone();
        json["counts"][key] = wrong;
        assert!(serde_json::from_value::<Tally>(json).is_err(), "{key}");
    }
}

#[test]
fn the_curve_tells_the_win_rate_of_each_limit() {
    let text =
        "colors = 6\nmoves = 6\nlayout = ['.....', '.....', '.....', '.....']\ngoals.red = 9";
    for bot in BuiltinBot::names().filter_map(BuiltinBot::named) {
        let at = |moves: usize| {
            let level = level(&text.replace("moves = 6", &format!("moves = {moves}")));
            summarize(&level, 100, bot)
        };
        let summary = at(6);
        assert_eq!(summary.win_curve.len(), 18);
        assert!(summary.shuffles_per_game.unwrap() > 0.1);
        for moves in [3, 6, 7, 18] {
            assert_eq!(
                at(moves).win_rate,
                Some(summary.win_curve[moves - 1]),
                "{bot} {moves}"
            );
        }
        let needed = summary.moves_for(0.3).unwrap() as usize;
        assert!(summary.win_curve[needed - 2] < 0.3 && summary.win_curve[needed - 1] >= 0.3);
        assert_eq!(summary.moves_for(1.01), None);
    }
}

#[test]
fn figures_are_those_of_the_single_games_at_the_limit() {
    const GAMES: u64 = 60;
    let level = &level(EVERYTHING);
    let summary = summarize(level, GAMES, BuiltinBot::Greedy);
    let replays =
        (0..GAMES).map(|number| Replay::of_bot(level, 4, number, &mut BuiltinBot::Greedy));
    let ends: Vec<Position> = replays.map(|replay| replay.end().clone()).collect();
    let mean = |figure: &dyn Fn(&Position) -> u64| {
        Some(ends.iter().map(figure).sum::<u64>() as f64 / GAMES as f64)
    };

    let mut won: Vec<_> = ends
        .iter()
        .filter(|end| end.status() == Status::Won)
        .collect();
    won.sort_by_key(|end| end.moves_played());
    assert!((3..GAMES as usize).contains(&won.len()));
    assert_eq!(summary.wins, won.len() as u64);
    assert_eq!(summary.best_5_percent_moves, Some(won[2].moves_played()));
    let left: u32 = won.iter().map(|end| end.moves_left()).sum();
    assert_eq!(summary.moves_left, Some(f64::from(left) / won.len() as f64));
    assert_eq!(summary.score_per_game, mean(&Position::score));
    assert_eq!(
        summary.shuffles_per_game,
        mean(&|end| end.shuffles().into())
    );
    for (index, goal) in summary.goals.iter().enumerate() {
        let missed = |end: &Position| u64::from(end.progress().nth(index).unwrap().1 < goal.target);
        assert_eq!(goal.fail_rate, mean(&missed));
    }
    for cell in level.size().cells() {
        let layers = |end: &Position| {
            let square = *end.board().get(cell).unwrap();
            [Obstacle::Jelly, Obstacle::Crate, Obstacle::Lock]
                .map(|o| u64::from(square.layers(o)))
                .iter()
                .sum()
        };
        assert_eq!(
            Some(summary.leftover[cell.row()][cell.column()]),
            mean(&layers)
        );
    }
}

#[test]
fn a_bot_that_gives_up_and_a_canceled_run_are_counted_truly() {
    #[derive(Clone)]
    struct Quitter;
    impl Bot for Quitter {
        fn choose(&mut self, _: &Position, _: &mut Random) -> Option<Swap> {
            None
        }
    }
    let (playtest, runner) = (Playtest::new(&Level::default(), 0), Runner::new(1));
    let summary = playtest.run(&Quitter, 0..5, &runner).summary();
    assert_eq!(
        (summary.given_up, summary.win_rate, summary.cleared_per_move),
        (5, Some(0.0), None)
    );
    runner.cancel();
    let summary = playtest.run(&BuiltinBot::Random, 0..5, &runner).summary();
    assert_eq!(
        (summary.games, summary.win_rate, summary.dead_rate),
        (0, None, None)
    );
}

#[test]
fn a_game_imagined_past_the_limit_still_ends() {
    /// Plays an imagined game to its end before each move.
    #[derive(Clone)]
    struct Dreamer;
    impl Bot for Dreamer {
        fn choose(&mut self, position: &Position, random: &mut Random) -> Option<Swap> {
            let mut dream = position.imagine(*random);
            while let Some(swap) = BuiltinBot::Random.choose(dream.position(), random) {
                dream.play(swap).unwrap();
                assert!(dream.position().moves_played() <= 60);
            }
            position.legal_swaps().next()
        }
    }
    let endless = level(&format!("goals.score = 999999999\n{PLAIN}"));
    let tally = Playtest::new(&endless, 0).run(&Dreamer, 0..2, &Runner::new(1));
    assert_eq!((tally.summary().games, tally.summary().wins), (2, 0));
}
