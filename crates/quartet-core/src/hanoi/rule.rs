//! Between which pegs a disc may move.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{IllegalMove, Peg, Transfer};
use crate::{Message, message, message::excerpt, text::plain};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Rule {
    #[default]
    Free,
    /// Only one peg to the right, and from the last to the first.
    Cyclic,
    /// Only to a neighbouring peg.
    Adjacent,
}

impl Rule {
    pub const ALL: [Self; 3] = [Self::Free, Self::Cyclic, Self::Adjacent];

    /// As a record spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Cyclic => "cyclic",
            Self::Adjacent => "adjacent",
        }
    }

    pub fn allows(self, Transfer { from, to }: Transfer, pegs: u8) -> bool {
        match self {
            Self::Free => from != to,
            Self::Cyclic => to.0 == (from.0 + 1) % pegs,
            Self::Adjacent => from.0.abs_diff(to.0) == 1,
        }
    }

    /// Putting a disc back is no move, so no rule forbids it.
    pub(super) fn check(self, transfer: Transfer, pegs: u8) -> Result<(), IllegalMove> {
        let from = transfer.from.number();
        if transfer.from == transfer.to || self.allows(transfer, pegs) {
            Ok(())
        } else if self == Self::Cyclic {
            Err(IllegalMove::NotCyclic { from, next: from % pegs + 1 })
        } else {
            Err(IllegalMove::NotAdjacent)
        }
    }

    /// On three pegs, the first move of a disc that takes the fewest from `from` to `to`.
    pub(super) fn hop(self, from: Peg, to: Peg) -> Transfer {
        let direct = Transfer { from, to };
        if self.allows(direct, 3) { direct } else { Transfer { from, to: from.spare(to) } }
    }
}

impl FromStr for Rule {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let text = plain(text);
        // Records have always been read with `.0` dropped from a value.
        let name = text.trim().trim_end_matches(".0");
        let rule = Self::ALL.into_iter().find(|rule| rule.name() == name);
        rule.ok_or_else(|| message!("hanoi-no-such-rule", rule = excerpt(name)))
    }
}
