//! A record: a set-up plus the moves. It is the save file, the replay and what players share.

mod detect;
mod fields;
pub mod link;
mod notation;
mod scan;

pub use fields::Fields;
pub use notation::{Moment, Notation, Setup, TICK_MS, read_moves, refuse_move};
use serde::Serialize;
use serde_json::{Map, Value};

use crate::{
    Message,
    fifteen::paste,
    limits, message,
    message::excerpt,
    reversi::exchange::{self, wthor},
    text::plain,
};

/// The newest record format that this release reads, and the one that it writes.
pub const FORMAT: u64 = 1;

pub type Object = Map<String, Value>;

/// A `meta` with these keys set to `true`.
pub fn flags(keys: impl IntoIterator<Item = &'static str>) -> Object {
    keys.into_iter().map(|key| (key.into(), true.into())).collect()
}

pub fn is_set(meta: &Object, key: &str) -> bool {
    meta.get(key).is_some_and(|value| value == true)
}

/// A record whose set-up and moves no game has looked at yet.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Record {
    pub game: String,
    pub setup: Object,
    pub moves: String,
    #[serde(skip_serializing_if = "Map::is_empty")]
    pub meta: Object,
}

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
        progress: span.progress,
        record: span.json.and_then(|json| Record::from_json(&json)),
    })))
}

/// UTF-8, or UTF-16 with a byte order mark.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// A file that holds one JSON object and nothing else.
pub fn read_object(bytes: &[u8]) -> Option<Object> {
    serde_json::from_str(&decode(bytes)).ok()
}

impl Record {
    pub fn unplayed(game: &str, setup: &impl Setup) -> Self {
        Self { game: game.into(), setup: setup.to_object(), moves: String::new(), meta: Object::new() }
    }

    fn from_json(json: &str) -> Result<Self, Message> {
        let mut object: Object = serde_json::from_str(json).map_err(|error| {
            let near = json.floor_char_boundary(error.column().saturating_sub(8));
            message!("record-not-json", near = excerpt(&json[near..]))
        })?;
        let meta = object.remove("meta");
        let mut fields = Fields::new(object);

        let format = fields.number("format", 1..=u64::from(u32::MAX))?;
        let format = format.ok_or(message!("field-missing", field = "format"))?;
        if format > FORMAT {
            return Err(message!("record-later-format", format = format, known = FORMAT));
        }
        let game = fields.text("game")?.ok_or(message!("field-missing", field = "game"))?;
        let (setup, moves) = (fields.object("setup")?, fields.text("moves")?);
        // Other programs may add keys, but one that stands in for a missing key is a misspelling.
        if setup.is_none() || moves.is_none() {
            fields.finish()?;
        }
        Ok(Self {
            game: plain(&game).trim().to_owned(),
            setup: setup.unwrap_or_default(),
            moves: moves.unwrap_or_default(),
            meta: match meta {
                Some(Value::Object(meta)) => meta,
                _ => Object::new(),
            },
        })
    }

    /// The record as one line of JSON.
    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct Versioned<'a> {
            format: u64,
            #[serde(flatten)]
            record: &'a Record,
        }
        serde_json::to_string(&Versioned { format: FORMAT, record: self }).expect("a record's keys are strings")
    }
}
