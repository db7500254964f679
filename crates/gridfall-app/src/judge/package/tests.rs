//! What each judge's package holds.

use std::collections::BTreeMap;
use std::io::{self, Cursor};
use std::time::Duration;

use gridfall::Language;
use gridfall::cases::Mechanic;
use zip::ZipArchive;

use super::{Judge, Problem};
use crate::judge::limits::Limits;

/// The files of a package of clear with seven tests, whose points cannot be equal.
fn unpacked(judge: Judge, name: &str) -> BTreeMap<String, String> {
    let problem = Problem::new(Mechanic::Clear, Limits::of(Mechanic::Clear), 0, 7);
    let package = judge.pack(&problem, name, Language::Chinese).unwrap();
    files_in(package.archive)
}

fn files_in(archive: Vec<u8>) -> BTreeMap<String, String> {
    let mut archive = ZipArchive::new(Cursor::new(archive)).unwrap();
    let count = archive.len();
    let file = |index| {
        let file = archive.by_index(index).unwrap();
        let name = String::from_utf8(file.name_raw().to_vec()).unwrap();
        (name, io::read_to_string(file).unwrap())
    };
    (0..count).map(file).collect()
}

/// The number of inputs, each of which must have its right answer under `ending`.
fn answered(files: &BTreeMap<String, String>, ending: &str) -> usize {
    let inputs = files
        .iter()
        .filter_map(|(name, text)| Some((name.strip_suffix(".in")?, text)));
    let check = |(stem, input): &(&str, &String)| {
        let answer = Mechanic::Clear.case(input).unwrap().answer();
        assert_eq!(files[&format!("{stem}.{ending}")], answer);
    };
    inputs.inspect(check).count()
}

/// The sum of the numbers that follow `key` in `text`.
fn total(text: &str, key: &str) -> usize {
    let number = |rest: &str| rest.split(['\n', '}']).next()?.parse::<usize>().ok();
    text.split(key)
        .skip(1)
        .map(|rest| number(rest).unwrap())
        .sum()
}

#[test]
fn hydro_gets_both_statements_and_a_config_that_lists_every_test() {
    let files = unpacked(Judge::Hydro, "a");
    assert_eq!(answered(&files, "out"), 7);
    assert!(files["clear/problem.yaml"].starts_with("title: \"三连消除\""));
    for language in ["en", "zh"] {
        assert!(files[&format!("clear/problem_{language}.md")].contains("```input2\n4 5\n"));
    }
    let config = &files["clear/testdata/config.yaml"];
    assert!(config.contains("time: 1000ms\nmemory: 256m\n"));
    assert!((1..=7).all(|number| config.contains(&format!("input: clear{number}.in"))));
    assert_eq!(
        [total(config, ", score: "), total(config, "  score: ")],
        [100, 100]
    );
}

#[test]
fn hydro_gets_limits_that_it_takes_or_else_a_warning() {
    let time = |judge: Judge, problem, count| judge.limits(problem, count).time.as_millis();
    assert_eq!(time(Judge::Hydro, Mechanic::Holes, 20), 3000);
    assert_eq!(time(Judge::Hydro, Mechanic::Holes, 49), 1200);
    assert_eq!(time(Judge::Hydro, Mechanic::Drop, 49), 1000);
    assert_eq!(time(Judge::Luogu, Mechanic::Holes, 20), 10_000);
    for (seconds, megabytes, warns) in [(20, 512, false), (21, 512, true), (20, 513, true)] {
        let time = Duration::from_secs(seconds);
        let problem = Problem::new(Mechanic::Drop, Limits { time, megabytes }, 0, 3);
        let package = Judge::Hydro.pack(&problem, "a", Language::English).unwrap();
        assert_eq!(package.warning.is_some(), warns);
    }
}

#[test]
fn luogu_gets_only_tests_with_one_number_and_their_config() {
    let files = unpacked(Judge::Luogu, "a");
    assert_eq!((answered(&files, "out"), files.len()), (2 + 7, 2 * 9 + 1));
    assert!((1..=9).all(|number| files.contains_key(&format!("clear00{number}.in"))));
    let config = &files["config.yml"];
    assert_eq!(
        [total(config, "score: "), total(config, "memoryLimit: ")],
        [100, 9 * 262_144]
    );
}

#[test]
fn kattis_gets_a_folder_of_the_archives_name_if_that_is_allowed() {
    for (name, root) in [("week3", "week3"), ("Week 3", "clear")] {
        let files = unpacked(Judge::Kattis, name);
        assert_eq!(answered(&files, "ans"), 2 + 7);
        assert!(files[&format!("{root}/problem.yaml")].contains("type: scoring"));
        let all: String = files.into_values().collect();
        assert_eq!(total(&all, "accept_score: "), 100);
    }
}

#[test]
fn a_plain_archive_holds_the_pairs_alone() {
    let files = files_in(super::suite_archive(Mechanic::Clear, 0, 10).unwrap());
    assert_eq!((answered(&files, "out"), files.len()), (10, 20));
    assert!(files.keys().next().unwrap().starts_with("clear-01-"));
}
