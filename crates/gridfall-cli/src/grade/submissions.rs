//! Finding the submissions in a class's folder.

use std::fs;
use std::path::{Path, PathBuf};

use gridfall::cases::Mechanic;
use gridfall::phrase;
use gridfall_app::judge::source::Toolchain;

use super::walk::{Entry, note_some, walk};
use crate::failure::Failure;
use crate::locale::say;

/// A source file, or a student's folder that lacks one.
pub(super) struct Submission {
    /// Its path within the class's folder.
    pub(super) name: String,
    pub(super) source: Option<(PathBuf, Toolchain)>,
}

/// The submissions to `problem` in `folder`, in the order of their names. The folder of `tests`
/// may lie among them.
pub(super) fn find(
    folder: &Path,
    problem: Mechanic,
    tests: Option<&Path>,
) -> Result<Vec<Submission>, Failure> {
    let tests = tests.and_then(|tests| fs::canonicalize(tests).ok());
    let (mut submissions, mut unknown) = (Vec::new(), Vec::new());
    let entries = walk(folder)?;
    for student in entries.chunk_by(|a, b| a.names[0] == b.names[0]) {
        let top = &student[0];
        let holds_tests = tests.is_some() && fs::canonicalize(&top.path).ok() == tests;
        let is_for_another_problem = named(&top.names[0]).is_some_and(|it| it != problem);
        if !top.is_file && (holds_tests || is_for_another_problem) {
            continue;
        }
        let files = student
            .iter()
            .filter(|entry| entry.is_file && !is_for_another(entry, problem));
        let before = submissions.len();
        submissions.extend(files.filter_map(|entry| {
            let source = Some((entry.path.clone(), Toolchain::of(&entry.path)?));
            let name = entry.name();
            Some(Submission { name, source })
        }));
        match submissions.len() > before {
            true => {}
            false if top.is_file => unknown.push(top.name()),
            false => submissions.push(Submission {
                name: top.name() + "/",
                source: None,
            }),
        }
    }
    let (name, endings) = (folder.display(), Toolchain::ENDINGS);
    note_some(&unknown, |names| {
        phrase!(
            "these are no sources, and were left out: {names}",
            "这些不是源文件，已略过：{names}"
        )
    });
    if submissions
        .iter()
        .all(|submission| submission.source.is_none())
    {
        return Err(Failure::message(say(&phrase!(
            "{name} holds no source file ({endings}); unpack any archives first",
            "{name} 里没有源文件（{endings}）；如果有压缩包，请先解压"
        ))));
    }
    Ok(submissions)
}

/// Whether a file in a student's folder is named for another problem, or lies in a folder that is,
/// as in `Li/clear.cpp` and `Li/clear/main.cpp`. The name nearest to the file decides.
fn is_for_another(file: &Entry, problem: Mechanic) -> bool {
    let nearest = file.names.iter().rev().find_map(|name| named(name));
    file.names.len() > 1 && nearest.is_some_and(|it| it != problem)
}

/// The problem that a file or a folder is named for.
fn named(name: &str) -> Option<Mechanic> {
    let stem = Path::new(name).file_stem()?;
    let mut problems = Mechanic::ALL.iter().copied();
    problems.find(|problem| stem.eq_ignore_ascii_case(problem.name()))
}
