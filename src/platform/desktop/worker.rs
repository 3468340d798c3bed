//! A job on a thread of its own.

use std::{
    num::NonZero,
    sync::{
        Arc, LazyLock, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use quartet_core::job::{Job, JobUpdate};

use super::alarm::wake;

pub fn cores() -> usize {
    // Asking reads files, which is too slow for every frame.
    static CORES: LazyLock<usize> = LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));
    *CORES
}

/// Only a browser has anything to fetch first.
pub fn workers_fail() -> bool {
    false
}

pub struct Worker<J: Job>(Arc<Shared<J::Output>>);

struct Shared<A> {
    cancelled: AtomicBool,
    latest: Mutex<Option<JobUpdate<A>>>,
}

impl<J: Job> Worker<J> {
    pub fn start(job: J, threads: usize) -> Self {
        let shared = Arc::new(Shared { cancelled: AtomicBool::new(false), latest: Mutex::new(None) });
        let worker = Self(shared.clone());
        thread::spawn(move || {
            JobUpdate::run(job, threads, &shared.cancelled, |update| {
                *shared.latest.lock().unwrap() = Some(update);
                wake();
            });
        });
        worker
    }

    pub fn take_update(&self) -> Option<JobUpdate<J::Output>> {
        self.0.latest.lock().unwrap().take()
    }
}

impl<J: Job> Drop for Worker<J> {
    fn drop(&mut self) {
        self.0.cancelled.store(true, Relaxed);
    }
}
