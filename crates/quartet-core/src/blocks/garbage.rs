//! Dig's rows of garbage.

use super::{Stack, WIDTH};
use crate::rng::Rng;

/// The rest waits under the floor.
const MOST_IN_WELL: u32 = 10;

#[derive(Clone, Debug)]
pub struct Garbage {
    /// They are always the lowest rows.
    in_well: u32,
    waiting: u32,
    last_hole: Option<usize>,
    rng: Rng,
}

impl Garbage {
    pub fn new(rows: u32, seed: u64) -> Self {
        // Another stream than the dealer's, so that a seed deals the same pieces in every mode.
        Self { in_well: 0, waiting: rows, last_hole: None, rng: Rng::new(!seed) }
    }

    pub fn left(&self) -> u32 {
        self.in_well + self.waiting
    }

    pub fn in_well(&self) -> u32 {
        self.in_well
    }

    /// Records the rows that a piece cleared, and lets more rise unless that would cut a combo short.
    /// Returns how many rose.
    pub fn settle(&mut self, stack: &mut Stack, cleared: &[i32]) -> u32 {
        self.in_well -= cleared.iter().filter(|&&row| (row as u32) < self.in_well).count() as u32;
        if !cleared.is_empty() && self.in_well > 0 {
            return 0;
        }
        let room = (stack.terrain().height() - stack.terrain().top()) as u32;
        let rising = (MOST_IN_WELL - self.in_well).min(self.waiting).min(room);
        (0..rising).for_each(|_| stack.raise(self.next_hole()));
        (self.in_well, self.waiting) = (self.in_well + rising, self.waiting - rising);
        rising
    }

    /// Never under the one before.
    fn next_hole(&mut self) -> usize {
        let width = WIDTH as usize;
        let hole = match self.last_hole {
            Some(last) => (last + 1 + self.rng.below(width - 1)) % width,
            None => self.rng.below(width),
        };
        *self.last_hole.insert(hole)
    }
}
