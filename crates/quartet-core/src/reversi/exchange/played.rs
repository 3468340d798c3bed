//! A game played through the rules, with the passes that nobody wrote down.

use super::{GAME, META_IMPOSED, XOT_MOVES, outcome::Outcome};
use crate::{
    Message, message,
    message::excerpt,
    record::Record,
    reversi::{Ply, Position, Side, Variations},
    text::is_line_break,
};

/// A legal game, ready to be written.
pub struct Played<'a> {
    record: &'a Record,
    pub start: Position,
    /// With every pass that a move follows, so the sides alternate.
    pub plies: Vec<(Side, Ply)>,
    pub end: Position,
    pub tree: Variations,
}

impl<'a> Played<'a> {
    pub fn new(record: &'a Record) -> Result<Self, Message> {
        if ![GAME, "othello"].contains(&record.game.as_str()) {
            return Err(message!("exchange-only-reversi", game = excerpt(&record.game)));
        }
        let tree = Variations::of(record)?;
        let (mut plies, mut due, positions) = (Vec::new(), tree.start.to_move(), tree.positions(tree.main_line()));
        for (side, &square) in positions.iter().map(|position| position.to_move()).zip(tree.main_line()) {
            plies.extend((side != due).then_some((due, Ply::Pass)));
            plies.push((side, Ply::Place(square)));
            due = !side;
        }
        Ok(Self { record, start: tree.start, plies, end: positions[positions.len() - 1], tree })
    }

    pub fn is_xot(&self) -> bool {
        self.record.meta.get(META_IMPOSED).is_some_and(|count| count == XOT_MOVES)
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
