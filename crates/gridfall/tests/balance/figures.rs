//! A playtest's figures equal those counted from its games, played one by one.

use gridfall::match3::{
    Bot, BuiltinBot, Event, Game, Level, Playtest, Position, Special, Status, Summary, Tally,
};
use gridfall::{Random, Runner};

use crate::{near, small};

const GAMES: u64 = 120;

const MIXED: &str = r#"
colors = 5
moves = 12
stars = [1500, 2200, 3000]
layout = """
...A...
.......
m.....t
.jjjjj.
.......
...a..1
"""
[kinds.moss]
place = "cell"
spreads = true
[kinds.acorn]
place = "loose"
hit_by = []
leaves = true
most = 2
[legend]
m = { moss = 1 }
a = { acorn = 1 }
t = { countdown = 11 }
A = { entry = true, spawns = { acorn = 0.2 } }
[goals]
jelly = "all"
acorn = 1
stripes = 1
[rules]
squares = true
tap = true
slide = true
"#;

/// The end of each game, with all of its events.
fn play(level: &Level) -> Vec<(Position, Vec<Event>)> {
    let game = |number| {
        let (mut game, mut events) = (Game::new(level, 3, number), Vec::new());
        let mut random = Random::for_bot(3, number);
        while let Some(swap) = BuiltinBot::Greedy.choose(game.position(), &mut random) {
            game.play_with_events(swap, &mut events).unwrap();
        }
        (game.position().clone(), events)
    };
    (0..GAMES).map(game).collect()
}

fn summarize(level: &Level) -> Summary {
    let tally = Playtest::new(level, 3).run(&BuiltinBot::Greedy, 0..GAMES, &Runner::new(2));
    tally.summary()
}

fn share(count: usize) -> f64 {
    count as f64 / GAMES as f64
}

#[test]
fn endings_and_goals_are_those_of_the_games() {
    let level: Level = MIXED.parse().unwrap();
    let (games, summary) = (play(&level), summarize(&level));
    let ends = || games.iter().map(|(end, _)| end);
    for ending in &summary.endings {
        let matches = |end: &Position| end.status() == ending.status;
        assert_eq!(
            ending.games,
            ends().filter(|end| matches(end)).count() as u64
        );
        assert_eq!(
            ending.first_game,
            ends().position(matches).map(|at| at as u64)
        );
    }
    let seen = summary.endings.iter().filter(|ending| ending.games > 0);
    assert!(seen.count() >= 3, "{:?}", summary.endings);
    let lost = ends().position(|end| end.status() != Status::Won);
    assert_eq!(summary.first_lost_game, lost.map(|at| at as u64));

    for (index, (&goal, figures)) in level.goals().iter().zip(&summary.goals).enumerate() {
        assert_eq!(figures.name, level.goal_name(goal));
        let missed = || ends().filter(|end| end.progress().nth(index).unwrap().1 < goal.target());
        let late = missed().filter(|end| end.status() == Status::OutOfMoves);
        assert_eq!(figures.out_of_moves_rate, Some(share(late.count())));
        assert_eq!(figures.unfinished.is_empty(), goal.kind().is_none());
        let Some(kind) = goal.kind() else { continue };
        for cell in level.size().cells() {
            let blocker = |end: &Position| end.square(cell)?.blocker(kind.place());
            let holding = missed().filter(|end| blocker(end).is_some_and(|it| it.kind() == kind));
            let found = figures.unfinished[cell.row()][cell.column()];
            assert_eq!(found, share(holding.count()), "{goal} at {cell}");
        }
    }
}

/// The specials that took a cleared tile's place, unlike those that a color bomb turns tiles into.
fn made_by_matches(events: &[Event]) -> Vec<Special> {
    let (mut emptied, mut made) = (Vec::new(), Vec::new());
    for &event in events {
        match event {
            Event::Cleared { cell, .. } => emptied.push(cell),
            Event::Made { cell, tile, .. } if emptied.contains(&cell) => {
                made.extend(tile.special())
            }
            Event::Step => emptied.clear(),
            _ => {}
        }
    }
    made
}

