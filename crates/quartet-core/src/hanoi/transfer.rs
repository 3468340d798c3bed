//! A move, written `FROM-TO`.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Peg;
use crate::{Message, message, message::excerpt, record::Notation, text::split_digits};

/// It goes to a worker as one number, 13 for `1-3`, because a review sends up to a million each way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Transfer {
    pub from: Peg,
    pub to: Peg,
}

impl Notation for Transfer {
    fn read(text: &str) -> Result<(Self, &str), Message> {
        let (from, rest) = split_digits(text);
        let arrow = ["->", "-", "→", ">"].iter().find_map(|arrow| rest.trim_start().strip_prefix(arrow));
        let (to, rest) = split_digits(arrow.unwrap_or_default().trim_start());
        if from.is_empty() || to.is_empty() {
            return Err(message!("hanoi-move-spelling"));
        }
        let peg = |digits: &str| {
            let peg = digits.parse().ok().and_then(Peg::numbered);
            peg.ok_or_else(|| message!("hanoi-no-such-peg", peg = excerpt(digits)))
        };
        Ok((Self { from: peg(from)?, to: peg(to)? }, rest))
    }
}

impl fmt::Display for Transfer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.from.number(), self.to.number())
    }
}

impl From<Transfer> for u8 {
    fn from(Transfer { from, to }: Transfer) -> Self {
        10 * from.number() + to.number()
    }
}

impl TryFrom<u8> for Transfer {
    type Error = &'static str;

    fn try_from(digits: u8) -> Result<Self, Self::Error> {
        let (from, to) = Peg::numbered(digits / 10).zip(Peg::numbered(digits % 10)).ok_or("not two pegs")?;
        Ok(Self { from, to })
    }
}
