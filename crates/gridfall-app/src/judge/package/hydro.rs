//! Hydro's problem archive: a folder with `problem.yaml`, a statement for each language, and
//! `testdata` with its `config.yaml`.

use std::time::Duration;

use gridfall::{Language, Phrase, phrase};

use super::problem::{Files, Problem, pair};
use super::statement::Statement;

/// Unless a site has changed these settings, its judge refuses every submission to a problem whose
/// tests' time limits add up to more seconds, or whose memory limit is higher.
const TOTAL_SECONDS: u64 = 60;
const MOST_MEGABYTES: u64 = 512;

/// The longest time limit for each of `count` tests, in whole tenths of a second.
pub(super) fn longest_time(count: usize) -> Duration {
    Duration::from_millis(100 * (10 * TOTAL_SECONDS / count.max(1) as u64))
}

/// What a site must change to judge `problem`, if anything.
pub(super) fn warning(problem: &Problem) -> Option<Phrase> {
    let tests = problem.subtasks.iter().flat_map(|subtask| &subtask.tests);
    let is_too_long =
        problem.limits.time * tests.count() as u32 > Duration::from_secs(TOTAL_SECONDS);
    (is_too_long || problem.limits.megabytes > MOST_MEGABYTES).then(|| {
        phrase!(
            "by default Hydro judges no problem with over {TOTAL_SECONDS} s for all tests together, or over {MOST_MEGABYTES} MB; lower the limits, or raise its total_time_limit and memoryMax",
            "Hydro 默认不评测总时限超过 {TOTAL_SECONDS} 秒或内存限制超过 {MOST_MEGABYTES} MB 的题目；请降低限制，或调高它的 total_time_limit 和 memoryMax"
        )
    })
}

pub(super) fn files(problem: &Problem, language: Language) -> Files {
    let (name, statement) = (problem.mechanic.name(), Statement::of(problem.mechanic));
    let title = statement.title.get(language);
    let mut files = vec![(
        "problem.yaml".into(),
        format!("title: \"{title}\"\ntag: []\n"),
    )];
    for language in [Language::English, Language::Chinese] {
        // Hydro shows two blocks of these names side by side.
        let sample = |number, input: &str, answer: &str| {
            format!("```input{number}\n{input}```\n\n```output{number}\n{answer}```\n\n")
        };
        let text = statement.markdown(problem, language, sample);
        files.push((format!("problem_{}.md", language.tag()), text));
    }

    let (time, memory) = (problem.limits.time.as_millis(), problem.limits.megabytes);
    let mut config = format!("type: default\ntime: {time}ms\nmemory: {memory}m\nsubtasks:\n");
    for (id, subtask) in (1..).zip(&problem.subtasks) {
        config += &format!(
            "  - id: {id}\n    score: {}\n    type: sum\n    cases:\n",
            subtask.points()
        );
        for test in &subtask.tests {
            let (stem, points) = (format!("{name}{}", test.number), test.points);
            config +=
                &format!("      - {{input: {stem}.in, output: {stem}.out, score: {points}}}\n");
            files.extend(pair(&format!("testdata/{stem}"), "out", &test.case));
        }
    }
    files.push(("testdata/config.yaml".into(), config));
    files
        .into_iter()
        .map(|(path, text)| (format!("{name}/{path}"), text))
        .collect()
}
