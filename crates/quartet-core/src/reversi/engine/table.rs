//! The transposition table, which threads share without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{Effort, INFINITY};

pub const NO_SQUARE: u32 = 64;

/// What a search found out about a position.
#[derive(Clone, Copy)]
pub struct Entry {
    pub lower: i32,
    pub upper: i32,
    pub effort: Effort,
    pub best: u32,
}

/// The key is stored xor the data, so a slot that two threads wrote at once matches nothing.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

#[derive(Default)]
#[repr(align(64))]
pub struct Bucket([Slot; 4]);

pub struct Table {
    buckets: Vec<Bucket>,
    /// Counts searches. What an earlier one stored is replaced first.
    age: u8,
}

impl Entry {
    /// The bound that answers a search of this window, if there is one.
    #[inline(always)]
    pub fn settles(self, effort: Effort, alpha: i32, beta: i32) -> Option<i32> {
        if !self.effort.covers(effort) {
            None
        } else if self.lower >= beta || self.lower == self.upper {
            Some(self.lower)
        } else {
            (self.upper <= alpha).then_some(self.upper)
        }
    }

    /// The top three bytes are the age, the depth and the caution, so they compare as an entry's worth.
    #[inline(always)]
    fn pack(self, age: u8) -> u64 {
        let ([a, b], [c, d]) = ((self.lower as i16).to_le_bytes(), (self.upper as i16).to_le_bytes());
        u64::from_le_bytes([a, b, c, d, self.best as u8, self.effort.caution, self.effort.depth, age])
    }

    #[inline(always)]
    fn unpack(data: u64) -> Self {
        let [a, b, c, d, best, caution, depth, _] = data.to_le_bytes();
        let (lower, upper) = (i16::from_le_bytes([a, b]).into(), i16::from_le_bytes([c, d]).into());
        Self { lower, upper, effort: Effort { depth, caution }, best: best.into() }
    }
}

impl Slot {
    #[inline(always)]
    fn read(&self, key: u64) -> Option<Entry> {
        let data = self.data.load(Relaxed);
        (self.check.load(Relaxed) ^ data == key).then(|| Entry::unpack(data))
    }
}

impl Table {
    pub fn new(kibibytes: usize) -> Self {
        Self { buckets: (0..kibibytes.max(1) * 16).map(|_| Bucket::default()).collect(), age: 1 }
    }

    pub fn begin_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    pub fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[(((key >> 32) * self.buckets.len() as u64) >> 32) as usize]
    }

    #[inline(always)]
    pub fn find(&self, key: u64) -> Option<Entry> {
        self.bucket(key).0.iter().find_map(|slot| slot.read(key))
    }

    /// Stores the score that a search of the window from `alpha` to `beta` returned.
    #[inline(always)]
    pub fn store(&self, key: u64, effort: Effort, (alpha, beta): (i32, i32), score: i32, best: u32) {
        let lower = if score > alpha { score } else { -INFINITY };
        let upper = if score < beta { score } else { INFINITY };
        let mut entry = Entry { lower, upper, effort, best: if score > alpha { best } else { NO_SQUARE } };

        let slots = &self.bucket(key).0;
        let slot = match slots.iter().find_map(|slot| Some((slot, slot.read(key)?))) {
            Some((slot, old)) => {
                if old.effort > effort {
                    entry = old;
                } else if old.effort == effort && old.lower <= upper && lower <= old.upper {
                    (entry.lower, entry.upper) = (lower.max(old.lower), upper.min(old.upper));
                }
                if entry.best == NO_SQUARE {
                    entry.best = old.best;
                }
                slot
            }
            None => {
                let worth = |slot: &&Slot| {
                    let data = slot.data.load(Relaxed);
                    u32::from((data >> 56) as u8 == self.age) << 16 | (data >> 40) as u32 & 0xffff
                };
                slots.iter().min_by_key(worth).expect("four slots")
            }
        };
        let data = entry.pack(self.age);
        slot.check.store(key ^ data, Relaxed);
        slot.data.store(data, Relaxed);
    }
}
