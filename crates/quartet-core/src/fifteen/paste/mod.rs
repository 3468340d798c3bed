//! Positions as people paste them. `docs/fifteen-solver.md` lists the spellings.

mod grid;
mod line;
mod split;
mod words;

pub use split::{Pasted, Splitter, split_positions};

use super::{Board, Setup};
use crate::{
    Message, message,
    record::{Entry, Record, Unit},
};

/// The one position in a text.
pub fn read_position(text: &str) -> Result<Board, Message> {
    let mut positions = split_positions(text.to_owned());
    match (positions.next(), positions.next()) {
        (Some(only), None) => only.board,
        (Some(first), Some(_)) => first.board.and(Err(message!("fifteen-several-positions"))),
        (None, _) => Err(message!("fifteen-no-position")),
    }
}

/// A record without moves for each position, if the text starts with something that is meant for one.
pub(crate) fn records(text: &str) -> Option<impl Iterator<Item = Entry> + Send + Sync + use<>> {
    const WORDS_BEFORE: usize = 3;
    let opening = text[..text.floor_char_boundary(4 * line::LONGEST)].to_owned();
    let words = split_positions(opening).take(WORDS_BEFORE + 1).position(|pasted| pasted.looks_like_board)?;
    let lines = text.matches('\n').count() + 1;
    Some(split_positions(text.to_owned()).skip(words).map(move |pasted| Entry {
        line: pasted.line,
        unit: Unit::Line,
        is_foreign: true,
        warnings: Vec::new(),
        progress: (pasted.line as f32 / lines as f32).min(1.0),
        record: pasted.board.map(|start| Record::unplayed("fifteen", &Setup { start, classic: false })),
    }))
}
