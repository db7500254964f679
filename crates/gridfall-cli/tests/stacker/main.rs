//! The `stacker` commands, run as a user runs them.

#[path = "../desk/mod.rs"]
mod desk;
mod rules;
mod search;
mod versus;

use desk::{Desk, Ran};
use gridfall::stacker::fumen::{self, Page};
use serde_json::json;

const T_SLOT: &str = "XX________\nX___XXXXXX\nXX_XXXXXXX\n";

fn fumen_of(field: &str, comment: &str) -> String {
    let mut page = Page::default();
    (page.field, page.comment) = (field.parse().unwrap(), comment.into());
    fumen::encode([&page, &page.next()]).unwrap()
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(Desk::new().ok("stacker perft iolj --threads 1"), "188374\n");
    assert_eq!(
        Desk::new().json("stacker perft T,T,T --threads 3"),
        json!({"nodes": 42348})
    );
}

#[test]
fn moves_reads_a_drawing_or_a_fumen_and_ranks_on_request() {
    let desk = Desk::new();
    let text = fumen_of(T_SLOT, "");
    desk.write("drawn.txt", T_SLOT.replace('\n', "\r\n"));
    desk.write("fumen.txt", &text);
    let listed = desk.json("stacker moves drawn.txt --piece T");
    assert_eq!(desk.json("stacker moves fumen.txt --piece t"), listed);
    assert_eq!(
        desk.json(&format!("stacker moves {text} --piece T")),
        listed
    );

    let ranked = desk.json("stacker moves drawn.txt --piece T --bot");
    let [listed, ranked] = [&listed, &ranked].map(|all| all["placements"].as_array().unwrap());
    assert_eq!(listed.len(), ranked.len());
    assert!(ranked.is_sorted_by(|a, b| a["value"].as_f64() >= b["value"].as_f64()));
    assert_eq!(
        (&ranked[0]["spin"], &ranked[0]["lines"]),
        (&json!("full"), &json!(2))
    );
}

#[test]
fn sim_gives_one_result_on_any_threads_and_from_a_weights_file() {
    let desk = Desk::new();
    let weights = gridfall::stacker::Weights::named("dt10").unwrap();
    desk.write("mine.txt", weights.to_string());
    let sim = "stacker sim --rules research --height 6 --games 50 --seed 0";
    let result = desk.json(&format!("{sim} --bot dt10 --threads 1"));
    assert_eq!(
        desk.json(&format!("{sim} --bot mine.txt --threads 4")),
        result
    );
    assert_eq!(
        (&result["games"], &result["capped"]),
        (&json!(50), &json!(0))
    );
    for key in ["mean", "se", "median", "min", "max"] {
        assert!(result["lines"][key].is_number(), "{key}");
    }
}

#[test]
fn a_capped_game_is_a_lower_bound_and_can_be_saved() {
    let desk = Desk::new();
    let report = desk.ok("stacker sim --games 2 --max-pieces 70 --save game.fumen");
    assert!(
        report.contains("pieces  140\n") && report.contains("lower bound"),
        "{report}"
    );
    assert_eq!(
        desk.json("stacker show game.fumen")["pages"]
            .as_array()
            .unwrap()
            .len(),
        70
    );
}

#[test]
fn show_gives_each_pages_field_and_comment() {
    let page = json!({"field": ["_T________", "TTT_XXXXXX"], "comment": "開幕"});
    let text = fumen_of("_T________\nTTT_XXXXXX", "開幕");
    let link = format!("stacker show https://example.com/?{text}");
    assert_eq!(Desk::new().json(&link), json!({"pages": [page, page]}));
    assert_eq!(
        Desk::new().json(&format!("{link} --page 2")),
        json!({"pages": [page]})
    );
}

#[test]
fn comments_and_file_names_stay_text() {
    let desk = Desk::new();
    let text = fumen_of(T_SLOT, "<img src=x>\x1b[2J");
    let mut shown = desk.command(&format!("stacker show {text}"));
    let shown = Ran::of(shown.env("CLICOLOR_FORCE", "1")).ok();
    assert!(shown.contains("<img src=x>␛[2J"));
    for name in ["page.svg", "pages.html"] {
        desk.ok(&format!("stacker show {text} --picture {name}"));
        let picture = desk.read(name);
        assert!(picture.contains("&lt;img") && !picture.contains("<img"));
    }
    for line in ["show \x1b[2J", "sim --bot \x1b[2J"] {
        assert!(desk.refused(&format!("stacker {line}")).contains("␛[2J"));
    }
}

#[test]
fn bad_usage_names_its_cause_and_leaves_no_file() {
    let desk = Desk::new();
    for (line, cause) in [
        ("perft IOX", "'X' is not a piece"),
        ("perft OOOOOOOOOOOOOOOOO", "from 1 to 16 pieces"),
        ("sim --height 10", "add --rules research"),
        ("sim --rules research --height 41", "from 4 to 40"),
        ("sim --bot dellachery", "the bots are random, dellacherie"),
        ("sim --save missing/game.fumen", "cannot write"),
        ("show v115@vhAA!H", "the argument:1:10"),
        ("show v115@vhAAgH --page 2", "there is no page 2"),
        (
            "moves v115@vhAAgH --piece T --bot random",
            "only a bot with weights",
        ),
        ("moves empty", "--piece"),
        (
            "moves v115@vhAAgH --piece T --rules research --hold I",
            "no hold",
        ),
        ("perft T --kicks ars", "the tables are srs, srs+, jstris"),
        (
            "perft T --rules research --spawn-y 3",
            "drop pieces straight",
        ),
        ("sim --rules research --spins all", "no kicks or spins"),
        ("sim --rules tetrio --height 10", "add --rules research"),
        ("play --bag TT", "at most once"),
        ("play --keys jump=j", "not an action"),
        ("play --level 31", "from 1 to 30"),
        ("play --save game.fumen", "needs a terminal"),
    ] {
        let error = desk.refused(&format!("stacker {line}"));
        assert!(error.contains(cause), "{line}: {error}");
    }
    assert_eq!(desk.names().len(), 0);
}
