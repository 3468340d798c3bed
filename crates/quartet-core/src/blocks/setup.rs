//! How a game of Blocks starts.

use serde_json::{Value, json};

use super::{Kind, Rules, Stack};
use crate::{Message, message, message::excerpt, record, record::Fields, text::plain};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: &'static Rules,
    pub seed: u64,
    /// Dealt before chance starts.
    pub queue: Vec<Kind>,
    pub stack: Stack,
}

impl Setup {
    pub fn classic(seed: u64) -> Self {
        let rules = &Rules::CLASSIC;
        Self { rules, seed, queue: Vec::new(), stack: Stack::empty(rules.height) }
    }
}

impl record::Setup for Setup {
    fn read(fields: &mut Fields) -> Result<Self, Message> {
        let rules = &Rules::CLASSIC;
        fields.only("mode", rules.mode)?;
        let piece = |letter: char| {
            Kind::from_letter(letter)
                .ok_or_else(|| message!("blocks-no-such-piece", letter = excerpt(&letter.to_string())))
        };
        let queue = plain(&fields.text("queue")?.unwrap_or_default());
        Ok(Self {
            rules,
            seed: fields.number("seed", 0..=u64::MAX)?.unwrap_or(0),
            queue: queue.chars().filter(|c| !c.is_whitespace()).map(piece).collect::<Result<_, _>>()?,
            stack: Stack::read(&fields.lines("board")?.unwrap_or_default(), rules.height)?,
        })
    }

    fn write(&self) -> Value {
        let queue: String = self.queue.iter().map(|kind| kind.letter()).collect();
        json!({"mode": self.rules.mode, "seed": self.seed, "queue": queue, "board": self.stack.lines()})
    }
}
