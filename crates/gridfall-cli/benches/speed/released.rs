//! This build beside the binary of the last release, which `RELEASED_GRIDFALL` names.

use std::ffi::OsStr;
use std::fs;
use std::process::Command;

use crate::games::{SIM, moves, pieces, with_playtest};
use crate::inputs::{blocks, board};
use crate::mechanics::{clear_text, holes_text};
use crate::timing::{gridfall, race};

/// The most time that this build may take, as a share of the release's.
const SLOWEST: f64 = 1.05;

/// Match-3 levels beside this file, each 9x9 with four mechanics that the release lacks.
const MIXED_LEVELS: [&str; 2] = ["falling.toml", "blasting.toml"];

/// Their least moves a second, as a share of the release's on a plain level.
const SLOWEST_MIXED: f64 = 0.3;

/// Many short rounds give each side a chance at a quiet moment.
const ROUNDS: usize = 15;

pub(crate) fn compare() {
    let Some(released) = std::env::var_os("RELEASED_GRIDFALL") else {
        return println!("  RELEASED_GRIDFALL is not set");
    };
    let mut slow = Vec::new();
    // `answer` picks from an output what must be the same in both.
    let mut beside = |name: &str, args: &str, answer: fn(&str) -> String| {
        let mut old = Command::new(&released);
        old.args(args.split(' '));
        let [new, old] = race(ROUNDS, [gridfall(args), old]);
        assert!(answer(&new.out) == answer(&old.out), "{name} differs");
        let (ratio, [new, old]) = (new.cpu / old.cpu, [new.cpu * 1e3, old.cpu * 1e3]);
        println!("  {name:28} {new:7.1} ms   released {old:7.1} ms   {ratio:.2}x its time");
        slow.extend((ratio > SLOWEST).then(|| name.to_owned()));
    };

    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().display();
    for shape in ["wide", "narrow", "dense", "spread", "spread-wide"] {
        fs::write(&file, holes_text(&blocks(shape, 1_000_000))).unwrap();
        beside(
            &format!("holes, {shape}"),
            &format!("holes {path}"),
            str::to_owned,
        );
    }
    fs::write(&file, clear_text(board(4096, 4096))).unwrap();
    beside("clear", &format!("clear {path}"), str::to_owned);
    for queue in ["IOLJSZ", "TTTTT", "IIIIII"] {
        let args = format!("stacker perft {queue} --threads 1");
        beside(&format!("perft {queue}"), &args, str::to_owned);
    }
    for bot in ["dellacherie", "dt10"] {
        let args = format!("{SIM} {bot} --games 100 --threads 1");
        beside(&format!("sim {bot}"), &args, |out| pieces(out).to_string());
    }
    let args = "stacker sim --games 4 --max-pieces 50000 --threads 1 --json";
    beside("sim, guideline", args, |out| pieces(out).to_string());
    with_playtest(|playtest| {
        let args = format!("{playtest} 20000 --threads 1");
        beside("playtest", &args, |out| moves(out).to_string());
    });
    assert!(slow.is_empty(), "slower than the release: {slow:?}");
}

/// Match-3's newer mechanics, which cost more than the plain level that the release plays.
pub(crate) fn elements() {
    let Some(released) = std::env::var_os("RELEASED_GRIDFALL") else {
        return println!("  RELEASED_GRIDFALL is not set");
    };
    let shares = MIXED_LEVELS.map(|level| mixed_level_rate(level, &released));
    assert!(
        shares.iter().all(|&share| share >= SLOWEST_MIXED),
        "too slow: {shares:?}"
    );
}

/// This build's moves a second on the `level` of that name, over the release's on a plain one.
fn mixed_level_rate(level: &str, released: &OsStr) -> f64 {
    const GAMES: &str = "20000 --threads 1";
    let mut new = gridfall(&format!(
        "match3 playtest --bot random --json --games {GAMES}"
    ));
    new.arg(format!(
        "{}/benches/speed/{level}",
        env!("CARGO_MANIFEST_DIR")
    ));
    let [new, old] = with_playtest(|playtest| {
        let mut old = Command::new(released);
        old.args(format!("{playtest} {GAMES}").split(' '));
        race(ROUNDS, [new, old]).map(|run| moves(&run.out) as f64 / run.cpu / 1e6)
    });
    let share = new / old;
    println!("  {level:28} {new:7.2}M/s   released, plain {old:.2}M/s   {share:.2}x its speed");
    share
}
