//! Finds a place that is being built for a T-spin double.

use super::evaluation::Heights;
use crate::blocks::{Kind, Piece, Terrain};

/// A notch under a roof on one side, open on the other, that a T turns into with its point down.
pub struct Slot {
    pub piece: Piece,
    /// How many of its two rows the T would fill.
    pub lines: usize,
}

/// The slot that would clear most.
pub fn best_slot(terrain: &Terrain, heights: &Heights) -> Option<Slot> {
    let columns = terrain.columns();
    let mut best: Option<Slot> = None;
    for x in 1..columns.len() - 1 {
        let (open, roofed) = if heights[x - 1] < heights[x + 1] { (x - 1, x + 1) } else { (x + 1, x - 1) };
        let point = heights[open] - 1;
        if heights[x] > point || columns[roofed] >> point & 0b111 != 0b101 {
            continue;
        }
        let upright = Piece::new(Kind::T, point + 1);
        let piece = upright.turn(2).shift(x as i32 - 1 - upright.turning_box().0.0, 0);
        let mut filled = *terrain;
        filled.lock(piece);
        let lines = (filled.full_rows() >> point & 0b11).count_ones() as usize;
        if best.as_ref().is_none_or(|best| lines > best.lines) {
            best = Some(Slot { piece, lines });
        }
    }
    best
}
