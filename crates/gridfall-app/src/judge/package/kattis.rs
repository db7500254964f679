//! Kattis's problem package, in the version `legacy`, which the most judges read.

use gridfall::cases::Mechanic;
use gridfall::{Language, Random};

use super::problem::{Files, Problem, pair};
use super::statement::Statement;
use crate::editorial;

/// The files, in a folder called `name` if the format allows that name.
pub(super) fn files(problem: &Problem, name: &str) -> Files {
    let statement = Statement::of(problem.mechanic);
    let validator = match problem.mechanic {
        Mechanic::Drop => include_str!("drop.ctd"),
        Mechanic::Clear => include_str!("clear.ctd"),
        _ => include_str!("holes.ctd"),
    };
    let texts = [
        ("problem.yaml", metadata(problem, &statement)),
        // The format has no key for it: Kattis derives one from the accepted solution's time,
        // and other judges read this file.
        (
            ".timelimit",
            format!("{}\n", problem.limits.time.as_secs_f64()),
        ),
        ("problem_statement/problem.en.tex", statement.latex(problem)),
        ("input_validators/format.ctd", validator.into()),
        (
            "submissions/accepted/solution.cpp",
            editorial::solution(problem.mechanic).into(),
        ),
        (
            "data/testdata.yaml",
            "on_reject: continue\ngrader_flags: ignore_sample\nrange: 0 100\n".into(),
        ),
        ("data/sample/testdata.yaml", group(0) + "accept_score: 0\n"),
        ("data/secret/testdata.yaml", group(100)),
    ];
    let mut files: Files = texts.map(|(path, text)| (path.into(), text)).into();
    for (number, sample) in (1..).zip(&problem.samples) {
        files.extend(pair(&format!("data/sample/{number}"), "ans", sample));
    }
    for (id, subtask) in (1..).zip(&problem.subtasks) {
        let folder = format!("data/secret/subtask{id}");
        // A group has one score for all its tests, and their mean is then its share of the points.
        let points = subtask.points();
        let config = group(points).replace(" sum ", " avg ") + &format!("accept_score: {points}\n");
        files.push((format!("{folder}/testdata.yaml"), config));
        for test in &subtask.tests {
            let stem = format!("{folder}/{:03}-{}", test.number, test.case.name());
            files.extend(pair(&stem, "ans", &test.case));
        }
    }
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    let root = match !name.is_empty() && name.chars().all(is_allowed) {
        true => name,
        false => problem.mechanic.name(),
    };
    files
        .into_iter()
        .map(|(path, text)| (format!("{root}/{path}"), text))
        .collect()
}

/// The settings of a group of tests that is worth `points`, and gives partial scores.
fn group(points: usize) -> String {
    format!(
        "on_reject: continue\ngrader_flags: first_error sum accept_if_any_accepted\nrange: 0 {points}\n"
    )
}

fn metadata(problem: &Problem, statement: &Statement) -> String {
    format!(
        "name: {}\nuuid: {}\ntype: scoring\nsource: {}\nlicense: educational\nrights_owner: gridfall\n\
         limits:\n  memory: {}\ngrading:\n  show_test_data_groups: true\n",
        statement.title.get(Language::English),
        uuid(problem),
        statement.source,
        problem.limits.megabytes,
    )
}

/// A UUID of version 4 that is the same for the same problem and seed, so that a judge takes a
/// new upload for an update.
fn uuid(problem: &Problem) -> String {
    let mut random = Random::new(problem.seed, problem.mechanic as u64, 0);
    let digit = |sign| match sign {
        'x' => char::from_digit(random.below(16), 16).unwrap_or('0'),
        _ => sign,
    };
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx"
        .chars()
        .map(digit)
        .collect()
}
