//! Games, standings and reports.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use gridfall::stacker::versus::Results;
use gridfall::stacker::{
    Budget, BuiltinBot, Game, Orientation, Placement, Rules, Search, View, bot_random,
};
use serde_json::json;

use super::super::*;

fn builtin(name: &str) -> Box<dyn Contestant> {
    let bot = match BuiltinBot::named(name).unwrap() {
        BuiltinBot::Search(search) => BuiltinBot::Search(search.with_budget(Budget::Nodes(500))),
        other => other,
    };
    Box::new(Builtin::new(bot, bot_random(0, 0), None))
}

/// A player that answers by a function.
struct Scripted<F>(F);

impl<F: FnMut(&View<'_>) -> Option<Placement>> Contestant for Scripted<F> {
    fn choose(&mut self, view: &View<'_>) -> Result<Option<Placement>, Forfeit> {
        Ok(self.0(view))
    }

    fn effort(&self) -> Effort {
        Effort::default()
    }
}

fn referee(max_pieces: u64) -> Referee {
    Referee {
        rules: Rules::GUIDELINE,
        attack: *Rules::GUIDELINE.attack(),
        seed: 1,
        max_pieces,
        tells_garbage: true,
    }
}

fn play(referee: Referee, number: u64, mut players: [Box<dyn Contestant>; 2]) -> GameRecord {
    let mut bout = referee.start(number).unwrap();
    loop {
        let record = bout.step(&mut players);
        for player in 0..2 {
            let board = bout.duel().game(bout.side(player)).board();
            assert_eq!(bout.recording(player).field().board(), *board);
        }
        if let Some(record) = record {
            return record;
        }
    }
}

fn record(number: u64, winner: Option<usize>, finish: Finish) -> GameRecord {
    let effort = |millis, nodes| Effort {
        time: Duration::from_millis(millis),
        nodes,
    };
    GameRecord {
        number,
        winner,
        finish,
        pieces: [10, 10],
        attack: [9, 5],
        effort: [effort(200, 1_000_000), effort(400, 0)],
    }
}

#[test]
fn the_second_game_of_a_deal_is_the_first_with_the_players_swapped() {
    let first = play(referee(0), 4, [builtin("search"), builtin("dt20")]);
    let mut second = play(referee(0), 5, [builtin("dt20"), builtin("search")]);
    assert_eq!(
        (first.winner, second.winner, &first.finish),
        (Some(0), Some(1), &Finish::TopOut)
    );
    second.pieces.reverse();
    second.attack.reverse();
    assert_eq!((first.pieces, first.attack), (second.pieces, second.attack));
}

