//! The working, the editorials, Chinese and ASCII.

use std::process::Command;

use crate::desk::{Desk, Ran, run};
use crate::{example, many_blocks};

const PROBLEMS: [&str; 3] = ["drop", "clear", "holes"];

/// Runs that between them show every sentence of an explanation.
fn explained() -> Vec<(&'static str, String)> {
    let stripes = format!("100 100\n{}", ("1 1 1 2 ".repeat(25) + "\n").repeat(100));
    let above = (0..15).rev().flat_map(|run| [1 + run % 3; 2]);
    let nested = above.chain((0..15).map(|run| 1 + run % 3));
    let nested: String = nested.map(|color| format!("{color}\n")).collect();
    let well = "0\n".repeat(480) + &"1\n".repeat(20) + &"1000\n".repeat(4) + "1\n";
    let teeth: String = (0..40)
        .map(|x| format!("{} {} 1\n", 2 * x, 2 * x + 1))
        .collect();
    let mut runs: Vec<_> = PROBLEMS.map(|problem| (problem, example(problem))).into();
    runs.extend([
        ("drop --size 500x1 --clear-lines", well),
        ("clear", stripes),
        ("clear", "1 2\n1 1\n".into()),
        ("clear --cascade --size 45x1", nested),
        ("holes", many_blocks(30_000)),
        ("holes", teeth + "0 80 1\n"),
        ("holes", "0 1 1\n99999 100000 1\n0 100000 1000\n".into()),
        ("holes", "0 1 100\n".into()),
    ]);
    runs
}

#[test]
fn the_working_gives_each_method() {
    let parts = [
        "falls by their minimum (*): 15 rows",
        "Step 3: erase every marked cell",
        "(6,4) to (6,3); (6,2) to (7,2); the point (8,2)",
    ];
    for (problem, part) in PROBLEMS.into_iter().zip(parts) {
        let text = run(&format!("{problem} --explain"), &example(problem)).ok();
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn chinese_explanations_hold_no_english_and_ascii_ones_nothing_else() {
    for (words, input) in explained() {
        let english = run(&format!("{words} --explain --ascii"), &input).ok();
        assert!(english.is_ascii(), "{english}");
        let chinese = run(&format!("{words} --explain --lang zh"), &input).ok();
        let mut words = chinese.split(|c: char| !c.is_ascii_alphabetic());
        assert_eq!(words.find(|word| word.len() > 1), None, "{chinese}");
        assert_eq!(chinese.lines().count(), english.lines().count());
    }
}

#[test]
fn answers_json_and_exit_codes_ignore_the_language() {
    for problem in PROBLEMS {
        for (flags, input) in [
            ("", example(problem)),
            (" --json", example(problem)),
            ("", "1 x".into()),
        ] {
            let [english, chinese] =
                ["en", "zh"].map(|lang| run(&format!("{problem}{flags} --lang {lang}"), &input));
            assert_eq!((english.code, english.out), (chinese.code, chinese.out));
            assert_eq!(
                chinese.err.starts_with("错误: `x` 不是整数"),
                chinese.code == 2
            );
        }
    }
}

#[test]
fn pictures_and_pages_are_translated() {
    let desk = Desk::with_examples();
    for (problem, part) in PROBLEMS.into_iter().zip(["间距", "标记", "左边界下边洞"]) {
        for name in ["a.svg", "a.html"] {
            desk.ok(&format!(
                "{problem} examples/{problem}.txt --lang zh --picture {name}"
            ));
            assert!(desk.read(name).contains(part), "{problem} {name}");
        }
        assert!(desk.read("a.html").contains("下一步"));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_locale_chooses_the_language_unless_the_flag_does() {
    let desk = Desk::with_examples();
    for (locale, flag, start) in [
        ("zh_CN.UTF-8", "", "6 块积木"),
        ("zh_CN.UTF-8", " --lang en", "6 blocks"),
        ("fr_FR.UTF-8", "", "6 blocks"),
    ] {
        let mut command = desk.command(&format!("holes examples/holes.txt --explain{flag}"));
        let text = Ran::of(command.env_clear().env("LANG", locale)).ok();
        assert!(text.starts_with(start), "{locale}{flag}: {text}");
    }
}

#[test]
fn every_command_that_draws_has_an_ascii_form() {
    let desk = Desk::with_examples();
    for words in [
        "holes examples/holes.txt --explain",
        "match3 show examples/levels/8-fortress.toml",
        "match3 show examples/levels/2-fireworks.toml --seed 1",
        "stacker show examples/stacker/t-slot.txt",
    ] {
        let with = |value| Ran::of(desk.command(words).env("GRIDFALL_ASCII", value)).ok();
        assert!(!with("0").is_ascii() && with("1").is_ascii(), "{words}");
        assert_eq!(desk.ok(&format!("{words} --ascii")), with("1"));
    }
}

#[test]
fn the_editorials_solutions_pass_check() {
    let desk = Desk::new();
    for problem in PROBLEMS {
        let code = desk.ok(&format!("editorial {problem} --code"));
        assert!(
            desk.ok(&format!("editorial {problem} --lang zh"))
                .contains(&code)
        );
        desk.write("main.cpp", code);
        let mut compiler = Command::new("c++");
        compiler.args(["-std=c++11", "-O1", "-o", "main", "main.cpp"]);
        Ran::of(compiler.current_dir(desk.path(""))).ok();
        desk.ok(&format!("check {problem} --all -- ./main"));
    }
}
