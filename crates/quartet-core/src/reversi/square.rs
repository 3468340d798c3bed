//! A square, from `a1` at the top left to `h8`.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Square(pub(super) u8);

impl Square {
    /// Columns and rows count from 0.
    pub fn at(column: i32, row: i32) -> Option<Self> {
        ((0..8).contains(&column) && (0..8).contains(&row)).then(|| Self((row * 8 + column) as u8))
    }

    /// From `a1` along the rows.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..64).map(Self)
    }

    pub fn column(self) -> i32 {
        (self.0 % 8).into()
    }

    pub fn row(self) -> i32 {
        (self.0 / 8).into()
    }

    /// How many king's steps away `other` is.
    pub fn distance(self, other: Self) -> u32 {
        self.column().abs_diff(other.column()).max(self.row().abs_diff(other.row()))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % 8), self.row() + 1)
    }
}
