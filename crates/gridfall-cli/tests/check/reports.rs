//! What `check` shows and saves.

use std::fs;
use std::process::Stdio;

use crate::{BIG_STACK, Desk, GRIDFALL, Ran, script, solution};

#[test]
fn a_failure_is_shown_drawn_and_saved() {
    let desk = Desk::new();
    let ran = desk.check("holes --save found", &solution("holes", "supports_apart"));
    assert_eq!(ran.code, 1);
    assert!(ran.out.starts_with("WA: wrong answer on input"), "{ran:?}");
    for part in [
        "  3\n  0 1 1\n  1 2 1\n  1 2 1\n",
        "Line 3: expected 0, got 1.",
        "> 3  0          1\n",
        "Block 3 seals",
        "holes-1.in --explain",
        "gridfall check holes --save=found -- ",
    ] {
        assert!(ran.out.contains(part), "{part}: {}", ran.out);
    }
    assert!(ran.err.starts_with("Slowest run 0."), "{ran:?}");
    assert_eq!(desk.read("found/holes-1.out"), "0\n0\n0\n");
}

#[test]
fn an_earlier_failure_is_kept_and_not_saved_twice() {
    let desk = Desk::new();
    for name in ["supports_apart", "ignores_corners", "supports_apart"] {
        desk.check("holes --save .", &solution("holes", name));
    }
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 4);
    assert_ne!(desk.read("holes-1.in"), desk.read("holes-2.in"));
}

#[test]
fn the_report_is_the_same_on_any_number_of_threads() {
    // Wrong on many generated inputs, of which the larger end sooner.
    let source = format!(
        r#"#include <unistd.h>
#define main solve
{BIG_STACK}#undef main
int main(void) {{
    int n, m, color, colors = 0;
    solve();
    rewind(stdin);
    scanf("%d %d", &n, &m);
    while (scanf("%d", &color) == 1) colors |= 1 << color;
    usleep(250000 / (n * m + 2));
    if (n > 3 && m > 3 && colors >> 7 == 7) puts("x");
}}"#
    );
    let report = |threads| {
        let desk = Desk::new();
        desk.write("a.c", &source);
        desk.run(&format!(
            "check clear a.c --seed 5 --quick --threads {threads}"
        ))
        .out
    };
    let alone = report(1);
    assert!(alone.contains("nothing more can go:\n  4 4\n"), "{alone}");
    assert_eq!(alone, report(5));
}

#[test]
fn output_and_commands_stay_text() {
    let program = script(r"os.write(1, b'\x1b[2J\xff\x07'); os.write(2, b'\x1b]0;title\x07')");
    let program = [program, vec!["\x1b[31m; echo".into()]].concat();
    let desk = Desk::new();
    let mut command = desk.checker("clear", &program);
    let ran = Ran::from(
        command
            .env("CLICOLOR_FORCE", "1")
            .env_remove("NO_COLOR")
            .output()
            .unwrap(),
    );
    assert!(
        ran.out.contains("␛[2J\u{fffd}␇") && ran.out.contains("␛]0;title␇"),
        "{ran:?}"
    );
    for code in ["\x1b[2J", "\x1b]", "\x07", "\x1b[31m;"] {
        assert!(!ran.out.contains(code), "{ran:?}");
    }
}

#[cfg(unix)]
#[test]
fn the_line_to_repeat_it_works_in_a_shell() {
    let desk = Desk::new();
    let word = "it's $(touch oops) \"a\\b\" *";
    let program = [script("print(sys.argv[2], input())"), vec![word.into()]].concat();
    let out = desk.check("clear --save=-a;b", &program).out;
    let line = out.lines().find_map(|line| line.strip_prefix("Repeat it"));
    let mut shell = std::process::Command::new("bash");
    let again = shell.args(["-c", line.unwrap()]).current_dir(desk.path(""));
    assert_eq!(
        Ran::from(again.output().unwrap()).out,
        format!("{word} 1 1\n")
    );
}

#[test]
fn a_command_that_cannot_start_is_no_verdict() {
    let desk = Desk::new();
    fs::write(desk.path("mine.py"), "").unwrap();
    fs::write(desk.path("mine.bin"), "").unwrap();
    for (command, words) in [
        ("no-such-program", "cannot start `no-such-program`"),
        ("python3 mine.py", "leave out the quotes"),
        ("./mine.py", "name its interpreter"),
        ("mine.bin", "write ./mine.bin"),
    ] {
        desk.check("drop", &[command]).assert_refused(words);
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_refused_only_where_it_was_named() {
    let desk = Desk::new();
    fs::write(desk.path("gridfall-failures"), "").unwrap();
    let named = desk.check("drop --save gridfall-failures", &[GRIDFALL, "drop"]);
    named.assert_refused("cannot create the folder gridfall-failures");
    let ran = desk.check("drop", &[GRIDFALL, "--version"]);
    assert!(
        ran.code == 1 && ran.err.contains("--save DIR") && !ran.out.contains("Saved"),
        "{ran:?}"
    );
}

#[test]
fn a_closed_pipe_keeps_the_exit_code() {
    let desk = Desk::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = desk.checker("drop", &[GRIDFALL, "--version"]);
    let ran = Ran::from(command.stdout(Stdio::from(writer)).output().unwrap());
    assert_eq!((ran.code, ran.err.as_str()), (1, ""));
}

#[cfg(target_os = "linux")]
#[test]
fn peak_memory_is_that_of_the_program() {
    let megabytes = |flags, program: &[&str]| {
        let bytes = Desk::new().report(flags, program)["peak_memory_bytes"].as_u64();
        bytes.unwrap() >> 20
    };
    // The largest piles add a few megabytes to the program, and over 50 to the judge.
    let [small, large] = [
        "holes --count 1 --quick",
        "holes --count 28 --quick --threads 7",
    ]
    .map(|flags| megabytes(flags, &[GRIDFALL, "holes"]));
    assert!(large < small + 8, "{small} and {large}");
    let hungry = script("os.write(1, (b'x' * (100 << 20))[:1])");
    let hungry: Vec<&str> = hungry.iter().map(String::as_str).collect();
    assert!((100..125).contains(&megabytes("clear --time-limit 10", &hungry)));
}
