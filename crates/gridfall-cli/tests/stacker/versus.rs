//! `stacker match`, with built-in bots, programs, and programs that misbehave.

use gridfall::stacker::fumen;
use serde_json::{Value, json};

use crate::desk::GRIDFALL;
use crate::{Desk, Ran};

/// The start of a shell script that has agreed to the rules and been asked for its first move.
#[cfg(unix)]
const ASKED: &str =
    r#"echo '{"type":"info"}'; read rules; echo '{"type":"ready"}'; read start; read suggest"#;

fn run(desk: &Desk, a: &str, b: &str, flags: &str) -> Ran {
    Ran::of(
        desk.command(&format!("stacker match --json {flags} --"))
            .args([a, b]),
    )
}

fn report(desk: &Desk, a: &str, b: &str, flags: &str) -> Value {
    serde_json::from_str(&run(desk, a, b, flags).ok()).unwrap()
}

fn counts(report: &Value) -> Value {
    json!([report["wins"], report["losses"], report["draws"]])
}

#[test]
fn a_match_by_nodes_is_the_same_on_any_threads_and_can_be_saved() {
    let desk = Desk::new();
    let [one, three] = [1, 3].map(|threads| {
        let flags = format!("--games 4 --nodes 300 --save {threads} --threads {threads}");
        report(&desk, "search", "dt20", &flags)
    });
    assert_eq!(
        [counts(&one), counts(&three)],
        [json!([4, 0, 0]), json!([4, 0, 0])]
    );
    let mut pages = 0;
    for game in 0..4 {
        let saved = desk.read(&format!("1/game-{game}-b.fumen"));
        assert_eq!(saved, desk.read(&format!("3/game-{game}-b.fumen")));
        pages += fumen::decode(&saved).unwrap().len();
    }
    assert_eq!(one["players"][1]["pieces"], pages);
}

#[test]
fn a_match_follows_its_cap_its_attack_table_and_its_test() {
    let desk = Desk::new();
    let harmless = "--games 2 --max-pieces 30 --attack clear=0,0,0,0 --attack spin=0,0,0,0 \
        --attack mini=0,0,0,0 --attack combo_log_percent=0 --attack perfect-clear=0 --rules tetrio";
    let drawn = report(&desk, "dt20", "bcts", harmless);
    assert_eq!(counts(&drawn), json!([0, 0, 2]));
    assert_eq!(drawn["players"][0]["attack_per_piece"], 0.0);
    let stopped = report(&desk, "dt20", "random", "--games 1000000 --sprt");
    assert_eq!(
        (counts(&stopped), &stopped["sprt"]["accepted"]),
        (json!([24, 0, 0]), &json!("elo1"))
    );
    let text = desk.ok("stacker match random dt20 --games 2");
    assert!(text.contains("A won 0, lost 2 and drew 0"), "{text}");
}

#[test]
fn our_own_bot_plays_over_the_protocol_under_both_rules() {
    let bot = format!("'{GRIDFALL}' stacker bot");
    for rules in ["guideline", "tetrio"] {
        let flags = format!("--games 1 --rules {rules} --ms 1 --timeout 60000");
        let report = report(&Desk::new(), &bot, "dt20", &flags);
        assert_eq!(counts(&report), json!([1, 0, 0]), "{report}");
        assert!(report["players"][0]["nodes_per_second"].as_f64() > Some(0.0));
    }
}

#[cfg(unix)]
#[test]
fn a_bot_that_misbehaves_forfeits_and_leaves_nothing_running() {
    let floating = json!({"type": "suggestion", "moves": [
        {"location": {"type": "T", "orientation": "north", "x": 4, "y": 9}, "spin": "none"}]});
    for (code, fault, detail) in [
        (
            "echo oops >&2; exit 3",
            "crash",
            "status: 3, and last wrote `oops`",
        ),
        (
            r#"echo '{"type":"error","reason":"tired"}'; wait"#,
            "crash",
            "`tired`",
        ),
        ("wait", "stall", "no answer"),
        (r#"yes '{"type":"chat"}'"#, "flood", "answer nothing"),
        ("yes | tr -d '\\n'", "flood", "a line of over"),
        ("echo thinking...; wait", "bad_message", "`thinking...`"),
        (
            &format!("echo '{floating}'; wait"),
            "illegal_move",
            "no legal move",
        ),
    ] {
        let desk = Desk::new();
        desk.write(
            "bot.sh",
            format!("sleep 99 >/dev/null 2>&1 & echo $! > child; {ASKED}; {code}"),
        );
        let timeout = if fault == "stall" { 1000 } else { 60_000 };
        let report = report(
            &desk,
            "dt20",
            "sh bot.sh",
            &format!("--games 1 --ms 1 --timeout {timeout}"),
        );
        let loser = &report["players"][1];
        assert_eq!(
            json!([report["wins"], loser["forfeits"], loser["top_outs"]]),
            json!([1, 1, 0])
        );
        assert_eq!(loser["faults"][0]["fault"], fault, "{loser}");
        assert!(
            loser["faults"][0]["detail"]
                .as_str()
                .unwrap()
                .contains(detail),
            "{loser}"
        );
        #[cfg(target_os = "linux")]
        assert_ne!(desk.shell("kill -0 $(cat child)").code, 0, "{code}");
    }
}

#[cfg(unix)]
#[test]
fn a_bot_with_no_move_is_asked_again_before_it_resigns() {
    let desk = Desk::new();
    let none = r#"echo '{"type":"suggestion","moves":[]}'"#;
    desk.write(
        "bot.sh",
        format!("{ASKED}; {none}; while read line; do echo $line >> heard; {none}; done"),
    );
    let report = report(&desk, "sh bot.sh", "dt20", "--games 1 --timeout 60000");
    assert_eq!(report["players"][0]["resignations"], 1);
    assert_eq!(desk.read("heard").matches("suggest").count(), 19);
}

#[test]
fn a_match_that_cannot_start_names_its_cause() {
    let desk = Desk::new();
    for (b, flags, cause) in [
        ("serch", "--games 1", "the bots are random"),
        ("'open", "--games 1", "open quote"),
        ("dt20", "--rules research", "no attack"),
        ("dt20", "--attack quad=4", "the settings are clear"),
        ("dt20", "--sprt 9,1", "the lower first"),
    ] {
        run(&desk, "search", b, flags).assert_refused(cause);
    }
    #[cfg(unix)]
    {
        let refuses =
            r#"echo '{"type":"info"}'; echo '{"type":"error","reason":"unsupported_rules"}'"#;
        desk.write("bot.sh", refuses);
        run(&desk, "search", "sh bot.sh", "--games 2").assert_refused("unsupported_rules");
        // No shell reads the command.
        run(&desk, "search", "true; touch made", "--games 1")
            .assert_refused("no bot, file or program");
    }
}
