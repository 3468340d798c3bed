//! Several threads search the same tree through one table. Each puts off the moves that another is busy with
//! (Weill's ABDADA), and leaves a node as soon as another has settled it.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use web_time::Instant;

use super::{Interruption, Search};
use crate::reversi::engine::{Effort, kernel::Kernel};

/// Shallower nodes are too quick to be worth sharing.
pub const SHARED_DEPTH: u8 = 6;
pub const SHARED_EMPTIES: u8 = 14;
/// Well under a millisecond of work.
const NODES_PER_POLL: u64 = 4096;
const CLAIMS: usize = 1 << 10;

/// What the threads of one search have in common, besides the table.
pub struct SharedState<'a> {
    cancelled: &'a AtomicBool,
    deadline: Option<Instant>,
    pub finished: AtomicBool,
    /// The hashes of positions that are being searched. Empty for a lone thread.
    claims: Vec<AtomicU64>,
}

pub struct Claim<'a>(&'a AtomicU64, u64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        _ = self.0.compare_exchange(self.1, 0, Relaxed, Relaxed);
    }
}

impl<'a> SharedState<'a> {
    pub fn new(threads: usize, cancelled: &'a AtomicBool, deadline: Option<Instant>) -> Self {
        let claims = (0..if threads > 1 { CLAIMS } else { 0 }).map(|_| AtomicU64::new(0)).collect();
        Self { cancelled, deadline, finished: AtomicBool::new(false), claims }
    }

    pub(super) fn is_several(&self) -> bool {
        !self.claims.is_empty()
    }

    pub(super) fn is_busy_with(&self, key: u64) -> bool {
        self.claims[key as usize % CLAIMS].load(Relaxed) == key
    }

    pub(super) fn claim(&self, key: u64) -> Claim<'_> {
        let claim = &self.claims[key as usize % CLAIMS];
        claim.store(key, Relaxed);
        Claim(claim, key)
    }

    fn must_stop(&self) -> bool {
        self.cancelled.load(Relaxed)
            || self.finished.load(Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// A node on this thread's path, which another thread may settle first.
#[derive(Clone, Copy)]
pub struct OpenNode {
    pub key: u64,
    pub effort: Effort,
    pub alpha: i32,
    pub beta: i32,
}

impl<K: Kernel> Search<'_, K> {
    #[inline(always)]
    pub(super) fn poll(&mut self) -> Result<(), Interruption> {
        if self.nodes >= self.next_poll {
            self.next_poll = self.nodes + NODES_PER_POLL;
            if self.shared.must_stop() {
                return Err(Interruption::Stopped);
            }
            for (number, node) in self.open_nodes.iter().enumerate() {
                let known = self.table.find(node.key);
                if let Some(score) = known.and_then(|known| known.settles(node.effort, node.alpha, node.beta)) {
                    return Err(Interruption::Settled(number as u8, score as i16));
                }
            }
        }
        Ok(())
    }

    /// Returns the score of the node that is being left, if that is the one another thread settled.
    pub(super) fn close(&mut self, interruption: Option<Interruption>) -> Option<i32> {
        self.open_nodes.pop();
        match interruption {
            Some(Interruption::Settled(number, score)) if usize::from(number) == self.open_nodes.len() => {
                Some(score.into())
            }
            _ => None,
        }
    }
}
