//! What `check` prints.

use std::io::Write;
use std::path::PathBuf;

use clap::builder::styling::{AnsiColor, Style};
use gridfall::phrase;
use gridfall::text::printable;
use gridfall_app::judge::excerpt;
use gridfall_app::judge::finding::{CompileError, Finding};
use gridfall_app::judge::limits::{Limits, MEGABYTE};
use gridfall_app::judge::verdict::Verdict;
use serde_json::{Value, json};

use super::args::Args;
use super::next_steps::next_steps;
use crate::failure::Failure;
use crate::judging::search::Peaks;
use crate::locale::{self, say};
use crate::output;

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();

pub(super) struct Report<'a> {
    pub(super) args: &'a Args,
    /// The inputs that there are, with all the small cases.
    pub(super) total: usize,
    pub(super) passed: usize,
    pub(super) limits: Limits,
    pub(super) peaks: Peaks,
    pub(super) outcome: Outcome,
}

pub(super) enum Outcome {
    Accepted,
    CompileError(CompileError),
    Failed {
        finding: Box<Finding>,
        /// Where the input was saved.
        file: Option<PathBuf>,
        /// Whether it is one of the small cases, which a slow run leaves out.
        needs_all: bool,
    },
}

impl Report<'_> {
    pub(super) fn print(&self) -> Result<(), Failure> {
        if self.args.json {
            return output::print_json(&self.json());
        }
        output::print(&self.text())?;
        if !matches!(self.outcome, Outcome::CompileError(_)) {
            self.print_usage();
        }
        Ok(())
    }

    /// Prints a failure. Where nobody reads it, the exit code still has to tell it.
    pub(super) fn print_failure(&self) -> Result<(), Failure> {
        match self.print() {
            Err(Failure::ClosedPipe) => Ok(()),
            printed => printed,
        }
    }

    fn verdict(&self) -> Verdict {
        match &self.outcome {
            Outcome::Accepted => Verdict::Accepted,
            Outcome::CompileError(_) => Verdict::CompileError,
            Outcome::Failed { finding, .. } => finding.run.verdict,
        }
    }

    /// The small cases that an accepted program had no time for.
    fn skipped(&self) -> usize {
        match self.outcome {
            Outcome::Accepted => self.total - self.passed,
            _ => 0,
        }
    }

    fn text(&self) -> String {
        let (verdict, language) = (self.verdict(), locale::language());
        let style = if verdict == Verdict::Accepted {
            GOOD
        } else {
            BAD
        };
        let (code, name) = (
            format!("{style}{}{style:#}", verdict.code()),
            verdict.name(),
        );
        let (total, passed, skipped) = (self.total, self.passed, self.skipped());
        let (headline, details) = match &self.outcome {
            Outcome::Accepted if skipped == 0 => (
                phrase!(
                    "{code}: {name} on all {total} inputs.",
                    "{code}：全部 {total} 个输入{name}。",
                    name
                ),
                String::new(),
            ),
            Outcome::Accepted => (
                phrase!(
                    "{code}: {name} on all {passed} inputs that were run.\nTo save time, {skipped} small cases were left out; --all runs them too.",
                    "{code}：已运行的 {passed} 个输入全部{name}。\n为节省时间，略过了 {skipped} 个小规模输入；加上 --all 可全部运行。",
                    name
                ),
                String::new(),
            ),
            Outcome::CompileError(CompileError { reason, messages }) => (
                phrase!(
                    "{code}: {name}. {reason}",
                    "{code}：{name}。{reason}",
                    name,
                    reason
                ),
                excerpt::start(messages, language),
            ),
            Outcome::Failed {
                finding,
                file,
                needs_all,
            } => {
                let (number, kind) = (passed + 1, printable(&finding.test.name));
                let highlight = |token: &str| format!("{BAD}{token}{BAD:#}");
                let explanation = finding.to_text(language, highlight, locale::text);
                let steps = next_steps(self.args, finding, file.as_deref(), *needs_all);
                let headline = phrase!(
                    "{code}: {name} on input {number} of {total} ({kind}).",
                    "{code}：第 {number} 个输入{name}（共 {total} 个，类型 {kind}）。",
                    name
                );
                (headline, format!("{explanation}\n{steps}"))
            }
        };
        format!("{}\n{details}", say(&headline))
    }

    /// Tells the time and memory on standard error, since they differ from run to run.
    fn print_usage(&self) {
        let limit = self.limits.time.as_secs_f64();
        let slowest = self
            .peaks
            .time
            .filter(|_| self.verdict() != Verdict::TimeLimit);
        let time = match slowest.map(|time| time.as_secs_f64()) {
            Some(time) => phrase!(
                "{time:.3} s of {limit} s",
                "{time:.3} 秒（限时 {limit} 秒）"
            ),
            None => phrase!("over {limit} s", "超过 {limit} 秒"),
        };
        let usage = match self.peaks.memory.map(|bytes| bytes.div_ceil(MEGABYTE)) {
            Some(most) => phrase!(
                "Slowest run {time}, peak memory {most} MB.",
                "最长用时 {time}，内存峰值 {most} MB。",
                time
            ),
            None => phrase!("Slowest run {time}.", "最长用时 {time}。", time),
        };
        let _ = writeln!(std::io::stderr(), "{}", say(&usage));
    }

    fn json(&self) -> Value {
        let with_file = |mut failure: Value, file: Option<&PathBuf>| {
            failure["file"] = json!(file.map(|file| file.to_string_lossy()));
            failure
        };
        let failure = match &self.outcome {
            Outcome::Accepted => Value::Null,
            Outcome::CompileError(error) => with_file(error.to_json(), None),
            Outcome::Failed { finding, file, .. } => with_file(finding.to_json(), file.as_ref()),
        };
        json!({
            "problem": self.args.problem.name(),
            "seed": self.args.seed.seed,
            "verdict": self.verdict().code(),
            "inputs": self.total - self.skipped(),
            "passed": self.passed,
            "skipped": self.skipped(),
            "slowest_seconds": self.peaks.time.map(|time| time.as_secs_f64()),
            "peak_memory_bytes": self.peaks.memory,
            "failure": failure,
        })
    }
}
