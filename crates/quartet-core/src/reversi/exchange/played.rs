//! A game played through the rules, with the passes that nobody wrote down.

use super::{GAME, outcome::Outcome};
use crate::{
    Message, message,
    message::excerpt,
    record::{Record, Setup as _},
    reversi::{Line, Ply, Position, Setup, Side},
    text::is_line_break,
};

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
        let (line, end) = Line::of(record)?;
        let (mut plies, mut due) = (Vec::new(), start.to_move());
        for (side, square) in line.0.into_iter().map(|(position, square)| (position.to_move(), square)) {
            plies.extend((side != due).then_some((due, Ply::Pass)));
            plies.push((side, Ply::Place(square)));
            due = !side;
        }
        Ok(Self { record, start, plies, end: end.past_forced_pass() })
    }

    /// A text in `meta`, on one line.
    pub fn meta(&self, key: &str) -> Option<String> {
        let text = self.record.meta.get(key)?.as_str()?.replace(|c: char| c.is_control() || is_line_break(c), " ");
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
