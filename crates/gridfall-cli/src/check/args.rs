//! The arguments of `check`.

use std::ffi::OsString;
use std::path::PathBuf;

use gridfall::cases::Mechanic;
use gridfall_app::judge::inputs::Inputs;
use gridfall_app::judge::limits::Limits;

use crate::flags::{Seed, Threads};
use crate::generate::{count_parser, problem_parser};
use crate::judging::flags::{LimitFlags, RunFlags};
use crate::locale::Lang;

/// Find the smallest input on which your own program is wrong
///
/// Compiles FILE as a judge does, or takes COMMAND as it is, and runs it on the samples, on edge
/// cases, on generated inputs from small to largest, and on the small cases one by one. It reads
/// standard input and writes standard output; standard error is free for debugging. The verdict is
/// AC (accepted), WA (wrong answer), RE (runtime error), TLE or MLE (time or memory limit exceeded)
/// or CE (compile error). A failing input is shrunk, explained and saved, and the exit code is 1.
#[derive(clap::Args)]
#[command(
    override_usage = "gridfall check [OPTIONS] <PROBLEM> <FILE>\n       gridfall check [OPTIONS] <PROBLEM> -- <COMMAND>...",
    after_help = "Examples:
  gridfall check drop main.cpp --sanitize
  gridfall check clear -- python3 solution.py
  gridfall check holes --time-limit 2 --save test -- ./a.out"
)]
pub(crate) struct Args {
    /// The contest problem
    #[arg(value_parser = problem_parser())]
    pub(super) problem: Mechanic,
    /// Your source file, in C, C++, Java, Python or Rust
    #[arg(required_unless_present = "command")]
    pub(super) file: Option<PathBuf>,
    /// Save a failing input and its answer in DIR [default: gridfall-failures]
    #[arg(long, value_name = "DIR")]
    pub(super) save: Option<PathBuf>,
    #[command(flatten)]
    pub(super) limit_flags: LimitFlags,
    #[command(flatten)]
    pub(super) run_flags: RunFlags,
    /// Inputs to generate, after the samples and edge cases [default: 35 for drop, 90 for clear, 140 for holes]
    #[arg(long, value_name = "N", value_parser = count_parser())]
    pub(super) count: Option<usize>,
    /// Run all the small cases, even where that takes more than ten seconds
    #[arg(long)]
    pub(super) all: bool,
    /// Leave out the small cases, and run about 200 inputs
    #[arg(long, conflicts_with = "all")]
    pub(super) quick: bool,
    #[command(flatten)]
    pub(super) seed: Seed,
    #[command(flatten)]
    pub(super) threads: Threads,
    /// Print the result as JSON
    #[arg(long)]
    pub(super) json: bool,
    #[command(flatten)]
    pub(super) lang: Lang,
    /// Your program and its arguments, which run with no shell
    #[arg(last = true, conflicts_with_all = ["file", "sanitize"])]
    pub(super) command: Vec<OsString>,
}

impl Args {
    pub(super) fn limits(&self) -> Limits {
        self.limit_flags.or(Limits::of(self.problem))
    }

    pub(super) fn count(&self) -> usize {
        self.count.unwrap_or(Inputs::usual_count(self.problem))
    }
}
