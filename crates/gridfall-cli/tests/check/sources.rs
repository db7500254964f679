//! Sources are compiled and run as a judge does it. These tests need gcc, g++, javac and rustc.

use serde_json::Value;

use crate::{BIG_STACK, Desk, Ran, solutions};

#[cfg(unix)]
const PAST_THE_ROW: &str = include_str!("programs/past_the_row.c");

/// Saves `text` as `name`, and gives the JSON of its check on clear.
fn report(name: &str, text: &str, flags: &str) -> Value {
    let desk = Desk::new();
    desk.write(name, text);
    desk.verdict(&mut desk.command(format!("check clear {name} --json {flags}").trim_end()))
}

fn reason(report: &Value) -> &str {
    report["failure"]["reason"].as_str().unwrap()
}

#[test]
fn a_judges_macro_is_defined_and_the_stack_is_large() {
    let report = report("main.c", BIG_STACK, "--all");
    assert_eq!(
        (&report["verdict"], &report["skipped"]),
        (&"AC".into(), &0.into())
    );
}

#[test]
fn a_leftover_freopen_is_named_and_files_serve_it() {
    let source = BIG_STACK
        .replace("#ifndef", "#ifdef")
        .replace("int n, m,", "int n = 0, m = 0,");
    let wrong = report("main.c", &source, "");
    assert_eq!(wrong["failure"]["ignored_input"], true);
    assert!(reason(&wrong).contains("freopen"), "{wrong}");
    let served = report("main.c", &source, "--files clear.in,clear.out --quick");
    assert!(
        served["verdict"] == "AC" && served["skipped"] == 280,
        "{served}"
    );
    let misnamed = report("main.c", &source, "--files clear.in,answer");
    assert_eq!(reason(&misnamed), "It wrote no file named answer.");
}

#[cfg(unix)]
#[test]
fn sanitizers_name_the_line_of_undefined_behavior() {
    let compiled = report("row.c", PAST_THE_ROW, "--sanitize");
    assert_eq!(compiled["verdict"], "RE");
    assert!(
        reason(&compiled).contains("at row.c:13: index 30 out of bounds"),
        "{compiled}"
    );
    assert!(
        compiled["failure"]["stderr"]
            .as_str()
            .unwrap()
            .contains("13 | if (a[i][j + 1]")
    );

    // Built by hand, it reports and goes on to the right answer.
    let desk = Desk::new();
    desk.write("row.c", PAST_THE_ROW);
    let mut gcc = std::process::Command::new("gcc");
    Ran::of(
        gcc.args(["-fsanitize=undefined", "row.c"])
            .current_dir(desk.path("")),
    )
    .ok();
    assert_eq!(
        reason(&desk.report("clear", &["./a.out"])),
        reason(&compiled)
    );
}

#[cfg(unix)]
#[test]
fn a_recursion_without_end_is_a_crash() {
    let source = "int f(int n) { volatile char a[9999]; a[n % 9] = 1; return f(n + 1) * a[1]; }
        int main(void) { return f(0); }";
    let report = report("deep.c", source, "--memory-limit 16");
    assert!(
        report["verdict"] == "RE" && reason(&report).contains("recursion"),
        "{report}"
    );
}

#[test]
fn a_compile_error_is_a_verdict_with_the_compilers_words() {
    for (name, text, words) in [
        ("a.cpp", "int main() {\n  return x;\n}", "a.cpp:2:"),
        ("a.py", "x = 1\nprint(x", "line 2"),
    ] {
        let report = report(name, text, "");
        assert_eq!(report["verdict"], "CE");
        assert!(
            report["failure"]["stderr"]
                .as_str()
                .unwrap()
                .contains(words),
            "{report}"
        );
    }
}

#[test]
fn a_source_may_be_in_an_older_or_a_newer_standard() {
    let old = "#include <array>\nusing namespace std;\nint size;\nint main() { return size + 14; }";
    let new = "consteval int code() { return 20; }\nint main() { return code(); }";
    for (text, words) in [(old, "code 14"), (new, "code 20")] {
        let report = report("a.cpp", text, "");
        assert!(reason(&report).contains(words), "{report}");
    }
}

#[test]
fn what_cannot_be_compiled_here_is_no_verdict() {
    let desk = Desk::new();
    desk.write("a.cpp", "");
    let ran = Ran::of(desk.command("check drop a.cpp").env("PATH", desk.path("")));
    ran.assert_refused("C++ needs the compiler `g++`");
    for (words, complaint) in [
        ("b.cpp", "cannot read b.cpp"),
        ("./a.out", "put its command after `--`"),
        ("--sanitize -- ./a.out", "cannot be used with"),
        ("a.cpp --files ../in,out", "without folders"),
        ("a.cpp --files in,in", "two different"),
    ] {
        desk.run(&format!("check drop {words}"))
            .assert_refused(complaint);
    }
}

#[test]
fn a_failure_of_drop_is_drawn_side_by_side_on_one_screen() {
    let desk = Desk::new();
    desk.write(
        "mine.py",
        std::fs::read(solutions("drop").join("tunnels.py")).unwrap(),
    );
    for (flag, title) in [("en", "Where yours went"), ("zh", "你的程序落在这里")] {
        let out = desk.run(&format!("check drop mine.py --lang {flag}")).out;
        assert!(out.contains(title) && out.lines().count() < 24, "{out}");
        let boards = out.lines().filter(|line| line.contains('|'));
        assert_eq!(
            boards.collect::<String>().matches("o ").count(),
            3 * 4,
            "{out}"
        );
        assert!(out.ends_with(" gridfall check drop mine.py\n"), "{out}");
    }
}
