//! A set of squares, and the legal moves and flips computed from such sets.

use serde::{Deserialize, Serialize};

use super::Square;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bitboard(pub(super) u64);

const NOT_COLUMN_A: u64 = 0xfefe_fefe_fefe_fefe;
const NOT_COLUMN_H: u64 = 0x7f7f_7f7f_7f7f_7f7f;

/// One step in each of the eight directions. The masks stop a line from wrapping round an edge.
const DIRECTIONS: [fn(u64) -> u64; 8] = [
    |bits| bits << 1 & NOT_COLUMN_A,
    |bits| bits >> 1 & NOT_COLUMN_H,
    |bits| bits << 8,
    |bits| bits >> 8,
    |bits| bits << 9 & NOT_COLUMN_A,
    |bits| bits >> 9 & NOT_COLUMN_H,
    |bits| bits << 7 & NOT_COLUMN_H,
    |bits| bits >> 7 & NOT_COLUMN_A,
];

/// The unbroken lines of `through` that lead away from `origins`.
fn lines(origins: u64, through: u64, step: fn(u64) -> u64) -> u64 {
    (0..6).fold(0, |line, _| line | step(line | origins) & through)
}

impl Bitboard {
    pub fn contains(self, square: Square) -> bool {
        self.0 >> square.0 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn squares(mut self) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || {
            let first = (!self.is_empty()).then(|| Square(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }

    /// The empty squares on which the owner of these discs would enclose a line.
    pub(super) fn moves(self, other: Self) -> Self {
        let ends = DIRECTIONS.iter().fold(0, |ends, &step| ends | step(lines(self.0, other.0, step)));
        Self(ends & !(self.0 | other.0))
    }

    /// Every disc of `other` that a disc on `square` encloses.
    pub(super) fn flips(self, other: Self, square: Square) -> Self {
        Self(DIRECTIONS.iter().fold(0, |flips, &step| {
            let line = lines(1 << square.0, other.0, step);
            if step(line) & self.0 == 0 { flips } else { flips | line }
        }))
    }
}
