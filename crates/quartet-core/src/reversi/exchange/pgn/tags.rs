//! The tags at the head of a PGN game.

use std::collections::BTreeMap;

use crate::{
    Message, message,
    message::excerpt,
    reversi::{
        Position,
        exchange::{game::Game, outcome::Outcome},
    },
    text::{is_quote, plain, split_line},
};

#[derive(Default)]
pub struct Tags {
    /// By their names in lower case.
    values: BTreeMap<String, String>,
    broken: Option<Message>,
}

pub fn starts_with_tag(text: &str) -> bool {
    split_name(text).is_some()
}

/// The name of the tag that `text` starts with, and the text from its opening quote.
fn split_name(text: &str) -> Option<(&str, &str)> {
    let is_space = |c: char| c.is_whitespace() && c != '\n';
    let text = text.strip_prefix('[')?.trim_start_matches(is_space);
    let (name, rest) = text.split_at(text.bytes().take_while(|&c| c.is_ascii_alphanumeric() || c == b'_').count());
    let rest = rest.trim_start_matches(is_space);
    (name.starts_with(char::is_alphabetic) && rest.starts_with(is_quote)).then_some((name, rest))
}

/// Many programs leave quotes in a name unescaped, so only a quote before the bracket ends the value.
fn split_value(text: &str) -> Option<(String, &str)> {
    let mut value = String::new();
    let mut characters = text.chars();
    // Curly quotes inside straight ones are the player's own text.
    let is_curly = characters.next()? != '"';
    loop {
        let c = characters.next().filter(|&c| c != '\n')?;
        let after = characters.as_str();
        if c == '\\' && after.starts_with(|next| next == '\\' || is_quote(next)) {
            value.extend(characters.next());
        } else if (c == '"' || is_curly && is_quote(c))
            && let Some(rest) = after.trim_start_matches(' ').strip_prefix(']')
        {
            return Some((value, rest));
        } else {
            value.push(c);
        }
    }
}

/// Reads one game's tags, and returns the text after them.
pub fn read(mut text: &str) -> (Tags, &str) {
    let mut tags = Tags::default();
    while let Some((name, rest)) = split_name(text.trim_start()) {
        let key = name.to_ascii_lowercase();
        // The game before had no moves.
        if tags.values.contains_key(&key) {
            break;
        }
        let (value, rest) = split_value(rest).unwrap_or_else(|| {
            tags.broken.get_or_insert(message!("exchange-broken-tag", tag = excerpt(name)));
            (String::new(), split_line(rest).1)
        });
        tags.values.insert(key, value);
        text = rest;
    }
    (tags, text)
}

impl Tags {
    fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(|value| value.trim()).filter(|value| !["", "?"].contains(value))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::read(self.get("result")?)
    }

    pub fn position(&self) -> Option<Result<Position, Message>> {
        let Some(fen) = self.get("fen").or(self.get("position")) else {
            return (self.get("setup") == Some("1")).then(|| Err(message!("exchange-no-position")));
        };
        let is_chess = fen.contains('k') && fen.contains('K');
        Some(if is_chess { Err(message!("exchange-other-game", game = "chess")) } else { fen.parse() })
    }

    fn check_rules(&self) -> Result<(), Message> {
        let is_usual = |name: &str| ["reversi", "othello", "standard", "normal", "from position"].contains(&name);
        if let Some(variant) = self.get("variant").filter(|variant| !is_usual(&plain(variant))) {
            return Err(message!("exchange-variant", variant = excerpt(variant)));
        }
        match self.get("size").or(self.get("boardsize")) {
            None | Some("8" | "8x8") => Ok(()),
            Some(size) => Err(message!("exchange-board-size", size = excerpt(size.split('x').next().unwrap_or(size)))),
        }
    }

    pub fn start_game(&self) -> Game {
        let start = self.broken.clone().map_or(self.check_rules(), Err).and_then(|()| self.position().transpose());
        let mut game = Game::starting(start);
        for key in ["black", "white", "event", "date"] {
            game.note(key, self.get(key).unwrap_or_default());
        }
        if let Some(outcome) = self.outcome() {
            game.state_outcome(outcome, self.get("result").unwrap_or_default());
        }
        game
    }
}
