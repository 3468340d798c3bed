//! Random numbers that are the same on every platform and in every release.

use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// A ChaCha8 stream whose key is the seed, little-endian, followed by zeros.
#[derive(Clone, Debug)]
pub struct Rng(ChaCha8Rng);

impl Rng {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A uniform number below `bound`. Written out because `rand` may change its own method.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        let unbiased = (1 << 32) / bound * bound;
        loop {
            let word = u64::from(self.0.next_u32());
            if word < unbiased {
                return (word % bound) as usize;
            }
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
