//! `gridfall gen`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridfall::cases::{Case, Generator, GeneratorError, Mechanic};
use gridfall::{Phrase, Size, phrase};
use gridfall_app::judge::package::{Judge, Problem};
use gridfall_app::judge::test::Test;

use crate::failure::{Failure, note};
use crate::flags::Seed;
use crate::interrupt::{self, Grace};
use crate::judging::flags::LimitFlags;
use crate::locale::{self, Lang, say};
use crate::output::{self, Output};
use crate::solve::parse_size;

const EXAMPLES: &str = "Examples:
  gridfall gen holes --kind combs --size 12 | gridfall holes --explain
  gridfall gen clear --count 20 --dir test
  gridfall gen drop --suite --count 10 --dir test
  gridfall gen holes --package hydro -o holes.zip";

/// The tests of a suite or a package, unless `--count` says otherwise.
const USUAL_SUITE: usize = 20;

/// Write valid contest inputs, and their answers
///
/// One input goes to standard output. With --dir, each is a pair NAME.in and NAME.out, as
/// `oj test -N` reads them. The same arguments always give the same inputs.
#[derive(clap::Args)]
#[command(
    after_help = format!("{}{EXAMPLES}", kinds_help()),
    mut_arg("time_limit", |flag| flag.requires("package")),
    mut_arg("memory_limit", |flag| flag.requires("package"))
)]
pub(crate) struct Args {
    /// The contest problem
    #[arg(value_parser = problem_parser())]
    problem: Mechanic,
    /// The weakness to aim at [default: each kind in turn, from random on]
    #[arg(long)]
    kind: Option<String>,
    /// For drop, the rows that may hold full cells, up to 11; for clear, N or ROWSxCOLS, up to 30;
    /// for holes, the blocks, up to 100000 [default: small, and growing to the largest over a series]
    #[arg(long, value_name = "N", value_parser = parse_scale)]
    size: Option<Scale>,
    #[command(flatten)]
    seed: Seed,
    /// Write the inputs that between them catch the most mistakes
    #[arg(long, conflicts_with_all = ["kind", "size"])]
    suite: bool,
    /// Write the suite as an archive that JUDGE imports, with samples, limits, subtasks and a statement
    #[arg(long, value_name = "JUDGE", value_parser = judge_parser(), requires = "output", conflicts_with_all = ["kind", "size", "dir"])]
    package: Option<Judge>,
    /// The number of inputs [default: 1, and 20 for a suite or a package]
    #[arg(long, value_name = "N", value_parser = count_parser())]
    count: Option<usize>,
    /// Write inputs and their answers into DIR
    #[arg(long, value_name = "DIR")]
    dir: Option<PathBuf>,
    /// Write the input or the package to FILE, whole or not at all
    #[arg(short, long, value_name = "FILE", conflicts_with = "dir")]
    output: Option<PathBuf>,
    #[command(flatten)]
    limit_flags: LimitFlags,
    #[command(flatten)]
    lang: Lang,
}

#[derive(Clone, Copy)]
enum Scale {
    Number(usize),
    Board(Size),
}

fn parse_scale(text: &str) -> Result<Scale, String> {
    let scale = (text.parse().map(Scale::Number)).or_else(|_| parse_size(text).map(Scale::Board));
    scale.map_err(|_| "a size is a number, or for clear also ROWSxCOLS, such as 5x8".into())
}

/// The parser of a problem's name.
pub(crate) fn problem_parser() -> impl TypedValueParser<Value = Mechanic> {
    let all = || Mechanic::ALL.iter().copied();
    PossibleValuesParser::new(all().map(Mechanic::name)).try_map(move |name| {
        let named = all().find(|mechanic| mechanic.name() == name);
        named.ok_or("no such problem")
    })
}

fn judge_parser() -> impl TypedValueParser<Value = Judge> {
    PossibleValuesParser::new(Judge::ALL.map(Judge::name)).try_map(|name| {
        let named = Judge::ALL.into_iter().find(|judge| judge.name() == name);
        named.ok_or("no such judge")
    })
}

/// The parser of a number of inputs.
pub(crate) fn count_parser() -> impl TypedValueParser<Value = usize> {
    clap::builder::RangedU64ValueParser::new().range(1..=1_000_000)
}

fn kinds_help() -> String {
    let mut help = String::new();
    for mechanic in Mechanic::ALL {
        help += &format!("Kinds of {}:\n", mechanic.name());
        for (name, aim) in mechanic.kinds() {
            help += &format!("  {name:<11}{aim}\n");
        }
        help += "\n";
    }
    help
}

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    args.lang.apply();
    if let (Some(judge), Some(path)) = (args.package, &args.output) {
        return write_package(args, judge, path);
    }
    let (count, cases): (_, Box<dyn Iterator<Item = Case>>) = if args.suite {
        let count = suite_count(args, Mechanic::LARGEST_SUITE)?;
        (count, Box::new(args.problem.suite(args.seed.seed, count)))
    } else {
        let count = args.count.unwrap_or(1);
        let generator = generator(args).map_err(|error| Failure::message(say(error.phrase())))?;
        (count, Box::new(generator.cases(count)))
    };
    match (&args.dir, &args.output) {
        (Some(dir), _) => write_series(args.problem, dir, count, cases),
        (None, _) if args.suite || args.count.is_some() => Err(Failure::message(say(&phrase!(
            "a series of inputs needs --dir DIR, to write them into",
            "一组输入需要用 --dir DIR 指明写入的文件夹"
        )))),
        (None, path) => cases
            .into_iter()
            .try_for_each(|case| write(path.as_deref(), case.input().as_bytes())),
    }
}

