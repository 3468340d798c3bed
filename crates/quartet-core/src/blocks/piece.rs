//! A piece somewhere in the well.

use super::{Kind, WIDTH};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub kind: Kind,
    /// Clockwise quarter turns from flat side down.
    turns: u8,
    /// The bottom left of its box.
    corner: (i32, i32),
}

impl Piece {
    /// A new piece: in the middle, flat side down on `row`.
    pub fn new(kind: Kind, row: i32) -> Self {
        let flat_side = kind.cells()[0].1;
        Self { kind, turns: 0, corner: ((WIDTH - kind.box_side()) / 2, row - flat_side) }
    }

    pub fn cells(self) -> [(i32, i32); 4] {
        let last = self.kind.box_side() - 1;
        self.kind.cells().map(|cell| {
            let (x, y) = (0..self.turns).fold(cell, |(x, y), _| (y, last - x));
            (self.corner.0 + x, self.corner.1 + y)
        })
    }

    /// The bottom left and the side of the box that it turns in.
    pub fn turning_box(self) -> ((i32, i32), i32) {
        (self.corner, self.kind.box_side())
    }

    pub fn shift(self, right: i32, up: i32) -> Self {
        Self { corner: (self.corner.0 + right, self.corner.1 + up), ..self }
    }

    pub fn turn(self, clockwise_quarters: u8) -> Self {
        Self { turns: (self.turns + clockwise_quarters) % 4, ..self }
    }
}
