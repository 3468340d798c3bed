//! Zobrist hashing: a board's hash is the exclusive or of its tiles' keys.

/// Spreads a tile and its cell over 64 bits, as SplitMix64 does.
pub fn key(tile: u8, cell: usize) -> u64 {
    let bits = (u64::from(tile) << 8 | cell as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