/// The number of tests in a suite, of which there may be `most`.
fn suite_count(args: &Args, most: usize) -> Result<usize, Failure> {
    let count = args.count.unwrap_or(USUAL_SUITE);
    let too_many = phrase!(
        "--count may be at most {most} here",
        "这里的 --count 最多是 {most}"
    );
    (count <= most)
        .then_some(count)
        .ok_or_else(|| Failure::message(say(&too_many)))
}

fn write_series(
    problem: Mechanic,
    dir: &Path,
    count: usize,
    cases: impl Iterator<Item = Case>,
) -> Result<(), Failure> {
    create_dir(dir)?;
    // Ctrl-C takes effect between two pairs.
    let _grace = Grace::begin();
    let mut replaced = 0u64;
    for (number, case) in (1..).zip(cases) {
        let test = Test::numbered(problem, number, count, case);
        let path = dir.join(format!("{}.in", test.name));
        replaced += u64::from(path.exists()) + u64::from(path.with_extension("out").exists());
        write_pair(&path, &test)?;
        if interrupt::requested() {
            return Err(Failure::Interrupted);
        }
    }
    let (name, pairs) = (dir.display(), Phrase::count(count as u64, "pair", "对"));
    note(say(&phrase!(
        "wrote {pairs} of .in and .out in {name}",
        "已在 {name} 写入 {pairs} .in 和 .out 文件",
        pairs
    )));
    if replaced > 0 {
        let files = Phrase::count(replaced, "file", "个文件");
        note(say(&phrase!(
            "replaced {files} of the same names",
            "替换了同名的 {files}",
            files
        )));
    }
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    let inputs = entries.filter(|entry| entry.path().extension() == Some("in".as_ref()));
    if let others @ 1.. = inputs.count().saturating_sub(count) {
        let others = Phrase::count(others as u64, "other input", "个别的输入");
        note(say(&phrase!(
            "{name} also holds {others}",
            "{name} 里还有 {others}",
            others
        )));
    }
    Ok(())
}

fn write_package(args: &Args, judge: Judge, path: &Path) -> Result<(), Failure> {
    if !is_archive(path) {
        return Err(Failure::message(say(&phrase!(
            "a package is a zip archive, so the name after -o must end in .zip",
            "题目包是 zip 压缩包，-o 后面的文件名必须以 .zip 结尾"
        ))));
    }
    let count = suite_count(args, judge.most_tests())?;
    let limits = args.limit_flags.or(judge.limits(args.problem, count));
    let problem = Problem::new(args.problem, limits, args.seed.seed, count);
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let package = judge.pack(&problem, &name, locale::language());
    let package = package.map_err(|error| Failure::writing(path.display(), &error))?;
    write(Some(path), &package.archive)?;
    let (name, seconds) = (path.display(), limits.time.as_secs_f64());
    let megabytes = limits.megabytes;
    note(say(&phrase!(
        "wrote {name} with {tests}, each with {seconds} s and {megabytes} MB",
        "已写入 {name}，含 {tests}，每个限时 {seconds} 秒、内存 {megabytes} MB",
        tests = Phrase::count(count as u64, "test", "个测试点")
    )));
    if let Some(warning) = &package.warning {
        note(say(warning));
    }
    if let Some(statement) = package.statement {
        let path = path.with_extension("md");
        write(Some(&path), statement.as_bytes())?;
        let name = path.display();
        note(say(&phrase!(
            "this judge takes no statement in the archive, so paste the one in {name}",
            "这个评测网站的数据包里不能放题面，请粘贴 {name} 里的题面"
        )));
    }
    Ok(())
}

/// Writes to `path` or standard output, and says so if that replaces a file.
fn write(path: Option<&Path>, contents: &[u8]) -> Result<(), Failure> {
    let old = path.filter(|path| path.is_file() && !path.starts_with("/dev"));
    Output::create(path)?.finish_with(contents)?;
    if let Some(name) = old.map(Path::display) {
        note(say(&phrase!("replaced {name}", "已替换 {name}")));
    }
    Ok(())
}

fn is_archive(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

fn generator(args: &Args) -> Result<Generator, GeneratorError> {
    let mut generator = Generator::new(args.problem, args.seed.seed);
    if let Some(kind) = &args.kind {
        generator = generator.kind(kind)?;
    }
    match args.size {
        Some(Scale::Number(size)) => generator.size(size),
        Some(Scale::Board(size)) => generator.board(size),
        None => Ok(generator),
    }
}

pub(crate) fn create_dir(dir: &Path) -> Result<(), Failure> {
    let name = dir.display();
    let action = phrase!("create the folder {name}", "创建文件夹 {name}");
    fs::create_dir_all(dir).map_err(|error| Failure::cannot(&action, &error))
}

/// Writes the input of `test` to `path`, and its answer beside it with the ending `.out`.
pub(crate) fn write_pair(path: &Path, test: &Test) -> Result<(), Failure> {
    // Both are written before either takes its place, so a full disk leaves no half of a pair.
    let mut input = Output::create(Some(path))?;
    let written = input.write_all(test.input.as_bytes());
    written.map_err(|error| input.failure(&error))?;
    output::write_file(&path.with_extension("out"), &test.answer)?;
    input.finish()
}
