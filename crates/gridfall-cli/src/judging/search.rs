//! The search for the first input on which a program fails, and then for the smallest.
//!
//! Runs go side by side, but the result is that of running them one after another.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use gridfall::cases::Case;
use gridfall::{Phrase, Runner, phrase};
use gridfall_app::judge::finding::{Finding, Shrunk};
use gridfall_app::judge::limits::Limits;
use gridfall_app::judge::run::Run;
use gridfall_app::judge::test::Test;
use gridfall_app::judge::verdict::Verdict;

use super::program::Program;
use crate::failure::Failure;
use crate::locale::say;
use crate::{interrupt, progress};

/// Shrinking stops after this many candidates have run out of time or memory.
const MOST_OVERRUNS: usize = 5;
/// How often the smallest input is run again, to see whether the program repeats itself.
const REPEATS: usize = 5;

/// The most that a search's runs have used.
#[derive(Clone, Copy, Default)]
pub(crate) struct Peaks {
    /// The CPU time of the slowest run that kept to its limit.
    pub(crate) time: Option<Duration>,
    /// The most bytes of memory, where the system tells.
    pub(crate) memory: Option<u64>,
}

#[derive(Clone, Copy)]
pub(crate) struct Search<'a> {
    pub(crate) program: &'a Program,
    pub(crate) threads: usize,
    pub(crate) limits: Limits,
    pub(crate) peaks: &'a Mutex<Peaks>,
    /// Whether to show progress.
    pub(crate) shown: bool,
}

/// An input that was begun beside others, and has not passed.
struct NotPassed {
    position: usize,
    test: Test,
    /// Its run, or `None` where that was cut short.
    run: Result<Option<Run>, Failure>,
}

impl Search<'_> {
    /// The first of `cases` that fails, and its position.
    pub(crate) fn first_failure(
        self,
        cases: impl Iterator<Item = Case> + Send,
    ) -> Result<Option<(usize, Finding)>, Failure> {
        self.first(cases, |_| true)
    }

    /// Shrinks a wrong answer or a runtime error. Ctrl-C gives the smallest input so far.
    pub(crate) fn shrink(self, mut smallest: Finding) -> Result<Finding, Failure> {
        let Some(case) = smallest.shrinkable().cloned() else {
            return Ok(smallest);
        };
        let mut search = Self {
            shown: false,
            ..self
        };
        // A smaller input that takes far longer has met another fault, which is not worth the wait.
        search.limits.time = self
            .limits
            .time
            .min(5 * smallest.run.time + Duration::from_secs(2));
        let name = smallest.test.name.clone();
        let (mut overruns, mut shrunk) = (0, Shrunk::Partly);
        let doing = phrase!("shrinking the failing input", "正在缩小出错的输入");
        let ended = self.watch(&Runner::new(1), 0, &doing, || {
            let mut ended = Ok(());
            let (_, is_complete) = case.shrink(|candidates| {
                let found = search.first(candidates, |verdict| {
                    overruns += usize::from(verdict.is_over_limit());
                    !verdict.is_over_limit() || overruns == MOST_OVERRUNS
                });
                match found {
                    Ok(Some((position, finding))) if overruns < MOST_OVERRUNS => {
                        smallest = finding;
                        Some(position)
                    }
                    Ok(_) => None,
                    Err(failure) => {
                        ended = Err(failure);
                        None
                    }
                }
            });
            ended?;
            if is_complete && overruns < MOST_OVERRUNS {
                shrunk = Shrunk::Fully;
            }
            smallest.unstable = search.is_unstable(&smallest)?;
            Ok(())
        });
        (smallest.shrunk, smallest.test.name) = (shrunk, name);
        match ended {
            Ok(()) | Err(Failure::Interrupted) => Ok(smallest),
            Err(failure) => Err(failure),
        }
    }

    fn is_unstable(self, Finding { test, run, .. }: &Finding) -> Result<bool, Failure> {
        for _ in 0..REPEATS {
            let again = self.alone(test)?;
            // A run that is late says more about the machine than about the program.
            if again.verdict != Verdict::TimeLimit
                && (again.verdict, &again.reason) != (run.verdict, &run.reason)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The first of `cases` that fails with a verdict that `counts`, and its position.
    fn first(
        self,
        cases: impl Iterator<Item = Case> + Send,
        mut counts: impl FnMut(Verdict) -> bool,
    ) -> Result<Option<(usize, Finding)>, Failure> {
        let mut cases = cases.enumerate();
        loop {
            let not_passed = self.side_by_side(&mut cases);
            if interrupt::requested() {
                return Err(Failure::Interrupted);
            }
            if not_passed.is_empty() {
                return Ok(None);
            }
            for NotPassed {
                position,
                test,
                run,
            } in not_passed
            {
                let run = match run? {
                    Some(run) if run.verdict != Verdict::TimeLimit => run,
                    // The runs beside it shared its caches, and may have slowed it down.
                    _ => self.alone(&test)?,
                };
                if run.verdict != Verdict::Accepted && counts(run.verdict) {
                    return Ok(Some((position, Finding::new(test, run))));
                }
            }
        }
    }

    /// Runs `cases` until one doesn't pass. Returns, in order, all that were begun and didn't.
    fn side_by_side(
        self,
        cases: &mut (impl Iterator<Item = (usize, Case)> + Send),
    ) -> Vec<NotPassed> {
        let most = cases.size_hint().1.map_or(u64::MAX, |most| most as u64);
        let cases = Mutex::new(cases);
        let runner = Runner::new(self.threads);
        let first_not_passed = AtomicUsize::new(usize::MAX);
        let run_next = |not_passed: &mut Vec<NotPassed>, _| {
            let Some((position, case)) = cases.lock().expect("no generator panics").next() else {
                return runner.cancel();
            };
            let test = Test::from(case);
            let unneeded = || first_not_passed.load(Relaxed) < position || interrupt::requested();
            let run = self.run(&test, unneeded);
            if !matches!(&run, Ok(Some(run)) if run.verdict == Verdict::Accepted) {
                first_not_passed.fetch_min(position, Relaxed);
                runner.cancel();
                not_passed.push(NotPassed {
                    position,
                    test,
                    run,
                });
            }
        };
        let mut not_passed = self.watch(&runner, most, &phrase!("inputs", "个输入"), || {
            runner.fold(0..most, Vec::new, run_next, |all, more| all.extend(more))
        });
        not_passed.sort_by_key(|input| input.position);
        not_passed
    }

    /// Runs `test` while this search runs nothing else.
    pub(crate) fn alone(self, test: &Test) -> Result<Run, Failure> {
        let doing = phrase!("timing one input alone", "正在单独为一个输入计时");
        let run = self.watch(&Runner::new(1), 0, &doing, || {
            self.run(test, interrupt::requested)
        });
        run?.ok_or(Failure::Interrupted)
    }

    fn run(self, test: &Test, unneeded: impl Fn() -> bool) -> Result<Option<Run>, Failure> {
        let run = self.program.run(test, self.limits, unneeded)?;
        if let Some(run) = &run {
            let mut peaks = self.peaks.lock().expect("no run panics");
            peaks.memory = peaks.memory.max(run.memory);
            peaks.time = peaks
                .time
                .max((run.verdict != Verdict::TimeLimit).then_some(run.time));
        }
        Ok(run)
    }

    /// Does `work`, under a progress bar if that is wanted.
    fn watch<T>(self, runner: &Runner, total: u64, things: &Phrase, work: impl FnOnce() -> T) -> T {
        match self.shown {
            true => progress::watch(runner, total, say(things), work),
            false => work(),
        }
    }
}
