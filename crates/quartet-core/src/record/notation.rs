//! How a game spells its set-up and its moves in a record.

use std::fmt::Display;

use super::{Fields, Object};
use crate::{
    Message, limits, message,
    message::excerpt,
    text::{plain, split_word},
};

pub trait Setup: Clone + Send + Sync + 'static {
    /// Takes the fields that it knows. One that is left out has a fixed default.
    fn read(fields: &mut Fields) -> Result<Self, Message>;

    /// Every field that affects play, as a JSON object.
    fn write(&self) -> serde_json::Value;

    fn to_object(&self) -> Object {
        serde_json::from_value(self.write()).expect("a set-up is an object")
    }

    fn from_object(object: Object) -> Result<Self, Message> {
        let mut fields = Fields::new(object);
        let setup = Self::read(&mut fields)?;
        fields.finish()?;
        Ok(setup)
    }
}

/// The step of a real-time game.
pub const TICK_MS: u32 = 4;

/// A point in a game: after so many moves and, in a real-time game, after the ticks before `ms`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub moves: usize,
    pub ms: u32,
}

impl Moment {
    /// After every move that is due by then.
    pub fn at(ms: u32) -> Self {
        Self { moves: usize::MAX, ms }
    }
}

/// A move. It displays as it is written in a record.
pub trait Notation: Copy + PartialEq + Display + Send + Sync + 'static {
    /// Reads the move that lower-case `text` starts with, and returns the text after it.
    fn read(text: &str) -> Result<(Self, &str), Message>;

    /// How many moves this counts as: none for a pass, several for a run of tiles.
    fn weight(self) -> usize {
        1
    }

    /// The game time of a move in a real-time game.
    fn time_ms(self) -> Option<u32> {
        None
    }

    /// Whether undo and redo may stop after it.
    fn ends_turn(self) -> bool {
        true
    }

    /// The mark that ends a real-time recording at `ms`.
    fn end_mark(_ms: u32) -> Option<Self> {
        None
    }

    fn is_end_mark(self) -> bool {
        false
    }

    /// A space goes before each move that starts with a digit. The others need none.
    fn write_all(moves: impl IntoIterator<Item = Self>) -> String {
        let mut text = String::new();
        for spelled in moves.into_iter().map(|next| next.to_string()) {
            if !text.is_empty() && spelled.starts_with(|c: char| c.is_ascii_digit()) {
                text.push(' ');
            }
            text += &spelled;
        }
        text
    }
}

/// Reads a record's moves, without judging whether they are legal.
pub fn read_moves<M: Notation>(text: &str) -> Result<Vec<M>, Message> {
    let text = plain(text);
    let mut rest = text.trim();
    let mut moves: Vec<M> = Vec::new();
    let mut made = 0;
    while !rest.is_empty() {
        let refuse = |cause| refuse_move(made, excerpt(split_word(rest).0), cause);
        let (next, after) = M::read(rest).map_err(refuse)?;
        if let Some(previous) = moves.last().and_then(|last| last.time_ms())
            && next.time_ms() < Some(previous)
        {
            return Err(refuse(message!("move-back-in-time", previous = previous)));
        }
        made += next.weight();
        if made > limits::MOVES || moves.len() > limits::MOVES {
            return Err(message!("game-too-long", limit = limits::MOVES));
        }
        moves.push(next);
        rest = after.trim_start();
    }
    Ok(moves)
}

/// Names the move that follows `made` others, and why it cannot be played.
pub fn refuse_move(made: usize, spelled: impl Display, cause: impl Into<Message>) -> Message {
    let cause: Message = cause.into();
    message!("move-refused", number = made + 1, spelled = spelled.to_string(), cause = cause)
}
