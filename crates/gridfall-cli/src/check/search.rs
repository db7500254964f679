//! The search for the first input on which a program fails, and then for the smallest.
//!
//! Runs go side by side, but the result is that of running them one after another.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use gridfall::Runner;
use gridfall::cases::Case;
use gridfall_app::judge::verdict::Verdict;

use super::program::{Program, Run};
use crate::failure::{Failure, note};
use crate::{interrupt, progress};

/// Shrinking stops after this many candidates have run out of time.
const MOST_TIMEOUTS: usize = 5;
/// How often the smallest input is run again, to see whether the program repeats itself.
const REPEATS: usize = 5;

/// An input, and what the program did with it.
pub(super) struct Trial {
    pub(super) case: Case,
    pub(super) run: Run,
}

/// The failure to report.
pub(super) struct Shrunk {
    pub(super) trial: Trial,
    /// Whether nothing more can go from the input.
    pub(super) minimal: bool,
    /// Whether the program did something else when it got that input again.
    pub(super) unstable: bool,
}

impl Shrunk {
    pub(super) fn untouched(trial: Trial) -> Self {
        Self {
            trial,
            minimal: false,
            unstable: false,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    program: &'a Program<'a>,
    threads: usize,
    limit: Duration,
    /// Whether to show progress. Shrinking has one spinner over all its searches.
    shown: bool,
}

/// An input that was begun beside others, and has not passed.
struct NotPassed {
    position: usize,
    case: Case,
    /// Its run, or `None` where that was cut short.
    run: Result<Option<Run>, Failure>,
}

impl<'a> Search<'a> {
    pub(super) fn new(program: &'a Program<'a>, threads: usize, limit: Duration) -> Self {
        Self {
            program,
            threads,
            limit,
            shown: true,
        }
    }

    /// The first of `cases` that fails, and its position.
    pub(super) fn first_failure(
        self,
        cases: impl Iterator<Item = Case> + Send,
    ) -> Result<Option<(usize, Trial)>, Failure> {
        let found = self.first(cases, |_| true);
        if matches!(found, Err(Failure::Interrupted)) {
            note("stopped early; no input had failed");
        }
        found
    }

    /// Shrinks a wrong answer or a runtime error. Ctrl-C gives the smallest input so far.
    pub(super) fn shrink(self, mut smallest: Trial) -> Result<Shrunk, Failure> {
        // A smaller input that takes far longer has met another fault, which is not worth the wait.
        let limit = (self.limit).min(5 * smallest.run.time + Duration::from_secs(2));
        let search = Self {
            limit,
            shown: false,
            ..self
        };
        let (mut timeouts, mut minimal, mut unstable) = (0, false, false);
        let ended = progress::watch(&Runner::new(1), 0, "shrinking the failing input", || {
            let mut ended = Ok(());
            let (_, complete) = smallest.case.clone().shrink(|candidates| {
                let found = search.first(candidates, |verdict| {
                    timeouts += usize::from(verdict == Verdict::TimeLimit);
                    verdict != Verdict::TimeLimit || timeouts == MOST_TIMEOUTS
                });
                match found {
                    Ok(Some((position, trial))) if timeouts < MOST_TIMEOUTS => {
                        smallest = trial;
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
            minimal = complete && timeouts < MOST_TIMEOUTS;
            unstable = search.is_unstable(&smallest)?;
            Ok(())
        });
        match ended {
            Ok(()) | Err(Failure::Interrupted) => Ok(Shrunk {
                trial: smallest,
                minimal,
                unstable,
            }),
            Err(failure) => Err(failure),
        }
    }

    fn is_unstable(self, trial: &Trial) -> Result<bool, Failure> {
        for _ in 0..REPEATS {
            let again = self.alone(&trial.case)?;
            // A run that is late says more about the machine than about the program.
            if again.verdict != Verdict::TimeLimit
                && (again.verdict, &again.reason) != (trial.run.verdict, &trial.run.reason)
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
    ) -> Result<Option<(usize, Trial)>, Failure> {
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
                case,
                run,
            } in not_passed
            {
                let run = match run? {
                    Some(run) if run.verdict != Verdict::TimeLimit => run,
                    // The runs beside it may have slowed it down.
                    _ => self.alone(&case)?,
                };
                if run.verdict != Verdict::Accepted && counts(run.verdict) {
                    return Ok(Some((position, Trial { case, run })));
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
            let unneeded = || first_not_passed.load(Relaxed) < position || interrupt::requested();
            let run = self.program.run(&case, self.limit, unneeded);
            if !matches!(&run, Ok(Some(run)) if run.verdict == Verdict::Accepted) {
                first_not_passed.fetch_min(position, Relaxed);
                runner.cancel();
                not_passed.push(NotPassed {
                    position,
                    case,
                    run,
                });
            }
        };
        let mut not_passed = self.watch(&runner, most, "inputs", || {
            runner.fold(0..most, Vec::new, run_next, |all, more| all.extend(more))
        });
        not_passed.sort_by_key(|input| input.position);
        not_passed
    }

    fn alone(self, case: &Case) -> Result<Run, Failure> {
        let run = self.watch(&Runner::new(1), 0, "timing one input alone", || {
            self.program.run(case, self.limit, interrupt::requested)
        });
        run?.ok_or(Failure::Interrupted)
    }

    /// Does `work` under a progress bar, and cleans up after it.
    fn watch<T>(self, runner: &Runner, total: u64, things: &str, work: impl FnOnce() -> T) -> T {
        let result = match self.shown {
            true => progress::watch(runner, total, things, work),
            false => work(),
        };
        self.program.clean_up();
        result
    }
}
