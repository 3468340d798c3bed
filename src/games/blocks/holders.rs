//! The keys, buttons and fingers that are down, and the strokes that wait for a tick.

use std::collections::VecDeque;

use bevy::prelude::*;
use quartet_core::blocks::{Key, Stroke};

use crate::common::input::KeySource;

/// What is holding each key down, in the order pressed. `X` and the up arrow may both be.
#[derive(Component, Default)]
pub struct Holders(pub Vec<Holding>);

pub struct Holding {
    holder: Holder,
    pub key: Key,
    /// For how long it has been down during a count-in.
    pub charge_ms: u16,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    Key(KeySource),
    Pointer,
    OtherFinger(u64),
}

impl Holders {
    pub fn press(&mut self, holder: Holder, key: Key) -> Stroke {
        self.0.retain(|held| held.holder != holder);
        self.0.push(Holding { holder, key, charge_ms: 0 });
        Stroke::Press(key)
    }

    pub fn release(&mut self, holder: Holder) -> Option<Stroke> {
        let Holding { key, .. } = self.0.remove(self.0.iter().position(|held| held.holder == holder)?);
        self.0.iter().all(|held| held.key != key).then_some(Stroke::Release(key))
    }
}

/// Strokes to be played before the next tick.
#[derive(Component, Default)]
pub struct Pending(pub VecDeque<Stroke>);
