//! From what a program did with one input to the verdict on it.

use std::time::Duration;

use gridfall::{Phrase, phrase};

use super::limits::Limits;
use super::sanitizer::Report;
use super::source::Source;
use super::verdict::{self, Verdict};

/// How much of the end of standard error is kept, in bytes.
const KEPT_ERRORS: usize = 4 << 10;

const IGNORED_INPUT: Phrase = Phrase::fixed(
    "It never read standard input. If it opens files, as with a leftover freopen, remove that or name them with --files IN,OUT.",
    "程序没有读取标准输入。如果它读写文件（例如忘了删掉 freopen），请删掉相关语句，或用 --files IN,OUT 指明文件名。",
);
const SILENT: Phrase = Phrase::fixed(
    "It must write standard output, or the file that --files names. Look for a leftover freopen.",
    "答案必须写到标准输出，或 --files 指明的文件。请检查是否忘了删掉 freopen。",
);

/// How a process ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    /// It exited with code 0, within its limits.
    Success,
    /// It crashed or exited with another code, as the sentence says.
    Failure(Phrase),
    /// It used more CPU time than it may.
    OutOfTime,
    /// It slept or waited for too long.
    Idle,
    /// It used more memory than it may.
    OutOfMemory,
    /// It printed far too much.
    Flood,
}

/// What was seen of one run.
pub struct Observation {
    /// How it ended.
    pub end: End,
    /// Its output, or the name of the file that should hold that and is missing.
    pub output: Result<String, String>,
    /// Its standard error.
    pub errors: String,
    /// Whether it left its standard input unread.
    pub ignored_input: bool,
    /// Its CPU time.
    pub time: Duration,
    /// Its peak memory in bytes, where the system tells.
    pub memory: Option<u64>,
}

/// A judged run.
#[derive(Clone, Debug)]
pub struct Run {
    /// The verdict.
    pub verdict: Verdict,
    /// The verdict's cause, as a sentence or two.
    pub reason: Phrase,
    /// What the program printed.
    pub output: String,
    /// The end of its standard error, or the start of a sanitizer's report in that.
    pub errors: String,
    /// Whether it failed without reading its standard input.
    pub ignored_input: bool,
    /// Its CPU time.
    pub time: Duration,
    /// Its peak memory in bytes, where the system tells.
    pub memory: Option<u64>,
}

impl Observation {
    /// Judges the run against `answer`. A `source` lets it quote the line that a sanitizer names.
    pub fn judge(self, answer: &str, limits: Limits, source: Option<&Source>) -> Run {
        let report = Report::find(&self.errors);
        let (verdict, mut reason) = match &report {
            Some(report) => (Verdict::RuntimeError, undefined_behavior(report)),
            None => self.verdict(answer, limits),
        };
        let ignored_input = self.ignored_input && verdict != Verdict::Accepted;
        let is_silent = verdict == Verdict::WrongAnswer
            && self.output.as_ref().is_ok_and(|it| it.trim().is_empty());
        if ignored_input || is_silent {
            let hint = if ignored_input { IGNORED_INPUT } else { SILENT };
            reason = phrase!("{reason} {hint}", "{reason}{hint}", reason, hint);
        }
        let errors = match report {
            Some(report) => quoted(report, source),
            None => tail(&self.errors).into(),
        };
        Run {
            verdict,
            reason,
            output: self.output.unwrap_or_default(),
            errors,
            ignored_input,
            time: self.time,
            memory: self.memory,
        }
    }

    fn verdict(&self, answer: &str, limits: Limits) -> (Verdict, Phrase) {
        let [seconds, idle] = [limits.time, limits.idle_time()].map(|time| time.as_secs_f64());
        let megabytes = limits.megabytes;
        let out_of_memory = || {
            let reason = phrase!(
                "It needed more than {megabytes} MB of memory.",
                "程序使用的内存超过了 {megabytes} MB。"
            );
            (Verdict::MemoryLimit, reason)
        };
        match (&self.end, &self.output) {
            (End::Success, Ok(output)) => verdict::judge(answer, output),
            (End::Success, Err(file)) => (
                Verdict::WrongAnswer,
                phrase!(
                    "It wrote no file named {file}.",
                    "程序没有写出文件 {file}。"
                ),
            ),
            (End::OutOfMemory, _) => out_of_memory(),
            // Java's heap is as large as the limit, so it fails before the process is stopped.
            (End::Failure(_), _) if self.errors.contains("java.lang.OutOfMemoryError") => {
                out_of_memory()
            }
            (End::Failure(how), _) => (Verdict::RuntimeError, how.clone()),
            (End::OutOfTime, _) => (
                Verdict::TimeLimit,
                phrase!(
                    "It was still running after {seconds} s of CPU time.",
                    "用完 {seconds} 秒 CPU 时间后，程序仍在运行。"
                ),
            ),
            (End::Idle, _) => (
                Verdict::TimeLimit,
                phrase!(
                    "It was still sleeping or waiting after {idle:.1} s.",
                    "{idle:.1} 秒之后，程序仍在休眠或等待。"
                ),
            ),
            (End::Flood, _) => (
                Verdict::WrongAnswer,
                phrase!(
                    "It printed far more than the answer holds, and was stopped.",
                    "程序的输出远多于答案，已被终止。"
                ),
            ),
        }
    }
}

fn undefined_behavior(Report { fault, place, .. }: &Report) -> Phrase {
    match place {
        Some((file, line)) => phrase!(
            "A sanitizer found undefined behavior at {file}:{line}: {fault}.",
            "Sanitizer 在 {file}:{line} 发现未定义行为：{fault}。"
        ),
        None => phrase!(
            "A sanitizer found undefined behavior: {fault}.",
            "Sanitizer 发现未定义行为：{fault}。"
        ),
    }
}

/// The report's text, and below it the line of `source` that it names.
fn quoted(report: Report, source: Option<&Source>) -> String {
    if let (Some((file, number)), Some(source)) = (report.place, source)
        && file == source.file_name()
        && let Some(line) = source.line(number)
    {
        return format!("{}{number} | {}\n", report.text, line.trim());
    }
    report.text
}

fn tail(errors: &str) -> &str {
    let mut starts = errors.len().saturating_sub(KEPT_ERRORS)..;
    starts.find_map(|start| errors.get(start..)).unwrap_or("")
}
