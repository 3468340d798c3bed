//! When a piece that has touched down locks.

use super::Piece;

const DELAY_MS: u32 = 500;
const RESTARTS: u32 = 15;
/// Kicks can climb a shaft without ever touching down. No real spin needs this many.
const LIFTS: u32 = 2 * RESTARTS;

/// Everything but the lowest row starts afresh when the piece reaches a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LockTimer {
    lowest_row: i32,
    has_touched_down: bool,
    /// While the piece is on the ground.
    started_ms: Option<u32>,
    restarts_left: u32,
    lifts_left: u32,
}

impl LockTimer {
    pub fn new(piece: Piece) -> Self {
        let lowest_row = piece.lowest_row();
        Self { lowest_row, has_touched_down: false, started_ms: None, restarts_left: RESTARTS, lifts_left: LIFTS }
    }

    /// Whether a turn may still kick the piece upward.
    pub fn allows(&self, from: Piece, to: Piece) -> bool {
        self.lifts_left > 0 || !is_lift(from, to)
    }

    /// Records a shift or a turn that succeeded. [`Self::follow`] comes next.
    pub fn restart(&mut self, from: Piece, to: Piece) {
        self.lifts_left = self.lifts_left.saturating_sub(is_lift(from, to).into());
        self.restarts_left = self.restarts_left.saturating_sub(self.has_touched_down.into());
        self.started_ms = None;
    }

    /// Records where the piece is now.
    pub fn follow(&mut self, piece: Piece, is_grounded: bool, now_ms: u32) {
        if piece.lowest_row() < self.lowest_row {
            *self = Self::new(piece);
        }
        self.has_touched_down |= is_grounded;
        self.started_ms = is_grounded.then(|| self.started_ms.unwrap_or(now_ms));
    }

    /// From 0, in the air or just landed, to 1, when the piece locks.
    pub fn spent(&self, now_ms: u32) -> f32 {
        self.started_ms.map_or(0.0, |started| now_ms.saturating_sub(started).min(DELAY_MS) as f32 / DELAY_MS as f32)
    }

    pub fn is_up(&self, now_ms: u32) -> bool {
        self.started_ms.is_some_and(|started| self.restarts_left == 0 || now_ms >= started + DELAY_MS)
    }
}

fn is_lift(from: Piece, to: Piece) -> bool {
    let bottom = |piece: Piece| piece.turning_box().0.1;
    bottom(to) > bottom(from)
}
