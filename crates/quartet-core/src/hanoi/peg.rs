//! A peg.

use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Peg(pub(super) u8);

impl Peg {
    /// How many pegs a board may have.
    pub const COUNTS: RangeInclusive<u8> = 3..=5;
    pub const START: Self = Self(0);
    pub(super) const MOST: usize = *Self::COUNTS.end() as usize;

    /// The peg that players call `number`, counting from 1, if any board has it.
    pub fn numbered(number: u8) -> Option<Self> {
        (1..=*Self::COUNTS.end()).contains(&number).then(|| Self(number - 1))
    }

    pub fn number(self) -> u8 {
        self.0 + 1
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Of three pegs, the one that is neither this one nor `other`.
    pub(super) fn spare(self, other: Self) -> Self {
        Self(3 - self.0 - other.0)
    }
}
