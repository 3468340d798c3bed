//! The starting position that `AB`, `AW`, `AE` and `PL` describe.

use crate::reversi::{Position, Side, Square};

pub struct Setup {
    /// The discs, put on an empty board.
    alone: Position,
    /// The same discs, put on the usual start.
    added: Position,
    has_discs: bool,
    pub to_move: Option<Side>,
}

impl Setup {
    pub fn new() -> Self {
        Self { alone: Position::EMPTY, added: Position::START, has_discs: false, to_move: None }
    }

    pub fn put(&mut self, square: Square, disc: Option<Side>) {
        self.alone = self.alone.with_disc(square, disc);
        self.added = self.added.with_disc(square, disc);
        self.has_discs = true;
    }

    /// None if the file sets nothing up.
    pub fn position(&self, first_mover: Side) -> Option<Position> {
        if !self.has_discs && self.to_move.is_none() {
            return None;
        }
        // Most files list every disc. Some list only a handicap, on which alone nobody could move.
        let position = if self.alone.is_over() { self.added } else { self.alone };
        Some(if position.to_move() == self.to_move.unwrap_or(first_mover) { position } else { position.pass() })
    }
}
