//! A record: a set-up plus the moves. It is the save file, the replay and what players share.

mod detect;
mod fields;
mod file;
mod inflate;
pub(crate) mod json;
pub mod link;
mod notation;
mod scan;

pub use fields::Fields;
pub use file::{Entry, Unit, decode, read, read_object, read_with_names};
pub(crate) use inflate::{Inflater, LinkError};
pub use notation::{Moment, Notation, Setup, TICK_MS, read_moves, refuse_move};
use serde::Serialize;
use serde_json::{Map, Value};

use crate::{Message, message, text::plain};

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

impl Record {
    pub fn unplayed(game: &str, setup: &impl Setup) -> Self {
        Self { game: game.into(), setup: setup.to_object(), moves: String::new(), meta: Object::new() }
    }

    fn from_json(json: &str) -> Result<Self, Message> {
        let mut object: Object = json::parse(json)?;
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
