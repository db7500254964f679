//! The three contest formats, from text to text.

mod pasted;
mod refused;
mod saved;

use std::fs;
use std::path::Path;

use gridfall::clear::{Board, MinRun};
use gridfall::drop::{CONTEST_SIZE, Problem};
use gridfall::holes::{self, Format, StreamError};
use gridfall::text::{Input, InputError, ReadError};

const PROBLEMS: [&str; 3] = ["drop", "clear", "holes"];

/// The contest's output for `input`.
fn solve(problem: &str, input: Input<'_>) -> Result<String, InputError> {
    let mut out = Vec::new();
    let result = match problem {
        "drop" => {
            Problem::read(input, CONTEST_SIZE).map(|drop| drop.solve().write(&mut out).unwrap())
        }
        "clear" => Board::read(input, None).map(|mut board| {
            board.clear(MinRun::THREE);
            board.write_rows(&mut out).unwrap();
        }),
        _ => holes::stream(input, &mut out, Format::Counts).map_err(|error| match error {
            StreamError::Read(error) => error,
            other => panic!("{other}"),
        }),
    };
    match result {
        Ok(()) => Ok(String::from_utf8(out).unwrap()),
        Err(ReadError::Input(error)) => Err(error),
        Err(other) => panic!("{other}"),
    }
}

/// The name, input and output of each stored case.
fn cases(problem: &str) -> Vec<[String; 3]> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/contest/cases")
        .join(problem);
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let cases: Vec<_> = (paths.filter(|path| path.extension().unwrap() == "in"))
        .map(|path| {
            let name = path.file_stem().unwrap().to_string_lossy().into_owned();
            let [input, output] =
                ["in", "out"].map(|end| fs::read_to_string(path.with_extension(end)).unwrap());
            [name, input, output]
        })
        .collect();
    assert!(cases.len() >= 5);
    cases
}

#[test]
fn stored_cases_give_their_answers() {
    for problem in PROBLEMS {
        for [name, input, output] in cases(problem) {
            assert_eq!(
                solve(problem, Input::new(input.as_bytes())),
                Ok(output),
                "{problem} {name}"
            );
        }
    }
}

#[test]
fn strict_takes_the_cases_within_the_contests_limits() {
    for problem in PROBLEMS {
        for [name, input, output] in cases(problem) {
            let answer = solve(problem, Input::new(input.as_bytes()).strict(true)).ok();
            let within = name != "colors-equal-in-the-low-byte";
            assert_eq!(answer, within.then_some(output), "{problem} {name}");
        }
    }
}

#[test]
fn each_kind_case_ends_with_a_hole_of_its_kind() {
    let mut kinds = 0;
    for [name, input, _] in cases("holes") {
        let Some(kind) = name.strip_prefix("kind-") else {
            continue;
        };
        let mut json = Vec::new();
        holes::stream(Input::new(input.as_bytes()), &mut json, Format::Json).unwrap();
        let last = String::from_utf8(json)
            .unwrap()
            .lines()
            .last()
            .unwrap()
            .to_owned();
        let last: serde_json::Value = serde_json::from_str(&last).unwrap();
        assert_eq!(last["holes"].as_array().unwrap().len(), 1);
        assert_eq!(last["holes"][0]["kind"], kind);
        kinds += 1;
    }
    assert_eq!(kinds, 9);
}
