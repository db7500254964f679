//! What users store. Every later release must pass these tests with the fixtures as they are.

use gridfall::Runner;
use gridfall::match3::{BuiltinBot, Game, Level, Playtest, Position, Replay, Status, Tally};
use serde_json::Value;

use crate::{EVERYTHING, PLAIN, level};

const REPLAY: &str = include_str!("fixtures/replay-v1.json");
const SAVED: &str = include_str!("fixtures/saved-v1.json");
const SEEDED: &str = include_str!("fixtures/seeded.txt");

/// The colors of a board, a digit a cell.
fn colors(position: &Position) -> String {
    let area = position.level().size().area();
    let mut planes = vec![0; Position::CHANNELS * area];
    position.write_observation(&mut planes).unwrap();
    planes[..area].iter().map(u8::to_string).collect()
}

#[test]
fn seeds_deal_the_games_that_they_always_did() {
    // These colors are too few to deal by rolling rows, and the small board often shuffles.
    let crowded = format!(
        "colors = 4\nmoves = 3\nlayout = {:?}",
        ["................"; 16]
    );
    let small = format!("colors = 6\nmoves = 30\nlayout = {:?}", ["....."; 4]);
    let mut lines = String::new();
    for text in [PLAIN, EVERYTHING, &crowded, &small] {
        for (seed, number) in [(0, 0), (1, 0), (0, 1), (u64::MAX, u64::MAX)] {
            let replay = Replay::of_bot(&level(text), seed, number, &mut BuiltinBot::Random);
            let (start, end) = (colors(replay.start().position()), replay.end());
            let counts = (end.moves_played(), end.score(), end.shuffles());
            lines += &format!("{seed} {number} {start} {counts:?} {}\n", colors(end));
        }
    }
    assert!(lines.lines().eq(SEEDED.lines()), "{lines}");
}

#[test]
fn a_replay_of_version_1_verifies() {
    let replay: Replay = REPLAY.parse().unwrap();
    assert_eq!(replay.end().level(), &level(EVERYTHING));
    assert_eq!(replay.end().status(), Status::Won);
    assert_eq!(replay.to_json().parse(), Ok(replay));
}

#[test]
fn a_saved_game_of_version_1_plays_on_as_its_replay_does() {
    let mut game: Game = serde_json::from_str(SAVED).unwrap();
    let replay: Replay = REPLAY.parse().unwrap();
    assert_eq!(game.position().moves_played(), 5);
    for &swap in &replay.swaps()[5..] {
        game.play(swap).unwrap();
    }
    assert_eq!(game.position(), replay.end());
}

/// Each line holds a replay of a level with one of the later mechanics, and that game as it was
/// saved after five moves and boosters.
#[test]
fn replays_and_saved_games_of_every_mechanic_play_out_the_same() {
    let lines = include_str!("fixtures/mechanics-v1.jsonl").lines();
    assert_eq!(lines.clone().count(), 12);
    for line in lines {
        let (replay, mut game): (Value, Game) = serde_json::from_str(line).unwrap();
        let replay: Replay = replay.to_string().parse().unwrap();
        for action in replay.actions().skip(5) {
            game.act(action).unwrap();
        }
        assert_eq!(game.position(), replay.end());
    }
}

#[test]
fn a_tally_of_version_1_merges_with_the_games_after_it() {
    let mut tally: Tally = serde_json::from_str(include_str!("fixtures/tally-v1.json")).unwrap();
    let playtest = Playtest::new(tally.level(), 7);
    let run = |games| playtest.run(&BuiltinBot::Random, games, &Runner::new(1));
    tally.merge(&run(20..30)).unwrap();
    assert_eq!(tally, run(0..30));
}

#[test]
fn a_replay_that_was_changed_is_refused_with_the_reason() {
    for (old, new, words) in [
        ("\"version\":1", "\"version\":2", "of version 2"),
        ("match3 replay", "stacker replay", "this is no replay"),
        ("\"seed\":7", "\"seed\":8", "is illegal"),
        ("\"swaps\":[", "\"swaps\":[[0,1,1,1],", "move 1 is illegal"),
        ("]],", "],[1,2,1,3]],", "the game is over"),
        ("\"score\":", "\"score\":1", "another result"),
        ("colors = 6", "colors = 9", "in the level, line 3"),
        ("\"game\":0,", "", "missing field `game`"),
        ("}}", "}", "no valid replay"),
    ] {
        let error = REPLAY.replace(old, new).parse::<Replay>().unwrap_err();
        assert!(error.message().contains(words), "{new}: {error}");
    }
}

#[test]
fn the_default_level_can_be_won() {
    let won = |number| {
        Replay::of_bot(&Level::default(), 0, number, &mut BuiltinBot::Greedy)
            .end()
            .status()
            == Status::Won
    };
    assert!((0..10).any(won));
}
