//! The built-in bots.

use gridfall::match3::{Bot, BuiltinBot, Game, Level, Playtest};
use gridfall::{Random, Runner};

use crate::{element_examples, examples};

fn bots() -> [BuiltinBot; 3] {
    ["random", "greedy", "search"].map(|name| BuiltinBot::named(name).unwrap())
}

#[test]
fn no_bot_sees_the_tiles_to_come() {
    for mut bot in bots() {
        let mut game = Game::new(&Level::default(), 1, 0);
        let mut futures_differed = 0;
        for turn in 0..10 {
            // The same board over other tiles to come.
            let mut other = game.position().imagine(Random::new(99, turn, 0));
            let mut choose =
                |game: &Game| bot.choose(game.position(), &mut Random::new(5, turn, 1));
            let swap = choose(&game).unwrap();
            assert_eq!(choose(&other), Some(swap));
            assert_eq!(
                format!("{:?}", game.position()),
                format!("{:?}", other.position())
            );
            game.play(swap).and(other.play(swap)).unwrap();
            futures_differed += u32::from(game.position() != other.position());
        }
        assert!(futures_differed >= 9);
    }
}

#[test]
fn bots_rank_in_order_on_every_example_level() {
    for level in examples() {
        // The mean of the win curve, which falls as wins take more moves.
        let strength = |bot| {
            let games = if matches!(bot, BuiltinBot::Search(_)) {
                40
            } else {
                200
            };
            let summary = Playtest::new(&level, 0)
                .run(&bot, 0..games, &Runner::new(2))
                .summary();
            assert_eq!(summary.given_up, 0);
            summary.win_curve.iter().sum::<f64>() / f64::from(summary.max_moves)
        };
        let [random, greedy, search] = bots().map(strength);
        assert!(
            random < greedy && greedy < search,
            "{}: {random} {greedy} {search}",
            level.name()
        );
    }
}

#[test]
fn bots_rank_by_a_clear_margin_on_every_mechanic() {
    for level in element_examples() {
        let [random, greedy, search] = bots().map(|bot| {
            let games = match bot {
                BuiltinBot::Search(_) => 20,
                _ => 150,
            };
            let playtest = Playtest::new(&level, 0).with_max_moves(level.moves());
            let summary = playtest.run(&bot, 0..games, &Runner::new(2)).summary();
            assert_eq!(summary.given_up, 0);
            let win_rate = summary.win_rate.unwrap();
            (win_rate, win_rate * summary.moves_left.unwrap_or(0.0))
        });
        // Where both of the better bots mostly win, the moves that they spare tell them apart.
        let name = level.name();
        assert!(random.0 + 0.3 < greedy.0, "{name}: {random:?} {greedy:?}");
        assert!(
            greedy.0 < search.0 && 1.5 * greedy.1 < search.1,
            "{name}: {greedy:?} {search:?}"
        );
    }
}

#[test]
fn each_mechanics_example_is_won_at_its_target_rate() {
    for level in element_examples() {
        let playtest = Playtest::new(&level, 1).with_max_moves(level.moves());
        let tally = playtest.run(&BuiltinBot::Greedy, 0..400, &Runner::new(2));
        let (rate, target) = (tally.summary().win_rate, level.target_win_rate());
        let miss = rate.unwrap() - target.unwrap();
        assert!(miss.abs() < 0.1, "{}: {rate:?}", level.name());
        assert_eq!(level.stars().len(), 3);
    }
}

#[test]
fn search_plays_on_any_budget() {
    for budget in [1, 2, 3, 7, 500] {
        let bot = BuiltinBot::Search(budget.try_into().unwrap());
        let summary = Playtest::new(&Level::default(), 0)
            .run(&bot, 0..2, &Runner::new(1))
            .summary();
        assert_eq!((summary.games, summary.given_up), (2, 0));
    }
}
