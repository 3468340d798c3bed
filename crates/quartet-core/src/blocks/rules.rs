//! A mode's rules, as data that the systems read.

use super::Key;

#[derive(Debug, PartialEq, Eq)]
pub struct Rules {
    /// The record's `mode`.
    pub mode: &'static str,
    /// Rows from the floor to the closed top.
    pub height: i32,
    /// The row of a new piece's flat side.
    pub start_row: i32,
    pub fall_ms: u32,
    /// The keys that do anything.
    pub keys: &'static [Key],
    /// The offsets that a turn tries, in order.
    pub kicks: &'static [(i32, i32)],
    /// How long a shift is held before it repeats.
    pub shift_delay_ms: u32,
    pub shift_repeat_ms: u32,
    pub soft_repeat_ms: u32,
}

impl Rules {
    pub const CLASSIC: Self = Self {
        mode: "classic",
        height: 21,
        start_row: 19,
        fall_ms: 1000,
        keys: &[Key::Left, Key::Right, Key::Soft, Key::Clockwise],
        kicks: &[(0, 0)],
        shift_delay_ms: 168,
        shift_repeat_ms: 32,
        soft_repeat_ms: 50,
    };
}
