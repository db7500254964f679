//! The stacker and match-3 beside their peers, and on two threads.
//!
//! A peer is a shell command in an environment variable, since none is built here. It prints the
//! work that it did as one number. Without it, only gridfall's own rate is shown.

use std::process::Command;

use serde_json::Value;

use crate::timing::{gridfall, race, run};

const ROUNDS: usize = 3;

/// Queues with their known counts.
const PERFT: [(&str, u64); 6] = [
    ("IOLJSZT", 2_647_076_135),
    ("TIOLJSZ", 2_785_677_550),
    ("LJSZTIO", 2_852_978_763),
    ("JLIITS", 275_199_611),
    ("TTTTTT", 2_279_169_952),
    ("IIIIII", 33_325_345),
];

pub(crate) const SIM: &str = "stacker sim --rules research --height 10 --json --bot";

/// Races `ours` with the peer in `variable`, which gets `argument` as `$1`. `work` reads the work
/// done from our output. Returns the work of each run.
fn compare(
    name: &str,
    ours: &str,
    work: fn(&str) -> u64,
    [variable, argument]: [&str; 2],
) -> Vec<u64> {
    let mut sides = vec![(gridfall(&format!("{ours} --threads 1")), work)];
    if let Ok(script) = std::env::var(variable) {
        let mut peer = Command::new("sh");
        peer.args(["-c", &script, variable, argument]);
        sides.push((peer, number));
    }
    // A peer may do other work in each round, so the best rate is kept and not the least time.
    let (mut rates, mut done) = ([0.0_f64; 2], Vec::new());
    for _ in 0..ROUNDS {
        for (rate, (command, work)) in rates.iter_mut().zip(&mut sides) {
            let run = run(command);
            done.push(work(&run.out));
            *rate = rate.max(work(&run.out) as f64 / run.cpu / 1e6);
        }
    }
    let [ours, peer] = rates;
    let beside = match sides.len() {
        1 => format!("{variable} is not set"),
        _ => format!("peer {peer:8.3}M/s   {:.2}x its speed", ours / peer),
    };
    println!("  {name:28} {ours:8.2}M/s   {beside}");
    done
}

fn number(out: &str) -> u64 {
    out.trim().parse().unwrap()
}

pub(crate) fn pieces(out: &str) -> u64 {
    serde_json::from_str::<Value>(out).unwrap()["pieces"]
        .as_u64()
        .unwrap()
}

pub(crate) fn moves(out: &str) -> u64 {
    serde_json::from_str::<Value>(out).unwrap()[0]["moves_played"]
        .as_u64()
        .unwrap()
}

pub(crate) fn perft() {
    for (queue, nodes) in PERFT {
        let counts = compare(
            queue,
            &format!("stacker perft {queue}"),
            number,
            ["PEER_PERFT", queue],
        );
        assert!(counts.iter().all(|&count| count == nodes), "{counts:?}");
    }
}

/// TETR.IO's moves beside the guideline's. Half turns reach more places, so the rates are compared.
pub(crate) fn tetrio() {
    for queue in ["IOLJSZ", "TIOLJS", "LJSZTI", "TTTTT", "IIIIII"] {
        let perft = |rules| {
            gridfall(&format!(
                "stacker perft {queue} --rules {rules} --threads 1"
            ))
        };
        let runs = race(7, ["tetrio", "guideline"].map(perft));
        let [tetrio, srs] = runs.map(|run| number(&run.out) as f64 / run.cpu / 1e6);
        let ratio = tetrio / srs;
        println!("  {queue:28} {tetrio:8.2}M/s   SRS {srs:8.2}M/s   {ratio:.2}x its speed");
    }
}

pub(crate) fn sim() {
    for bot in ["dellacherie", "dt10"] {
        compare(
            bot,
            &format!("{SIM} {bot} --games 1000"),
            pieces,
            ["PEER_SIM", bot],
        );
    }
}

/// Gives `use_it` the arguments of a playtest on an open 9x9 board, without the number of games.
pub(crate) fn with_playtest<T>(use_it: impl FnOnce(&str) -> T) -> T {
    let level = tempfile::Builder::new().suffix(".toml").tempfile().unwrap();
    let text = format!(
        "colors = 6\nmoves = 30\nlayout = '''\n{}'''\n",
        ".........\n".repeat(9)
    );
    std::fs::write(&level, text).unwrap();
    use_it(&format!(
        "match3 playtest {} --bot random --json --games",
        level.path().display()
    ))
}

pub(crate) fn match3() {
    with_playtest(|playtest| {
        compare(
            "9x9, 6 colors, specials",
            &format!("{playtest} 200000"),
            moves,
            ["PEER_MATCH3", "9"],
        );
    });
}

pub(crate) fn threads() {
    let scale = |name: &str, args: &str| {
        let [one, two] = race(
            ROUNDS,
            [1, 2].map(|n| gridfall(&format!("{args} --threads {n}"))),
        );
        assert_eq!(one.out, two.out);
        println!(
            "  {name:28} {:.2} s on one, {:.2} s on two   {:.2}x",
            one.wall,
            two.wall,
            one.wall / two.wall
        );
    };
    scale("perft", "stacker perft IOLJSZT");
    scale("sim", &format!("{SIM} dellacherie --games 2000"));
    with_playtest(|playtest| scale("playtest", &format!("{playtest} 300000")));
}
