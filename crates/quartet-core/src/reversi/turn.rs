//! The rules for a written game, in which a forced pass may be spelled out or left out.

use super::{Ply, Position};
use crate::{Message, message};

/// A position in which any forced pass has been made.
#[derive(Clone, Copy)]
pub struct Turn {
    pub position: Position,
    /// Whether a forced pass led here, which a file may still spell out.
    pub passed: bool,
}

impl Turn {
    pub fn new(position: Position) -> Self {
        let passed = position.must_pass();
        Self { position: if passed { position.pass() } else { position }, passed }
    }

    pub fn play(self, ply: Ply) -> Result<Self, Message> {
        match ply {
            Ply::Place(square) => match self.position.play(square) {
                Err(_) if self.position.is_over() => Err(message!("move-after-end")),
                played => Ok(Self::new(played?)),
            },
            Ply::Pass if self.passed || self.position.is_over() => Ok(Self { passed: false, ..self }),
            Ply::Pass => Err(message!("reversi-cannot-pass", side = self.position.to_move().key())),
        }
    }

    /// How many of `plies` can be played from here.
    pub fn reach(self, plies: &[Ply]) -> usize {
        let step = |turn: &mut Self, &ply| turn.play(ply).ok().map(|next| *turn = next);
        plies.iter().scan(self, step).count()
    }
}
