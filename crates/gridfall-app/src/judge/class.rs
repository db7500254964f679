//! The grades of a class, as a table, CSV and JSON.

use std::time::Duration;

use gridfall::cases::Mechanic;
use gridfall::text::printable;
use gridfall::{Language, Phrase, phrase};
use serde_json::{Value, json};

use super::excerpt;
use super::finding::{CompileError, Finding};
use super::limits::{Limits, MEGABYTE};
use super::run::Run;
use super::verdict::Verdict;
use crate::{csv, table};

/// The most characters of an input in a field of the CSV, which is well within a spreadsheet's cell.
const LONGEST_FIELD: usize = 4000;
/// What stands for the verdict of a submission that was not run.
const NOT_JUDGED: &str = "NONE";

/// The grades of all submissions to one problem.
pub struct Class {
    /// The problem.
    pub problem: Mechanic,
    /// The limits of each run.
    pub limits: Limits,
    /// The names of the tests.
    pub tests: Vec<String>,
    /// A grade for each submission, by its path.
    pub grades: Vec<Grade>,
}

/// The grade of one submission.
pub struct Grade {
    /// Its path within the class's folder.
    pub file: String,
    /// What became of it.
    pub outcome: Outcome,
}

/// What became of one submission.
pub enum Outcome {
    /// It ran on every test. A finding is its smallest failing input.
    Ran(Vec<Mark>, Option<Box<Finding>>),
    /// It did not compile.
    CompileError(CompileError),
    /// A student's folder holds no source for the problem, which scores 0.
    Missing,
    /// It could not be judged for this reason, which is not the student's fault. It has no score.
    NotJudged(Phrase),
}

/// The result of one test.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    /// The verdict.
    pub verdict: Verdict,
    /// The CPU time.
    pub time: Duration,
    /// The peak memory in bytes, where the system tells.
    pub memory: Option<u64>,
}

impl From<&Run> for Mark {
    fn from(
        &Run {
            verdict,
            time,
            memory,
            ..
        }: &Run,
    ) -> Self {
        Self {
            verdict,
            time,
            memory,
        }
    }
}

impl Grade {
    /// The verdict of its smallest failing input, if it was judged.
    pub(super) fn verdict(&self) -> Option<Verdict> {
        match &self.outcome {
            Outcome::Ran(_, None) => Some(Verdict::Accepted),
            Outcome::Ran(_, Some(finding)) => Some(finding.run.verdict),
            Outcome::CompileError(_) => Some(Verdict::CompileError),
            Outcome::Missing | Outcome::NotJudged(_) => None,
        }
    }

    pub(super) fn code(&self) -> &'static str {
        self.verdict().map_or(NOT_JUDGED, Verdict::code)
    }

    pub(super) fn marks(&self) -> &[Mark] {
        match &self.outcome {
            Outcome::Ran(marks, _) => marks,
            _ => &[],
        }
    }

    fn passed(&self) -> usize {
        let marks = self.marks().iter();
        marks
            .filter(|mark| mark.verdict == Verdict::Accepted)
            .count()
    }

    /// The percentage of tests passed. It is rounded down, so that 100 means all.
    pub(super) fn score(&self) -> Option<usize> {
        let is_judged = !matches!(self.outcome, Outcome::NotJudged(_));
        is_judged.then(|| 100 * self.passed() / self.marks().len().max(1))
    }

    fn slowest_seconds(&self) -> Option<f64> {
        let slowest = self.marks().iter().map(|mark| mark.time).max();
        slowest.map(|time| time.as_millis() as f64 / 1000.0)
    }

    fn peak_memory(&self) -> Option<u64> {
        self.marks().iter().filter_map(|mark| mark.memory).max()
    }

    /// Why it lacks full marks.
    pub(super) fn reason(&self) -> Option<Phrase> {
        Some(match &self.outcome {
            Outcome::Ran(_, finding) => finding.as_ref()?.run.reason.clone(),
            Outcome::CompileError(error) => error.brief(),
            Outcome::Missing => phrase!(
                "The folder holds no source file for this problem.",
                "文件夹里没有这道题的源文件。"
            ),
            Outcome::NotJudged(why) => why.clone(),
        })
    }

    fn finding(&self) -> Option<&Finding> {
        match &self.outcome {
            Outcome::Ran(_, finding) => finding.as_deref(),
            _ => None,
        }
    }

    /// Its smallest failing input in a line, or else what kept it from running.
    fn remark(&self) -> Phrase {
        match self.finding() {
            Some(finding)
                if finding.run.ignored_input && finding.run.verdict != Verdict::RuntimeError =>
            {
                phrase!("It never read standard input.", "程序没有读取标准输入。")
            }
            Some(finding) => finding.brief(),
            None => self.reason().unwrap_or_default(),
        }
    }
}

