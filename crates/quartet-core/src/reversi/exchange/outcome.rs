//! The result that a file states, and whether a finished board bears it out.

use std::cmp::Ordering;

use crate::{
    reversi::{Position, Side},
    text::plain,
};

#[derive(Clone, Copy)]
pub enum Outcome {
    /// Black's discs, then White's.
    Discs(u32, u32),
    /// Black's discs alone.
    BlackDiscs(u32),
    /// Black's discs less White's.
    Lead(i32),
    /// How Black's discs compare with White's.
    Winner(Ordering),
}

impl Outcome {
    /// Reads `33-31`, `1-0` or `1/2-1/2`, with Black first.
    pub fn read(text: &str) -> Option<Self> {
        let text = plain(text).replace(' ', "").replace('⁄', "/");
        Some(match text.split_once(['-', ':'])? {
            ("1", "0") => Self::Winner(Ordering::Greater),
            ("0", "1") => Self::Winner(Ordering::Less),
            ("1/2", "1/2") => Self::Winner(Ordering::Equal),
            (black, white) => Self::Discs(black.parse::<u8>().ok()?.into(), white.parse::<u8>().ok()?.into()),
        })
    }

    /// Files differ on whether the empty squares go to the winner, so either count will do.
    pub fn fits(self, end: Position) -> bool {
        let counts = [Side::Black, Side::White].map(|side| [end.discs(side).len(), end.score(side)]);
        counts[0].into_iter().zip(counts[1]).any(|(black, white)| match self {
            Self::Discs(first, second) => (first, second) == (black, white),
            Self::BlackDiscs(discs) => discs == black,
            Self::Lead(lead) => lead == black as i32 - white as i32,
            Self::Winner(order) => order == black.cmp(&white),
        })
    }

    /// Black's and White's score, if this says that much.
    pub fn score(self) -> Option<(u32, u32)> {
        match self {
            Self::Discs(black, white) if (1..=64).contains(&(black + white)) => Some((black, white)),
            Self::BlackDiscs(black @ 0..=64) => Some((black, 64 - black)),
            Self::Lead(lead @ -64..=64) if lead % 2 == 0 => Some(((32 + lead / 2) as u32, (32 - lead / 2) as u32)),
            _ => None,
        }
    }
}
