//! Threads that last between steps, and are started again after a fork.

use std::process;

use gridfall_app::env::{Job, Workers};
use rayon::{ThreadPool, ThreadPoolBuilder};

pub(super) struct Pool {
    threads: usize,
    /// The threads beside the caller's, and the process that they run in.
    started: Option<(ThreadPool, u32)>,
}

impl Pool {
    pub(super) fn new(threads: usize) -> Self {
        let started = None;
        Self { threads, started }
    }

    /// A forked child has none of the threads, and their locks may be held for ever. So it must
    /// neither use the pool nor drop it.
    fn abandon_if_forked(&mut self) {
        std::mem::forget(self.started.take_if(|(_, owner)| *owner != process::id()));
    }
}

impl Workers for Pool {
    fn threads(&self) -> usize {
        self.threads
    }

    /// The caller's thread takes the first job. Where no thread can be started, it takes them all.
    fn run(&mut self, jobs: Vec<Job<'_>>) {
        let mut jobs = jobs.into_iter();
        self.abandon_if_forked();
        if self.threads > 1 && self.started.is_none() {
            let pool = ThreadPoolBuilder::new().num_threads(self.threads - 1);
            self.started = pool.build().ok().map(|pool| (pool, process::id()));
        }
        let Some((pool, _)) = &self.started else {
            return jobs.for_each(|job| job());
        };
        pool.in_place_scope(|scope| {
            let first = jobs.next();
            jobs.for_each(|job| scope.spawn(|_| job()));
            first.into_iter().for_each(|job| job());
        });
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.abandon_if_forked();
    }
}
