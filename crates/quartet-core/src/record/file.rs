//! Reads a file or a paste, in whichever format it is.

use super::{Object, Record, detect, json, link, scan};
use crate::{
    Message,
    fifteen::paste,
    limits, message,
    reversi::exchange::{self, wthor},
};

/// One record of a file, or why it is not one.
#[derive(Debug)]
pub struct Entry {
    /// The line on which it starts, or in a file without lines the game's number. Both count from 1.
    pub line: usize,
    pub unit: Unit,
    /// Whether it is written in another program's format.
    pub is_foreign: bool,
    /// How much of the file has been read, from 0 to 1.
    pub progress: f32,
    pub record: Result<Record, Message>,
    /// What is doubtful about a record that was read all the same.
    pub warnings: Vec<Message>,
}

/// What [`Entry::line`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Line,
    Game,
}

type Entries = Box<dyn Iterator<Item = Entry> + Send + Sync>;

/// Reads each record of a file in turn, each game in one of the [Reversi formats](exchange), or each
/// [Fifteen position](paste). A bad one does not stop the rest.
///
/// ```
/// let file = br#"{"format": 1, "game": "hanoi", "setup": {"discs": 3}, "moves": "1-3"}"#;
/// let first = quartet_core::record::read(file).unwrap().next().unwrap();
/// assert_eq!(first.record.unwrap().moves, "1-3");
/// ```
pub fn read(bytes: &[u8]) -> Result<impl Iterator<Item = Entry> + Send + Sync + use<>, Message> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(message!("file-too-large", limit = limits::FILE_MIB));
    }
    if wthor::is_wthor(bytes) {
        return Ok(Box::new(wthor::read(bytes)?) as Entries);
    }
    let mut text = decode(bytes);
    if let Some(linked) = link::read(&text).filter(|_| !detect::is_json(&text)) {
        text = decode(&linked?);
    }
    if !detect::is_json(&text) {
        // A board in hexadecimal digits may start like a Reversi game.
        let is_one_board = text.len() < 64 && paste::read_position(&text).is_ok();
        let mut games = exchange::Scanner::new(&text).peekable();
        if !is_one_board && games.peek().is_some() {
            return Ok(Box::new(games));
        }
        if let Some(positions) = paste::records(&text) {
            return Ok(Box::new(positions));
        }
    }
    if !text.contains('{') {
        return Err(message!("record-none"));
    }
    Ok(Box::new(scan::Scanner::new(text).map(|span| Entry {
        line: span.line,
        unit: Unit::Line,
        is_foreign: false,
        warnings: Vec::new(),
        progress: span.progress,
        record: span.json.and_then(|json| Record::from_json(&json)),
    })))
}

/// UTF-8, or UTF-16 with a byte order mark.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// A file that holds one JSON object and nothing else, within the limits of a record.
pub fn read_object(bytes: &[u8]) -> Option<Object> {
    json::parse(&decode(bytes)).ok()
}
