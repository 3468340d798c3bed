//! How a game of Reversi starts.

use serde_json::{Value, json};

use super::Position;
use crate::{Message, record, record::Fields};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub start: Position,
}

impl Setup {
    pub const CLASSIC: Self = Self { start: Position::START };
}

impl record::Setup for Setup {
    fn read(fields: &mut Fields) -> Result<Self, Message> {
        match fields.text("board")? {
            Some(board) => Ok(Self { start: board.parse()? }),
            None => Ok(Self::CLASSIC),
        }
    }

    fn write(&self) -> Value {
        if *self == Self::CLASSIC { json!({}) } else { json!({"board": self.start.to_string()}) }
    }
}
