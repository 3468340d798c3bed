//! A game played through the rules, with the passes that nobody wrote down.

use super::{GAME, outcome::Outcome};
use crate::{
    Message, message,
    message::excerpt,
    record::{Record, Setup as _, read_moves, refuse_move},
    reversi::{Ply, Position, Setup, Side},
};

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
                played => played.map(Self::new),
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

/// A legal game, ready to be written.
pub struct Played<'a> {
    record: &'a Record,
    pub start: Position,
    /// With every pass that a move follows, so the sides alternate.
    pub plies: Vec<(Side, Ply)>,
    pub end: Position,
}

impl<'a> Played<'a> {
    pub fn new(record: &'a Record) -> Result<Self, Message> {
        if ![GAME, "othello"].contains(&record.game.as_str()) {
            return Err(message!("exchange-only-reversi", game = excerpt(&record.game)));
        }
        let start = Setup::from_object(record.setup.clone())?.start;
        let (mut turn, mut due) = (Turn::new(start), start.to_move());
        let (mut plies, mut made) = (Vec::new(), 0);
        for ply in read_moves::<Ply>(&record.moves)? {
            let side = turn.position.to_move();
            turn = turn.play(ply).map_err(|cause| refuse_move(made, ply, cause))?;
            if ply != Ply::Pass {
                plies.extend((side != due).then_some((due, Ply::Pass)));
                plies.push((side, ply));
                (due, made) = (!side, made + 1);
            }
        }
        Ok(Self { record, start, plies, end: turn.position })
    }

    /// A text in `meta`, on one line.
    pub fn meta(&self, key: &str) -> Option<String> {
        let text = self.record.meta.get(key)?.as_str()?.replace(char::is_control, " ");
        Some(text.trim().to_owned()).filter(|text| !text.is_empty())
    }

    /// Black's and White's score: the board's once the game is over, otherwise what `meta` says.
    pub fn score(&self) -> Option<(u32, u32)> {
        if self.end.is_over() {
            return Some((self.end.score(Side::Black), self.end.score(Side::White)));
        }
        Outcome::read(&self.meta("result")?)?.score()
    }
}
