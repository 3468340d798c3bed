//! A question on a thread of its own.

use std::{
    num::NonZero,
    sync::{
        Arc, LazyLock, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use quartet_core::thinking::{News, Question};

use super::alarm::wake;

pub fn cores() -> usize {
    // Asking reads files, which is too slow for every frame.
    static CORES: LazyLock<usize> = LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));
    *CORES
}

/// Only a browser has anything to fetch first.
pub fn thinking_fails() -> bool {
    false
}

pub struct Thinker<Q: Question>(Arc<Shared<Q::Answer>>);

struct Shared<A> {
    cancelled: AtomicBool,
    latest: Mutex<Option<News<A>>>,
}

impl<Q: Question> Thinker<Q> {
    pub fn start(question: Q, threads: usize) -> Self {
        let shared = Arc::new(Shared { cancelled: AtomicBool::new(false), latest: Mutex::new(None) });
        let thinker = Self(shared.clone());
        thread::spawn(move || {
            News::of(question, threads, &shared.cancelled, |news| {
                *shared.latest.lock().unwrap() = Some(news);
                wake();
            });
        });
        thinker
    }

    pub fn take_news(&self) -> Option<News<Q::Answer>> {
        self.0.latest.lock().unwrap().take()
    }
}

impl<Q: Question> Drop for Thinker<Q> {
    fn drop(&mut self) {
        self.0.cancelled.store(true, Relaxed);
    }
}
