//! `gridfall grade`.

mod submissions;
mod test_files;
mod walk;

use std::path::PathBuf;
use std::sync::Mutex;

use gridfall::cases::Mechanic;
use gridfall::{Phrase, phrase};
use gridfall_app::judge::class::{Class, Grade, Mark, Outcome};
use gridfall_app::judge::class_page;
use gridfall_app::judge::finding::Finding;
use gridfall_app::judge::limits::Limits;
use gridfall_app::judge::test::Test;
use gridfall_app::judge::verdict::Verdict;

use self::submissions::Submission;
use crate::failure::{Failure, note};
use crate::flags::{Seed, Threads};
use crate::generate::problem_parser;
use crate::interrupt::{self, Grace};
use crate::judging::compile::{Unbuilt, compile};
use crate::judging::flags::{LimitFlags, RunFlags};
use crate::judging::search::Search;
use crate::locale::{self, Lang, say};
use crate::output::Output;
use crate::progress;

const NO_SANDBOX: Phrase = Phrase::fixed(
    "this is no sandbox: the submissions run with your rights, so use a container or a spare account for code that you do not trust",
    "这不是沙箱：提交的程序以你的权限运行，不可信的代码请放在容器或专用账户里评测",
);

/// Score a whole class's programs for a contest problem
///
/// Compiles every C, C++, Java, Python and Rust source in FOLDER and its subfolders, and runs each
/// on every test, in a folder of its own. A score is the percentage of tests passed. For each
/// submission that fails, the smallest failing input is found.
///
/// This is no sandbox: the submissions run with your rights.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridfall grade drop homework --report grades.html
  gridfall grade clear exam --tests data --files clear.in,clear.out --csv -o grades.csv")]
pub(crate) struct Args {
    /// The contest problem
    #[arg(value_parser = problem_parser())]
    problem: Mechanic,
    /// The submissions: a file or a folder for each student
    folder: PathBuf,
    /// Your own tests: each NAME.in in DIR, with NAME.out or NAME.ans beside it
    #[arg(long, value_name = "DIR", conflicts_with_all = ["count", "seed"])]
    tests: Option<PathBuf>,
    /// The number of tests, which are those of `gen --suite` [default: 50, and 20 for holes]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=100))]
    count: Option<u8>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    limit_flags: LimitFlags,
    #[command(flatten)]
    run_flags: RunFlags,
    #[command(flatten)]
    threads: Threads,
    /// Print the grades as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print the grades as JSON
    #[arg(long)]
    json: bool,
    /// Write the table, CSV or JSON to FILE; such a CSV file is marked as UTF-8 for spreadsheets
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Also write a web page with each submission's smallest failing input
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    #[command(flatten)]
    lang: Lang,
}

impl Args {
    /// A test of holes may take a slow program ten seconds, so there are fewer.
    fn count(&self) -> usize {
        let usual = match self.problem {
            Mechanic::Holes => 20,
            _ => 50,
        };
        self.count.unwrap_or(usual).into()
    }
}

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    args.lang.apply();
    let submissions = submissions::find(&args.folder, args.problem, args.tests.as_deref())?;
    let tests = match &args.tests {
        Some(dir) => test_files::read(dir, args.problem)?,
        None => Test::suite(args.problem, args.seed.seed, args.count()).collect(),
    };
    let out = Output::create(args.output.as_deref())?;
    let page = args
        .report
        .as_deref()
        .map(|path| Output::create(Some(path)))
        .transpose()?;
    note(say(&NO_SANDBOX));

    let _grace = Grace::begin();
    let (runner, total) = (args.threads.runner(), submissions.len() as u64);
    let limits = args.limit_flags.or(Limits::of(args.problem));
    let grade = |grades: &mut Vec<(u64, Grade)>, number: u64| {
        let submission = &submissions[number as usize];
        let outcome = match outcome(submission, &tests, &args.run_flags, limits) {
            Ok(outcome) => outcome,
            Err(Failure::Message(why)) => Outcome::NotJudged(Phrase::verbatim(why)),
            Err(_) => return runner.cancel(),
        };
        let file = submission.name.clone();
        grades.push((number, Grade { file, outcome }));
    };
    let mut grades = progress::watch(
        &runner,
        total,
        say(&phrase!("submissions", "份提交")),
        || runner.fold(0..total, Vec::new, grade, |all, more| all.extend(more)),
    );
    grades.sort_by_key(|(number, _)| *number);
    let class = Class {
        problem: args.problem,
        limits,
        tests: tests.into_iter().map(|test| test.name).collect(),
        grades: grades.into_iter().map(|(_, grade)| grade).collect(),
    };

    if let Some(page) = page {
        page.finish_with(class_page(&class, locale::language()).as_bytes())?;
    }
    print(args, &class, out)?;
    note_gaps(&class, submissions.len());
    match interrupt::requested() {
        true => Err(Failure::Interrupted),
        false => Ok(()),
    }
}

/// Compiles `submission`, runs it on all `tests`, and shrinks the smallest that it fails.
fn outcome(
    submission: &Submission,
    tests: &[Test],
    flags: &RunFlags,
    limits: Limits,
) -> Result<Outcome, Failure> {
    let Some((path, toolchain)) = &submission.source else {
        return Ok(Outcome::Missing);
    };
    let program = match compile(path, *toolchain, flags, limits) {
        Ok(program) => program,
        Err(Unbuilt::Rejected(error)) => return Ok(Outcome::CompileError(error)),
        Err(Unbuilt::NoTool(why)) => return Ok(Outcome::NotJudged(why)),
        Err(Unbuilt::Failed(failure)) => return Err(failure),
    };
    let search = Search {
        program: &program,
        threads: 1,
        limits,
        peaks: &Mutex::default(),
        shown: false,
    };
    let (mut marks, mut failures) = (Vec::new(), Vec::new());
    for test in tests {
        let run = search.alone(test)?;
        marks.push(Mark::from(&run));
        if run.verdict != Verdict::Accepted {
            failures.push((test, run));
            // A wrong answer teaches more than a slow one, so it comes first even if it is larger.
            failures.sort_by_key(|(test, run)| (run.verdict.is_over_limit(), test.input.len()));
            failures.truncate(1);
        }
    }
    let finding = failures
        .pop()
        .map(|(test, run)| search.shrink(Finding::new(test.clone(), run)));
    Ok(Outcome::Ran(marks, finding.transpose()?.map(Box::new)))
}

fn print(args: &Args, class: &Class, out: Output) -> Result<(), Failure> {
    if args.json {
        return out.finish_with_json(&class.to_json());
    }
    // Without the mark, Excel garbles Chinese names. A program that reads a pipe wants none.
    let mark = if args.output.is_some() {
        "\u{feff}"
    } else {
        ""
    };
    let text = match args.csv {
        true => format!("{mark}{}", class.to_csv(locale::language())),
        false => class.to_text(locale::language()),
    };
    out.finish_with(text.as_bytes())
}

/// Says which of `total` submissions have no score.
fn note_gaps(class: &Class, total: usize) {
    for Grade { file, outcome } in &class.grades {
        if let Outcome::NotJudged(why) = outcome {
            note(say(&phrase!(
                "{file} has no score: {why}",
                "{file} 没有成绩：{why}",
                why
            )));
        }
    }
    let graded = class.grades.len();
    if graded < total {
        note(say(&phrase!(
            "stopped early, after {graded} of {total} submissions",
            "已提前停止：{total} 份提交中评测了 {graded} 份"
        )));
    }
}
