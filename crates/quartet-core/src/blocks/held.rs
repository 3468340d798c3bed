//! The keys that are down, and when each repeats.

use super::{Key, Rules};

/// In the order pressed, each with the game time of its next repeat.
#[derive(Clone, Debug, Default)]
pub struct Held(Vec<(Key, u32)>);

impl Held {
    pub fn press(&mut self, key: Key, now_ms: u32, rules: &Rules) {
        self.release(key);
        let delay = if key == Key::Soft { rules.soft_repeat_ms } else { rules.shift_delay_ms };
        self.0.push((key, now_ms + delay));
    }

    /// Returns whether the key was down.
    pub fn release(&mut self, key: Key) -> bool {
        let index = self.0.iter().position(|&(held, _)| held == key);
        index.map(|index| self.0.remove(index)).is_some()
    }

    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.0.iter().map(|&(key, _)| key)
    }

    /// The shift that repeats now. The newer direction wins, and the older keeps its charge.
    pub fn repeat_shift(&mut self, now_ms: u32, rules: &Rules) -> Option<Key> {
        let (key, due) = self.0.iter_mut().rfind(|(key, _)| matches!(key, Key::Left | Key::Right))?;
        (*due <= now_ms).then(|| {
            *due = now_ms + rules.shift_repeat_ms;
            *key
        })
    }

    /// The soft drop, if it repeats now.
    pub fn repeat_soft(&mut self, now_ms: u32, rules: &Rules) -> Option<Key> {
        let (key, due) = self.0.iter_mut().find(|(key, due)| *key == Key::Soft && *due <= now_ms)?;
        // Counting from when it was due keeps the rate exact between ticks.
        *due += rules.soft_repeat_ms;
        Some(*key)
    }
}
