//! How much input is accepted. `docs/records.md` states the same figures.

use std::ops::RangeInclusive;

pub const FILE_MIB: usize = 32;
pub const FILE_BYTES: usize = FILE_MIB << 20;
/// Moves in one game: single discs, single tiles or key events.
pub const MOVES: usize = 1_000_000;
/// Game time of a real-time game.
pub const GAME_HOURS: u32 = 24;
pub const GAME_MS: u32 = GAME_HOURS * 3_600_000;
pub const HANOI_DISCS: RangeInclusive<u8> = 1..=24;
pub const FIFTEEN_SIDE: RangeInclusive<u8> = 2..=16;
