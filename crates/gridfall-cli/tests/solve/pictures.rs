//! Explanations, pictures and pages.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::desk::{Desk, repository, run};
use crate::{example, many_blocks};

#[test]
fn a_picture_comes_beside_the_usual_answer() {
    let desk = Desk::new();
    for problem in ["drop", "clear", "holes"] {
        let input = example(problem);
        for (name, start) in [
            ("a.svg", &b"<svg "[..]),
            ("a.PNG", b"\x89PNG"),
            ("a.html", b"<!doctype"),
        ] {
            let answer = desk
                .feed(&format!("{problem} --picture {name}"), &input)
                .ok();
            assert_eq!(answer, run(problem, &input).ok());
            assert!(fs::read(desk.path(name)).unwrap().starts_with(start));
        }
        assert_eq!(
            desk.feed(&format!("{problem} --picture a.gif"), &input)
                .code,
            2
        );
    }
}

#[test]
fn the_manuals_picture_is_what_the_command_draws() {
    let desk = Desk::new();
    desk.feed("holes --picture new.svg", &example("holes")).ok();
    let kept = fs::read_to_string(repository("docs/holes.svg")).unwrap();
    assert_eq!(desk.read("new.svg"), kept);
}

#[test]
fn large_input_is_scaled_or_windowed_and_says_so() {
    let board = format!("100 100\n{}", ("1 1 1 2 ".repeat(25) + "\n").repeat(100));
    let well = "0\n".repeat(500) + "1000\n1000\n1000\n1000\n1\n";
    let cases: [(&str, &str, &str); 4] = [
        ("holes", &many_blocks(100_000), "Scaled down to fit"),
        (
            "holes",
            "0 1 1\n99999 100000 1\n0 100000 1000\n",
            "Not to scale",
        ),
        (
            "clear --cascade",
            &board,
            "rows 1 to 30 and columns 1 to 30 of a 100x100 board",
        ),
        ("drop --size 500x1", &well, "rows 471 to 500"),
    ];
    for (args, input, remark) in cases {
        let text = run(&format!("{args} --explain"), input).ok();
        assert!(text.contains(remark), "{text}");
        assert!(
            text.lines().count() < 150 && !text.contains('\x1b'),
            "{text}"
        );
    }
}

/// Opens the page for `input` in headless Chromium, presses each of `presses` (a key, or `#` and
/// a button), and gives the counter and the heading at the start and after each.
fn step_through(args: &str, input: &str, presses: &[&str]) -> Vec<String> {
    let desk = Desk::new();
    desk.feed(&format!("{args} --picture page.html"), input)
        .ok();
    let path = desk.path("page.html");
    let page = fs::read_to_string(&path).unwrap();
    assert!(!page.contains(" src=") && !page.contains("href=\"http"));
    let script = format!(
        r##"<script>
const seen = () => byId("counter").textContent + ": " + byId("stage").querySelector("h2").textContent;
const log = [seen()];
for (const key of {presses:?}) {{
  if (key[0] === "#") document.querySelector(key).click();
  else document.dispatchEvent(new KeyboardEvent("keydown", {{ key }}));
  log.push(seen());
}}
document.documentElement.innerHTML = "<pre>" + log.join("\n") + "</pre>";
</script>"##
    );
    fs::write(&path, page + &script).unwrap();
    let dom = chromium(&path);
    let log = dom
        .split_once("<pre>")
        .and_then(|(_, rest)| rest.split_once("</pre>"));
    log.unwrap().0.lines().map(str::to_owned).collect()
}

fn chromium(page: &Path) -> String {
    let browser = std::env::var_os("CHROMIUM").unwrap_or("chromium".into());
    let mut command = Command::new(browser);
    command.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--dump-dom",
    ]);
    command.args([
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
    ]);
    command.arg(format!(
        "--user-data-dir={}",
        page.with_extension("profile").display()
    ));
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&page.metadata().unwrap()) == 0 {
        // Chromium's sandbox refuses to start as root.
        command.arg("--no-sandbox");
    }
    String::from_utf8(command.arg(page).output().unwrap().stdout).unwrap()
}

#[test]
#[ignore = "needs Chromium on PATH or in $CHROMIUM"]
fn browser_steps_with_buttons_and_keys() {
    let presses = [
        "ArrowLeft",
        "#next",
        "ArrowRight",
        "End",
        "ArrowRight",
        "#previous",
        "#first",
    ];
    let steps = step_through("holes", &example("holes"), &presses);
    let holes = [
        "0 holes", "0 holes", "1 hole", "0 holes", "0 holes", "2 holes",
    ];
    let step = |block: usize| format!("{block} of 6: Block {block} seals {}", holes[block - 1]);
    assert_eq!(steps, [1, 1, 2, 3, 6, 6, 5, 1].map(step));

    let waves = step_through(
        "clear --cascade",
        &example("clear"),
        &["ArrowRight", "#last"],
    );
    assert_eq!(
        waves,
        [
            "1 of 3: Wave 1: 3 runs, 9 cells",
            "2 of 3: Wave 2: 1 run, 3 cells",
            "3 of 3: Result"
        ]
    );

    let fall = step_through("drop", &example("drop"), &["#next", "End"]);
    assert_eq!(
        fall[1..],
        ["2 of 17: It has fallen 1 row", "17 of 17: Drop"]
    );
}

#[test]
#[ignore = "needs Chromium on PATH or in $CHROMIUM"]
fn browser_opens_100_000_blocks() {
    let input = many_blocks(100_000);
    let last = run("holes", &input).ok().lines().last().unwrap().to_owned();
    let steps = step_through("holes", &input, &["End", "#whole"]);
    assert!(
        steps[2].starts_with(&format!("100000 of 100000: Block 100000 seals {last} hole")),
        "{steps:?}"
    );
}
