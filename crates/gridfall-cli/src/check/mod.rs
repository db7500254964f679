//! `gridfall check`.

mod program;
mod quote;
mod report;
mod search;
mod system;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridfall::cases::{Case, Generator, Mechanic};
use gridfall_app::judge::verdict::Verdict;

use self::program::Program;
use self::report::{Finding, Report};
use self::search::Search;
use crate::failure::{Failure, note};
use crate::flags::{Seed, Threads};
use crate::generate::{count_parser, create_dir, problem_parser, write_pair};
use crate::interrupt::{self, Grace};
use crate::output::Output;

const DEFAULT_DIR: &str = "gridfall-failures";

/// Find the smallest input on which your own program is wrong
///
/// Runs COMMAND on the samples, on edge cases and on generated inputs from small to largest, all
/// within the contest's limits. It reads standard input and writes standard output; standard error
/// is free for debugging. The verdict is AC (accepted), WA (wrong answer), RE (runtime error) or
/// TLE (time limit exceeded). A failing input is shrunk, explained and saved, and the exit code is 1.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridfall check clear -- python3 solution.py
  gridfall check holes --time-limit 2 --save test -- ./a.out")]
pub(crate) struct Args {
    /// The contest problem
    #[arg(value_parser = problem_parser())]
    problem: Mechanic,
    /// Save a failing input and its answer in DIR [default: gridfall-failures]
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// The time for one input, by the clock [default: 1 for drop and clear, 10 for holes]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    /// Inputs to generate, after the samples and edge cases [default: 35 for drop, 90 for clear, 140 for holes]
    #[arg(long, value_name = "N", value_parser = count_parser())]
    count: Option<usize>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    threads: Threads,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Your program and its arguments, which run with no shell
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    (seconds.filter(|seconds| (0.001..=3600.0).contains(seconds)))
        .map(Duration::from_secs_f64)
        .ok_or("a time limit is in seconds, from 0.001 to 3600, such as 2 or 0.5")
}

impl Args {
    fn time_limit(&self) -> Duration {
        let contest = if self.problem == Mechanic::Holes {
            10
        } else {
            1
        };
        self.time_limit.unwrap_or(Duration::from_secs(contest))
    }

    /// With the edge cases, under 200 inputs: a program's start takes most of the time.
    fn count(&self) -> usize {
        let usual = match self.problem {
            Mechanic::Drop => 35,
            Mechanic::Clear => 90,
            _ => 140,
        };
        self.count.unwrap_or(usual)
    }
}

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    // From here on, Ctrl-C leaves time to end the running programs.
    let _grace = Grace::begin();
    if let Some(dir) = &args.save {
        create_dir(dir)?;
        Output::create(Some(&dir.join(format!("{}.in", args.problem.name()))))?;
    }
    let edge_cases = args.problem.edge_cases();
    let generated = Generator::new(args.problem, args.seed.seed).cases(args.count());
    let total = edge_cases.len() + generated.len();

    let program = Program::new(&args.command);
    let search = Search::new(&program, args.threads.runner().threads(), args.time_limit());
    let first = search.first_failure(edge_cases.into_iter().chain(generated))?;
    let mut report = Report {
        args,
        total,
        passed: first.as_ref().map_or(total, |(position, _)| *position),
        slowest: program.slowest(),
        peak_memory: program.peak_memory(),
        finding: None,
    };
    let Some((_, trial)) = first else {
        return report.print();
    };

    let shrunk = match trial.run.verdict {
        Verdict::TimeLimit => search::Shrunk::untouched(trial),
        _ => search.shrink(trial)?,
    };
    // A program that fails at once may have been too quick to measure until now.
    report.peak_memory = program.peak_memory();
    let saved = save(args, &shrunk.trial.case);
    let file = saved.as_ref().ok().cloned();
    report.finding = Some(Finding { shrunk, file });
    match report.print() {
        // Nobody reads the verdict, but the exit code still tells it.
        Ok(()) | Err(Failure::ClosedPipe) => {}
        Err(failure) => return Err(failure),
    }
    match saved {
        Err(Failure::Message(why)) if args.save.is_none() => {
            note(format_args!("{why}; --save DIR names another folder"));
        }
        saved => drop(saved?),
    }
    Err(match interrupt::requested() {
        true => Failure::Interrupted,
        false => Failure::WrongAnswer,
    })
}

/// Saves `case` beside earlier failures, and returns the path of its input.
fn save(args: &Args, case: &Case) -> Result<PathBuf, Failure> {
    let dir = args.save.as_deref().unwrap_or(Path::new(DEFAULT_DIR));
    create_dir(dir)?;
    let input = case.input();
    let is_free = |path: &PathBuf| match path.exists() {
        true => fs::read(path).is_ok_and(|old| old == input.as_bytes()),
        false => !path.with_extension("out").exists(),
    };
    let mut paths = (1u64..).map(|number| dir.join(format!("{}-{number}.in", args.problem.name())));
    let path = paths
        .find(is_free)
        .expect("a folder holds finitely many files");
    write_pair(&path, case)?;
    Ok(path)
}
