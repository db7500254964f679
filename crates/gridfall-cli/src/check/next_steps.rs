//! The commands that a person can paste after a failure.

use std::path::Path;

use gridfall::{Phrase, phrase};
use gridfall_app::judge::finding::Finding;
use gridfall_app::judge::source::Toolchain;
use gridfall_app::judge::verdict::Verdict;

use super::args::Args;
use super::quote;
use crate::locale::say;

/// A line for each step. `file` is where the input was saved, and `needs_all` says whether a run
/// without `--all` might stop before it gets to that input.
pub(super) fn next_steps(
    args: &Args,
    finding: &Finding,
    file: Option<&Path>,
    needs_all: bool,
) -> String {
    let problem = args.problem.name();
    let mut steps: Vec<Phrase> = Vec::new();
    if let Some(file) = file {
        let [input, answer] = [file, &file.with_extension("out")].map(path_word);
        steps.push(phrase!(
            "Saved as      {input} and {answer}",
            "已保存为  {input} 和 {answer}"
        ));
        if args.file.is_none() && args.run_flags.files.is_none() {
            let repeat = format!("{} < {input}", quote::line(&args.command));
            steps.push(phrase!("Repeat it     {repeat}", "重现错误  {repeat}"));
        }
        let explain = format!("gridfall {problem} {input} --explain");
        steps.push(phrase!(
            "See why       {explain}",
            "查看讲解  {explain} --lang zh"
        ));
    }
    let program = match &args.file {
        Some(file) => path_word(file),
        None => format!("-- {}", quote::line(&args.command)),
    };
    let again = format!(
        "gridfall check {problem}{} {program}",
        flags(args, needs_all)
    );
    if would_sanitizers_help(args, finding) {
        steps.push(phrase!(
            "Find the line {again} --sanitize",
            "定位代码  {again} --sanitize"
        ));
    }
    steps.push(phrase!("Check again   {again}", "再次检查  {again}"));
    steps
        .iter()
        .map(|step| format!("{}\n", say(step)))
        .collect()
}

fn would_sanitizers_help(args: &Args, finding: &Finding) -> bool {
    let toolchain = args.file.as_deref().and_then(Toolchain::of);
    matches!(toolchain, Some(Toolchain::C | Toolchain::Cpp))
        && !args.run_flags.sanitize
        && (finding.unstable || finding.run.verdict == Verdict::RuntimeError)
}

fn path_word(path: &Path) -> String {
    // A name that starts with a hyphen would be read as a flag.
    let is_flag = path.to_string_lossy().starts_with('-');
    quote::line([Path::new(if is_flag { "." } else { "" }).join(path)])
}

/// The flags that decide what a run finds and saves.
fn flags(args: &Args, needs_all: bool) -> String {
    let (limits, files) = (&args.limit_flags, args.run_flags.files.as_ref());
    let with_values = [
        (
            "seed",
            Some(args.seed.seed.to_string()).filter(|seed| seed != "0"),
        ),
        ("count", args.count.map(|count| count.to_string())),
        (
            "time-limit",
            limits.time_limit.map(|it| it.as_secs_f64().to_string()),
        ),
        ("memory-limit", limits.memory_limit.map(|it| it.to_string())),
        (
            "files",
            files.map(|it| quote::line([format!("{},{}", it.input, it.output)])),
        ),
        ("save", args.save.as_ref().map(|dir| quote::line([dir]))),
    ];
    let with_values = with_values.map(|(name, value)| Some(format!(" --{name}={}", value?)));
    let switches = [
        (" --sanitize", args.run_flags.sanitize),
        (" --all", args.all || needs_all),
        (" --quick", args.quick),
    ];
    let switches = switches.map(|(name, is_set)| is_set.then(|| name.to_owned()));
    with_values.into_iter().chain(switches).flatten().collect()
}
