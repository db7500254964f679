//! The bot `search` in `moves`, `sim`, `tune` and `bot`.

use gridfall::stacker::versus::protocol::{FromBot, Situation, ToBot};
use gridfall::stacker::{Game, Rules};
use serde_json::json;

use crate::{Desk, T_SLOT};

#[test]
fn moves_shows_the_planned_line_and_lists_its_first_move_first() {
    let desk = Desk::new();
    desk.write("slot.txt", T_SLOT);
    let moves = "stacker moves slot.txt --queue OTSZ --bot search --nodes 3000";
    let listed = desk.json(moves);
    let line = listed["plan"]["line"].as_array().unwrap();
    assert_eq!(listed["placements"][0], line[0]);
    assert!(
        line.iter()
            .any(|it| it["spin"] == "full" && it["attack"].as_u64() >= Some(4))
    );
    assert_eq!(desk.ok(moves).lines().count(), line.len() + 2);
    let pressed = desk.json(&format!("{moves} --pending 20"));
    assert!(pressed["plan"]["value"].as_f64() < listed["plan"]["value"].as_f64());
    assert_eq!(pressed["plan"]["line"][0]["attack"], 4);
}

#[test]
fn sim_reports_attack_and_repeats_by_nodes() {
    let (desk, sim) = (
        Desk::new(),
        "stacker sim --bot search --games 2 --max-pieces 50",
    );
    let result = desk.json(&format!("{sim} --nodes 500 --threads 1"));
    assert_eq!(desk.json(&format!("{sim} --nodes 500 --threads 2")), result);
    assert!(result["attack"].as_u64() > Some(30));
    assert_eq!(
        result["attack_per_piece"],
        result["attack"].as_f64().unwrap() / 100.0
    );
    assert_eq!(desk.json(&format!("{sim} --ms 1"))["pieces"], 100);
}

#[test]
fn a_tuned_network_serves_as_a_bot() {
    let desk = Desk::new();
    desk.ok("stacker tune --from built-in --pieces 1 --depth 1 --rate 0 -o same.net");
    desk.ok("stacker tune --pieces 1 --depth 1 -o new");
    let sim = |bot| {
        desk.json(&format!(
            "stacker sim --bot {bot} --nodes 99 --games 1 --max-pieces 40"
        ))
    };
    assert_eq!(sim("same.net"), sim("search"));
    assert_ne!(sim("new"), sim("search"));
    desk.write("cut", &std::fs::read(desk.path("new")).unwrap()[..999]);
    assert!(desk.refused("stacker sim --bot cut").contains("cut short"));
}

#[test]
fn bot_answers_on_standard_output_and_complains_on_standard_error() {
    let mut game = Game::new(Rules::GUIDELINE, 0, 0);
    let start = json!(ToBot::Start(Situation::of(&game.view().unwrap())));
    let (suggest, long) = (json!(ToBot::Suggest), "x".repeat(1 << 21));
    let input = format!("{{\"type\":\"rules\"}}\r\n{start}\n\nhello\n{suggest}\n{long}\n{suggest}");
    let ran = Desk::new().feed("stacker bot", &input);
    assert_eq!((ran.code, ran.err.lines().count()), (0, 3), "{}", ran.err);
    let messages = ran
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap());
    let [
        FromBot::Info { features, .. },
        FromBot::Ready,
        FromBot::Suggestion { moves, .. },
        FromBot::Suggestion { moves: none, .. },
    ] = &Vec::from_iter(messages)[..]
    else {
        panic!("{}", ran.out);
    };
    assert_eq!(
        (features.join(" "), none.len()),
        ("randomizer move_info".into(), 0)
    );
    game.place(moves[0].placement().unwrap()).unwrap();
}

#[test]
fn bot_passes_over_an_unknown_message_unless_it_is_a_misspelled_move() {
    let game = Game::new(Rules::GUIDELINE, 0, 0);
    let start = json!(ToBot::Start(Situation::of(&game.view().unwrap())));
    for (kind, has_move) in [
        ("player_garbage", true),
        ("Play", false),
        ("newPiece", false),
    ] {
        let input = format!(
            "{start}\n{}\n{}\n",
            json!({"type": kind}),
            json!(ToBot::Suggest)
        );
        let ran = Desk::new().feed("stacker bot --nodes 1", &input);
        assert!(ran.err.contains(kind), "{}", ran.err);
        assert_eq!(ran.ok().contains("location"), has_move, "{kind}");
    }
}

#[test]
fn bad_usage_names_its_cause() {
    let desk = Desk::new();
    for (line, cause) in [
        ("sim --nodes 5", "add --bot search"),
        ("sim --bot search --nodes 5 --ms 5", "cannot be used with"),
        (
            "moves empty --piece T --bot dt20 --pending 4",
            "add --bot search",
        ),
        ("moves empty --piece T --bag T", "add --bot search"),
        ("sim --bot missing.net", "cannot read"),
        ("bot --rules research", "no attack"),
        ("tune --rules research -o a.net", "no attack"),
        ("tune -o missing/a.net", "cannot write"),
        ("play --against search --rules research", "no attack"),
    ] {
        let error = desk.refused(&format!("stacker {line}"));
        assert!(error.contains(cause), "{line}: {error}");
    }
    assert_eq!(desk.names().len(), 0);
}
