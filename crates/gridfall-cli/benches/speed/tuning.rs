//! Tuning an episode of twenty levels, checked on games that the tuner never saw.

use std::fs;

use serde_json::Value;

use crate::timing::{gridfall, run};

/// One tooth of the curve. Each later tooth lies four points lower.
const TOOTH: [f64; 5] = [0.85, 0.7, 0.55, 0.4, 0.3];

/// The middle three rows of a 9x9 board, and the goals that go with them.
const DESIGNS: [(&str, &str); 7] = [
    (".........", "red = 40"),
    ("JJJJJJJJJ", "jelly = 'all'"),
    (".........", "score = 6000"),
    (".1.....1.", "crates = 'all', blue = 30"),
    (".........", "green = 25, yellow = 25"),
    (".jJl.lJj.", "jelly = 'all', locks = 'all', red = 20"),
    ("...###...", "red = 30, score = 4000"),
];

fn level(number: usize) -> String {
    let (middle, goals) = DESIGNS[number % DESIGNS.len()];
    let rows = (0..9).map(|row| if row / 3 == 1 { middle } else { "........." });
    let (layout, colors) = (Vec::from_iter(rows), 5 + number % 2);
    let target = TOOTH[number % TOOTH.len()] - 0.04 * (number / TOOTH.len()) as f64;
    format!(
        "colors = {colors}\nmoves = 25\ntarget_win_rate = {target:.2}\nlayout = {layout:?}\n\
         goals = {{ {goals} }}\nrules.slide = true\n"
    )
}

pub(crate) fn episode() {
    let folder = tempfile::tempdir().unwrap();
    for number in 0..20 {
        fs::write(folder.path().join(format!("{number}.toml")), level(number)).unwrap();
    }
    let on_folder = |args: &str| run(gridfall(args).arg(folder.path()));
    // One more move adds eight points to a level that only clears jelly, so weights must vary too.
    let tuned =
        on_folder("match3 tune --moves 10..40 --vary moves,goals,weights --write --threads 1");
    let played = on_folder("match3 playtest --seed 99 --games 20000 --max-moves 1 --json");
    let levels: Vec<Value> = serde_json::from_str(&played.out).unwrap();
    let points = |level: &Value, key: &str| 100.0 * level[key].as_f64().unwrap();
    let error = |level| (points(level, "win_rate") - points(level, "target_win_rate")).abs();
    let worst = levels.iter().map(error).fold(0.0, f64::max);
    let mean = levels.iter().map(error).sum::<f64>() / levels.len() as f64;
    println!(
        "  twenty 9x9 levels, greedy    {:.1} s   off by {mean:.1} points, and {worst:.1} at most",
        tuned.cpu
    );
    assert!(worst <= 3.0, "{}", tuned.out);
}
