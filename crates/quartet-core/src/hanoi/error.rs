//! Why a move is illegal.

use crate::{Message, message};

/// Pegs have the numbers that players use, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("there is no peg {peg} on a board of {pegs}")]
    NoSuchPeg { peg: u8, pegs: u8 },
    #[error("peg {peg} is empty")]
    EmptyPeg { peg: u8 },
    #[error("disc {disc} cannot go on disc {under}")]
    TooLarge { disc: u8, under: u8 },
    #[error("from peg {from} a disc can only go to peg {next}")]
    NotCyclic { from: u8, next: u8 },
    #[error("a disc can only go to a neighbouring peg")]
    NotAdjacent,
}

impl From<IllegalMove> for Message {
    fn from(error: IllegalMove) -> Self {
        match error {
            IllegalMove::NoSuchPeg { peg, pegs } => message!("hanoi-peg-off-board", peg = peg, pegs = pegs),
            IllegalMove::EmptyPeg { peg } => message!("hanoi-empty-peg", peg = peg),
            IllegalMove::TooLarge { disc, under } => message!("hanoi-too-large", disc = disc, under = under),
            IllegalMove::NotCyclic { from, next } => message!("hanoi-against-cyclic", from = from, next = next),
            IllegalMove::NotAdjacent => message!("hanoi-against-adjacent"),
        }
    }
}
