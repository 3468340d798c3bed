//! One game of the library, in little memory.

use std::{cmp::Ordering, fmt};

use serde::Deserialize;
use serde_json::Value;

use super::folded;
use crate::{
    Message,
    record::{Object, Record, Setup as _, is_set},
    reversi::{
        Position, Setup, Square, Variations,
        exchange::{GAME, META_IMPOSED, Played},
        variations::{is_annotated, read_path, write_path},
    },
};

/// In `meta`: the main line was made on the analysis board, and nobody has played it.
pub const META_ANALYSIS: &str = "analysis";
/// The keys of `meta` that every game may have, in the order of [`LibraryGame::facts`].
const FACTS: [&str; 5] = ["black", "white", "event", "date", "result"];

/// The same for two games with the same start, moves, players and date. It is stored, so it must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameKey(u64);

impl fmt::Display for GameKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LibraryGame {
    pub key: GameKey,
    pub(super) start: Position,
    pub(super) moves: Box<[Square]>,
    /// Black's score against White's.
    pub(super) outcome: Option<Ordering>,
    /// The digits of its date, to sort by.
    pub(super) day: u32,
    /// A line for each of [`FACTS`].
    facts: Box<str>,
    /// The same in lower case.
    searchable: Box<str>,
    /// Side lines, comments, and the rarer keys of `meta`.
    notes: Option<Box<Object>>,
}

impl LibraryGame {
    /// Refuses what is not a legal game of Reversi.
    pub fn of(record: &Record) -> Result<Self, Message> {
        let played = Played::new(record)?;
        let mut facts = FACTS.map(|key| played.meta(key).unwrap_or_default());
        let computer = record.meta.get("computer").unwrap_or(&Value::Null);
        if let Some(name) = FACTS[..2].iter().position(|&side| computer["side"] == side).map(|place| &mut facts[place])
            && name.is_empty()
        {
            *name = format!("Quartet {}", computer["level"].as_u64().unwrap_or(0));
        }
        facts[4] = played.score().map_or_else(String::new, |(black, white)| format!("{black}-{white}"));
        let kept = |key: &str| Some((key.into(), record.meta.get(key)?.clone()));
        let mut notes: Object = [META_IMPOSED, META_ANALYSIS].into_iter().filter_map(kept).collect();
        played.tree.write_meta(&mut notes);
        Ok(Self::new(played.start, played.tree.main_line().into(), facts, notes))
    }

    /// Reads what [`Self::record`] gave as JSON, without playing it through.
    pub fn from_stored(json: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Stored {
            setup: Object,
            moves: String,
            #[serde(default)]
            meta: Object,
        }
        let Stored { setup, moves, mut meta } = serde_json::from_str(json).ok()?;
        let facts = FACTS.map(|key| meta.shift_remove(key).as_ref().and_then(Value::as_str).unwrap_or_default().into());
        Some(Self::new(Setup::from_object(setup).ok()?.start, read_path(&moves)?.into(), facts, meta))
    }

    fn new(start: Position, moves: Box<[Square]>, facts: [String; 5], notes: Object) -> Self {
        let [black, white, _, date, result] = &facts;
        // Programs write the same day with dots, dashes or slashes.
        let digits: String = date.chars().filter(char::is_ascii_digit).collect();
        let board = start.to_string();
        let identity = [&board, black, white, &digits].into_iter().flat_map(|part| part.bytes().chain([0xff]));
        // FNV-1a.
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        let key = GameKey(identity.chain(moves.iter().map(|square| square.0)).fold(0xcbf2_9ce4_8422_2325, mix));
        let outcome =
            result.split_once('-').and_then(|(black, white)| Some(black.parse::<u8>().ok()?.cmp(&white.parse().ok()?)));
        let day = format!("{digits:0<8.8}").parse().unwrap_or(0);
        let searchable = facts[..4].iter().map(|fact| folded(fact)).collect::<Vec<_>>().join("\n").into();
        let notes = (!notes.is_empty()).then(|| Box::new(notes));
        Self { key, start, moves, outcome, day, facts: facts.join("\n").into(), searchable, notes }
    }

    pub fn record(&self) -> Record {
        let facts = FACTS.into_iter().zip(self.facts.split('\n')).filter(|(_, fact)| !fact.is_empty());
        let meta = facts
            .map(|(key, fact)| (key.into(), fact.into()))
            .chain(self.notes.iter().flat_map(|notes| (**notes).clone()));
        Record {
            moves: write_path(&self.moves),
            meta: meta.collect(),
            ..Record::unplayed(GAME, &Setup { start: self.start })
        }
    }

    pub fn is_analysis(&self) -> bool {
        self.notes.as_deref().is_some_and(|notes| is_set(notes, META_ANALYSIS))
    }

    pub fn is_annotated(&self) -> bool {
        self.notes.as_deref().is_some_and(is_annotated)
    }

    /// None if the other copy has nothing that this one lacks.
    pub(super) fn with_notes_of(&self, other: &Self) -> Option<Self> {
        let others = Variations::of(&other.is_annotated().then(|| other.record())?).ok()?;
        let mut record = self.record();
        let mut tree = Variations::of(&record).ok()?;
        tree.merge(&others);
        tree.write_meta(&mut record.meta);
        Self::of(&record).ok().filter(|merged| merged != self)
    }

    pub(super) fn has_player(&self, name: &str) -> bool {
        name.is_empty() || self.searchable.split('\n').take(2).any(|player| player.contains(name))
    }

    pub(super) fn has_words(&self, words: &str) -> bool {
        words.split_whitespace().all(|word| self.searchable.contains(word))
    }
}
