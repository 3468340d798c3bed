//! A move: where the tiles go (`U`, `R3`), or a tile's number.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Message, limits, message, record::Notation, text::split_digits};

/// Where a tile goes. The blank goes the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// Columns to the right and rows down.
    pub fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }

    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    pub fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }
}

/// A run of tiles that moves one place towards the blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub direction: Direction,
    pub tiles: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Slide(Slide),
    /// The tile with this number, which must touch the blank.
    Tile(u16),
}

impl Notation for Move {
    fn read(text: &str) -> Result<(Self, &str), Message> {
        let spelling = || message!("fifteen-move-spelling");
        let starts = |direction: &Direction| text.starts_with(direction.letter().to_ascii_lowercase());
        let Some(direction) = Direction::ALL.into_iter().find(starts) else {
            let (digits, rest) = split_digits(text);
            return Ok((Self::Tile(digits.parse().map_err(|_| spelling())?), rest));
        };
        let (digits, rest) = split_digits(&text[1..]);
        let tiles = if digits.is_empty() { Some(1) } else { digits.parse().ok() };
        let longest = *limits::FIFTEEN_SIDE.end() - 1;
        let tiles = tiles.filter(|tiles| (1..=longest).contains(tiles));
        let tiles = tiles.ok_or_else(|| message!("fifteen-run-length", most = longest))?;
        Ok((Self::Slide(Slide { direction, tiles }), rest))
    }

    fn weight(self) -> usize {
        match self {
            Self::Slide(slide) => slide.tiles.into(),
            Self::Tile(_) => 1,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Slide(Slide { direction, tiles: 1 }) => write!(f, "{}", direction.letter()),
            Self::Slide(Slide { direction, tiles }) => write!(f, "{}{tiles}", direction.letter()),
            Self::Tile(number) => write!(f, "{number}"),
        }
    }
}