#[test]
fn a_game_also_ends_by_the_cap_a_resignation_or_an_illegal_move() {
    let drawn = play(referee(7), 1, [builtin("dt20"), builtin("bcts")]);
    assert_eq!(
        (drawn.winner, drawn.finish, drawn.pieces),
        (None, Finish::Draw, [7, 7])
    );
    let resigned = play(
        referee(0),
        1,
        [Box::new(Scripted(|_: &View<'_>| None)), builtin("bcts")],
    );
    assert_eq!(
        (resigned.winner, resigned.finish, resigned.pieces),
        (Some(1), Finish::Resignation, [0, 1])
    );
    let floats = |view: &View<'_>| Placement::new(view.current(), Orientation::North, 0, 9);
    let cheated = play(referee(0), 1, [builtin("bcts"), Box::new(Scripted(floats))]);
    assert!(matches!(cheated.finish, Finish::Forfeit(it) if it.fault == Fault::IllegalMove));
    assert_eq!(cheated.winner, Some(0));
}

#[test]
fn players_hear_of_pending_garbage_only_where_the_referee_tells_it() {
    static HEARD: AtomicU64 = AtomicU64::new(0);
    for tells_garbage in [false, true] {
        let mut bot = builtin("dt20");
        let listens = move |view: &View<'_>| {
            HEARD.fetch_add(view.pending().into(), Relaxed);
            bot.choose(view).unwrap()
        };
        let referee = Referee {
            tells_garbage,
            ..referee(40)
        };
        let record = play(referee, 0, [builtin("search"), Box::new(Scripted(listens))]);
        assert_eq!(
            (record.attack[0] > 5, HEARD.load(Relaxed) > 0),
            (true, tells_garbage)
        );
    }
}

#[test]
fn a_search_spends_its_time_by_the_clock_that_it_is_given() {
    static NOW: AtomicU64 = AtomicU64::new(0);
    let clock = || Duration::from_millis(NOW.fetch_add(1, Relaxed));
    let search = BuiltinBot::Search(Search::new(Budget::Time(Duration::from_millis(10))));
    let mut bot = Builtin::new(search, bot_random(0, 0), Some(clock));
    bot.choose(&Game::new(Rules::GUIDELINE, 0, 0).view().unwrap())
        .unwrap();
    assert_eq!(bot.effort().time, Duration::from_millis(11));
    assert!((9 * Search::SLICE..20 * Search::SLICE).contains(&bot.effort().nodes));
}

#[test]
fn a_test_counts_games_in_order_and_stops_after_a_whole_deal() {
    // A win adds ln(2 / (1 + 10^(-1/8))) = 0.1336 to the ratio, so the 23rd passes the bound.
    let mut standings = Standings::new(10, "0,50".parse().ok());
    for number in (10..60).rev() {
        assert_eq!(standings.results().games(), 0);
        standings.add(record(number, Some(0), Finish::TopOut));
    }
    assert_eq!(
        (standings.results(), standings.is_decided()),
        (Results::new(24, 0, 0), true)
    );
    let sprt: Sprt = "0,50".parse().unwrap();
    assert_eq!(
        sprt.test(&Results::new(150, 150, 0)).1,
        Some(Accepted::Elo0)
    );
    assert_eq!(sprt.test(&Results::new(140, 140, 0)).1, None);
    assert!(
        ["5", "50,0", "0,nan"]
            .iter()
            .all(|text| text.parse::<Sprt>().is_err())
    );
}

#[test]
fn a_report_counts_forfeits_apart_and_keeps_a_bots_words_as_text() {
    let forfeit = Forfeit {
        fault: Fault::Crash,
        detail: "wrote \x1b[2J".into(),
    };
    let mut standings = Standings::new(0, None);
    standings.add(record(0, Some(0), Finish::TopOut));
    standings.add(record(1, Some(0), Finish::Forfeit(forfeit)));
    standings.add(record(2, Some(1), Finish::Resignation));
    standings.add(record(3, None, Finish::Draw));
    let entries = ["a", "b"].map(|name| Entry {
        name: name.into(),
        ms: Some(20),
        nodes: None,
    });
    let report = Report::new(&standings, &entries, Timing::Cpu);
    let json = json!(report);
    let expected = [
        ("/wins", json!(2)),
        ("/losses", json!(1)),
        ("/draws", json!(1)),
        ("/score", json!(0.625)),
        ("/clock", json!("cpu")),
        ("/players/0/attack_per_piece", json!(0.9)),
        ("/players/0/ms_per_move", json!(20.0)),
        ("/players/0/nodes_per_second", json!(5e6)),
        ("/players/0/resignations", json!(1)),
        ("/players/1/top_outs", json!(1)),
        ("/players/1/forfeits", json!(1)),
        ("/players/1/faults/0/fault", json!("crash")),
    ];
    for (path, value) in expected {
        assert_eq!(json.pointer(path), Some(&value), "{path}");
    }
    let text = report.to_string();
    assert!(
        text.contains("Elo    +89 ") && text.contains("game 1: B wrote ␛[2J"),
        "{text}"
    );
    let warnings = Vec::from_iter(report.warnings());
    assert_eq!(warnings, ["B took 40.0 ms a move, and its budget is 20 ms"]);
}
