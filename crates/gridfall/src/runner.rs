//! Plays a range of games into a tally, on one thread or several.

use std::convert::Infallible;
use std::ops::Range;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

/// Says how many threads a long job may use, and lets another thread watch it and stop it.
///
/// A game depends on its seed and number alone and tallies hold integers, so the result of a
/// job that runs to its end is the same on any number of threads. Without the `parallel`
/// feature every job runs on the calling thread.
///
/// ```
/// let runner = gridfall::Runner::new(2);
/// let sum = runner.fold(0..100, || 0, |sum, game| *sum += game, |sum, other| *sum += other);
/// assert_eq!((sum, runner.finished()), (4950, 100));
/// ```
#[derive(Debug)]
pub struct Runner {
    threads: usize,
    canceled: Padded<AtomicBool>,
    finished: Padded<AtomicU64>,
    observer: Option<fn(&Self)>,
}

/// Keeps a value on a cache line of its own, so that counting doesn't slow those who poll.
#[derive(Debug, Default)]
#[repr(align(128))]
struct Padded<T>(T);

/// One call of [`Runner::try_fold`], which can fail without canceling the runner's later jobs.
pub(crate) struct Job<'a> {
    runner: &'a Runner,
    failed: Padded<AtomicBool>,
}

impl Job<'_> {
    /// Whether the runner was canceled, or a game of this job failed.
    #[inline]
    pub(crate) fn is_stopped(&self) -> bool {
        self.runner.is_canceled() || self.failed.0.load(Relaxed)
    }
}

/// The most games that a thread claims at once. Short games would otherwise spend their time
/// passing the counter between cores.
const LARGEST_CLAIM: u64 = 64;

/// The most threads for each core. A few help where games wait for other programs. Hundreds would
/// leave no time for the thread that watches for Ctrl-C, and each would finish its step after it.
const THREADS_PER_CORE: usize = 8;

impl Runner {
    /// The most threads that a runner starts.
    pub const MAX_THREADS: usize = 1024;

    /// A runner for `threads` threads, or one for each core where `threads` is 0. It uses no more
    /// than eight threads for each core.
    pub fn new(threads: usize) -> Self {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let threads = match threads {
            _ if cfg!(not(feature = "parallel")) => 1,
            0 => cores(),
            1..=THREADS_PER_CORE => threads,
            _ => threads.min(THREADS_PER_CORE * cores()),
        };
        Self {
            threads: threads.min(Self::MAX_THREADS),
            canceled: Padded::default(),
            finished: Padded::default(),
            observer: None,
        }
    }

    /// The same runner, which calls `observer` each time that [`finished`](Self::finished) grows.
    /// That is how a job is watched and stopped where there is no second thread, as on the web.
    #[doc(hidden)]
    #[must_use]
    pub fn with_observer(mut self, observer: fn(&Self)) -> Self {
        self.observer = Some(observer);
        self
    }

    /// The number of threads that a job uses at most.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Stops the running job soon, and every later one at once. They return what they have.
    pub fn cancel(&self) {
        self.canceled.0.store(true, Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) was called.
    #[inline]
    pub fn is_canceled(&self) -> bool {
        self.canceled.0.load(Relaxed)
    }

    /// The number of games that this runner has been through, over all its jobs.
    pub fn finished(&self) -> u64 {
        self.finished.0.load(Relaxed)
    }

    /// Calls `play` once for each number in `games`, with a tally that `empty` made for the
    /// thread, and joins the tallies with `merge`.
    ///
    /// The order of games is not fixed, so the tally must not depend on it. A long game should
    /// poll [`is_canceled`](Self::is_canceled).
    pub fn fold<T: Send>(
        &self,
        games: Range<u64>,
        empty: impl Fn() -> T + Sync,
        play: impl Fn(&mut T, u64) + Sync,
        merge: impl Fn(&mut T, T),
    ) -> T {
        let play = |tally: &mut T, game, _: &Job<'_>| -> Result<(), Infallible> {
            play(tally, game);
            Ok(())
        };
        let Ok(tally) = self.try_fold(games, empty, play, merge);
        tally
    }

