//! The tests in a teacher's folder.

use std::collections::HashMap;
use std::path::Path;

use gridfall::cases::Mechanic;
use gridfall::phrase;
use gridfall_app::judge::test::{Oddity, Test};

use super::walk::{Entry, note_some, walk};
use crate::failure::{Failure, note};
use crate::input::Input;
use crate::locale::say;

/// The largest file of a test, in bytes. The contests' largest input has about 2 MB.
const LARGEST_FILE: usize = 64 << 20;
/// The most bytes in all tests together, since they are held in memory.
const LARGEST_TOTAL: usize = 1 << 30;

/// The tests in `dir` and its subfolders, in the order of their names.
pub(super) fn read(dir: &Path, problem: Mechanic) -> Result<Vec<Test>, Failure> {
    let entries = walk(dir)?;
    let mut answers: HashMap<_, _> = with_ending(&entries, "ans")
        .chain(with_ending(&entries, "out"))
        .collect();
    let (mut tests, mut total) = (Vec::new(), 0);
    let (mut unanswered, mut outside) = (Vec::new(), Vec::new());
    for (name, input) in with_ending(&entries, "in") {
        let (file, answer) = (input.path.display(), answers.remove(&name));
        if answer.is_none() {
            unanswered.push(input.name());
        }
        let given = Test::given(problem, name, &text(input)?, answer.map(text).transpose()?);
        let (test, oddity) = given.ok_or_else(|| {
            let problem = problem.name();
            Failure::message(say(&phrase!(
                "{file} has no answer beside it, and is not an input of the contest; `gridfall {problem} --strict` says why",
                "{file} 旁边没有答案文件，也不是这道题的合法输入；原因可用 `gridfall {problem} --strict` 查看"
            )))
        })?;
        match oddity {
            Some(Oddity::OutsideLimits) => outside.push(input.name()),
            Some(Oddity::OtherAnswer(line)) => note(say(&phrase!(
                "your answer to {file} differs from gridfall's on line {line}; yours is used",
                "你给 {file} 的答案与 gridfall 的在第 {line} 行不同；按你的答案评测"
            ))),
            None => {}
        }
        total += test.input.len() + test.answer.len();
        if total > LARGEST_TOTAL {
            return Err(Failure::message(say(&phrase!(
                "the tests hold more than 1 GB",
                "测试数据超过了 1 GB"
            ))));
        }
        tests.push(test);
    }
    if tests.is_empty() {
        let dir = dir.display();
        return Err(Failure::message(say(&phrase!(
            "{dir} holds no test; a test is NAME.in, with NAME.out or NAME.ans beside it",
            "{dir} 里没有测试点；一个测试点是 NAME.in 加上旁边的 NAME.out 或 NAME.ans"
        ))));
    }
    let mut unused: Vec<String> = answers.values().map(|answer| answer.name()).collect();
    unused.sort();
    note_some(&unused, |names| {
        phrase!(
            "these answers have no input, and were left out: {names}",
            "这些答案没有对应的输入，已略过：{names}"
        )
    });
    note_some(&unanswered, |names| {
        phrase!(
            "gridfall's answer is used for {names}",
            "这些输入没有答案文件，按 gridfall 的答案评测：{names}"
        )
    });
    note_some(&outside, |names| {
        phrase!(
            "these are not inputs of the contest, so they are used as they are and not shrunk: {names}",
            "这些输入不符合原题的格式或限制，按原样使用，不会缩小：{names}"
        )
    });
    Ok(tests)
}

/// The files whose names have `ending` in either case, each with its name without that.
fn with_ending<'a>(
    entries: &'a [Entry],
    ending: &'a str,
) -> impl Iterator<Item = (String, &'a Entry)> {
    entries
        .iter()
        .filter(|entry| entry.is_file)
        .filter_map(move |entry| {
            let name = entry.name();
            let (stem, found) = name.rsplit_once('.')?;
            found
                .eq_ignore_ascii_case(ending)
                .then(|| (stem.to_owned(), entry))
        })
}

/// The text of `file`. An empty one is refused, since it would fail the whole class.
fn text(file: &Entry) -> Result<String, Failure> {
    let input = Input::open(Some(&file.path), "a test")?;
    let text = input.parse(LARGEST_FILE, |text| Ok(text.to_owned()))?;
    if text.trim().is_empty() {
        let name = file.path.display();
        let why = phrase!("{name} is empty", "{name} 是空文件");
        return Err(Failure::message(say(&why)));
    }
    Ok(text)
}
