//! The seven shapes.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    I,
    J,
    L,
    O,
    S,
    T,
    Z,
}

impl Kind {
    /// In the order that the dealer draws from, on which every record with a seed depends.
    pub const ALL: [Self; 7] = [Self::I, Self::J, Self::L, Self::O, Self::S, Self::T, Self::Z];

    pub fn letter(self) -> char {
        b"IJLOSTZ"[self as usize].into()
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter().eq_ignore_ascii_case(&letter))
    }

    /// The side of the box that the piece turns in.
    pub(super) const fn box_side(self) -> i32 {
        match self {
            Self::I => 4,
            Self::O => 2,
            _ => 3,
        }
    }

    /// The cells, flat side down, from the bottom left of the box.
    pub(super) const fn cells(self) -> [(i32, i32); 4] {
        match self {
            Self::I => [(0, 2), (1, 2), (2, 2), (3, 2)],
            Self::J => [(0, 1), (1, 1), (2, 1), (0, 2)],
            Self::L => [(0, 1), (1, 1), (2, 1), (2, 2)],
            Self::O => [(0, 0), (1, 0), (0, 1), (1, 1)],
            Self::S => [(0, 1), (1, 1), (1, 2), (2, 2)],
            Self::T => [(0, 1), (1, 1), (2, 1), (1, 2)],
            Self::Z => [(1, 1), (2, 1), (0, 2), (1, 2)],
        }
    }
}