#[test]
fn what_moves_do_is_what_their_events_say() {
    let level: Level = MIXED.parse().unwrap();
    let (games, summary) = (play(&level), summarize(&level));
    let mean = |test: &dyn Fn(&Event) -> bool| {
        let events = games.iter().flat_map(|(_, events)| events);
        Some(share(events.filter(|event| test(event)).count())).filter(|&mean| mean > 0.0)
    };
    let made = |specials: &[Special]| {
        let made = games.iter().flat_map(|(_, events)| made_by_matches(events));
        Some(share(made.filter(|it| specials.contains(it)).count())).filter(|&mean| mean > 0.0)
    };
    let stripes = made(&[Special::RowStripe, Special::ColumnStripe]);
    assert_eq!(summary.stripes_per_game, stripes);
    assert_eq!(summary.bombs_per_game, made(&[Special::Bomb]));
    assert_eq!(summary.color_bombs_per_game, made(&[Special::ColorBomb]));
    assert_eq!(summary.flyers_per_game, made(&[Special::Flyer]));
    assert_eq!(
        summary.taps_per_game,
        mean(&|it| matches!(it, Event::Tapped { .. }))
    );
    assert_eq!(
        summary.items_per_game,
        mean(&|it| matches!(it, Event::Left { .. }))
    );
    assert_eq!(
        summary.grown_per_game,
        mean(&|it| matches!(it, Event::Placed { .. }))
    );

    let moss = level
        .kinds()
        .iter()
        .find(|kind| kind.name() == "moss")
        .unwrap();
    let left = games
        .iter()
        .map(|(end, _)| end.blockers(moss.kind()) as usize);
    let figures = summary
        .blockers
        .iter()
        .find(|it| it.kind == "moss")
        .unwrap();
    assert_eq!((figures.start, figures.left), (1, share(left.sum())));
}

#[test]
fn scores_and_stars_are_those_of_the_games() {
    let level: Level = MIXED.parse().unwrap();
    let (games, summary) = (play(&level), summarize(&level));
    let mut scores: Vec<_> = games.iter().map(|(end, _)| end.score()).collect();
    scores.sort_unstable();
    // Scores below 10,000 are multiples of 10, so that rounding leaves them as they are.
    let percentiles = [summary.score_p10, summary.score_p50, summary.score_p90];
    assert_eq!(percentiles, [11, 59, 107].map(|rank| Some(scores[rank])));
    let won = || games.iter().filter(|(end, _)| end.status() == Status::Won);
    assert_eq!(summary.star_shares.len(), 4);
    for (stars, &found) in summary.star_shares.iter().enumerate() {
        let reached = |score| level.stars().iter().filter(|&&star| score >= star).count();
        let earning = won().filter(|(end, _)| reached(end.score()) == stars);
        assert_eq!(found, earning.count() as f64 / won().count() as f64);
    }
}

#[test]
fn a_near_miss_is_won_with_two_more_moves() {
    let [tight, loose] = [6, 8].map(|moves| summarize(&small(moves, "goals.red = 12")));
    let gain = loose.win_rate.unwrap() - tight.win_rate.unwrap();
    assert!(gain > 0.1);
    near(tight.near_miss_rate.unwrap(), gain, 1e-12);
    let playtest = Playtest::new(&small(6, "goals.red = 12"), 0).with_max_moves(7);
    let cut_short = playtest.run(&BuiltinBot::Greedy, 0..9, &Runner::new(1));
    assert_eq!(cut_short.summary().near_miss_rate, None);
}

#[test]
fn records_and_tallies_sent_as_json_give_the_same_games() {
    let level: Level = MIXED.parse().unwrap();
    let (playtest, bot) = (Playtest::new(&level, 3), BuiltinBot::Greedy);
    let (tally, records) = playtest.run_with_records(&bot, 0..GAMES, &Runner::new(3));
    assert_eq!(records.len() as u64, GAMES);
    for ((record, (end, _)), number) in records.iter().zip(play(&level)).zip(0..) {
        let found = (record.game, record.status, record.moves, record.score);
        assert_eq!(
            found,
            (number, end.status(), end.moves_played(), end.score())
        );
        assert!(
            record
                .progress
                .iter()
                .copied()
                .eq(end.progress().map(|it| it.1))
        );
    }
    let sent = |games| {
        let json = serde_json::to_string(&playtest.run(&bot, games, &Runner::new(1))).unwrap();
        serde_json::from_str::<Tally>(&json).unwrap()
    };
    let mut merged = sent(70..GAMES);
    merged.merge(&sent(0..70)).unwrap();
    assert_eq!(merged, tally);
}
