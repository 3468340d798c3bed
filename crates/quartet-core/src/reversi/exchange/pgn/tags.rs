//! What the tags at the head of a PGN game say of it.

use std::collections::BTreeMap;

use super::header::{self, Tag};
use crate::{
    Message, message,
    message::excerpt,
    reversi::{
        Position,
        exchange::{board, game::Game, outcome::Outcome, rules},
    },
};

/// Tags of which two values cannot both be right. Two dates can: Edax writes one in two ways.
const SINGLE_VALUED: [&str; 5] = ["black", "white", "result", "fen", "variant"];

#[derive(Default)]
pub struct Tags {
    /// By their names in lower case.
    values: BTreeMap<String, String>,
    broken: Option<Message>,
    doubt: Option<Message>,
}

/// Reads one game's tags, and returns the text after them.
pub fn read(text: &str) -> (Tags, &str) {
    let mut tags = Tags::default();
    let rest = header::read(text, |tag| tags.add(tag));
    (tags, rest)
}

impl Tags {
    /// Of a repeated tag, the first value that says something is kept.
    fn add(&mut self, tag: Tag) {
        let key = tag.key();
        let Some(value) = tag.value.as_deref().map(str::trim) else {
            self.broken.get_or_insert(message!("exchange-broken-tag", tag = excerpt(tag.name)));
            return;
        };
        if ["", "?", "????.??.??"].contains(&value) || key == "result" && value == "*" {
            return;
        }
        let is_single_valued = SINGLE_VALUED.contains(&key.as_str());
        if self.values.entry(key).or_insert_with(|| value.to_owned()) != value && is_single_valued {
            self.doubt.get_or_insert(message!("exchange-repeated-tag", tag = tag.name));
        }
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::read(self.get("result")?)
    }

    pub fn position(&self) -> Option<Result<Position, Message>> {
        let Some(fen) = self.get("fen").or(self.get("position")) else {
            return (self.get("setup") == Some("1")).then(|| Err(message!("exchange-no-position")));
        };
        Some(board::read_fen(fen).map_or_else(|| fen.parse(), |(position, _)| position))
    }

    pub fn start_game(&self) -> Game {
        let mut game = Game::starting(self.broken.clone().map_or(Ok(None), Err));
        rules::take_variant(&mut game, self.get("variant").unwrap_or_default());
        let size = rules::check_size(self.get("size").or(self.get("boardsize")).unwrap_or_default());
        let started = size.and_then(|()| self.position().map_or(Ok(()), |start| game.start_from(start?)));
        started.unwrap_or_else(|cause| game.refuse(cause));
        self.doubt.iter().for_each(|doubt| game.warn(doubt.clone()));
        for key in ["black", "white", "event", "date"] {
            game.note(key, self.get(key).unwrap_or_default());
        }
        if let Some(outcome) = self.outcome() {
            game.state_outcome(outcome, self.get("result").unwrap_or_default());
        }
        game
    }
}
