//! `gridfall check`.

mod args;
mod next_steps;
mod quote;
mod report;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Instant;

use gridfall::phrase;
use gridfall_app::judge::inputs::Inputs;
use gridfall_app::judge::source::Toolchain;
use gridfall_app::judge::test::Test;

pub(crate) use self::args::Args;
use self::report::{Outcome, Report};
use crate::failure::{Failure, note};
use crate::generate::{create_dir, write_pair};
use crate::interrupt::{self, Grace};
use crate::judging::compile::{Unbuilt, compile};
use crate::judging::program::Program;
use crate::judging::search::{Peaks, Search};
use crate::locale::say;
use crate::output::Output;

const DEFAULT_DIR: &str = "gridfall-failures";

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    args.lang.apply();
    // From here on, Ctrl-C leaves time to end the running programs.
    let _grace = Grace::begin();
    if let Some(dir) = &args.save {
        create_dir(dir)?;
        Output::create(Some(&dir.join(format!("{}.in", args.problem.name()))))?;
    }
    let mut inputs = Inputs::new(args.problem, args.seed.seed, args.count());
    let mut report = Report {
        args,
        total: inputs.total(),
        passed: 0,
        limits: args.limits(),
        peaks: Peaks::default(),
        outcome: Outcome::Accepted,
    };
    let program = match program(args) {
        Ok(program) => program,
        Err(Unbuilt::NoTool(why)) => return Err(Failure::message(say(&why))),
        Err(Unbuilt::Failed(failure)) => return Err(failure),
        Err(Unbuilt::Rejected(error)) => {
            report.outcome = Outcome::CompileError(error);
            return report.print_failure().and(Err(Failure::WrongAnswer));
        }
    };
    report.limits = program.allowance(args.limits());

    let peaks = Mutex::default();
    let search = Search {
        program: &program,
        threads: args.threads.runner().threads(),
        limits: args.limits(),
        peaks: &peaks,
        shown: true,
    };
    let (start, patience) = (Instant::now(), Inputs::patience(args.problem));
    let has_time = || args.all || !args.quick && start.elapsed() < patience;
    let first =
        search.first_failure(std::iter::from_fn(|| inputs.next(has_time())).take(report.total));
    if matches!(first, Err(Failure::Interrupted)) {
        note(say(&phrase!(
            "stopped early; no input had failed",
            "已提前停止；此前没有输入出错"
        )));
    }
    let current_peaks = || *peaks.lock().expect("no run panics");
    report.peaks = current_peaks();
    let Some((position, finding)) = first? else {
        report.passed = inputs.taken();
        return report.print();
    };

    let finding = Box::new(search.shrink(finding)?);
    // A program that fails at once may have been too quick to measure until now.
    report.peaks.memory = current_peaks().memory;
    let saved = save(args, &finding.test);
    report.passed = position;
    report.outcome = Outcome::Failed {
        finding,
        file: saved.as_ref().ok().cloned(),
        needs_all: inputs.may_be_left_out(position),
    };
    report.print_failure()?;
    match saved {
        Err(Failure::Message(why)) if args.save.is_none() => note(say(&phrase!(
            "{why}; --save DIR names another folder",
            "{why}；可用 --save DIR 另选文件夹"
        ))),
        saved => drop(saved?),
    }
    Err(match interrupt::requested() {
        true => Failure::Interrupted,
        false => Failure::WrongAnswer,
    })
}

fn program(args: &Args) -> Result<Program, Unbuilt> {
    let Some(file) = &args.file else {
        return Ok(Program::new(&args.command, &args.run_flags)?);
    };
    let Some(toolchain) = Toolchain::of(file) else {
        let (name, endings) = (file.display(), Toolchain::ENDINGS);
        return Err(Unbuilt::NoTool(phrase!(
            "`{name}` does not end as a source does ({endings}); to run a program, put its command after `--`",
            "`{name}` 的扩展名不是源文件的（{endings}）；要运行现成的程序，请把命令写在 `--` 之后"
        )));
    };
    compile(file, toolchain, &args.run_flags, args.limits())
}

/// Saves `test` beside earlier failures, and returns the path of its input.
fn save(args: &Args, test: &Test) -> Result<PathBuf, Failure> {
    let dir = args.save.as_deref().unwrap_or(Path::new(DEFAULT_DIR));
    create_dir(dir)?;
    let is_free = |path: &PathBuf| match path.exists() {
        true => fs::read(path).is_ok_and(|old| old == test.input.as_bytes()),
        false => !path.with_extension("out").exists(),
    };
    let mut paths = (1u64..).map(|number| dir.join(format!("{}-{number}.in", args.problem.name())));
    let path = paths
        .find(is_free)
        .expect("a folder holds finitely many files");
    write_pair(&path, test)?;
    Ok(path)
}
