//! How a Fifteen puzzle starts.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::Board;
use crate::{Message, message, record, record::Fields, rng::Rng};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub start: Board,
    /// The descending start, on which a click moves one tile and never a run.
    pub classic: bool,
}

impl Setup {
    pub const CLASSIC_SIDES: RangeInclusive<u8> = 3..=9;
    pub const SHUFFLED_SIDES: RangeInclusive<u8> = 2..=10;

    pub fn classic(side: u8) -> Self {
        Self { start: Board::descending(side), classic: true }
    }

    pub fn shuffled(side: u8, seed: u64) -> Self {
        Self::shuffled_oblong(side, side, seed)
    }

    pub fn shuffled_oblong(width: u8, height: u8, seed: u64) -> Self {
        Self { start: Board::shuffled_oblong(width, height, &mut Rng::new(seed)), classic: false }
    }
}

impl record::Setup for Setup {
    fn read(fields: &mut Fields) -> Result<Self, Message> {
        let classic = fields.number("classic", Self::CLASSIC_SIDES)?.map(Self::classic);
        let board = fields.text("board")?.map(|board| board.parse()).transpose()?;
        match (classic, board) {
            (Some(classic), Some(board)) if classic.start != board => {
                Err(message!("fields-disagree", first = "classic", second = "board"))
            }
            (Some(classic), _) => Ok(classic),
            (None, Some(start)) => Ok(Self { start, classic: false }),
            (None, None) => Err(message!("fifteen-no-start")),
        }
    }

    fn write(&self) -> Value {
        if self.classic { json!({"classic": self.start.width()}) } else { json!({"board": self.start.to_string()}) }
    }
}
