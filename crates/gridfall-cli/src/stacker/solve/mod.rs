//! `gridfall stacker pc`, `cover` and `setup`, and the flags that they share.

pub(super) mod cover;
pub(super) mod pc;
pub(super) mod setup;

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridfall::Runner;
use gridfall::stacker::solve::{DropMode, Pattern, SolveError, Solver};
use gridfall_app::solver::Answer;

use super::rules::KickFlags;
use crate::failure::{Failure, note};
use crate::flags::Threads;
use crate::input::Input;
use crate::output::{self, Output};
use crate::{locale, progress};

const MAX_PATTERN_BYTES: usize = 16 << 20;

#[derive(clap::Args)]
struct Question {
    /// The queues, as in 'I,*p4' or '[SZ]!,*p2;TIO*', or a file of such patterns
    ///
    /// `*` is any piece, `[SZ]` one of these and `[^TI]` any other. After one of those, `p4` draws
    /// four in every order and `!` draws all. A held piece is written first.
    #[arg(long, value_name = "PATTERN")]
    queue: PathBuf,
    /// Play without hold
    #[arg(long)]
    no_hold: bool,
    /// How pieces get to their places: by any moves, straight down, or by any for the T alone
    #[arg(long, value_name = "HOW", default_value = "soft", value_parser = drop_mode())]
    drop: DropMode,
    #[command(flatten)]
    rules: KickFlags,
    /// List at most this many failing queues [default: 24, and all in JSON]
    #[arg(long, value_name = "N")]
    failing: Option<usize>,
    #[command(flatten)]
    threads: Threads,
    /// Also write the result as a web page, with pictures
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn drop_mode() -> impl TypedValueParser<Value = DropMode> {
    let modes = DropMode::ALL.iter().copied();
    PossibleValuesParser::new(modes.clone().map(DropMode::name)).map(move |name| {
        let named = modes.clone().find(|mode| mode.name() == name);
        named.unwrap_or_default()
    })
}

impl Question {
    fn solver(&self) -> Result<Solver, Failure> {
        let solver = Solver::new(self.rules.rules()?).with_drop(self.drop);
        Ok(solver.with_hold(solver.has_hold() && !self.no_hold))
    }

    /// The argument of `--queue` as a pattern or, where it is none, as a file's name.
    fn pattern(&self) -> Result<Pattern, Failure> {
        let text = self.queue.to_string_lossy();
        let names_file = text == "-" || text.contains(['.', '/', '\\']) || self.queue.exists();
        match text.parse() {
            Ok(pattern) => Ok(pattern),
            Err(error) if !names_file => Err(Failure::input("--queue", error)),
            Err(_) => {
                let input = Input::open(Some(&self.queue), "patterns of queues")?;
                input.parse(MAX_PATTERN_BYTES, str::parse)
            }
        }
    }

    /// Runs `work`, which takes `steps` steps, under a progress bar, and shows its answer.
    fn answer<A: Answer>(
        &self,
        solver: &Solver,
        pattern: &Pattern,
        steps: u64,
        work: impl FnOnce(&Runner) -> Result<A, SolveError>,
    ) -> Result<(), Failure> {
        let report = self.report.as_deref();
        let report = report.map(|path| Output::create(Some(path)));
        let (report, runner) = (report.transpose()?, self.threads.runner());
        let answer = progress::watch(&runner, steps, "parts", || work(&runner));
        let answer = answer.map_err(Failure::message)?;
        if runner.is_canceled() {
            note("interrupted: this is what was found so far");
        }
        if let Some(report) = report {
            report.finish_with(answer.sheet().to_html(solver, pattern).as_bytes())?;
        }
        match self.json {
            true => output::print_json(&answer)?,
            false => (answer.sheet().to_ansi())
                .try_for_each(|part| output::print(&locale::signs(&part)))?,
        }
        match runner.is_canceled() {
            true => Err(Failure::Interrupted),
            false => Ok(()),
        }
    }
}
