//! Luogu's data archive. It may hold no folder and no other file than the tests and `config.yml`,
//! and a test's name may hold only one run of digits. The statement is pasted into the site.

use gridfall::cases::Case;
use gridfall::{Language, phrase};

use super::problem::{Files, Problem, pair};
use super::statement::Statement;

pub(super) fn files(problem: &Problem) -> Files {
    let name = problem.mechanic.name();
    let (time, kilobytes) = (
        problem.limits.time.as_millis(),
        problem.limits.megabytes * 1024,
    );
    let (mut files, mut config) = (Vec::new(), String::new());
    let mut add = |number: usize, subtask: usize, points: usize, case: &Case| {
        let stem = format!("{name}{number:03}");
        config += &format!(
            "{stem}.in:\n  timeLimit: {time}\n  memoryLimit: {kilobytes}\n  score: {points}\n  subtaskId: {subtask}\n"
        );
        files.extend(pair(&stem, "out", case));
    };
    // The samples are subtask 0, which earns nothing.
    for (number, sample) in (1..).zip(&problem.samples) {
        add(number, 0, 0, sample);
    }
    for (id, subtask) in (1..).zip(&problem.subtasks) {
        for test in &subtask.tests {
            add(
                problem.samples.len() + test.number,
                id,
                test.points,
                &test.case,
            );
        }
    }
    files.push(("config.yml".into(), config));
    files
}

pub(super) fn statement(problem: &Problem, language: Language) -> String {
    let sample = |number, input: &str, answer: &str| {
        let text = phrase!(
            "### Input {number}\n\n```\n{input}```\n\n### Output {number}\n\n```\n{answer}```\n\n",
            "### 输入 {number}\n\n```\n{input}```\n\n### 输出 {number}\n\n```\n{answer}```\n\n"
        );
        text.get(language).to_owned()
    };
    let statement = Statement::of(problem.mechanic);
    let text = statement.markdown(problem, language, sample);
    format!("# {}\n\n{text}", statement.title.get(language))
}
