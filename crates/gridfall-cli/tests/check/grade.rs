//! `gridfall grade`.

use std::fs;

use serde_json::{Value, json};

use crate::{BIG_STACK, Desk, Ran, solutions};

/// Each prints the board of clear as it is, which is right on the second and third test below.
const ECHO_CPP: &[u8] = b"// \xcf\xfb\xb3\xfd \xb1\x5c
extern \"C\" int getchar(), putchar(int);
int main() { while (getchar() != 10) {} for (int c; (c = getchar()) > 0;) putchar(c); }";
const ECHO_JAVA: &[u8] = b"// \xcf\xfb\xb3\xfd
public class Main { public static void main(String[] a) throws Exception {
    while (System.in.read() != 10) {} System.in.transferTo(System.out); System.out.flush(); } }";
const ECHO_RUST: &[u8] = b"fn main() { for line in std::io::stdin().lines().skip(1) { println!(\"{}\", line.unwrap()); } }";
const ECHO_PYTHON: &[u8] =
    b"# coding: gbk\r\nimport sys # \xcf\xfb\xb3\xfd\r\ninput()\r\nprint(sys.stdin.read())\r\n";

fn put(desk: &Desk, name: &str, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(desk.path(name).parent().unwrap()).unwrap();
    desk.write(name, contents);
}

/// A folder with three tests, as a teacher on Windows saves them.
fn with_tests() -> Desk {
    let desk = Desk::new();
    put(&desk, "tests/10.in", "\u{feff}1 3 \r\n1 1 1\r\n\r\n");
    put(&desk, "tests/10.ans", "0 0 0");
    put(&desk, "tests/2.IN", "1 2\n1 1\n");
    put(&desk, "tests/2.OUT", "1 1\n");
    put(&desk, "tests/3.in", "1 1\n7\n");
    desk
}

fn right() -> Vec<u8> {
    fs::read(solutions("clear").join("right.py")).unwrap()
}

fn summary(grades: &Value) -> Value {
    let grades = grades.as_array().unwrap().iter();
    grades
        .map(|it| json!([it["file"], it["verdict"], it["score"]]))
        .collect()
}

#[test]
fn every_language_is_graded_from_folders_as_teachers_get_them() {
    let desk = with_tests();
    put(&desk, "class/张三/clear/clear.cpp", ECHO_CPP);
    put(&desk, "class/张三/drop/drop.cpp", "not this problem");
    put(&desk, "class/李四.java", ECHO_JAVA);
    put(&desk, "class/2/my main.rs", ECHO_RUST);
    put(&desk, "class/10/clear.py", ECHO_PYTHON);
    put(&desk, "class/holes/王五.cpp", "nor this");
    put(&desk, "class/absent/notes.txt", "");
    put(&desk, "class/__MACOSX/._a.cpp", "\0");
    put(&desk, "class/-best.py", right());
    let grades = desk.json("grade clear class --tests tests --time-limit 5");
    let expected = json!([
        ["2/my main.rs", "WA", 66],
        ["10/clear.py", "WA", 66],
        ["-best.py", "AC", 100],
        ["absent/", "NONE", 0],
        ["张三/clear/clear.cpp", "WA", 66],
        ["李四.java", "WA", 66],
    ]);
    assert_eq!(summary(&grades), expected, "{grades}");
    assert_eq!(grades[0]["failure"]["input"], "1 3\n1 1 1\n");
    assert_eq!(grades[0]["tests"][2]["name"], "10");
}

