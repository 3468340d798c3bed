//! How a game of Hanoi starts.

use serde_json::{Value, json};

use super::Position;
use crate::{Message, limits, message, record, record::Fields};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub start: Position,
}

impl Setup {
    pub const CLASSIC_DISCS: u8 = 3;

    pub fn tower(discs: u8) -> Self {
        Self { start: Position::tower(discs) }
    }

    pub fn is_tower(self) -> bool {
        self == Self::tower(self.start.discs())
    }
}

impl record::Setup for Setup {
    fn read(fields: &mut Fields) -> Result<Self, Message> {
        fields.only("pegs", "3")?;
        fields.only("rule", "free")?;
        let discs = fields.number("discs", limits::HANOI_DISCS)?;
        let start = match fields.text("board")? {
            Some(board) => board.parse()?,
            None => Position::tower(discs.unwrap_or(Self::CLASSIC_DISCS)),
        };
        if discs.is_some_and(|discs| discs != start.discs()) {
            return Err(message!("fields-disagree", first = "discs", second = "board"));
        }
        if let Some(goal) = fields.text("goal")? {
            let goal: Position = goal.parse()?;
            if !goal.is_solved() || goal.discs() != start.discs() {
                return Err(message!("hanoi-goal-unsupported"));
            }
        }
        Ok(Self { start })
    }

    fn write(&self) -> Value {
        if self.is_tower() {
            json!({"discs": self.start.discs(), "pegs": 3, "rule": "free"})
        } else {
            json!({"board": self.start.to_string(), "pegs": 3, "rule": "free"})
        }
    }
}
