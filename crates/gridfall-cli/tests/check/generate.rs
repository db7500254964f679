//! `gridfall gen`.

use std::fs;

use crate::Desk;

#[test]
fn a_series_is_pairs_of_valid_inputs_and_their_answers() {
    let desk = Desk::new();
    for problem in ["drop", "clear", "holes"] {
        let ran = desk.run(&format!("gen {problem} --count 10 --dir new/{problem}"));
        assert_eq!((ran.code, ran.out.as_str()), (0, ""));
        let files = fs::read_dir(desk.path("new").join(problem)).unwrap();
        let mut names: Vec<_> = files.map(|file| file.unwrap().file_name()).collect();
        names.sort();
        assert_eq!(names.len(), 20);
        assert_eq!(names[0], *format!("{problem}-01-random.in"));
        assert_eq!(names[19], *format!("{problem}-10-largest.out"));
        for pair in names.chunks(2) {
            let [input, answer] = [0, 1].map(|at| format!("new/{problem}/{}", pair[at].display()));
            let solved = desk.run(&format!("{problem} --strict {input}"));
            assert!(solved.out == desk.read(&answer), "{input}: {}", solved.err);
        }
    }
}

#[test]
fn the_seed_fixes_the_input() {
    let desk = Desk::new();
    let input = |seed| {
        desk.run(&format!(
            "gen clear --kind crossings --size 3x5 --seed {seed}"
        ))
        .out
    };
    assert_eq!(input(1), "3 5\n3 5 3 1 1\n9 7 6 1 5\n7 1 1 1 1\n");
    assert_ne!(input(1), input(2));
    desk.run("gen clear --kind crossings --size 3x5 --seed 1 -o saved");
    assert_eq!(desk.read("saved"), input(1));
}

#[test]
fn bad_arguments_are_named() {
    let desk = Desk::new();
    fs::write(desk.path("file"), "").unwrap();
    for (arguments, words) in [
        (
            "holes --kind comb",
            "its kinds are random, wide, corners, combs",
        ),
        ("holes --size 100001", "from 1 to 100000"),
        ("holes --size 3x3", "the number of blocks"),
        ("drop --size 0", "from 1 to 11"),
        ("clear --size 2x31", "from 1 to 30"),
        ("clear --size big", "ROWSxCOLS"),
        ("clear --count 2", "--dir"),
        ("clear --suite", "--dir"),
        ("clear --suite --count 501 --dir test", "at most 500"),
        ("clear --package hydro --count 50 -o a.zip", "at most 49"),
        ("clear --package luogu -o a.md", "must end in .zip"),
        ("clear --time-limit 2", "--package"),
        ("clear --dir file/below", "cannot create the folder"),
    ] {
        desk.run(&format!("gen {arguments}")).assert_refused(words);
    }
}

#[test]
fn an_input_whose_answer_cannot_be_written_is_not_left() {
    let desk = Desk::new();
    fs::create_dir_all(desk.path("test/drop-1-random.out")).unwrap();
    desk.run("gen drop --dir test")
        .assert_refused("cannot write");
    assert_eq!(fs::read_dir(desk.path("test")).unwrap().count(), 1);
}

#[test]
fn a_suite_is_written_and_what_it_replaces_is_told() {
    let desk = Desk::new();
    let first = desk.run("gen drop --suite --count 3 --dir test");
    assert_eq!(first.err, "note: wrote 3 pairs of .in and .out in test\n");
    desk.write("test/mine.in", "");
    let again = desk.run("gen drop --suite --count 3 --dir test").err;
    assert!(
        again.contains("replaced 6 files") && again.contains("1 other input"),
        "{again}"
    );
    assert_eq!(desk.run("gen drop -o new").err, "");
    assert_eq!(desk.run("gen drop -o new").err, "note: replaced new\n");
}

#[test]
fn a_package_is_one_archive_and_luogu_gets_its_statement_beside_it() {
    let desk = Desk::new();
    desk.ok("gen drop --package hydro -o a.zip");
    desk.ok("gen drop --package luogu --lang zh --time-limit 2 -o b.zip");
    assert_eq!(desk.names(), ["a.zip", "b.md", "b.zip"]);
    assert!(fs::read(desk.path("a.zip")).unwrap().starts_with(b"PK"));
    assert!(desk.read("b.md").contains("时间限制 2 秒"));
}
