//! One step of the row-by-row method, and the words for it.

use crate::{Message, fifteen::Direction, message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub kind: StepKind,
    /// The single-tile moves that complete the step. There is at least one.
    pub moves: Vec<Direction>,
}

/// A tile, and the column and row where the step leaves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub tile: u8,
    pub place: (i32, i32),
}

/// Two tiles that can only go home together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pair {
    /// The last two of a row.
    RowEnd,
    /// A column of the last two rows.
    Column,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    BringHome(Target),
    /// The first of a pair waits in the home of the second.
    Park(Pair, Target),
    /// One of a pair stands in the other's home, with the other behind it.
    LineUp(Pair, [Target; 2]),
    TurnIn(Pair, [Target; 2]),
    LastSquare([Target; 3]),
}

impl StepKind {
    pub fn targets(&self) -> &[Target] {
        match self {
            Self::BringHome(target) | Self::Park(_, target) => std::slice::from_ref(target),
            Self::LineUp(_, targets) | Self::TurnIn(_, targets) => targets,
            Self::LastSquare(targets) => targets,
        }
    }

    pub fn heading(&self) -> Message {
        match *self {
            Self::BringHome(target) => message!("fifteen-teach-home", tile = target.tile),
            Self::Park(_, target) => message!("fifteen-teach-park", tile = target.tile),
            Self::LineUp(_, [a, b]) => message!("fifteen-teach-line-up", first = a.tile, second = b.tile),
            Self::TurnIn(_, [a, b]) => message!("fifteen-teach-turn-in", first = a.tile, second = b.tile),
            Self::LastSquare(_) => message!("fifteen-teach-last-square"),
        }
    }

    pub fn explanation(&self) -> Message {
        match self {
            Self::BringHome(_) => message!("fifteen-teach-home-how"),
            Self::Park(Pair::RowEnd, _) => message!("fifteen-teach-park-row"),
            Self::Park(Pair::Column, _) => message!("fifteen-teach-park-column"),
            Self::LineUp(Pair::RowEnd, _) => message!("fifteen-teach-line-up-row"),
            Self::LineUp(Pair::Column, _) => message!("fifteen-teach-line-up-column"),
            Self::TurnIn(Pair::RowEnd, _) => message!("fifteen-teach-turn-in-row"),
            Self::TurnIn(Pair::Column, _) => message!("fifteen-teach-turn-in-column"),
            Self::LastSquare(_) => message!("fifteen-teach-last-square-how"),
        }
    }
}
