//! Why a move is illegal.

use super::{Side, Square};
use crate::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("{square} is taken")]
    Taken { square: Square },
    #[error("{side:?} flips nothing on {square}")]
    NoFlips { square: Square, side: Side },
}

impl From<IllegalMove> for Message {
    fn from(error: IllegalMove) -> Self {
        match error {
            IllegalMove::Taken { square } => message!("reversi-taken", square = square.to_string()),
            IllegalMove::NoFlips { square, side } => {
                message!("reversi-encloses-nothing", square = square.to_string(), side = side.key())
            }
        }
    }
}
