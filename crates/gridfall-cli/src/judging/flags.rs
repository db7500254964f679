//! The flags that say how programs are judged.

use std::path::Path;
use std::time::Duration;

use gridfall_app::judge::limits::Limits;

#[derive(clap::Args)]
pub(crate) struct LimitFlags {
    /// The CPU time for one input [default: 1 for drop and clear, 10 for holes]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub(crate) time_limit: Option<Duration>,
    /// The memory for one input, stack included [default: 256 for drop and clear, 512 for holes]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(16..=16384))]
    pub(crate) memory_limit: Option<u64>,
}

impl LimitFlags {
    /// The limits that are given, and the `usual` ones for those that are not.
    pub(crate) fn or(&self, usual: Limits) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(usual.time),
            megabytes: self.memory_limit.unwrap_or(usual.megabytes),
        }
    }
}

#[derive(clap::Args)]
pub(crate) struct RunFlags {
    /// Compile with sanitizers, so that undefined behavior gives RE at its line
    #[arg(long)]
    pub(crate) sanitize: bool,
    /// The program reads the file IN and writes the file OUT, and not its standard streams
    #[arg(long, value_name = "IN,OUT", value_parser = parse_files)]
    pub(crate) files: Option<Files>,
}

/// The names of the files that a program reads and writes.
#[derive(Clone)]
pub(crate) struct Files {
    pub(crate) input: String,
    pub(crate) output: String,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    (seconds.filter(|seconds| (0.001..=3600.0).contains(seconds)))
        .map(Duration::from_secs_f64)
        .ok_or("a time limit is in seconds, from 0.001 to 3600, such as 2 or 0.5")
}

fn parse_files(text: &str) -> Result<Files, &'static str> {
    let is_name = |name: &str| Path::new(name).file_name().is_some_and(|it| it == name);
    // A Chinese keyboard types the wide comma.
    match text.split([',', '，']).map(str::trim).collect::<Vec<_>>()[..] {
        [input, output] if is_name(input) && is_name(output) && input != output => Ok(Files {
            input: input.into(),
            output: output.into(),
        }),
        _ => Err("give two different file names without folders, such as drop.in,drop.out"),
    }
}
