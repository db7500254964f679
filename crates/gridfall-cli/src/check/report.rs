//! What `check` prints.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::styling::AnsiColor;
use gridfall::cases::Mechanic;
use gridfall_app::judge::comparison::Comparison;
use gridfall_app::judge::excerpt;
use gridfall_app::judge::verdict::{Verdict, first_difference};
use serde_json::json;

use super::search::{Shrunk, Trial};
use super::{Args, quote};
use crate::failure::{Failure, note};
use crate::output;

const MEGABYTE: u64 = 1 << 20;
/// The memory limit of drop and clear, in megabytes.
const CONTEST_MEMORY: u64 = 256;

const UNSTABLE: &str = "It did something else when it got this input again. Look for a variable \
    that is never set, an index out of range, or a file that runs share (try --threads 1).";

pub(super) struct Report<'a> {
    pub(super) args: &'a Args,
    pub(super) total: usize,
    pub(super) passed: usize,
    pub(super) slowest: Option<Duration>,
    pub(super) peak_memory: Option<u64>,
    pub(super) finding: Option<Finding>,
}

pub(super) struct Finding {
    pub(super) shrunk: Shrunk,
    /// Where the input was saved.
    pub(super) file: Option<PathBuf>,
}

impl Report<'_> {
    pub(super) fn print(&self) -> Result<(), Failure> {
        if self.args.json {
            return output::print_json(&self.json());
        }
        let (short, long) = self.verdict().names();
        let style = |color: AnsiColor| color.on_default().bold();
        output::print(&match &self.finding {
            None => {
                let green = style(AnsiColor::Green);
                format!(
                    "{green}{short}{green:#}: {long} on all {} inputs.\n",
                    self.total
                )
            }
            Some(finding) => {
                let red = style(AnsiColor::Red);
                format!(
                    "{red}{short}{red:#}: {long} on input {} of {} ({}).\n{}{}",
                    self.passed + 1,
                    self.total,
                    finding.shrunk.trial.case.name(),
                    explanation(&finding.shrunk),
                    self.next_steps(finding.file.as_deref()),
                )
            }
        })?;
        self.print_usage();
        Ok(())
    }

    fn verdict(&self) -> Verdict {
        let finding = self.finding.as_ref();
        finding.map_or(Verdict::Accepted, |it| it.shrunk.trial.run.verdict)
    }

    /// Tells the time and memory on standard error, since they differ from run to run.
    fn print_usage(&self) {
        let megabytes = self.peak_memory.map(|bytes| bytes.div_ceil(MEGABYTE));
        let limit = self.args.time_limit().as_secs_f64();
        let time = match self
            .slowest
            .filter(|_| self.verdict() != Verdict::TimeLimit)
        {
            Some(time) => format!("{:.3} s of {limit} s", time.as_secs_f64()),
            None => format!("over {limit} s"),
        };
        let memory = megabytes.map_or(String::new(), |most| format!(", peak memory {most} MB"));
        let _ = writeln!(std::io::stderr(), "Slowest run {time}{memory}.");
        if megabytes > Some(CONTEST_MEMORY) && self.args.problem != Mechanic::Holes {
            note(format_args!("the contest allows only {CONTEST_MEMORY} MB"));
        }
    }

    fn next_steps(&self, file: Option<&Path>) -> String {
        let Args {
            problem, command, ..
        } = self.args;
        let (problem, command) = (problem.name(), quote::line(command));
        let mut text = String::from("\n");
        if let Some(file) = file {
            // A name that starts with a hyphen would be read as a flag.
            let is_flag = file.to_string_lossy().starts_with('-');
            let file = Path::new(if is_flag { "." } else { "" }).join(file);
            let [input, answer] = [&file, &file.with_extension("out")].map(|it| quote::line([it]));
            text += &format!("Saved as      {input} and {answer}\n");
            text += &format!("Repeat it     {command} < {input}\n");
            text += &format!("See why       gridfall {problem} {input} --explain\n");
        }
        text + &format!(
            "Check again   gridfall check {problem}{} -- {command}\n",
            self.flags()
        )
    }

    /// The flags that the run was given, of those that decide what it finds and saves.
    fn flags(&self) -> String {
        let args = self.args;
        let flags = [
            (
                "seed",
                Some(args.seed.seed.to_string()).filter(|seed| seed != "0"),
            ),
            ("count", args.count.map(|count| count.to_string())),
            (
                "time-limit",
                args.time_limit.map(|it| it.as_secs_f64().to_string()),
            ),
            ("save", args.save.as_ref().map(|dir| quote::line([dir]))),
        ];
        let given = |(name, value): (_, Option<String>)| Some(format!(" --{name}={}", value?));
        flags.into_iter().filter_map(given).collect()
    }

    fn json(&self) -> serde_json::Value {
        let failure = self.finding.as_ref().map(|Finding { shrunk, file }| {
            let Trial { case, run } = &shrunk.trial;
            json!({
                "case": case.name(),
                "reason": run.reason,
                "minimal": shrunk.minimal,
                "unstable": shrunk.unstable,
                "input": case.input(),
                "expected": case.answer(),
                "got": run.output,
                "stderr": run.errors,
                "file": file.as_ref().map(|file| file.to_string_lossy()),
            })
        });
        json!({
            "problem": self.args.problem.name(),
            "seed": self.args.seed.seed,
            "verdict": self.verdict().names().0,
            "inputs": self.total,
            "passed": self.passed,
            "slowest_seconds": self.slowest.map(|time| time.as_secs_f64()),
            "peak_memory_bytes": self.peak_memory,
            "failure": failure,
        })
    }
}

/// The failing input, what the program made of it, and why the answer is right.
fn explanation(shrunk: &Shrunk) -> String {
    let Trial { case, run } = &shrunk.trial;
    let (input, answer) = (case.input(), case.answer());
    let is_late = run.verdict == Verdict::TimeLimit;
    let heading = match shrunk.minimal {
        _ if is_late => "The input, which was also timed alone:",
        true => "The input, shrunk until nothing more can go:",
        false => "The input, as small as it was when shrinking stopped:",
    };
    let mut text = format!("\n{heading}\n{}\n{}\n", excerpt::start(&input), run.reason);
    if shrunk.unstable {
        text += &format!("{UNSTABLE}\n");
    }
    // A crash may come after the whole answer.
    let line = first_difference(&answer, &run.output).unwrap_or(answer.lines().count() - 1);
    if !is_late {
        let red = AnsiColor::Red.on_default().bold();
        let comparison = Comparison::new(&answer, &run.output, line);
        text += &format!(
            "\n{}",
            comparison.to_text(|token| format!("{red}{token}{red:#}"))
        );
    }
    if !run.errors.trim().is_empty() {
        text += &format!("\nIts standard error:\n{}", excerpt::end(&run.errors));
    }
    if !is_late {
        text += &format!("\n{}", case.scene(line).to_ansi());
    }
    text
}
