//! Every `console` block of the manual is true, in what it prints and in its exit code.
//!
//! The blocks are in trycmd's form: a command follows `$ `, and `? 2` gives an exit code other
//! than 0. A line `...` stands for any lines, and `[..]` for any text within a line. Commands run
//! in a folder that holds `examples`. A block marked `console,ignore` is not run.

mod desk;

use std::fs;

use desk::{Desk, GRIDFALL, PLAIN, repository};

#[test]
fn transcripts_hold() {
    let desk = Desk::with_examples();
    for folder in ["", "docs"] {
        let files = fs::read_dir(repository(folder)).unwrap();
        let paths = files.map(|file| file.unwrap().path());
        for page in paths.filter(|path| path.extension() == Some("md".as_ref())) {
            let text = fs::read_to_string(&page).unwrap();
            let text = text.replace("$ cargo run --release --", "$ gridfall");
            // trycmd wants an empty line for the line end that closes a block's output.
            let text = text.replace("\n```\n", "\n\n```\n");
            desk.write(page.file_name().unwrap().to_str().unwrap(), text);
        }
    }
    assert!(desk.read("README.md").contains("$ gridfall holes"));
    // This is the only test of its program, so it may move.
    std::env::set_current_dir(desk.path("")).unwrap();
    let cases = trycmd::TestCases::new();
    cases.register_bin("gridfall", std::path::Path::new(GRIDFALL));
    for (name, value) in PLAIN {
        cases.env(name, value);
    }
    cases.env("CLICOLOR_FORCE", "").case("*.md").run();
}
