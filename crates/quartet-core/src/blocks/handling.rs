//! How the keys feel. It is part of a game's set-up, so a record replays the same for every viewer.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use crate::{Message, record::Fields};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    /// How long a shift is held before it repeats.
    pub das_ms: u32,
    /// From one repeat to the next, or 0 to go all the way at once.
    pub arr_ms: u32,
    /// How many times faster than the fall the soft drop is, or 0 to go all the way at once.
    pub soft_factor: u32,
    /// How long repeats wait after a turn or a new piece.
    pub das_cut_ms: u32,
    /// Whether a turn that is held as a piece appears applies at once.
    pub initial_turn: bool,
    pub initial_hold: bool,
}

impl Default for Handling {
    fn default() -> Self {
        Self { das_ms: 168, arr_ms: 32, soft_factor: 20, das_cut_ms: 0, initial_turn: false, initial_hold: false }
    }
}

impl Handling {
    const DELAYS_MS: RangeInclusive<u32> = 0..=500;
    const SOFT_FACTORS: RangeInclusive<u32> = 0..=100;

    pub fn read(fields: &mut Fields) -> Result<Self, Message> {
        let usual = Self::default();
        Ok(Self {
            das_ms: fields.number("das", Self::DELAYS_MS)?.unwrap_or(usual.das_ms),
            arr_ms: fields.number("arr", Self::DELAYS_MS)?.unwrap_or(usual.arr_ms),
            soft_factor: fields.number("sdf", Self::SOFT_FACTORS)?.unwrap_or(usual.soft_factor),
            das_cut_ms: fields.number("dcd", Self::DELAYS_MS)?.unwrap_or(usual.das_cut_ms),
            initial_turn: fields.flag("irs")?.unwrap_or(usual.initial_turn),
            initial_hold: fields.flag("ihs")?.unwrap_or(usual.initial_hold),
        })
    }

    pub fn write(self) -> [(&'static str, Value); 6] {
        [
            ("das", json!(self.das_ms)),
            ("arr", json!(self.arr_ms)),
            ("sdf", json!(self.soft_factor)),
            ("dcd", json!(self.das_cut_ms)),
            ("irs", json!(self.initial_turn)),
            ("ihs", json!(self.initial_hold)),
        ]
    }
}
