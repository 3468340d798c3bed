//! Which piece comes next.

use std::collections::VecDeque;

use super::Kind;
use crate::chance::Chance;

/// Deals a fixed queue, and then draws each piece uniformly from the seven.
#[derive(Clone, Debug)]
pub struct Dealer {
    queue: VecDeque<Kind>,
    chance: Chance,
}

impl Dealer {
    pub fn new(queue: &[Kind], seed: u64) -> Self {
        Self { queue: queue.iter().copied().collect(), chance: Chance::new(seed) }
    }

    pub fn deal(&mut self) -> Kind {
        self.queue.pop_front().unwrap_or_else(|| Kind::ALL[self.chance.below(Kind::ALL.len())])
    }
}
