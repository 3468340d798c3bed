//! A move: a square's name, or a pass.

use std::fmt;

use super::Square;
use crate::{Message, message, record::Notation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ply {
    Place(Square),
    Pass,
}

impl Ply {
    pub fn square(self) -> Option<Square> {
        if let Self::Place(square) = self { Some(square) } else { None }
    }
}

impl Notation for Ply {
    fn read(text: &str) -> Result<(Self, &str), Message> {
        if let Some(rest) = ["pass", "pa", "ps", "--"].iter().find_map(|pass| text.strip_prefix(pass)) {
            return Ok((Self::Pass, rest));
        }
        if let [column, row, rest @ ..] = text.as_bytes()
            && !rest.first().is_some_and(u8::is_ascii_digit)
            && let Some(square) = Square::at(i32::from(*column) - 'a' as i32, i32::from(*row) - '1' as i32)
        {
            return Ok((Self::Place(square), &text[2..]));
        }
        Err(message!("reversi-move-spelling"))
    }

    fn weight(self) -> usize {
        usize::from(self != Self::Pass)
    }
}

impl fmt::Display for Ply {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Place(square) => square.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}
