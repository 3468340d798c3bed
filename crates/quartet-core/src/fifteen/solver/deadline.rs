//! When a search must stop: at its time limit, or once it is cancelled.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use web_time::Instant;

#[derive(Clone, Copy)]
pub struct Deadline<'a> {
    cancelled: &'a AtomicBool,
    start: Instant,
    limit: Duration,
}

impl<'a> Deadline<'a> {
    pub fn start(cancelled: &'a AtomicBool, limit_ms: Option<u32>) -> Self {
        let limit = limit_ms.map_or(Duration::MAX, |limit| Duration::from_millis(limit.into()));
        Self { cancelled, start: Instant::now(), limit }
    }

    pub fn is_over(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed) || self.elapsed() >= self.limit
    }

    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    pub fn left(&self) -> Duration {
        self.limit.saturating_sub(self.elapsed())
    }

    pub fn share_used(&self) -> f32 {
        self.elapsed().div_duration_f32(self.limit).min(1.0)
    }
}
