//! A peg.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Peg(u8);

impl Peg {
    pub const ALL: [Self; 3] = [Self(0), Self(1), Self(2)];
    pub const START: Self = Self(0);
    pub const GOAL: Self = Self(2);

    /// The peg that players call `number`, counting from 1.
    pub fn numbered(number: u8) -> Option<Self> {
        (1..=3).contains(&number).then(|| Self(number - 1))
    }

    pub fn number(self) -> u8 {
        self.0 + 1
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The peg that is neither this one nor `other`.
    pub(super) fn spare(self, other: Self) -> Self {
        Self(3 - self.0 - other.0)
    }
}