impl Class {
    /// The headings, and a row for each grade.
    pub(super) fn rows(&self, language: Language) -> Vec<Vec<String>> {
        let headings = [
            phrase!("file", "文件"),
            phrase!("verdict", "结果"),
            phrase!("score", "得分"),
            phrase!("passed", "通过"),
            phrase!("slowest", "最长用时"),
            phrase!("memory", "内存"),
        ];
        let row = |grade: &Grade| {
            let has_run = !grade.marks().is_empty();
            let cells = [
                Some(printable(&grade.file).into()),
                Some(grade.code().into()),
                grade.score().map(|score| score.to_string()),
                has_run.then(|| format!("{}/{}", grade.passed(), self.tests.len())),
                grade
                    .slowest_seconds()
                    .map(|seconds| format!("{seconds:.3} s")),
                grade
                    .peak_memory()
                    .map(|bytes| format!("{} MB", bytes.div_ceil(MEGABYTE))),
            ];
            cells.map(|cell| cell.unwrap_or("-".into())).to_vec()
        };
        let headings = headings
            .map(|heading| heading.get(language).to_owned())
            .to_vec();
        [headings]
            .into_iter()
            .chain(self.grades.iter().map(row))
            .collect()
    }

    /// How many have full marks, and the mean score.
    pub(super) fn summary(&self) -> Phrase {
        let scores: Vec<usize> = self.grades.iter().filter_map(Grade::score).collect();
        let full = scores.iter().filter(|&&score| score == 100).count();
        let mean = scores.iter().sum::<usize>() as f64 / scores.len().max(1) as f64;
        phrase!(
            "{graded} on {tests}: {full} with full marks, and a mean score of {mean:.1}.",
            "{graded}，{tests}：{full} 份满分，平均分 {mean:.1}。",
            graded = Phrase::count(scores.len() as u64, "submission", "份提交"),
            tests = Phrase::count(self.tests.len() as u64, "test", "个测试点"),
        )
    }

    /// The table, and a summary below it.
    pub fn to_text(&self, language: Language) -> String {
        let heading = phrase!("smallest failing input", "最小的出错输入");
        let remarks = [heading]
            .into_iter()
            .chain(self.grades.iter().map(Grade::remark));
        let mut text = String::new();
        for (row, remark) in table::aligned(&self.rows(language)).lines().zip(remarks) {
            text += format!("{row}  {}", printable(remark.get(language))).trim_end();
            text.push('\n');
        }
        format!("{text}\n{}\n", self.summary().get(language))
    }

    /// A line for each grade. Only its `reason` changes with the language.
    pub fn to_csv(&self, language: Language) -> String {
        let row = |grade: &Grade| {
            let input = grade.finding().map(|finding| {
                let lines = finding.test.input.trim_end().replace('\n', " / ");
                excerpt::cut(&lines, LONGEST_FIELD)
            });
            csv::row([
                json!(grade.file),
                json!(grade.code()),
                json!(grade.score()),
                json!(grade.passed()),
                json!(self.tests.len()),
                json!(grade.slowest_seconds()),
                json!(grade.peak_memory()),
                json!(grade.reason().map(|reason| reason.get(language).to_owned())),
                json!(input),
            ])
        };
        let headings =
            "file verdict score passed inputs slowest_seconds peak_memory_bytes reason input";
        let headings: Vec<&str> = headings.split(' ').collect();
        csv::headings(&headings) + &self.grades.iter().map(row).collect::<String>()
    }

    /// An array with an object for each grade.
    pub fn to_json(&self) -> Value {
        let object = |grade: &Grade| {
            let test = |(name, mark): (&String, &Mark)| json!({"name": name, "verdict": mark.verdict.code(), "seconds": mark.time.as_secs_f64()});
            let failure = match &grade.outcome {
                Outcome::CompileError(error) => Some(error.to_json()),
                _ => grade.finding().map(Finding::to_json),
            };
            json!({
                "file": grade.file,
                "verdict": grade.code(),
                "score": grade.score(),
                "passed": grade.passed(),
                "inputs": self.tests.len(),
                "slowest_seconds": grade.slowest_seconds(),
                "peak_memory_bytes": grade.peak_memory(),
                "reason": grade.reason(),
                "tests": self.tests.iter().zip(grade.marks()).map(test).collect::<Value>(),
                "failure": failure,
            })
        };
        self.grades.iter().map(object).collect()
    }
}
