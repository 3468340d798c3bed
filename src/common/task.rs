//! Work that no frame may wait for. A [`Task`] runs on a thread or in a Web Worker, and dropping it cancels it.

use quartet_core::job::{Job, JobUpdate};

use crate::platform::{Worker, cores};

/// How many threads or workers may run at once. One core is left for the frames.
pub fn spare_cores() -> usize {
    cores().saturating_sub(1).clamp(1, 8)
}

pub struct Task<J: Job> {
    worker: Worker<J>,
    update: Option<JobUpdate<J::Output>>,
}

impl<J: Job> Task<J> {
    pub fn start(job: J) -> Self {
        Self::on_threads(job, spare_cores())
    }

    pub fn on_threads(job: J, threads: usize) -> Self {
        Self { worker: Worker::start(job, threads), update: None }
    }

    /// Takes in what it has found since the last call. Returns the output if it is final.
    pub fn poll(&mut self) -> Option<&J::Output> {
        self.update = self.worker.take_update().or(self.update.take());
        self.output()
    }

    /// The same, but returns any output that is new, final or not.
    pub fn poll_update(&mut self) -> Option<&J::Output> {
        let update = self.worker.take_update()?;
        Some(&self.update.insert(update).output)
    }

    pub fn output(&self) -> Option<&J::Output> {
        self.so_far().filter(|_| self.progress().is_none())
    }

    pub fn so_far(&self) -> Option<&J::Output> {
        self.update.as_ref().map(|update| &update.output)
    }

    /// From 0 to 1, until the output is final.
    pub fn progress(&self) -> Option<f32> {
        self.update.as_ref().map_or(Some(0.0), |update| (!update.is_final).then_some(update.progress))
    }
}