    /// Like [`fold`](Self::fold), but an error stops this job and is returned. A long game should
    /// poll [`Job::is_stopped`].
    pub(crate) fn try_fold<T: Send, E: Send>(
        &self,
        games: Range<u64>,
        empty: impl Fn() -> T + Sync,
        play: impl Fn(&mut T, u64, &Job<'_>) -> Result<(), E> + Sync,
        merge: impl Fn(&mut T, T),
    ) -> Result<T, E> {
        let count = games.end.saturating_sub(games.start);
        let threads = count.clamp(1, self.threads as u64);
        let claim = (count / (threads * 256)).clamp(1, LARGEST_CLAIM);
        let next = AtomicU64::new(games.start);
        let job = Job {
            runner: self,
            failed: Padded::default(),
        };
        let work = || {
            let mut tally = empty();
            let end_of = |start: u64| start.saturating_add(claim).min(games.end);
            let advance = |start| (start < games.end).then(|| end_of(start));
            while !job.is_stopped()
                && let Ok(start) = next.fetch_update(Relaxed, Relaxed, advance)
            {
                let mut played = 0;
                let mut claimed = (start..end_of(start)).take_while(|_| !job.is_stopped());
                let ended = claimed.try_for_each(|game| {
                    played += 1;
                    play(&mut tally, game, &job)
                });
                self.finished.0.fetch_add(played, Relaxed);
                if let Some(observer) = self.observer {
                    observer(self);
                }
                ended.inspect_err(|_| job.failed.0.store(true, Relaxed))?;
            }
            Ok(tally)
        };
        let mut tallies = on_threads(threads as usize, work).into_iter();
        let mut all = tallies.next().unwrap_or_else(|| Ok(empty()))?;
        for tally in tallies {
            merge(&mut all, tally?);
        }
        Ok(all)
    }
}

/// One thread for each core.
impl Default for Runner {
    fn default() -> Self {
        Self::new(0)
    }
}

/// Runs `work` once on this thread and on up to `threads - 1` more, as many as can be started.
fn on_threads<T: Send>(threads: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    if threads == 1 {
        return vec![work()];
    }
    thread::scope(|scope| {
        let start = |_| thread::Builder::new().spawn_scoped(scope, &work).ok();
        let others: Vec<_> = (1..threads).map_while(start).collect();
        let own = work();
        let joined = others.into_iter().map(|other| other.join());
        let results = joined.map(|result| result.unwrap_or_else(|panic| resume_unwind(panic)));
        results.chain([own]).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played(runner: &Runner, games: Range<u64>) -> Vec<u64> {
        let mut all = runner.fold(games, Vec::new, Vec::push, |all, more| all.extend(more));
        all.sort_unstable();
        all
    }

    #[test]
    fn every_game_is_played_once() {
        for threads in [1, 2, 5] {
            for games in [0..0, 3..4, 10..100_000, u64::MAX - 9..u64::MAX] {
                let all = played(&Runner::new(threads), games.clone());
                assert!(all.into_iter().eq(games));
            }
        }
    }

    #[test]
    fn threads_are_held_to_what_the_cores_can_serve() {
        let most = Runner::default().threads() * THREADS_PER_CORE;
        assert!(Runner::new(usize::MAX).threads() <= most);
    }

    #[test]
    fn an_error_stops_its_own_job_alone() {
        for threads in [1, 3] {
            let runner = Runner::new(threads);
            let play = |_: &mut (), game, _: &Job<'_>| if game == 9 { Err(game) } else { Ok(()) };
            assert_eq!(runner.try_fold(0..u64::MAX, || (), play, |_, _| ()), Err(9));
            assert_eq!(played(&runner, 0..3), [0, 1, 2]);
        }
    }

    #[test]
    fn an_observer_sees_progress_and_can_cancel() {
        let runner = Runner::new(1).with_observer(|runner| {
            if runner.finished() == 4 {
                runner.cancel();
            }
        });
        assert_eq!(played(&runner, 0..100), [0, 1, 2, 3]);
    }

    #[test]
    fn canceling_keeps_what_was_played() {
        let runner = Runner::new(1);
        let play = |count: &mut u64, game| {
            *count += 1;
            if game == 9 {
                runner.cancel();
            }
        };
        let count = runner.fold(0..u64::MAX, || 0, play, |all, more| *all += more);
        assert_eq!((count, runner.finished()), (10, 10));
    }
}
