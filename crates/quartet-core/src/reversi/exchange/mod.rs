//! The files that Reversi players exchange: transcripts, positions, PGN, GGF, SGF, Othello Quest's JSON and WTHOR.

mod board;
mod game;
mod ggf;
mod notes;
mod outcome;
mod pgn;
mod played;
mod quest;
mod rules;
mod scan;
mod sgf;
mod token;
mod transcript;
pub mod wthor;

pub(crate) use played::Played;
pub(crate) use quest::holds_games as holds_quest_games;
pub(crate) use scan::{Scanner, has_tags};

use crate::{Message, record::Record};

/// The name that records give this game.
pub const GAME: &str = "reversi";
/// In `meta`: how many of the first moves were not the players' choice, as in XOT.
pub const META_IMPOSED: &str = "imposed";
const XOT_MOVES: usize = 8;

/// A way to write a game for other programs. [`record::read`](crate::record::read) reads each of them back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Transcript,
    /// The position after the last move.
    Position,
    Pgn,
    Ggf,
    Sgf,
}

impl Format {
    /// A file name's ending, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Transcript | Self::Position => "txt",
            Self::Pgn => "pgn",
            Self::Ggf => "ggf",
            Self::Sgf => "sgf",
        }
    }

    /// The game as text that ends in a line break. Refuses a record that is not a legal game of Reversi.
    pub fn write(self, record: &Record) -> Result<String, Message> {
        let played = Played::new(record)?;
        Ok(match self {
            Self::Transcript => transcript::write(&played),
            Self::Position => played.end.to_string(),
            Self::Pgn => pgn::write(&played),
            Self::Ggf => ggf::write(&played),
            Self::Sgf => sgf::write(&played),
        } + "\n")
    }
}