#[test]
fn one_bad_submission_stops_no_other() {
    let desk = with_tests();
    put(&desk, "class/a.py", "def");
    put(&desk, "class/b.py", "input()\nwhile True: pass");
    put(
        &desk,
        "class/c.py",
        "input()\nwhile True: print('0 ' * 999)",
    );
    put(
        &desk,
        "class/d.py",
        "input()\nopen('litter', 'x')\nraise SystemExit(3)",
    );
    put(&desk, "class/e.py", " ".repeat(2 << 20));
    put(&desk, "class/f.py", right());
    let ran = desk.run("grade clear class --tests tests --time-limit 0.5 --json");
    assert!(ran.err.contains("no sandbox"), "{ran:?}");
    let grades: Value = serde_json::from_str(&ran.ok()).unwrap();
    let verdicts = grades
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["verdict"].as_str().unwrap());
    assert!(
        verdicts.eq(["CE", "TLE", "WA", "RE", "CE", "AC"]),
        "{grades}"
    );
    // Each run had an empty folder, or it would have failed at its file.
    assert_eq!(grades[3]["reason"], "It exited with code 3.");
    assert_eq!(desk.names(), ["class", "tests"]);
}

#[test]
fn a_missing_compiler_costs_the_student_nothing() {
    let desk = with_tests();
    put(&desk, "class/a.rs", ECHO_RUST);
    let mut command = desk.command("grade clear class --tests tests --json");
    let ran = Ran::of(command.env("PATH", desk.path("")));
    assert!(ran.err.contains("a.rs has no score: Rust needs"), "{ran:?}");
    let grades = serde_json::from_str(&ran.ok()).unwrap();
    assert_eq!(summary(&grades), json!([["a.rs", "NONE", null]]));
}

#[cfg(unix)]
#[test]
fn names_and_output_stay_text_in_every_form() {
    let desk = with_tests();
    put(
        &desk,
        "class/=1+<b>\x1b.py",
        "input()\nprint('<script>\\x1b[2J')",
    );
    let grade = |flags: &str| desk.ok(&format!("grade clear class --tests tests {flags}"));
    let table = grade("--report page.html");
    assert!(
        table.contains("=1+<b>␛.py") && table.contains("  1 1 / 1\n"),
        "{table}"
    );
    let page = desk.read("page.html");
    assert!(page.contains("&lt;script&gt;␛") && !page.contains("<script") && !page.contains("<b>"));
    grade("--csv -o grades.csv --lang zh");
    let csv = desk.read("grades.csv");
    assert!(csv.starts_with("\u{feff}file,verdict,score,"), "{csv}");
    assert!(
        csv.contains("\n\"'=1+<b>␛.py\",\"WA\",0,0,3,") && csv.contains("应为 1"),
        "{csv}"
    );
    assert!(grade("--json --lang zh").contains("expected 1"));
}

#[test]
fn our_tests_are_those_of_the_suite_and_give_partial_scores() {
    let desk = Desk::new();
    let small_array = BIG_STACK.replace(
        "scanf(\"%d %d\", &n, &m);",
        "scanf(\"%d %d\", &n, &m); if (n > 8 || m > 8) return 1;",
    );
    put(&desk, "class/small.c", small_array);
    let ours = desk.json("grade clear class --count 10 --seed 4");
    assert_eq!(summary(&ours), json!([["small.c", "RE", 40]]));
    assert_eq!(
        ours[0]["failure"]["input"]
            .as_str()
            .unwrap()
            .split_whitespace()
            .count(),
        2 + 9
    );
    desk.ok("gen clear --suite --count 10 --seed 4 --dir tests");
    let given = desk.json("grade clear class --tests tests");
    assert_eq!(given[0]["failure"], ours[0]["failure"]);
}

#[test]
fn folders_without_work_are_refused() {
    let desk = with_tests();
    put(&desk, "class/a.py", "");
    put(&desk, "odd/1.in", "1 1\n77\n");
    put(&desk, "blank/1.in", "1 1\n7\n");
    put(&desk, "blank/1.out", "\r\n");
    for (words, complaint) in [
        ("nowhere", "cannot read the folder nowhere"),
        ("tests", "tests holds no source file"),
        ("class --tests class", "class holds no test"),
        ("class --tests odd", "has no answer beside it"),
        ("class --tests blank", "1.out is empty"),
        ("class --report nowhere/page.html", "cannot write"),
    ] {
        desk.run(&format!("grade clear {words}"))
            .assert_refused(complaint);
    }
}
