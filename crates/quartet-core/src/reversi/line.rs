//! A game's moves, each with the position in which it was made.

use super::{Ply, Position, Setup, Square, turn::Turn};
use crate::{
    Message,
    record::{Record, Setup as _, read_moves, refuse_move},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line(pub Vec<(Position, Square)>);

impl Line {
    /// A record's moves without its passes, and the position after them.
    pub fn of(record: &Record) -> Result<(Self, Position), Message> {
        let start = Setup::from_object(record.setup.clone())?.start;
        let (mut turn, mut line) = (Turn::new(start), Vec::new());
        for ply in read_moves(&record.moves)? {
            let before = turn.position;
            turn = turn.play(ply).map_err(|cause| refuse_move(line.len(), ply, cause))?;
            if let Ply::Place(square) = ply {
                line.push((before, square));
            }
        }
        // A pass that is due has not been made yet, unless the record says so.
        Ok((Self(line), if turn.passed { turn.position.pass() } else { turn.position }))
    }

    pub fn squares(&self) -> Vec<Square> {
        self.0.iter().map(|&(_, square)| square).collect()
    }

    pub fn last_square(&self) -> Option<Square> {
        self.0.last().map(|&(_, square)| square)
    }
}
